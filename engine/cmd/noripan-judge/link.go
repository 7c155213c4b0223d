package main

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const defaultSite = "http://127.0.0.1:13460/"

// longestGot keeps a flood of output out of a link.
const longestGot = 40

// longestInput is the most that a link holds, and that a report prints whole.
const longestInput = 6000

// formEscapes are where URLSearchParams differs from url.QueryEscape.
var formEscapes = strings.NewReplacer("%2A", "*", "~", "%7E")

// link opens a counterexample in the playground. It is "" if the input is too long.
func (f findings) link(example judge.Counterexample) string {
	if len(example.Input) > longestInput {
		return ""
	}
	link := f.site + "#p=" + f.problem.ID
	add := func(key, value string) { link += "&" + key + "=" + formEscapes.Replace(url.QueryEscape(value)) }
	add("i", example.Input)
	if steps := f.stepsToDifference(example.Input); steps > 0 {
		add("s", strconv.Itoa(steps))
	}
	if ids := judge.IDsOf(example.Variant); ids != "" {
		add("x", ids)
	} else if found := f.firstDifference(); found != nil && found.Input == example.Input {
		if d := found.Difference.String(); len(example.Input)+len(d) <= longestInput {
			add("d", d)
		}
	}
	got := strings.TrimSpace(example.Stdout)
	if got == "" && f.problem.Lines == puzzle.AnyLines {
		got = "\n" // No output at all would stand for a crash.
	}
	if example.Verdict == judge.WrongAnswer && got != "" && len(got) <= longestGot {
		add("got", strings.ToValidUTF8(got, "\ufffd"))
	}
	return link
}

// stepsToDifference is 0 unless the trace's first wrong move is one that the
// playground's solution shows.
func (f findings) stepsToDifference(input string) int {
	if f.Trace == nil || f.Trace.Input != input {
		return 0
	}
	moves := f.Trace.Moves
	shown := f.caseOf(input).Solution().Moves
	if !slices.Equal(moves, shown[:min(len(moves), len(shown))]) {
		return 0
	}
	return len(moves)
}
