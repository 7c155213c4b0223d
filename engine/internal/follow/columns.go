package follow

import (
	"maps"
	"slices"
)

// A sighting is one piece, as the rules have it and as a program's table does.
type sighting struct {
	want []int
	got  [tableWidth]int
}

// withColumns extends a match of the pieces' cells by their other numbers, one after the other.
func (l *learner) withColumns(cells *match) (longer []*match) {
	if cells.form != piecesForm {
		return nil
	}
	columns := l.columnsOf(cells.part)
	sightings := l.sightings(cells, columns)
	if len(sightings) == 0 {
		return nil
	}
	last := cells
	for i, column := range columns {
		p := last.part
		p.columns = append(slices.Clone(p.columns), column)
		var all []*series
		for from := range tableWidth {
			isTaken := from == last.how.field || from == last.how.field+1 || slices.ContainsFunc(last.how.extras, func(e extra) bool { return e.column == from })
			if c, ok := codeBetween(sightings, from, 2+i); ok && !isTaken {
				how := last.how
				how.extras = append(slices.Clone(how.extras), extra{from, c})
				all = append(all, &series{name: last.name, how: how, tracks: last.tracks})
			}
		}
		l.fill(all, p, len(l.runs))
		if m := l.bestOf(distinct(all), newTarget(p, l.runs), last); m != nil {
			longer = append(longer, m)
			if m.parent = last; l.trusts(m) {
				last = m
			}
		}
	}
	return longer
}

// bestOf returns the series that best follows a target with one more column than a match has.
func (l *learner) bestOf(all []*series, t *target, last *match) (best *match) {
	for _, s := range all {
		found := []*match{l.walkAll(&match{series: s, target: t, clock: last.clock, isBorrowed: last.isBorrowed})}
		if !last.isBorrowed {
			// The new column may be complete only later in the step.
			found = append(found, l.clocksFor(s, t)...)
		}
		for _, m := range found {
			if m.clock.phase == last.clock.phase && (best == nil || m.score() > best.score()) {
				best = m
			}
		}
	}
	if best == nil || !l.lastColumnVaries(l.walkAll(best)) {
		return nil
	}
	return best
}

// lastColumnVaries tells a column from one that merely holds the number that the rules start with.
func (l *learner) lastColumnVaries(m *match) bool {
	counts, width := map[int]int{}, m.width()
	for i, w := range m.walks {
		seen := map[int]bool{}
		for _, a := range w.agreements[:min(len(w.agreements), 50)] {
			for row := range slices.Chunk(m.of(l.runs[i].states[a.step]), width) {
				seen[row[width-1]] = true
			}
		}
		for n := range seen {
			counts[n]++
		}
	}
	total := 0
	for _, count := range counts {
		total += count
	}
	return len(counts) > 1 && total-slices.Max(slices.Collect(maps.Values(counts))) >= min(2, len(l.runs))
}

func (l *learner) columnsOf(p part) (columns []int) {
	index := slices.IndexFunc(l.runs[0].states[0], func(v variable) bool { return v.Key == p.key })
	s := surveyOf(l.runs, index)
	if s.isNumbered && s.longest > s.width {
		columns = append(columns, pieceNumber)
	}
	for column := 2; column < s.width; column++ {
		columns = append(columns, column)
	}
	return columns
}

// sightings pairs the pieces that are alone on their cells, early in each run, before a bug has spread.
func (l *learner) sightings(m *match, columns []int) (sightings []sighting) {
	const early = 3
	whole := part{key: m.key, form: piecesForm, columns: columns}
	for i, w := range m.walks {
		r := l.runs[i]
		count := len(m.of(r.states[0])) / 2
		for _, a := range w.agreements[:min(len(w.agreements), early)] {
			alone := map[[2]int][]int{}
			for row := range slices.Chunk(whole.of(r.states[a.step]), whole.width()) {
				cell := [2]int(row)
				if _, isShared := alone[cell]; isShared {
					row = nil
				}
				alone[cell] = row
			}
			l.load(m.tracks[i].texts[m.tracks[i].versionAt(a.time)])
			l.eachPiece(&m.how, r.game, count, func(row, col int, numbers *[tableWidth]int) {
				if want := alone[[2]int{row, col}]; want != nil {
					sightings = append(sightings, sighting{want, *numbers})
				}
			})
		}
	}
	return sightings
}

// codeBetween finds how a column of the program stands for one of the rules, if it mostly does.
func codeBetween(sightings []sighting, from, to int) (code, bool) {
	votes := map[[2]int]int{}
	for _, s := range sightings {
		votes[[2]int{s.got[from], s.want[to]}]++
	}
	fits := func(c code) bool {
		agreed := 0
		for pair, count := range votes {
			if n, _ := c.apply(pair[0]); n == pair[1] {
				agreed += count
			}
		}
		return 5*agreed >= 4*len(sightings)
	}
	for _, shift := range []int{0, 1, -1} {
		if c := (code{shift: shift}); fits(c) {
			return c, true
		}
	}
	// A table is for directions. Each entry must be the clear favourite of both its numbers.
	const mostCodes = 8
	c := code{table: map[int]int{}}
	for pair, count := range votes {
		rivals := 0
		for other, otherCount := range votes {
			if other != pair && (other[0] == pair[0] || other[1] == pair[1]) {
				rivals += otherCount
			}
		}
		if count > rivals {
			c.table[pair[0]] = pair[1]
		}
	}
	return c, len(c.table) > 1 && len(c.table) <= mostCodes && len(sightings) >= 2*len(c.table) && fits(c)
}

// pilesByOtherClock is for piles that start right and go wrong in the very first step, in every run.
// Another variable then tells when a step is over.
func (l *learner) pilesByOtherClock(piles []*match) (found []*match) {
	for _, pile := range piles {
		at := slices.IndexFunc(l.matches, func(m *match) bool {
			return m.key == pile.key && m.name != pile.name && m.clock.phase == everyStep && m.clock.pace == beforeEach
		})
		if at < 0 {
			continue
		}
		pile.clock, pile.isBorrowed = l.matches[at].clock, true
		started := 0
		for i, w := range l.walkAll(pile).walks {
			if h := pile.tracks[i]; w.last.step >= 0 && h.versionAt(w.time) > h.versionAt(w.last.time) {
				started++
			}
		}
		if 4*started >= 3*len(l.runs) {
			found = append(found, l.withColumns(pile)...)
		}
	}
	return found
}
