package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/runner"
	"github.com/noripan/noripan/engine/internal/source"
)

// followBudget is a variable so that tests get the same results on every machine.
var followBudget = follow.DefaultBudget

// mostShownLines keeps the code of one step on the screen.
const mostShownLines = 30

var (
	following = text{EN: "following the program's variables", KO: "변수를 따라가는 중"}
	linesRun  = text{
		EN: "These lines ran since it was last right. A > marks one that was seen to change it.",
		KO: "마지막으로 맞았던 때부터 실행된 줄입니다. 값을 바꾼 것이 확인된 줄에는 > 표시가 있습니다.",
	}
	moreLines = text{EN: "… and %d more", KO: "… 외 %d줄"}
)

type jsonDivergence struct {
	Input    string `json:"input"`
	Variable string `json:"variable"`
	Step     int    `json:"step"`
	Lines    []int  `json:"lines"`
}

func (f *findings) follow(ctx context.Context, program *runner.Program, bar *progressBar) (err error) {
	if !follow.Offered(f.family) {
		return nil
	}
	options := follow.Options{Passed: f.Passed, Batch: 2 * workers, Budget: followBudget}
	if f.hasSource() {
		options.Source, options.Language = f.code, source.Language(f.language)
	}
	for _, example := range f.Counterexamples {
		options.Failures = append(options.Failures, follow.Failure{Case: f.caseOf(example.Input), Result: example.Result})
	}
	session := follow.New(f.family, f.problem, options)
	copies := alteredCopies{original: program}
	defer func() { err = errors.Join(err, copies.close()) }()
	for order := session.Next(); order != nil; order = session.Next() {
		done, total := session.Progress()
		bar.show(judge.Progress{Name: following, Done: done, Total: total})
		batch := alteredBatch{language: order.Language, limit: follow.Limit(f.limitIn(judge.StageSuite, program)), inputs: order.Inputs}
		batch.sources = slices.Repeat([]string{order.Source}, len(order.Inputs))
		results, err := copies.run(ctx, batch)
		if _, refused := errors.AsType[*runner.CompileError](err); err != nil && !refused {
			return err
		}
		session.Record(results)
	}
	f.followed = new(session.Finish())
	return nil
}

// firstDifference is nil unless a variable of the program, or what it prints, goes wrong.
func (f findings) firstDifference() *follow.Finding {
	if f.followed == nil || !f.followed.Differs() {
		return nil
	}
	return &f.followed.Findings[0]
}

func (f findings) divergenceJSON() *jsonDivergence {
	found := f.firstDifference()
	if found == nil {
		return nil
	}
	return &jsonDivergence{found.Input, found.Variable, found.Difference.Step, append([]int{}, found.Lines...)}
}

func (p printout) followedProgram() {
	if p.followed == nil || len(p.followed.Findings) == 0 && p.followed.Message == (text{}) {
		return
	}
	p.heading(explainHeading)
	if len(p.followed.Findings) == 0 {
		p.say(p.followed.Message)
		return
	}
	found := p.followed.Findings[0]
	if len(p.Counterexamples) > 1 {
		p.say(onInput.With(1 + slices.IndexFunc(p.Counterexamples, func(c judge.Counterexample) bool { return c.Input == found.Input })))
	}
	p.say(found.Summary)
	if found.Difference != nil {
		p.say(found.Difference.Compare(p.caseOf(found.Input)).Divergence.Why)
		p.linesOf(found)
	}
}

func (p printout) linesOf(found follow.Finding) {
	if len(found.Lines) == 0 {
		return
	}
	p.print("")
	p.say(linesRun)
	code := strings.Split(p.code, "\n")
	for _, number := range found.Lines[:min(len(found.Lines), mostShownLines)] {
		line := strings.Map(visible, strings.ReplaceAll(code[number-1], "\t", "    "))
		if slices.Contains(found.Writes, number) {
			p.print(p.outScreen.paint(yellow, fmt.Sprintf("%5d > %s", number, line)))
		} else {
			p.print(fmt.Sprintf("%5d   %s", number, line))
		}
	}
	if rest := len(found.Lines) - mostShownLines; rest > 0 {
		p.say(moreLines.With(rest))
	}
}
