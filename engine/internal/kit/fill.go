package kit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// unset stands for a number that is to be drawn afresh.
const unset = math.MinInt

// itemTries is how often a list's item is drawn before the list is cut short.
const itemTries = 100

// A filler is the source that makes a valid case. It keeps the old numbers as far as the limits and
// guarantees allow, and draws those that are missing. A random case has no old numbers.
type filler struct {
	*Draft
	old []part
	// oldItem is the index of the old item being read, which is past in.item once one was left out.
	oldItem int
	// cutShort is set if a list came out shorter than its count.
	cutShort bool
	// mended is why the latest old number or item had to be changed.
	mended text
}

// fill returns the case, or why there is none.
func (m *model) fill(f *filler) (*instance, text) {
	const rounds = 4
	for range rounds {
		var parts []part
		f.cutShort = false
		if refused := attempt(func() { _, parts = m.readFrom(f) }); refused != nil {
			return nil, refused.Message
		}
		if !f.cutShort {
			c := m.newCase(parts)
			if why := c.excluded(); why != (text{}) {
				return nil, why
			}
			return c, text{}
		}
		// What comes before the list may depend on its count, so all is read again.
		f.old = parts
	}
	return nil, f.mended
}

// refit makes a valid case from changed parts, the same one every time. It may return nil.
func (m *model) refit(parts []part) *instance {
	c, _ := m.fill(&filler{Draft: newDraft(rand.New(rand.NewPCG(0, 0)), Tiny.Spread), old: parts})
	return c
}

func (f *filler) oldPart(in *Input) *part {
	if f.old == nil {
		return &part{}
	}
	return &f.old[len(in.parts)-1]
}

func (f *filler) number(in *Input, s *slot) int {
	if s.limits.least > s.limits.most {
		f.refuse(noValueLeft.With(s.label()))
	}
	old, index := f.oldPart(in), 0
	if in.inList {
		index = f.oldItem*old.width + in.column
	}
	if (!in.inList || f.oldItem < old.length()) && index < len(old.numbers) && old.numbers[index] != unset {
		return s.limits.nearest(old.numbers[index])
	}
	return f.draw(s, in.item)
}

var noValueLeft = text{EN: "no value is left for %s", KO: "%s에 쓸 수 있는 값이 없습니다"}

// items leaves out an old item that is refused, and draws again one that is wholly or partly new.
func (f *filler) items(in *Input, count int, read func(int)) {
	old := f.oldPart(in)
	readOne := func() bool { return attempt(func() { in.readItem(read) }) == nil }
	for f.oldItem = 0; f.oldItem < count; f.oldItem++ {
		tries := 1
		isDrawn := f.oldItem >= old.length() || slices.Contains(old.numbers[f.oldItem*old.width:][:old.width], unset)
		for !readOne() && isDrawn && tries < itemTries {
			tries++
			f.widen = true
		}
		if f.widen = false; tries == itemTries {
			break
		}
	}
	p := in.last()
	if p.numbers = p.numbers[:in.item*p.width]; in.item == count {
		return
	}
	at := countIndex(in.parts, p.Key)
	if at < 0 || in.item == 0 && in.parts[at].slots[0].limits.least > 0 {
		f.refuse(f.mended)
	}
	in.parts[at].numbers[0], f.cutShort = in.item, true
}

func (f *filler) grid(in *Input) {
	g, old := in.last(), f.oldPart(in)
	pin := f.pins[g.Key]
	if old.numbers == nil && pin == nil {
		f.drawGrid(g)
	} else {
		g.numbers = make([]int, g.height*g.width)
		for i := range g.numbers {
			row, col, n := i/g.width, i%g.width, g.empty()
			if old.numbers == nil {
				n = pin(row, col)
			} else if row < old.height && col < old.width {
				n = old.numbers[row*old.width+col]
			}
			g.numbers[i] = g.empty()
			if kind := g.kindOf(n); kind >= 0 {
				g.numbers[i] = min(n, g.kinds[kind].Values.most)
			}
		}
	}
	// The first kind fills the rest, so it is counted last.
	for kind := range slices.Backward(g.kinds) {
		if g.kinds[kind].Count.given() {
			f.mendCount(g, kind)
		}
	}
}

// mendCount empties the cells of a kind that are too many, and adds those that are too few.
func (f *filler) mendCount(g *part, kind int) {
	k, found, seen := g.kinds[kind], 0, map[int]bool{}
	var empties []int
	for i, n := range g.numbers {
		if g.kindOf(n) == kind {
			if found < k.Count.most && (!k.Distinct || !seen[n]) {
				found, seen[n] = found+1, true
			} else {
				g.numbers[i], f.mended = g.empty(), wrongCount.Message.With(k.Name, found+1, k.Count)
			}
		}
		if g.kindOf(g.numbers[i]) == 0 && kind != 0 {
			empties = append(empties, i)
		}
	}
	for value := k.Values.least; found < k.Count.least; found++ {
		if f.mended = wrongCount.Message.With(k.Name, found, k.Count); len(empties) == 0 {
			f.refuse(f.mended)
		}
		for k.Distinct && seen[value] {
			value++
		}
		i := f.Random.IntN(len(empties))
		g.numbers[empties[i]], seen[value] = value, true
		empties[i] = empties[len(empties)-1]
		empties = empties[:len(empties)-1]
	}
}

func (*filler) endLine()                {}
func (f *filler) force(_ int, why text) { f.mended = why }
func (f *filler) repeat(why text)       { f.mended = why }

func (f *filler) refuse(why text) {
	f.mended = why
	panic(refusal{&puzzle.Note{Message: why}})
}
