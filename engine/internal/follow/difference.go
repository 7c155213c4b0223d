package follow

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Difference is a program's first wrong step, and its state there. It holds nothing of the code.
type Difference struct {
	// Step counts as a link's s does. It is one past the game's last if the program goes on.
	Step   int
	ending ending
	part   part
	// got is what the program has for the part, unless it never completed the step.
	got []int
}

// endingCodes has a letter for each ending from wrongValue on. Links hold them.
const endingCodes = "wsgct"

// String is the link key d: the step, the ending and the form, the rules' variable, the part's numbers and
// the program's. None of its characters needs escaping.
func (d *Difference) String() string {
	codes := string([]byte{endingCodes[d.ending-wrongValue], byte(d.part.form)})
	return strings.Join([]string{strconv.Itoa(d.Step), codes, d.part.key, joined(append([]int{d.part.n}, d.part.columns...), "."), joined(d.got, ".")}, "*")
}

func joined(numbers []int, separator string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, separator)
}

// ReadDifference reads what String wrote. It returns nil unless that is a difference from this case.
func ReadDifference(family *puzzle.Family, c puzzle.Case, written string) *Difference {
	fields := strings.Split(written, "*")
	if !Offered(family) || len(fields) != 5 || len(fields[1]) != 2 {
		return nil
	}
	step, about, got := numbersIn(fields[0]), numbersIn(fields[3]), numbersIn(fields[4])
	code := strings.IndexByte(endingCodes, fields[1][0])
	if len(step) != 1 || len(about) == 0 || got == nil || code < 0 {
		return nil
	}
	d := &Difference{step[0], wrongValue + ending(code), part{fields[2], form(fields[1][1]), about[0], about[1:]}, got}
	if !d.fits(c) {
		return nil
	}
	return d
}

// numbersIn returns nil if there is anything else.
func numbersIn(field string) []int {
	numbers := []int{}
	for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return r == '.' }) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func (d *Difference) hasState() bool { return d.ending == wrongValue || d.ending == goesOn }

func (d *Difference) fits(c puzzle.Case) bool {
	steps := len(c.Solution().Moves)
	if d.Step < 0 || d.Step == 0 && d.ending != wrongValue || d.Step > steps+1 || (d.Step > steps) != (d.ending == goesOn) {
		return false
	}
	right := d.rightTrack(c)
	state := variablesOf(right.End())
	p, v := d.part, d.part.variableIn(state)
	isColumn := func(n int) bool { return 2 <= n && n < v.Width }
	var isPart bool
	switch v.Form {
	case puzzle.GridForm:
		isPart = p.form == wholeForm || p.form == markedForm
	case puzzle.PiecesForm:
		isPart = p.form == columnForm && isColumn(p.n) || p.form == piecesForm
	case puzzle.ListForm:
		isPart = p.form == wholeForm || p.form == itemForm && 0 <= p.n && p.n < len(v.Values)
	}
	// A list with no piece in it has no width.
	isWrongColumn := func(n int) bool { return p.form != piecesForm || n != pieceNumber && !isColumn(n) && len(v.Values) > 0 }
	if v.Key == "" || !isPart || slices.ContainsFunc(p.columns, isWrongColumn) {
		return false
	}
	want := p.of(state)
	hasLength := len(d.got) == len(want) || p.form == wholeForm && v.Form == puzzle.ListForm
	if p.width() > 0 {
		hasLength = len(d.got)%p.width() == 0
	}
	return !d.hasState() || hasLength && digestOf(d.got, p.width()) != digestOf(want, p.width())
}

// rightTrack is the game up to the difference.
func (d *Difference) rightTrack(c puzzle.Case) puzzle.Track {
	track, moves := puzzle.Track{Start: c.Start()}, c.Solution().Moves
	for _, move := range moves[:min(d.Step, len(moves))] {
		track.Add(track.End().Apply(move))
	}
	return track
}
