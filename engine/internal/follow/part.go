package follow

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A part is as much of one of the rules' variables as a program's variable holds.
type part struct {
	key  string
	form form
	// n is the index of an item or of a column, the number that marks cells, or one that a grid leaves out.
	n int
	// columns are what is held of each piece besides its cell.
	columns []int
}

// A form is written in links.
type form byte

const (
	// wholeForm is all of a grid or a list. A grid's cells that hold n count as 0, as programs differ in
	// whether they keep a mark such as the -1 of a machine.
	wholeForm form = 'w'
	itemForm  form = 'i'
	// columnForm is one number of each piece, in order.
	columnForm form = 'c'
	// piecesForm is the pieces in any order.
	piecesForm form = 'p'
	// markedForm is the cells of a grid that hold n, in any order.
	markedForm form = 'm'
)

// pieceNumber stands, among columns, for a piece's place in the list.
const pieceNumber = -1

// variableIn returns an empty variable if there is none.
func (p part) variableIn(state []puzzle.Variable) puzzle.Variable {
	for _, v := range state {
		if v.Key == p.key {
			return v
		}
	}
	return puzzle.Variable{}
}

// width is the length of the part's rows, which may come in any order. It is 0 for a plain sequence.
func (p part) width() int {
	if p.form == piecesForm || p.form == markedForm {
		return 2 + len(p.columns)
	}
	return 0
}

func (p part) is(other part) bool {
	return p.key == other.key && p.form == other.form && p.n == other.n && slices.Equal(p.columns, other.columns)
}

// covers reports whether the other part is right whenever this one is, but for a grid's marks.
func (p part) covers(other part) bool {
	isLacking := func(column int) bool { return !slices.Contains(p.columns, column) }
	return p.key == other.key && (p.form == wholeForm || p.form == other.form && p.n == other.n && !slices.ContainsFunc(other.columns, isLacking))
}

// of returns the part's numbers in a state.
func (p part) of(state []puzzle.Variable) (numbers []int) {
	v := p.variableIn(state)
	for i, n := range v.Values {
		switch {
		case p.form == wholeForm && n == p.n:
			numbers = append(numbers, 0)
		case p.form == wholeForm, p.form == itemForm && i == p.n, p.form == columnForm && i%v.Width == p.n:
			numbers = append(numbers, n)
		case p.form == markedForm && n == p.n:
			numbers = append(numbers, i/v.Width, i%v.Width)
		case p.form == piecesForm && i%v.Width == 0:
			numbers = append(numbers, n, v.Values[i+1])
			for _, column := range p.columns {
				if column == pieceNumber {
					numbers = append(numbers, i/v.Width)
				} else {
					numbers = append(numbers, v.Values[i+column])
				}
			}
		}
	}
	return numbers
}

// A digest stands for a part's numbers.
type digest uint64

const (
	// unknown is a value that was not reported in full.
	unknown digest = iota
	// unreadable is a value of another shape.
	unreadable
)

func mix(h digest, n int) digest {
	h = (h ^ digest(n)) * 0x9e3779b97f4a7c15
	return (h^h>>29)*0xbf58476d1ce4e5b9 + 1
}

func digestOf(numbers []int, width int) digest {
	sum, h := digest(2), digest(3)
	for i, n := range numbers {
		if h = mix(h, n); width > 0 && i%width == width-1 {
			sum, h = sum+h, 3
		}
	}
	return sum + h
}

// A target is a part, with its digest in each state of each run.
type target struct {
	part
	digests [][]digest
	// seen has, for each run, the digests that say something: not those of an empty board.
	seen []map[digest]bool
	// isSmall is set if the part is a few numbers, which a variable may well hold by chance.
	isSmall bool
}

func newTarget(p part, runs []*run) *target {
	t, states, total := &target{part: p}, 0, 0
	for _, r := range runs {
		digests, seen := make([]digest, len(r.states)), map[digest]bool{}
		for step, state := range r.states {
			numbers := p.of(state)
			digests[step] = digestOf(numbers, p.width())
			seen[digests[step]] = slices.ContainsFunc(numbers, func(n int) bool { return n != 0 })
			states, total = states+1, total+len(numbers)
		}
		t.digests, t.seen = append(t.digests, digests), append(t.seen, seen)
	}
	t.isSmall = total <= 3*states
	return t
}
