package follow

// A clock says when a variable is complete: whenever the program reaches a site, it holds the state after
// the next step of a phase.
type clock struct {
	site  int
	phase string
	pace  pace
}

type pace uint8

const (
	// beforeEach is a site that is reached once before each step, and afterEach one that is reached once after.
	beforeEach pace = iota
	afterEach
	// onChange is a site that is reached any number of times. Only a change there counts as a step.
	onChange
)

// An ending is how the comparison of a variable with one game came out.
type ending uint8

const (
	// unsure means that it was right as far as can be told.
	unsure ending = iota
	allRight
	// wrongValue is a wrong state. The rest are as in a Difference.
	wrongValue
	stopsEarly
	goesOn
	crashes
	neverEnds
)

// A walk is the comparison of a variable with one game.
type walk struct {
	ending ending
	// step is where it went wrong, and time is when.
	step, time int
	// last is the last agreement, or step -1. changes counts those that saw a new state.
	last    agreement
	changes int
	// isCut is set if the site was not reached again before the recording ended.
	isCut bool
	// agreements is filled only on request.
	agreements []agreement
}

// An agreement is a time at which a variable held the state after a step.
type agreement struct{ step, time int }

func (w *walk) differs() bool { return w.ending >= wrongValue }

// A walker compares one variable, under one reading, with one game.
type walker struct {
	walk
	*run
	*track
	got, want []digest
	// ahead has the steps that are still to be seen.
	ahead []int
	keeps bool
}

func (w *walker) at(time int) digest {
	if time >= w.until {
		return unknown
	}
	if version := w.versionAt(time); version >= 0 {
		return w.got[version]
	}
	return unreadable
}

func (w *walker) agree(step, time int) {
	if w.last.step >= 0 && w.want[step] != w.want[w.last.step] || w.last.step < 0 && w.want[step] != w.want[0] {
		w.changes++
	}
	if w.last = (agreement{step, time}); w.keeps {
		w.agreements = append(w.agreements, w.last)
	}
}

// pass agrees on the next step. With all, it goes on over the steps that change nothing.
func (w *walker) pass(time int, all bool) {
	for next := w.want[w.ahead[0]]; len(w.ahead) > 0 && w.want[w.ahead[0]] == next; {
		w.agree(w.ahead[0], time)
		if w.ahead = w.ahead[1:]; !all {
			return
		}
	}
}

func (w *walker) end(how ending, step, time int) walk {
	w.ending, w.step, w.time = how, step, time
	return w.walk
}

func (w *walker) compare(c clock) walk {
	w.last, w.ahead = agreement{step: -1}, w.phases[c.phase]
	var times []int
	switch {
	case c.site >= len(w.visits):
	case c.pace == onChange:
		times = w.changesAt(c.site)
	default:
		times = w.visits[c.site]
	}
	for i, time := range times {
		switch got := w.at(time); {
		case got == unknown:
			return w.walk
		case i == 0 && c.pace != afterEach && got == w.want[0]:
			w.agree(0, time)
			if c.pace == onChange && len(w.ahead) > 0 && w.want[w.ahead[0]] == got {
				w.pass(time, true)
			}
		case i == 0 && c.pace == beforeEach:
			return w.end(wrongValue, 0, time)
		case w.last.step >= 0 && got == w.want[w.last.step] && (c.pace == onChange || len(w.ahead) == 0):
		case len(w.ahead) == 0 && w.open:
			return w.walk
		case len(w.ahead) == 0:
			return w.end(goesOn, w.steps()+1, time)
		case got == w.want[w.ahead[0]]:
			w.pass(time, c.pace == onChange)
		case c.pace == onChange && w.heldSince(w.want[w.ahead[0]], time):
			// The site may have been passed by in that step.
			return w.walk
		default:
			return w.end(wrongValue, w.ahead[0], time)
		}
	}
	return w.finish(c)
}

// heldSince reports whether the variable has held a state since it last agreed.
func (w *walker) heldSince(want digest, until int) bool {
	for version := w.versionAt(w.last.time) + 1; version < len(w.times) && w.times[version] <= until; version++ {
		if w.got[version] == want {
			return true
		}
	}
	return false
}

// finish looks at the end of the run, as the last step often leaves the loop before it comes to the site.
func (w *walker) finish(c clock) walk {
	now := len(w.sites)
	final := w.at(now)
	// A run is endless if nearly all of it came after the last step.
	if w.timedOut && len(w.ahead) > 0 && w.last.step >= 0 && 20*w.last.time < now {
		return w.end(neverEnds, w.ahead[0], now)
	}
	if w.cut || w.timedOut || final == unknown {
		w.isCut = len(w.ahead) > 0
		return w.walk
	}
	if len(w.ahead) > 0 && w.crashed {
		return w.end(crashes, w.ahead[0], now)
	}
	if w.crashed && c.pace == onChange {
		// It may have been in a step that changes nothing.
		return w.walk
	}
	if len(w.ahead) > 0 && final == w.want[w.ahead[0]] {
		w.pass(now, true)
	}
	switch {
	case w.open:
		return w.walk
	case len(w.ahead) == 0:
		return w.end(allRight, 0, now)
	case w.last.step < 0 || c.pace == onChange && final != w.want[w.last.step] && w.heldSince(w.want[w.ahead[0]], now):
		return w.walk
	case final == w.want[w.last.step] && (len(w.ahead) > 1 || w.last.time == now):
		return w.end(stopsEarly, w.ahead[0], now)
	}
	return w.end(wrongValue, w.ahead[0], now)
}

// A track is a variable's history in one run.
type track struct {
	*history
	// news has, for each site, the visits that saw another value than the visit before.
	news [][]int
}

func (w *walker) changesAt(site int) []int {
	if w.news == nil {
		changes, seen, version := make([][]int, len(w.visits)), make([]int, len(w.visits)), 0
		for time, site := range w.sites {
			for version < len(w.times) && w.times[version] <= time {
				version++
			}
			if changes[site] == nil || seen[site] != version || time >= w.until {
				changes[site], seen[site] = append(changes[site], time), version
			}
		}
		w.news = changes
	}
	return w.news[site]
}
