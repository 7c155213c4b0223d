package judge

import (
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// LimitIn is a problem's time limit in a stage. Where the heaviest cases test speed, the others test
// only the answer, and get time enough for a program to start.
func LimitIn(stage Stage, family *puzzle.Family, problem *puzzle.Problem) time.Duration {
	if stage == StageHeavy || len(family.TestKit.Heaviest) == 0 {
		return problem.TimeLimit
	}
	return max(problem.TimeLimit, time.Second)
}

// LimitIsEstimate reports whether the online judge may give a language another time than Allowed.
func LimitIsEstimate(problem *puzzle.Problem, language string) bool {
	// C has the limit of C++, and so has a program of no known language.
	if language == "c" || language == "" {
		language = "cpp"
	}
	return slices.Contains(problem.Unconfirmed, language)
}

// Allowed is the time that the online judge gives a language for a problem's limit.
func Allowed(language string, limit time.Duration) time.Duration {
	switch language {
	case "python", "javascript":
		return 3*limit + 2*time.Second
	case "java":
		return 2*limit + time.Second
	case "go":
		return limit + 2*time.Second
	}
	return limit
}
