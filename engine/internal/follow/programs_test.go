//go:build !js

package follow_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestAFaultIsFollowedToItsLine(t *testing.T) {
	for _, test := range []struct {
		subject
		variable, why string
	}{
		{subject{"17837", "testdata/17837-aliased-row.py", "del chess", "del chess"}, "chess", "the rules give {1, 3}, but the program has {1}"},
		{subject{"17837", "testdata/17837-reference.cpp", ".resize(min", ".resize(min"}, "piles", "the rules give {1, 3}, but the program has {1}"},
		{subject{"17837", "testdata/Main17837.java", "color[y][x] == 1 ?", "color[y][x] == 3 ?"}, "stacks", "from the bottom up"},
		{subject{"14503", "testdata/14503.cpp", "(d + 3)", "(d + 1)"}, "done", "cells that hold 2"},
		{subject{"17143", "testdata/17143.cpp", "sharks[here].z < s.z", "sharks[here].z > s.z"}, "sharks", "the sharks"},
		{subject{"17144", "testdata/17144.js", "c > 1", "c > 2"}, "room", "the dust at"},
		// Its cells hold the fireballs before they burst, and so are right in every game that it passes.
		{subject{"20056", "../tools/faults/testdata/20056-dict.py", "// len(group)", "// 4"}, "balls", "the fireballs"},
		{subject{"20056", "testdata/20056.py", "// len(balls)", "// 4"}, "self.cells", "the fireballs"},
	} {
		t.Run(test.file, func(t *testing.T) {
			t.Parallel()
			f := test.follow(t)
			if len(f.Findings) == 0 || f.Findings[0].Difference == nil {
				t.Fatalf("no difference: %+v", f.Report)
			}
			first := f.Findings[0]
			if first.Variable != test.variable || !slices.Contains(first.Lines, f.line) || len(first.Lines) > 25 {
				t.Errorf("the fault is on line %d, but got %+v", f.line, first)
			}
			comparison := first.Difference.Compare(f.Case)
			if why := comparison.Divergence.Why.EN; !strings.Contains(why, test.why) {
				t.Errorf("got %q", why)
			}
			if reflect.DeepEqual(comparison.Right.End().Scene().Pieces, comparison.Wrong.End().Scene().Pieces) && len(comparison.Divergence.Wrong) == 0 {
				t.Error("the two boards look the same")
			}
			pieces := comparison.Wrong.End().Scene().Pieces
			for _, piece := range pieces {
				isBelow := func(other puzzle.Piece) bool { return other.Cell == piece.Cell && other.Level == piece.Level-1 }
				if piece.Shape == puzzle.Chip && piece.Level > 0 && !slices.ContainsFunc(pieces, isBelow) {
					t.Errorf("%+v stands on nothing", piece)
				}
			}
			if read := follow.ReadDifference(f.family, f.Case, first.Difference.String()); read == nil || read.String() != first.Difference.String() {
				t.Errorf("%s is read back as %v", first.Difference, read)
			}
		})
	}
}

// With a wrong answer on every input, no run shows which variables are to be trusted.
func TestARightGameWithAWrongAnswerShowsNoDifference(t *testing.T) {
	for _, s := range []subject{
		{"17144", "../problems/dust/solutions/main.py", "print(", "print(1000000 + "},
		{"16236", "../problems/babyshark/solutions/main.py", "print(", "print(1000000 + "},
		{"20056", "testdata/20056.py", "print(", "print(1000000 + "},
	} {
		t.Run(s.file, func(t *testing.T) {
			t.Parallel()
			f := s.follow(t)
			if slices.ContainsFunc(f.Findings, func(f follow.Finding) bool { return f.Difference != nil }) || f.Findings == nil && f.Message.EN == "" {
				t.Errorf("got %+v", f.Report)
			}
		})
	}
}

func TestAWrongWayToTheRightLastBoardIsNotCalledRight(t *testing.T) {
	s := subject{"16234", "../tools/faults/testdata/16234-bfs.py", "- graph[x][y])", "- graph[sx][sy])"}
	f := s.follow(t, "2 1 2\n0 0\n2 0\n")
	if slices.ContainsFunc(f.Findings, func(f follow.Finding) bool { return f.Variable == "graph" && f.Difference == nil }) {
		t.Errorf("got %+v", f.Report)
	}
}

// The method blocked sees self.cells too, but only when it is next called.
func TestOnlyALineThatChangesAVariableIsSaidTo(t *testing.T) {
	f := subject{"17837", "../tools/faults/testdata/17837-class.py", "color[nr][nc] == RED", "color[nc][nr] == RED"}.follow(t)
	if len(f.Findings) == 0 || f.Findings[0].Variable != "self.cells" || !slices.Equal(f.Findings[0].Writes, []int{43, 49}) {
		t.Errorf("got %+v", f.Report)
	}
}

func TestNothingIsClaimedIfTheProbesChangeTheResult(t *testing.T) {
	f := subject{"17837", "testdata/17837-aliased-row.py", "def solve():", "def solve():\n    if sys.gettrace(): return 77"}.follow(t)
	if f.Findings != nil || !strings.Contains(f.Message.EN, "another result") {
		t.Errorf("got %+v", f.Report)
	}
}
