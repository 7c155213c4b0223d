package wire

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

type checkReport struct {
	Verdict         string
	Kept            []string
	Summary         []struct{ EN string }
	Mistake         *struct{ ID string }
	Counterexamples []struct{ Input, Stdout, Stderr string }
}

// runCheck drives a check of 13460 by a program that prints what answer returns.
func runCheck(t *testing.T, kept []string, pasted string, answer func(input string) string) (inputs []string, report checkReport) {
	t.Helper()
	type batch struct{ Inputs []string }
	var s Server
	for next := resultOf[batch](t, &s, object{"op": "check.start", "problem": "13460", "kept": kept}, pasted); len(next.Inputs) > 0; {
		var streams strings.Builder
		results := each(next.Inputs, func(input string) object {
			output := answer(input)
			streams.WriteString(output + "잡음")
			return object{"ending": "exited", "sizes": []int{len(output), len("잡음")}}
		})
		inputs = append(inputs, next.Inputs...)
		next = resultOf[batch](t, &s, object{"op": "check.tell", "results": results}, streams.String())
	}
	return inputs, resultOf[checkReport](t, &s, object{"op": "check.finish"}, "")
}

func answerOf(id string) func(string) string {
	problem, _ := problems.Lookup(id)
	return func(input string) string {
		cases, _ := casesOf(problem, []byte(input))
		return cases[0].Answer()
	}
}

func TestACheckRunsKeptThenPastedCasesWithinTheLimits(t *testing.T) {
	const kept, wide = "3 5\n#####\n#ROB#\n#####\n", "3 11\n###########\n#R...O...B#\n###########\n"
	inputs, report := runCheck(t, []string{"not a case", kept}, wide+game+board+kept, answerOf("13460"))
	if !slices.Equal(inputs[:2], []string{kept, board}) || slices.Contains(inputs, wide) || slices.Contains(inputs, game) {
		t.Errorf("ran %q first", inputs[:3])
	}
	if report.Verdict != "AC" || !slices.Equal(report.Kept, []string{"UNJUDGED", "AC"}) {
		t.Errorf("got %+v", report)
	}
	if got := report.Summary; got[1].EN != "Your cases: 2 of 2 passed." || !strings.Contains(got[2].EN, "Skipped 1 case") {
		t.Errorf("got %+v", got)
	}
}

func TestPortableACheckNamesTheMistake(t *testing.T) {
	_, report := runCheck(t, nil, "", answerOf("15653"))
	if report.Verdict != "WA" || report.Mistake == nil || report.Mistake.ID != "no-limit" {
		t.Fatalf("got %+v", report)
	}
	if example := report.Counterexamples[0]; example.Stdout != answerOf("15653")(example.Input) || example.Stderr != "잡음" {
		t.Errorf("got %+v", example)
	}
}

func TestCheckRequestsOutOfTurnAreRefused(t *testing.T) {
	var s Server
	for _, step := range []struct{ request, code string }{
		{`{"op":"check.tell","results":[{"ending":"exited"}]}`, "check-lost"},
		{`{"op":"check.start"}`, "bad-request"},
		{`{"op":"check.start","problem":"13460"}`, ""},
		{`{"op":"check.tell","results":[]}`, "bad-request"},
		{`{"op":"check.tell","results":[{"ending":"exited","sizes":[1,0]}]}`, "bad-request"},
		{`{"op":"check.finish"}`, ""},
		{`{"op":"check.finish"}`, "check-lost"},
	} {
		if failed := ask(t, &s, step.request).Error; (failed == nil) != (step.code == "") || failed != nil && failed.Code != step.code {
			t.Errorf("%s: got %+v", step.request, failed)
		}
	}
}

func TestThePackedSuiteHasTheCommandLinesFiles(t *testing.T) {
	packed := resultOf[struct {
		Files map[string]string
		Note  string
	}](t, &Server{}, object{"op": "check.pack", "problem": "15644"}, "")
	problem, _ := problems.Lookup("15644")
	want := judge.Files(judge.FullSuite(problems.FamilyOf(problem), problem))
	if !maps.Equal(packed.Files, want) || packed.Note == "" {
		t.Errorf("got %d files of %d, and the note %q", len(packed.Files), len(want), packed.Note)
	}
}
