package wire

import (
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// slowdowns says how many times the online judge's limit a language gets in a
// browser, where it runs as WebAssembly. JavaScript runs there as it does in Node.
var slowdowns = map[string]time.Duration{"cpp": 2, "python": 3}

func pageLimit(stage judge.Stage, problem *puzzle.Problem, language string) time.Duration {
	return judge.Allowed(language, judge.LimitIn(stage, problems.FamilyOf(problem), problem)) * max(1, slowdowns[language])
}

// pageBatch balances the round trips to the page against the runs that shrinking wastes.
const pageBatch = 8

func pageBudget(language string, timeLimit time.Duration) judge.Budget {
	budget := judge.DefaultBudget
	budget.Suite, budget.Count, budget.TimeOut = time.Minute, 20*time.Second, timeLimit
	budget.Random.Time = 2 * time.Second
	if language == "python" {
		budget.Random.Time *= slowdowns[language]
	}
	return budget
}
