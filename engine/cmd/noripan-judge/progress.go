package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// A progressBar rewrites one line of standard error, if that is a terminal.
type progressBar struct {
	*terminal
	drawn time.Time
	stage judge.Stage
}

const barCells, redrawEvery = 20, 50 * time.Millisecond

var failuresSoFar = text{EN: ", %d failed", KO: ", 실패 %d"}

func (b *progressBar) show(p judge.Progress) {
	if p.Stage == b.stage && time.Since(b.drawn) < redrawEvery {
		return
	}
	b.stage, b.drawn = p.Stage, time.Now()
	filled := min(barCells*p.Done/max(p.Total, 1), barCells)
	line := fmt.Sprintf("[%s%s] %s %d/%d", strings.Repeat("=", filled), strings.Repeat(" ", barCells-filled), p.Name.In(b.lang), p.Done, p.Total)
	if p.Failures > 0 && p.Stage == judge.StageSuite {
		line += failuresSoFar.With(p.Failures).In(b.lang)
	}
	b.draw(line)
}

func (b *progressBar) draw(line string) {
	if !b.errScreen.live {
		return
	}
	// A line that wraps could not be taken back.
	chars := []rune(line)
	for columnsOf(string(chars)) > b.errScreen.columns {
		chars = chars[:len(chars)-1]
	}
	_, _ = fmt.Fprint(b.err, "\r"+string(chars)+"\x1b[K")
}

func (b *progressBar) clear() { b.draw("") }
