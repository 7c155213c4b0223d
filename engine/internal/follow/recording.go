package follow

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/probe"
)

// A recording is what one run reported. Time counts the statements that have run.
type recording struct {
	// sites has the site of each statement, and visits the times at which each site was reached.
	sites     []int
	visits    [][]int
	variables map[string]*history
	// cut is set if the run went on past the recording.
	cut bool
}

// A history has each value that a variable took, and the time from which it held it.
type history struct {
	times []int
	texts []string
	// until is the time from which the variable was not reported.
	until int
}

// mostSites keeps a stray report from taking all memory.
const mostSites = 20_000

func newRecording() *recording { return &recording{variables: map[string]*history{}} }

func readRecording(stderr string) *recording {
	r := newRecording()
	// A runner leaves out the middle of a long output.
	stderr, _, r.cut = strings.Cut(stderr, "\n…\n")
	_, stderr, _ = strings.Cut(stderr, string(probe.Mark))
	for report := range strings.SplitSeq(stderr, string(probe.Mark)) {
		report, _, isWhole := strings.Cut(report, "\n")
		if !isWhole || report == "!" {
			r.cut = true
			break
		}
		if name, text, ok := strings.Cut(report, "="); ok {
			r.set(name, text)
		} else if site, err := strconv.Atoi(report); err == nil {
			r.visit(site)
		}
	}
	return r
}

func (r *recording) visit(site int) {
	if site < 0 || site > mostSites {
		return
	}
	for len(r.visits) <= site {
		r.visits = append(r.visits, nil)
	}
	r.visits[site], r.sites = append(r.visits[site], len(r.sites)), append(r.sites, site)
}

// set takes each field of a record as a variable of its own.
func (r *recording) set(name, text string) {
	if names, values := fieldsOf(text); names != nil {
		for i, field := range names {
			r.set(name+"."+field, values[i])
		}
		return
	}
	if text == "!" {
		for other, h := range r.variables {
			if other == name || strings.HasPrefix(other, name+".") {
				h.until = min(h.until, len(r.sites))
			}
		}
		return
	}
	if r.variables[name] == nil {
		r.variables[name] = &history{until: math.MaxInt}
	}
	r.variables[name].add(len(r.sites), text)
}

// add keeps only the last value before each statement.
func (h *history) add(time int, text string) {
	if last := len(h.times) - 1; last >= 0 && h.times[last] == time {
		h.times, h.texts = h.times[:last], h.texts[:last]
	}
	if len(h.texts) == 0 || h.texts[len(h.texts)-1] != text {
		h.times, h.texts = append(h.times, time), append(h.texts, text)
	}
}

// versionAt is the index of the value at a time, or -1 before the first.
func (h *history) versionAt(time int) int {
	next, _ := slices.BinarySearch(h.times, time+1)
	return next - 1
}

// pairSeparator joins the names of two variables that hold a row and a column.
const pairSeparator = ", "

// axes are what the names of such variables differ in.
var axes = [][2]string{{"x", "y"}, {"r", "c"}, {"i", "j"}, {"h", "w"}, {"a", "b"}, {"p", "q"}, {"1", "2"}, {"row", "col"}, {"row", "column"}, {"first", "second"}}

// addPairs adds a variable for each two that may hold a row and a column, such as x and y.
func (r *recording) addPairs() {
	names := slices.Sorted(maps.Keys(r.variables))
	for _, first := range names {
		for _, second := range names {
			if arePair(first, second) {
				r.variables[first+pairSeparator+second] = paired(r.variables[first], r.variables[second])
			}
		}
	}
}

func arePair(first, second string) bool {
	first, second = strings.ToLower(first), strings.ToLower(second)
	for at := strings.LastIndexAny(first, ":.") + 1; at < min(len(first), len(second)) && first[:at] == second[:at]; at++ {
		for _, axis := range axes {
			if rest, ok := strings.CutPrefix(first[at:], axis[0]); ok && second[at:] == axis[1]+rest {
				return true
			}
		}
	}
	return false
}

func paired(first, second *history) *history {
	pair := &history{until: min(first.until, second.until)}
	times := slices.Concat(first.times, second.times)
	slices.Sort(times)
	for _, time := range times {
		a, b := first.versionAt(time), second.versionAt(time)
		if a < 0 || b < 0 {
			continue
		}
		// Two grids are no row and column.
		if strings.HasPrefix(first.texts[a], "[[") {
			break
		}
		pair.add(time, "["+first.texts[a]+" "+second.texts[b]+"]")
	}
	return pair
}
