package main

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/replay"
)

type traceCommand struct{ input }

var (
	traceHeading = text{EN: "== %s %s, line %d ==", KO: "== %s %s, %d번 줄 =="}
	traceStart   = text{EN: "Start", KO: "처음 상태"}
	traceAnswer  = text{EN: "Answer: %s", KO: "답: %s"}
)

func (c traceCommand) Run(t *terminal) error {
	return c.eachCase(t, func(entry paste.Entry, result paste.Result) {
		game := replay.New(entry.Case)
		t.print(traceHeading.With(entry.Problem.ID, entry.Problem.Title, entry.Line).In(t.lang) + "\n")
		t.print(traceStart.In(t.lang))
		t.print(game.StateAt(0).String() + "\n")
		for step := range game.Steps(0, game.Total()) {
			t.print(step.Sentence().In(t.lang))
			t.print(step.After.String() + "\n")
		}
		t.print(traceAnswer.With(strings.ReplaceAll(result.Output, "\n", " ")).In(t.lang))
		t.print(game.Reason.In(t.lang) + "\n")
	})
}
