package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// turnedBoards is how many failing boards are run in all eight orientations.
const turnedBoards = 6

var (
	oneWayHint = text{
		EN: "Of %d mirrored and rotated copies of failing boards, %d fail, and only when %s.",
		KO: "틀린 보드를 뒤집고 돌려 만든 %d개 중 %d개만 틀리며, 모두 %s입니다.",
	}
	unevenHint = text{
		EN: "Of %d mirrored and rotated copies of failing boards, only %d fail: the program does not treat all directions alike.",
		KO: "틀린 보드를 뒤집고 돌려 만든 %d개 중 %d개만 틀립니다. 프로그램이 방향에 따라 다르게 동작합니다.",
	}
)

// turnBoards runs the lightest failures mirrored and rotated. The rules are the
// same every way, so a copy that passes shows that the program's are not.
func (c *check) turnBoards() {
	var copies []puzzle.Case
	taken := map[*run]bool{}
	for range turnedBoards {
		r := c.lightest(func(r *run) bool { return r.verdict != TimeLimit && !taken[r] })
		if r == nil {
			break
		}
		taken[r] = true
		if turnable, ok := r.Case.(puzzle.Turnable); ok {
			for _, symmetry := range puzzle.Symmetries {
				copies = append(copies, turnable.Turned(symmetry))
			}
		}
	}
	c.tryAll(slices.Values(copies), always)

	counted, failed := map[*run]bool{}, 0
	common := slices.Clone(puzzle.Directions[:])
	for _, one := range copies {
		r := c.seen[one.String()]
		if r == nil || counted[r] {
			continue
		}
		if counted[r] = true; r.failed() {
			failed++
			headings := one.(puzzle.Turnable).Headings()
			common = slices.DeleteFunc(common, func(d puzzle.Direction) bool { return !slices.Contains(headings, d) })
		}
	}
	switch {
	case failed == len(counted):
	case len(common) == 1 && failed >= leastEvidence:
		heading := c.family.Trials.Heading.With(common[0].Name())
		c.direction = &Hint{Code: HintDirection, Message: oneWayHint.With(len(counted), failed, heading)}
	default:
		c.direction = &Hint{Code: HintDirection, Message: unevenHint.With(len(counted), failed)}
	}
}
