package kit

import (
	"slices"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestFlood(t *testing.T) {
	walls := Grid{3, 4, []int{
		0, 0, 1, 0,
		0, 1, 1, 0,
		0, 0, 0, 1,
	}}
	isOpen := func(_, to puzzle.Cell) bool { return walls.At(to) == 0 }
	f, sources := NewFlood(3, 4), []puzzle.Cell{{Col: 1}, {Row: 2, Col: 2}, {Col: 1}}
	check := func(when string, want ...int) {
		t.Helper()
		if !slices.Equal(f.Distance.Values, want) {
			t.Errorf("%s: %v", when, f.Distance.Values)
		}
	}
	for distance, ring := range f.Rings(isOpen, sources...) {
		if len(ring) != 2 {
			t.Errorf("ring %d is %v", distance, ring)
		}
		if distance == 1 {
			break
		}
	}
	check("stopped early", 1, 0, -1, -1, -1, -1, -1, -1, -1, 1, 0, -1)
	if mark := f.Mark(puzzle.Ripple, ""); len(mark.Cells) != 4 || !slices.Equal(mark.Rings, []int{2, 2}) {
		t.Errorf("the mark is %+v", mark)
	}
	f.Clear()
	if first, second := f.Fill(isOpen, sources...), f.Fill(isOpen, puzzle.Cell{Col: 3}); len(first) != 6 || len(second) != 2 {
		t.Errorf("the regions are %v and %v", first, second)
	}
	check("filled", 1, 0, -1, 0, 2, -1, -1, 1, 2, 1, 0, -1)
	if path := f.PathTo(puzzle.Cell{Row: 1}); !slices.Equal(path, []puzzle.Cell{{Col: 1}, {}, {Row: 1}}) {
		t.Errorf("the path is %v", path)
	}
	if allocations := testing.AllocsPerRun(3, func() { f.Clear(); f.Fill(isOpen, sources...) }); allocations > 0 {
		t.Errorf("a flood allocates %v times", allocations)
	}
}
