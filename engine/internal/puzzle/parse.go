package puzzle

// MaxSide is the most rows or columns of a board whose size a parser may have to guess. Other families
// state their own bounds.
const MaxSide = 20

// A ParseResult is what a family's parser found at one place in a text.
type ParseResult struct {
	// End is the offset just past the case, valid or broken. It is 0 when no
	// case of the family starts there.
	End int32
	// Either Input or Error is set.
	Input Input
	Error *Note
	Notes []Note
	// SlowNote, if set, may return one more. It may play the whole game, so it is called only for a case that is kept.
	SlowNote func() *Note
	// Extend, if set, gives the real End and Error of a broken case. That may take long, so it too is
	// called only for a case that is kept. The case stops before a line at which another family's starts.
	Extend func(startsOther func([]Word) bool) (int32, *Note)
}

// Bounded is a Case that knows what its problem can answer, whatever the board.
type Bounded interface {
	// IsAnswer reports whether an output of the problem can start with n.
	IsAnswer(n int) bool
}

// A Note is a warning or an error, with its place in the text.
type Note struct {
	Code    string
	Message Text
	At      int32
}

// A NoteKind is a kind of Note. Its code is public; its message has fmt verbs.
type NoteKind struct {
	Code    string
	Message Text
}

// At makes the Note for one place.
func (r NoteKind) At(offset int32, args ...any) *Note {
	return &Note{Code: r.Code, Message: r.Message.With(args...), At: offset}
}

// The codes that every family uses for the same thing.
const (
	CodeTooLarge     = "too-large"
	CodeBadSize      = "bad-size"
	CodeBadCharacter = "bad-character"
	CodeBadValue     = "bad-value"
	CodeRowLength    = "row-length"
	CodeMissingRows  = "missing-rows"
	CodeLeftOver     = "left-over"
	CodeSizeInferred = "size-inferred"
	CodeBeyondLimits = "beyond-limits"
)

// NotOffered is the error for the number of a problem that Noripan does not have.
var NotOffered = NoteKind{"unknown-problem", Text{
	EN: "problem %s is not offered yet",
	KO: "%s번 문제는 아직 지원하지 않습니다",
}}

// Errors that read the same for any grid.
var (
	RowLength = NoteKind{CodeRowLength, Text{
		EN: "row %d has %s, but the board is %d wide; make every row that long",
		KO: "%d행의 길이가 %s인데 보드의 너비는 %d칸입니다. 모든 행의 길이를 맞춰 주세요",
	}}
	MissingRows = NoteKind{CodeMissingRows, Text{
		EN: "the size line says %s, but the board has only %d; add the rest or correct the size",
		KO: "크기 줄에는 %s이라고 되어 있는데 보드가 %d행에서 끝납니다. 빠진 행을 채우거나 크기를 고쳐 주세요",
	}}
	ExtraRow = NoteKind{CodeLeftOver, Text{
		EN: "this row is extra, as the size line says %s; remove it or correct the size",
		KO: "크기 줄에는 모두 %s이라고 되어 있는데 행이 더 있습니다. 행을 지우거나 크기를 고쳐 주세요",
	}}
)

// A Size is the two numbers that many inputs start with.
type Size struct {
	First, Second int
	Words         [2]Word
	// Alone is set when nothing else shares the numbers' line.
	Alone bool
}

// ReadSize reads two numbers on one line, or on a line each.
func ReadSize(words []Word) (size Size, ok bool) {
	if len(words) < 2 {
		return size, false
	}
	if size.First, ok = words[0].Number(); !ok {
		return size, false
	}
	size.Second, ok = words[1].Number()
	size.Words = [2]Word{words[0], words[1]}
	size.Alone = words[0].StartsLine && EndsLine(words, 2)
	return size, ok && (size.Alone || !size.Split())
}

// Split reports whether the numbers are on two lines. They could then be two answers, so they count as
// a size only if the board matches.
func (s Size) Split() bool { return s.Words[1].StartsLine }

// Shown returns the words as an error message quotes them.
func (s Size) Shown() string { return Quote(s.Words[0].Text) + " " + Quote(s.Words[1].Text) }

// Quote shortens a piece of the user's text for a message.
func Quote(text string) string {
	const most = 12
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
