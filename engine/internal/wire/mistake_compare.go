package wire

import (
	"bytes"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// traceMark separates the case from the program's trace in a request's input. The trace is too long to
// send as JSON.
var traceMark = []byte{0}

var traceTooLong = puzzle.Text{
	EN: "the trace is longer than %d MB; its first lines are enough",
	KO: "트레이스가 %dMB를 넘습니다. 앞부분만 넣어도 됩니다",
}

// comparedFields say what is played beside the right game. A difference comes before a variant.
type comparedFields struct{ Variant, Got, Difference string }

// compared caches a mistake or a trace played beside the right game, with the request that it was made
// for.
type compared struct {
	problem *puzzle.Problem
	input   []byte
	comparedFields

	right puzzle.Case
	match judge.VariantMatch
	trace *judge.Trace
	// isFollowed is set if the second side is a program's own state.
	isFollowed bool
	// sides holds nil if there is nothing to play.
	sides      [2]*replay.Replay
	divergence *puzzle.Divergence
}

// sideBySide answers "compare", and for either board the requests of a replay.
func (s *Server) sideBySide(verb string, problem *puzzle.Problem, r *request) (any, *failure) {
	var fields struct {
		comparedFields
		Side int
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	c := s.mistaken.compared
	if c == nil || c.problem != problem || c.comparedFields != fields.comparedFields || !bytes.Equal(c.input, r.input) {
		c = &compared{problem: problem, input: bytes.Clone(r.input), comparedFields: fields.comparedFields}
		if failed := c.play(r); failed != nil {
			return nil, failed
		}
		s.mistaken.compared = c
	}
	if verb == "compare" {
		return c.describe(r), nil
	}
	if fields.Side < 0 || fields.Side >= len(c.sides) || c.sides[fields.Side] == nil {
		return nil, r.invalid("side")
	}
	return describeReplay(verb, c.sides[fields.Side], r)
}

func (c *compared) play(r *request) (failed *failure) {
	input, printed, isTrace := bytes.Cut(c.input, traceMark)
	if len(printed) > paste.MaxBytes {
		return r.fail(puzzle.CodeTooLarge, traceTooLong.With(paste.MaxBytes>>20))
	}
	if c.right, failed = r.firstCase(input); failed != nil {
		return failed
	}
	var compare func() puzzle.Comparison
	if family := problems.FamilyOf(c.problem); isTrace {
		c.trace, compare = judge.CompareTrace(family, c.right, string(printed))
	} else {
		c.match = judge.Match(family, c.problem, c.right, c.Variant, resultOfOutput(c.Got))
		if mistaken, ok := c.match.Case.(puzzle.Comparable); ok {
			compare = mistaken.Compare
		}
		if d := follow.ReadDifference(family, c.right, c.Difference); d != nil {
			c.isFollowed, compare = true, func() puzzle.Comparison { return d.Compare(c.right) }
		}
	}
	if compare != nil {
		comparison := compare()
		c.sides, c.divergence = replay.SideBySide(comparison), comparison.Divergence
	}
	return nil
}

func (c *compared) describe(r *request) object {
	result := object{"expected": c.right.Answer(), "mistakes": each(c.match.Mistakes, r.knownMistake), "playable": c.sides[0] != nil}
	if result["followed"] = c.isFollowed; c.match.Case != nil && !c.isFollowed {
		result["match"] = object{"output": gotOf(c.match.Case.Answer()), "endless": judge.NeverEnds(c.match.Case), "fits": c.match.Fits}
	}
	if t := c.trace; t != nil {
		result["trace"] = object{"differs": t.Differs, "message": t.Message.In(r.lang), "line": t.Line, "got": t.Got[:min(len(t.Got), 200)], "want": t.Want}
	}
	if c.divergence != nil {
		result["parting"] = object{"position": c.divergence.Steps, "why": c.divergence.Why.In(r.lang)}
	}
	return result
}
