package follow

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/probe"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Finding is what one variable shows on one input.
type Finding struct {
	Input string
	// Variable is the program's name for it. It is empty for the boards that a program prints.
	Variable string
	// Difference is nil if the variable was right throughout.
	Difference *Difference
	// Summary is the finding in one sentence.
	Summary text
	// Lines ran between the last agreement and the difference. Writes are those after which the variable changed.
	Lines, Writes []int
	// Steps has the lines that ran in each step before that.
	Steps []StepLines

	// size is how much of the state the variable holds, and time is when it was seen to be wrong.
	size, time int
}

// StepLines are the lines that ran up to a step, since the one before it in the list.
type StepLines struct {
	Step  int   `json:"step"`
	Lines []int `json:"lines"`
}

func (l *learner) trusted() []*match {
	return slices.DeleteFunc(slices.Clone(l.matches), func(m *match) bool { return !m.isTrusted })
}

// findings returns one for each variable that shows something in a run, the most useful first.
func (l *learner) findings(run int, probed probe.Program) (found []Finding) {
	trusted := l.trusted()
	for _, m := range trusted {
		f, ok := l.findingOf(m, run)
		if !ok {
			continue
		}
		if f.Difference != nil {
			last := l.lastAgreement(m, run, trusted)
			from, to := last.time, m.walks[run].time
			f.Summary, f.time = f.Difference.summary(f.Variable, last.step), to
			writers := slices.DeleteFunc(l.writers(m, run, from, to), func(site int) bool { return !probed.Sees(site, m.name) })
			f.Lines, f.Writes = l.runs[run].linesOf(l.runs[run].sites[from:to], probed), l.runs[run].linesOf(writers, probed)
		}
		f.Steps = l.runs[run].linesOfSteps(m.walks[run].agreements, probed)
		found = append(found, f)
	}
	// Several functions may see one variable. The view that narrows it down the most is kept.
	sortFindings(found, func(f Finding) int { return len(f.Lines) - len(f.Writes) })
	seen := map[string]bool{}
	found = slices.DeleteFunc(found, func(f Finding) bool {
		isRepeat := seen[f.Variable]
		seen[f.Variable] = true
		return isRepeat
	})
	// A variable that is complete sooner than another may be only a working copy.
	return sortFindings(found, func(f Finding) int { return -f.time })
}

// sortFindings puts the earliest difference first. At one step, a wrong value says more than a crash.
func sortFindings(found []Finding, tieBreak func(Finding) int) []Finding {
	rank := func(f Finding) []int {
		if f.Difference == nil {
			return []int{mostNumbers, -f.size, len(f.Variable)}
		}
		return []int{f.Difference.Step, min(int(f.Difference.ending), int(wrongValue)+1), -f.size, tieBreak(f), len(f.Variable)}
	}
	return puzzle.Sort(found, func(a, b Finding) int { return slices.Compare(rank(a), rank(b)) })
}

func (l *learner) findingOf(m *match, run int) (f Finding, ok bool) {
	r, w := l.runs[run], &m.walks[run]
	f = Finding{Input: r.String(), Variable: shownName(m.name), size: len(m.of(r.states[0]))}
	if m.form == markedForm {
		f.size = 2
	}
	if w.ending == allRight {
		// Nothing is said of a variable that looks wrong in some other way.
		isDoubtful := slices.ContainsFunc(l.matches, func(other *match) bool {
			return other.name == m.name && other.walks[run].differs() && (other.parent != nil || other.isTrusted)
		})
		f.Summary = rightThroughout(f.Variable, m.clock.phase)
		return f, !isDoubtful && w.changes > 0 && !m.isCopy(l.matches) && f.Summary != text{}
	}
	if !l.isSure(m, run) {
		return f, false
	}
	d := &Difference{Step: w.step, ending: w.ending, part: m.part}
	if d.hasState() {
		if d.got, ok = l.valueAt(m, run, w.time); !ok {
			return f, false
		}
	}
	f.Difference = d
	return f, true
}

// isCopy is true of a few numbers that a variable with a shorter name follows as well.
func (m *match) isCopy(all []*match) bool {
	return m.isSmall && slices.ContainsFunc(all, func(other *match) bool {
		return other.is(m.part) && other.clock.phase == m.clock.phase && other.score() >= m.score() && len(shownName(other.name)) < len(shownName(m.name))
	})
}

// lastAgreement also counts the same part of the state in another phase of the turn.
func (l *learner) lastAgreement(m *match, run int, trusted []*match) agreement {
	w := &m.walks[run]
	last := agreement{step: -1}
	for _, other := range slices.Concat([]*match{m}, trusted) {
		for _, a := range other.walks[run].agreements {
			if other.is(m.part) && a.step > last.step && a.step < w.step && a.time < w.time {
				last = a
			}
		}
	}
	if last.step >= 0 || w.step == 0 {
		return last
	}
	// The site comes after the first step, so the time of the start is found by its value.
	if version := slices.Index(m.series.digests[run], m.target.digests[run][0]); version >= 0 && m.tracks[run].times[version] < w.time {
		return agreement{0, m.tracks[run].times[version]}
	}
	return last
}

// writers lists the sites after which a match's part of the state changed.
func (l *learner) writers(m *match, run, from, to int) (sites []int) {
	digests := m.series.digests[run]
	for version, time := range m.tracks[run].times {
		if from < time && time <= to && version > 0 && digests[version] != digests[version-1] {
			sites = append(sites, l.runs[run].sites[time-1])
		}
	}
	return sites
}

func (r *recording) linesOf(sites []int, probed probe.Program) []int {
	lines, seen := []int{}, make([]bool, len(r.visits))
	for _, site := range sites {
		if !seen[site] {
			seen[site], lines = true, append(lines, probed.Lines(site)...)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func (r *recording) linesOfSteps(agreements []agreement, probed probe.Program) (steps []StepLines) {
	from := 0
	for i, a := range agreements {
		// Steps that change nothing are seen together.
		if i+1 == len(agreements) || agreements[i+1].time != a.time {
			steps, from = append(steps, StepLines{a.step, r.linesOf(r.sites[from:a.time], probed)}), a.time
		}
	}
	return steps
}
