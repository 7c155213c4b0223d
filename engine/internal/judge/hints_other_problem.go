package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var otherProblemHint = text{
	EN: "Is this a program for %s (%s)? On every input, it printed that problem's answer.",
	KO: "%s번(%s)을 푼 코드인가요? 모든 입력에서 그 문제의 정답을 출력했습니다.",
}

// otherProblems returns the problems with the same input that the program has solved on every run.
func (c *check) otherProblems() []*puzzle.Problem {
	runs := slices.Concat(c.failures, c.runs)
	return slices.DeleteFunc(slices.Clone(c.family.Problems), func(problem *puzzle.Problem) bool {
		return problem == c.problem || slices.ContainsFunc(runs, func(r *run) bool {
			return r.Ending != Exited || !readCase(c.family, problem, r.String()).Accepts(r.Stdout)
		})
	})
}
