package puzzle

// A MoveOption is a move that a player may make. Moves are written one after the
// other, as in a link, so none may be the start of another.
type MoveOption struct {
	Move  Move
	Label Text
	// Keys are named as by KeyboardEvent.key, with letters in upper case.
	Keys []string
	// Swipe is the gesture that makes the move, if one does.
	Swipe Direction
}

// A Game is a Case that a person can play. A family that has Choices makes these.
type Game interface {
	Case
	// Over reports whether no move can follow. It must be quick.
	Over(State) bool
	Status(State) GameStatus
	// Previews has one for each MoveOption, in order. The game must not be over.
	Previews(State) []MovePreview
}

// An Outcome is the result of a game. It is empty while undecided.
type Outcome string

// A game may be lost and not yet over, as when a limit has been passed.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
)

// A GameStatus is how a game is going.
type GameStatus struct {
	Outcome Outcome
	Verdict Text
	// Tally counts the moves made against the best possible.
	Tally Text
	// Hint is the best move. Advice says why there is none, or warns that it cannot win.
	Hint   Move
	Advice Text
}

// A Rating says how good a move is.
type Rating string

// The ratings.
const (
	// Best wins, or starts a shortest win.
	Best Rating = "best"
	// Open may still lead to a win.
	Open Rating = "open"
	// Useless gains nothing.
	Useless Rating = "idle"
	// Losing cannot lead to a win.
	Losing Rating = "doomed"
)

// A MovePreview says in a few words where a move leads.
type MovePreview struct {
	Rating Rating
	Label  Text
}
