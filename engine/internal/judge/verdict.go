package judge

import "github.com/noripan/noripan/engine/internal/puzzle"

// A Verdict uses the online judge's abbreviations. Its values are public.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	OutputLimit  Verdict = "OLE"
	// CompileError is for whoever compiles the program; a Session never gives it.
	CompileError Verdict = "CE"
	// Unjudged means that nothing failed, but not everything could be run.
	Unjudged Verdict = "UNJUDGED"
)

// fails reports whether a verdict goes against the program.
func (v Verdict) fails() bool { return v != Accepted && v != Unjudged }

func verdictOf(c puzzle.Case, result Result) Verdict {
	switch result.Ending {
	case Exited:
		if c.Accepts(result.Stdout) {
			return Accepted
		}
		return WrongAnswer
	case Crashed, TooDeep:
		return RuntimeError
	case TimedOut:
		return TimeLimit
	case Flooded:
		return OutputLimit
	default:
		return Unjudged
	}
}
