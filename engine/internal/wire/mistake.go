package wire

import (
	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type mistakeMemory struct {
	compared *compared
	finders  map[*puzzle.Problem]*judge.MistakeFinder
}

func (s *Server) mistake(verb string, r *request) (any, *failure) {
	family, problem, failed := r.namedProblem()
	if failed != nil {
		return nil, failed
	}
	switch verb {
	case "format":
		multiline := problem.Continues != nil || problem.Lines > 1 || problem.Lines == puzzle.AnyLines
		return object{
			"format": traceFormat(family.TestKit.Trace, r), "followable": follow.Offered(family), "maxBytes": paste.MaxBytes,
			"multiline": multiline, "mayBeEmpty": problem.Lines == puzzle.AnyLines,
		}, nil
	case "gallery":
		return object{"exhibits": each(s.finder(problem).Examples(), r.mistakeExample)}, nil
	case "narrow":
		return s.narrow(problem, r)
	}
	return s.sideBySide(verb, problem, r)
}

func (s *Server) finder(problem *puzzle.Problem) *judge.MistakeFinder {
	if s.mistaken.finders == nil {
		s.mistaken.finders = map[*puzzle.Problem]*judge.MistakeFinder{}
	}
	if s.mistaken.finders[problem] == nil {
		s.mistaken.finders[problem] = judge.NewMistakeFinder(problems.FamilyOf(problem), problem)
	}
	return s.mistaken.finders[problem]
}

func traceFormat(format *puzzle.TraceFormat, r *request) object {
	if format == nil {
		return nil
	}
	return object{
		"tag": format.Tag, "fields": format.Fields.In(r.lang), "help": format.Help.In(r.lang),
		"statements": each(format.Statements, func(s puzzle.Statement) object { return object{"language": s.Language, "code": s.Code} }),
	}
}

func (r *request) knownMistake(m *puzzle.Mistake) object {
	return object{"id": m.ID, "name": m.Name.In(r.lang), "explanation": m.Explanation.In(r.lang), "lookFor": m.LookFor.In(r.lang)}
}

func (r *request) mistakeExample(e judge.MistakeExample) object {
	return object{
		"mistake": r.knownMistake(e.Mistake), "variant": e.Variant,
		"input": e.Case.String(), "expected": e.Case.Answer(), "got": gotOf(e.Output), "endless": e.NeverEnds,
	}
}

// firstCase reads a case that is not the request's whole input.
func (r request) firstCase(input []byte) (puzzle.Case, *failure) {
	r.input, r.Priority = input, ""
	entries, failed := r.validEntries()
	if failed != nil {
		return nil, failed
	}
	return entries[0].Case, nil
}

// gotOf writes a mistake's answer as links do: "" is a crash, so an empty output is a line break.
func gotOf(answer string) string {
	switch answer {
	case puzzle.Crash:
		return ""
	case "":
		return "\n"
	}
	return answer
}

// resultOfOutput is the reverse of gotOf.
func resultOfOutput(got string) judge.Result {
	if got == "" {
		return judge.Result{Ending: judge.Crashed}
	}
	return judge.Result{Ending: judge.Exited, Stdout: got}
}

func (s *Server) narrow(problem *puzzle.Problem, r *request) (any, *failure) {
	var fields struct {
		Sightings []struct{ Input, Got string }
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	var observations []judge.Observation
	for _, seen := range fields.Sightings {
		c, failed := r.firstCase([]byte(seen.Input))
		if failed != nil {
			return nil, failed
		}
		observations = append(observations, judge.Observation{Case: c, Result: resultOfOutput(seen.Got)})
	}
	n := s.finder(problem).Narrow(observations)
	result := object{
		"candidates": each(n.Candidates, r.mistakeExample),
		"judged": each(n.Judged, func(c judge.Counterexample) object {
			return object{"right": c.Verdict == judge.Accepted, "expected": c.Expected, "why": c.Why.In(r.lang)}
		}),
	}
	if n.Next != nil {
		result["next"] = n.Next.String()
	}
	return result, nil
}
