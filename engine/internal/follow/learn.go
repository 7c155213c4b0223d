package follow

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A run is a game, and what the program did on it.
type run struct {
	*game
	*recording
	passed, crashed, timedOut bool
}

// A series is one variable under one reading, in every run.
type series struct {
	name   string
	how    reading
	tracks []*track
	// digests has one for each value in each run.
	digests [][]digest
}

// A match is a series that passes through a target's states by a clock.
type match struct {
	*series
	*target
	clock clock
	walks []walk
	// parent is the match that has one column fewer.
	parent *match
	// isBorrowed is set if the clock is another variable's.
	isBorrowed bool
	isTrusted  bool
}

// A learner finds the variables that follow the game.
type learner struct {
	reader
	runs   []*run
	phases []string
	sites  int
	// trial is how many of the first runs a guess is tried on, before it is tried on all.
	trial int
	// matches are those with enough evidence.
	matches []*match
}

func learn(runs []*run) *learner {
	l := &learner{runs: runs, phases: commonPhases(runs), trial: min(8, len(runs))}
	names := map[string]bool{}
	for _, r := range runs {
		l.sites = max(l.sites, len(r.visits))
		for name, h := range r.variables {
			names[name] = names[name] || len(h.texts) > 1
		}
	}
	groups := groupsOf(runs)
	var piles []*match
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if !names[name] {
			continue
		}
		tracks := l.tracksOf(name)
		o := l.outlineOf(tracks)
		for _, g := range groups {
			found, started := l.tryGroup(name, tracks, g, g.readings(o))
			l.matches, piles = append(l.matches, found...), append(piles, started...)
		}
	}
	for _, m := range l.matches {
		l.matches = append(l.matches, l.withColumns(m)...)
	}
	l.matches = append(l.matches, l.pilesByOtherClock(piles)...)
	for _, m := range l.matches {
		m.isTrusted = l.trusts(m)
	}
	return l
}

func (l *learner) tracksOf(name string) (tracks []*track) {
	for _, r := range l.runs {
		h := r.variables[name]
		if h == nil {
			h = &history{until: math.MaxInt}
		}
		tracks = append(tracks, &track{history: h})
	}
	return tracks
}

// outlineOf looks at a few values of each run.
func (l *learner) outlineOf(tracks []*track) (o outline) {
	const samples = 12
	for _, t := range tracks {
		for i := len(t.texts) - 1; i >= 0; i -= 1 + len(t.texts)/samples {
			l.load(t.texts[i])
			o.add(&l.value, 0)
		}
	}
	return o
}

// fill adds the digests of the next runs, up to a count, to some series of one variable.
func (l *learner) fill(all []*series, p part, runs int) {
	if len(all) == 0 {
		return
	}
	for i := len(all[0].digests); i < runs; i++ {
		texts, like := all[0].tracks[i].texts, p.variableIn(l.runs[i].states[0])
		for _, s := range all {
			s.digests = append(s.digests, make([]digest, len(texts)))
		}
		// A counter takes the same few values over and over.
		earlier := map[string]int{}
		for version, text := range texts {
			same, isRepeat := earlier[text]
			if !isRepeat {
				earlier[text] = version
				l.load(text)
			}
			for _, s := range all {
				if isRepeat {
					s.digests[i][version] = s.digests[i][same]
				} else {
					s.digests[i][version] = l.read(&s.how, l.runs[i].game, &like)
				}
			}
		}
	}
}

// touches reports whether a series holds some state of a target in a third of the runs that it has read.
func (s *series) touches(t *target) bool {
	count := 0
	for i, digests := range s.digests {
		if slices.ContainsFunc(digests, func(d digest) bool { return t.seen[i][d] }) {
			count++
		}
	}
	return 3*count >= len(s.digests)
}

// tryGroup returns the best matches of a variable. It also returns the piles that hold some state but
// follow no further, as matches without a clock.
func (l *learner) tryGroup(name string, tracks []*track, g group, readings []reading) (matches, piles []*match) {
	all := make([]*series, len(readings))
	for i, how := range readings {
		all[i] = &series{name: name, how: how, tracks: tracks}
	}
	for _, runs := range []int{min(3, l.trial), l.trial, len(l.runs)} {
		l.fill(all, g.targets[0].part, runs)
		all = slices.DeleteFunc(all, func(s *series) bool { return !slices.ContainsFunc(g.targets, s.touches) })
	}
	all = distinct(all)
	for _, t := range g.targets {
		best := map[string]*match{}
		var pile *match
		for _, s := range all {
			if !s.touches(t) {
				continue
			}
			if pile == nil && s.how.layout == pileGrid && s.how.keep == (filter{}) {
				pile = &match{series: s, target: t}
			}
			for _, m := range l.clocksFor(s, t) {
				if old := best[m.clock.phase]; old == nil || m.score() > old.score() {
					best[m.clock.phase] = m
				}
			}
		}
		count := len(matches)
		for _, phase := range l.phases {
			m := best[phase]
			// A variable that is seen after every step needs no other clock.
			isNeedless := m == nil || len(matches) > count && matches[count].clock.phase == everyStep && matches[count].score() >= m.score()
			if !isNeedless && l.walkAll(m).hasEvidence() {
				matches = append(matches, m)
			}
		}
		if pile != nil && len(matches) == count {
			piles = append(piles, pile)
		}
	}
	return matches, piles
}

// distinct keeps the first of the readings that make no difference.
func distinct(all []*series) []*series {
	seen := map[digest]bool{}
	return slices.DeleteFunc(all, func(s *series) bool {
		var sum digest
		for _, digests := range s.digests {
			for _, d := range digests {
				sum = mix(sum, 0) + d
			}
		}
		isRepeat := seen[sum]
		seen[sum] = true
		return isRepeat
	})
}

func (l *learner) walk(m *match, run int, keeps bool) walk {
	w := walker{run: l.runs[run], track: m.tracks[run], got: m.series.digests[run], want: m.target.digests[run], keeps: keeps}
	return w.compare(m.clock)
}

// walkAll also notes each agreement.
func (l *learner) walkAll(m *match) *match {
	m.walks = m.walks[:0]
	for i := range l.runs {
		m.walks = append(m.walks, l.walk(m, i, true))
	}
	return m
}

// score counts the steps that were right. A step that changed nothing counts for less, and a game that
// the clock never saw counts against it as a wrong one does.
func (m *match) score() (score int) {
	for _, w := range m.walks {
		if score += 4 * w.changes; w.ending == allRight {
			score += 2
		} else if w.differs() && w.ending != crashes || w.isCut || w.ending == unsure && w.last.step < 0 {
			score--
		}
	}
	return score
}

// clocksFor returns the best clock for each phase. A site serves only the phase that suits it best.
func (l *learner) clocksFor(s *series, t *target) (best []*match) {
	for site := range l.sites {
		m := l.bestAt(s, t, site)
		if m == nil {
			continue
		}
		if at := slices.IndexFunc(best, func(other *match) bool { return other.clock.phase == m.clock.phase }); at < 0 {
			best = append(best, m)
		} else if l.isBetter(m, best[at]) {
			best[at] = m
		}
	}
	return best
}

func (l *learner) bestAt(s *series, t *target, site int) (best *match) {
	// A site outside the game's loop would miss every state between the first and the last.
	if !slices.ContainsFunc(l.runs, func(r *run) bool { return site < len(r.visits) && len(r.visits[site]) > 1 }) {
		return nil
	}
	least := 1
	if t.isSmall {
		least = l.trial
	}
	for _, phase := range l.phases {
		for pace := range onChange + 1 {
			m, changes := match{series: s, target: t, clock: clock{site, phase, pace}}, 0
			for i := 0; i < l.trial && changes < least; i++ {
				changes += l.walk(&m, i, false).changes
			}
			if changes < least {
				continue
			}
			tried := m
			for i := range l.runs {
				tried.walks = append(tried.walks, l.walk(&tried, i, false))
			}
			if best == nil || tried.score() > best.score() {
				best = &tried
			}
		}
	}
	return best
}

func (r *recording) firstVisit(site int) int {
	if site >= len(r.visits) || len(r.visits[site]) == 0 {
		return -1
	}
	return r.visits[site][0]
}

// isBetter prefers, of two equally good sites, the one at the head of the loop: from there to the next
// visit is one whole step.
func (l *learner) isBetter(m, old *match) bool {
	if a, b := m.score(), old.score(); a != b || m.clock.pace != old.clock.pace {
		return a > b || a == b && m.clock.pace < old.clock.pace
	}
	for _, r := range l.runs {
		if a, b := r.firstVisit(m.clock.site), r.firstVisit(old.clock.site); min(a, b) >= 0 {
			return a < b
		}
	}
	return false
}

// valueAt returns what a match's variable held at a time, as the rules would write it.
func (l *learner) valueAt(m *match, run, time int) ([]int, bool) {
	version := m.tracks[run].versionAt(time)
	if version < 0 {
		return nil, false
	}
	l.load(m.tracks[run].texts[version])
	isRead := l.read(&m.how, l.runs[run].game, new(m.variableIn(l.runs[run].states[0]))) > unreadable
	return slices.Clone(l.numbers), isRead
}

// shownName leaves out the function that a variable belongs to.
func shownName(name string) string {
	names := strings.Split(name, pairSeparator)
	for i, one := range names {
		names[i] = strings.TrimPrefix(one[strings.IndexByte(one, ':')+1:], "this.")
	}
	return strings.Join(names, pairSeparator)
}

type (
	text     = puzzle.Text
	variable = puzzle.Variable
)
