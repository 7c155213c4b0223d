package follow

import "slices"

// hasEvidence reports whether a variable has followed too many different games for that to be chance.
// A counter follows one game, however often it is run.
func (m *match) hasEvidence() bool {
	starts, ends := map[digest]bool{}, map[digest]bool{}
	changes, wrong, unseen := 0, 0, 0
	for i, w := range m.walks {
		var past digest
		for _, a := range w.agreements {
			starts[past] = true
			past = mix(past, 0) + m.target.digests[i][a.step]
		}
		if changes += w.changes; w.changes > 0 {
			ends[past] = true
		}
		if w.ending == wrongValue || w.ending == goesOn {
			wrong++
		}
		if w.ending == wrongValue && w.last.step < 0 {
			unseen++
		}
	}
	games := 0
	for end := range ends {
		if !starts[end] {
			games++
		}
	}
	switch {
	case 2*unseen > len(m.walks):
		return false
	case !m.isSmall:
		return games >= min(3, len(m.walks))
	case m.width() > 0:
		return games >= min(5, len(m.walks)) && changes >= 8 && (m.clock.pace == beforeEach || changes >= 2*wrong)
	}
	return games >= 5 && changes >= max(20, 5*wrong)
}

// isPlain is true of numbered pieces in piles, which no right program keeps in any other way than the rules.
func (m *match) isPlain() bool {
	return m.how.layout == pileGrid && m.how.keep == (filter{}) && slices.Contains(m.columns, pieceNumber)
}

// A tally counts the runs that a match could be judged on, and those in which it differs.
type tally struct{ runs, differing int }

func (t *tally) add(differs bool) {
	if t.runs++; differs {
		t.differing++
	}
}

func (t tally) percent() int { return 100 * t.differing / max(1, t.runs) }

// isAtEnd is true of a difference in how a game ends. There a right program may save itself the last step,
// or take a few more.
func (l *learner) isAtEnd(w *walk, run int) bool {
	r := l.runs[run]
	return w.ending == stopsEarly || w.ending == goesOn || w.ending == wrongValue && (w.step == r.steps() && !r.open || w.time == len(r.sites))
}

// tallies leave out the runs in which a match with fewer columns differs as soon.
func (l *learner) tallies(m *match, withEnds bool) (passed, failed tally) {
	for i := range m.walks {
		w := &m.walks[i]
		if m.parent != nil && w.differs() && m.parent.walks[i].differs() && m.parent.walks[i].step <= w.step || w.ending == unsure && w.changes == 0 {
			continue
		}
		if l.runs[i].passed {
			passed.add(w.differs() && (withEnds || !l.isAtEnd(w, i)))
		} else {
			failed.add(w.differs())
		}
	}
	return passed, failed
}

// fewRuns is the least number of runs that shows a habit.
const fewRuns = 3

// isProven reports whether a variable is right whenever the answer is.
func (l *learner) isProven(m *match) bool {
	passed, _ := l.tallies(m, false)
	return passed.differing == 0 && passed.runs >= fewRuns
}

func (l *learner) trusts(m *match) bool {
	switch {
	case m.isPlain():
		return m.isBorrowed || m.hasEvidence()
	case !m.hasEvidence():
		return false
	case l.isProven(m):
		return true
	}
	// A loop that counts up passes through a few right numbers in many games.
	mayBeChance := m.isSmall && m.clock.pace == onChange && m.count(allRight) < len(m.walks)/2
	return !mayBeChance && !l.isOutdone(m) && l.explains(m, false)
}

// isOutdone reports whether a better match is often right where this one is wrong. Then this one is a
// working copy, or was looked at too early.
func (l *learner) isOutdone(m *match) bool {
	var wrong tally
	for i, w := range m.walks {
		if w.differs() {
			wrong.add(slices.ContainsFunc(l.matches, func(other *match) bool {
				return other.covers(m.part) && other.isRightAt(i, w.step) && other.score() > m.score()
			}))
		}
	}
	return wrong.differing >= 2 && wrong.percent() >= 25
}

func (m *match) isRightAt(run, step int) bool {
	return m.walks[run].last.step >= step || m.walks[run].ending == allRight && m.clock.phase == everyStep
}

// explains reports whether a match's differences go with wrong answers. Those that come as often with right
// answers are the program's own way of keeping the state.
func (l *learner) explains(m *match, withEnds bool) bool {
	passed, failed := l.tallies(m, withEnds)
	switch {
	case passed.differing == 0 && (passed.runs >= fewRuns || failed.differing == 0):
		return true
	case m.form == wholeForm:
		return failed.percent() >= 70 && failed.percent()-passed.percent() >= 25
	}
	return failed.percent() >= 70 && failed.percent()-passed.percent() >= 45
}

// isSure reports whether a trusted match's difference in one run may be shown.
func (l *learner) isSure(m *match, run int) bool {
	w := &m.walks[run]
	if !w.differs() || slices.ContainsFunc(l.matches, func(other *match) bool { return l.overrules(other, m, run) }) {
		return false
	}
	switch {
	case w.ending == crashes || w.ending == neverEnds:
		return w.last.step >= 0
	case l.isAtEnd(w, run) && !m.isBorrowed:
		// It must have been seen to end right. A whole grid does not do so by chance.
		least := 2
		if m.form == wholeForm && !m.isSmall {
			least = 1
		}
		return l.explains(m, true) && m.count(allRight) >= min(least, len(l.runs)-1)
	case m.isPlain() || l.isProven(m):
		return true
	}
	// With less to go on, the variable must have been seen right after such a step.
	return w.step == 0 || l.knowsRule(m, l.runs[run].rules[w.step])
}

// count leaves out the games in which nothing changed.
func (m *match) count(how ending) (count int) {
	for _, w := range m.walks {
		if w.ending == how && w.changes > 0 {
			count++
		}
	}
	return count
}

func (l *learner) knowsRule(m *match, rule string) bool {
	for i, w := range m.walks {
		for j, a := range w.agreements {
			before := 0
			if j > 0 {
				before = w.agreements[j-1].step
			}
			if l.runs[i].rules[a.step] == rule && m.target.digests[i][a.step] != m.target.digests[i][before] {
				return true
			}
		}
	}
	return false
}

// overrules reports whether another match has the same state right where one has it wrong.
func (l *learner) overrules(other, m *match, run int) bool {
	if !other.covers(m.part) || !other.isRightAt(run, m.walks[run].step) {
		return false
	}
	// A program may keep its pieces twice over, and get only one copy wrong.
	isOwnCopy := !m.isSmall && m.walks[run].ending == wrongValue && (m.isPlain() || l.isProven(m))
	return !isOwnCopy || other.name == m.name && other.is(m.part)
}
