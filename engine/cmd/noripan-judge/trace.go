package main

import (
	"cmp"
	"math"
	"strings"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/replay"
)

type traceCommand struct {
	input
	From  uint32  `placeholder:"N" help:"${from}"`
	Count *uint32 `placeholder:"N" help:"${stepCount}"`
}

var (
	traceHeading = text{EN: "== %s %s, line %d ==", KO: "== %s %s, %d번 줄 =="}
	traceStart   = text{EN: "Start", KO: "처음 상태"}
	traceFrom    = text{EN: "After step %d", KO: "%d단계 뒤의 상태"}
	traceTooLong = text{
		EN: "line %d: this trace would be longer than %d MB; ask for some of its %d steps at a time, as in --from %d --count %d",
		KO: "%d번 줄: 출력이 %dMB를 넘습니다. 전체 %d단계를 --from %d --count %d처럼 나누어 요청해 주세요",
	}
	traceAnswer = text{EN: "Answer: %s", KO: "답: %s"}
)

func (c traceCommand) Run(t *terminal) error {
	count := math.MaxInt
	if c.Count != nil {
		count = int(*c.Count)
	}
	var refused error
	err := c.eachCase(t, func(entry paste.Entry, result paste.Result) {
		game := replay.New(entry.Case)
		from := min(int(c.From), game.Total())
		start := game.StateAt(from).String()
		steps, all := game.Write(from, count, t.lang, false)
		if !all {
			t.warn(traceTooLong.With(entry.Line, replay.MaxTextBytes>>20, game.Total(), from, len(steps)).In(t.lang))
			refused = exitCode(exitBadInput)
			return
		}
		t.print(traceHeading.With(entry.Problem.ID, entry.Problem.Title, entry.Line).In(t.lang) + "\n")
		if from == 0 {
			t.print(traceStart.In(t.lang))
		} else {
			t.print(traceFrom.With(from).In(t.lang))
		}
		t.print(start + "\n")
		for _, step := range steps {
			t.print(step.Text)
			t.print(step.State + "\n")
		}
		t.print(traceAnswer.With(strings.ReplaceAll(result.Output, "\n", " ")).In(t.lang))
		t.print(game.Reason.In(t.lang) + "\n")
	})
	return cmp.Or(err, refused)
}
