package main

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// A timing is the slowest run of a program that passed, and the online judge's limit for its language.
type timing struct {
	Seconds float64 `json:"seconds"`
	Limit   float64 `json:"limit"`
	Input   string  `json:"input"`
}

// retimed is how many of the slowest warm runs are timed again. A process's first run is slow whatever
// its input, so one would not do.
const retimed = 3

// slowest also reports whether those runs ended well in a fresh process.
func (e examination) slowest(ctx context.Context) (*timing, bool) {
	runs := slices.SortedFunc(maps.Values(e.runs), func(a, b *timedRun) int { return cmp.Compare(b.used, a.used) })
	var slowest timedRun
	left := retimed
	for _, r := range runs {
		if r.isWarm && left > 0 {
			left, r.isWarm = left-1, false
			result, err := e.run(ctx, r)
			if err != nil {
				return nil, true
			}
			if !e.caseOf(r.input).Accepts(result.Stdout) || result.Ending != judge.Exited {
				return nil, false
			}
		}
		if !r.isWarm && r.used >= slowest.used {
			slowest = *r
		}
	}
	return &timing{slowest.used.Round(time.Millisecond).Seconds(), e.program.Allowed(e.problem.TimeLimit).Seconds(), slowest.input}, true
}

var (
	timeHeading = text{EN: "Is it fast enough?", KO: "시간은 충분할까요?"}
	timeOfLimit = text{
		EN: "The slowest run took %.2f s of processor time here. The judge allows %g s.",
		KO: "가장 느린 실행에 이 컴퓨터의 CPU 시간으로 %.2f초가 걸렸습니다. 채점 사이트의 제한은 %g초입니다.",
	}
	timeOfEstimate = text{
		EN: "The slowest run took %.2f s of processor time here. The judge's limit is estimated at %g s.",
		KO: "가장 느린 실행에 이 컴퓨터의 CPU 시간으로 %.2f초가 걸렸습니다. 채점 사이트의 제한은 %g초로 추정됩니다.",
	}
	itsInput = text{EN: "Its input", KO: "그때 입력"}
	allOfIt  = text{EN: "(--json gives all of it)", KO: "(전체는 --json으로 받을 수 있습니다)"}
)

func (p printout) time() {
	s := p.slowest
	if s == nil {
		return
	}
	sentence, look := timeOfLimit, green
	if judge.LimitIsEstimate(p.problem, p.language) {
		sentence = timeOfEstimate
	}
	// The judge's machine may well be half as fast.
	if 2*s.Seconds > s.Limit {
		look = yellow
	}
	p.heading(timeHeading)
	p.print(p.outScreen.paint(look, p.outScreen.wrap("", sentence.With(s.Seconds, s.Limit).In(p.lang))))
	lines := excerpt(s.Input, shownInput)
	if strings.Join(lines, "\n") != strings.TrimSpace(s.Input) {
		lines = append(lines, allOfIt.In(p.lang))
	}
	p.field(itsInput, faint, lines...)
}
