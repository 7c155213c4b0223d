package puzzle

// Comparable is a Case returned by a Variant.
type Comparable interface {
	// Compare plays the right and the mistaken game. Call it only if the mistake changes the answer.
	Compare() Comparison
}

// A Comparison holds the right game and a wrong one, to be played side by side.
type Comparison struct {
	Right, Wrong Track
	// Divergence is nil if the two never differ.
	Divergence *Divergence
}

// A Divergence is where two games first differ. Both tracks reach it.
type Divergence struct {
	// Steps counts the steps up to and including the first that differs. It is 0 if the games start
	// differently.
	Steps int
	Why   Text
	// Right and Wrong are the cells to look at on each board.
	Right, Wrong []Cell
}

// A Track is a game that has been played out. It may do what no list of moves
// can, such as go back and try another way.
type Track struct {
	Start State
	Steps []TrackStep
}

// A TrackStep is a Step and the State after it.
type TrackStep struct {
	Step
	After State
}

// End is the last State.
func (t *Track) End() State {
	if len(t.Steps) == 0 {
		return t.Start
	}
	return t.Steps[len(t.Steps)-1].After
}

// Add appends what State.Apply returns.
func (t *Track) Add(after State, step Step) { t.Steps = append(t.Steps, TrackStep{step, after}) }

// Halt adds a step on which the game does not move, and says why.
func (t *Track) Halt(turn int, why Text) {
	t.Add(t.End(), StaticStep{turn, "halt", why, []Keyframe{{Hold, t.End().Scene()}}})
}

// StaticStep is a Step whose fields are computed in advance.
type StaticStep struct {
	OnTurn int
	ByRule string
	Text   Text
	Frames []Keyframe
}

// Turn counts from 1.
func (t StaticStep) Turn() int { return t.OnTurn }

// Rule is the id of a rule or of a mistake.
func (t StaticStep) Rule() string { return t.ByRule }

// Sentence describes the step.
func (t StaticStep) Sentence() Text { return t.Text }

// Keyframes are the stages of the step's animation.
func (t StaticStep) Keyframes() []Keyframe { return t.Frames }
