package main

import (
	"encoding/json"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A jsonReport is public: fields may be added, and none may change.
type jsonReport struct {
	Verdict judge.Verdict `json:"verdict"`
	Runs    int           `json:"runs"`
	jsonExample
	Mistakes   []string        `json:"mistakes"`
	Hints      []jsonHint      `json:"hints"`
	Flaky      bool            `json:"flaky"`
	Complete   bool            `json:"complete"`
	Notes      []jsonNote      `json:"notes"`
	Suite      jsonTally       `json:"suite"`
	Others     []jsonExample   `json:"others"`
	Trace      *jsonTrace      `json:"trace"`
	Slowest    *timing         `json:"slowest"`
	Fixes      []jsonFix       `json:"fixes"`
	Divergence *jsonDivergence `json:"divergence"`
}

type jsonExample struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	Stderr   string `json:"stderr"`
	Reason   string `json:"reason"`
	Link     string `json:"link"`
}

type jsonHint struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Mistake string `json:"mistake,omitempty"`
}

type jsonNote struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int32  `json:"line,omitempty"`
	Column  int32  `json:"column,omitempty"`
}

type jsonTally struct {
	Total  int `json:"total"`
	Run    int `json:"run"`
	Failed int `json:"failed"`
}

type jsonTrace struct {
	Input   string `json:"input"`
	Differs bool   `json:"differs"`
	Message string `json:"message"`
	Move    int    `json:"move"`
	Rule    string `json:"rule"`
	Got     string `json:"got"`
	Want    string `json:"expected"`
}

// longestField is how much of a program's output the JSON holds.
const longestField = 64 << 10

func (f findings) writeJSON(t *terminal) error {
	report := jsonReport{
		Verdict: f.Verdict, Runs: f.Runs, Flaky: f.Flaky, Complete: f.Complete, Suite: jsonTally(f.Suite),
		Mistakes: []string{}, Hints: []jsonHint{}, Notes: []jsonNote{}, Others: []jsonExample{},
		Slowest: f.slowest, Fixes: f.fixesJSON(), Divergence: f.divergenceJSON(),
		jsonExample: jsonExample{Stderr: judge.Truncate(f.compilerOutput, longestField)},
	}
	for i, example := range f.Counterexamples {
		if i == 0 {
			report.jsonExample = f.exampleJSON(example, t.lang)
		} else {
			report.Others = append(report.Others, f.exampleJSON(example, t.lang))
		}
	}
	if f.Mistake != nil {
		report.Mistakes = append(report.Mistakes, f.Mistake.ID)
	}
	for _, hint := range f.Hints {
		entry := jsonHint{Code: hint.Code, Message: hint.Message.In(t.lang)}
		if hint.Mistake != nil {
			entry.Mistake = hint.Mistake.ID
		}
		report.Hints = append(report.Hints, entry)
	}
	for _, note := range f.notes {
		report.Notes = append(report.Notes, jsonNote{note.Code, note.Message.In(t.lang), note.Line, note.Column})
	}
	if f.obstacle != (text{}) {
		report.Notes = append(report.Notes, jsonNote{Code: "cut-short", Message: f.obstacle.In(t.lang)})
	}
	if trace := f.Trace; trace != nil {
		report.Trace = &jsonTrace{trace.Input, trace.Differs, trace.Message.In(t.lang), len(trace.Moves), trace.Rule, trace.Got, trace.Want}
	}
	encoder := json.NewEncoder(t.out)
	encoder.SetEscapeHTML(false)
	if !f.watches {
		encoder.SetIndent("", "  ")
	}
	return encoder.Encode(report)
}

func (f findings) exampleJSON(example judge.Counterexample, lang puzzle.Lang) jsonExample {
	return jsonExample{
		Input: example.Input, Expected: example.Expected, Link: f.link(example), Reason: reason(example, lang),
		Got: judge.Truncate(strings.TrimRight(example.Stdout, " \t\r\n"), longestField), Stderr: judge.Truncate(example.Stderr, longestField),
	}
}
