package kit

import "slices"

// NoScore is the score of a choice that fails, and the output if all do. Other scores are 0 or more.
const NoScore = -1

// keptRecords bounds the improvements that are kept to be shown: the first, and the latest ones.
const keptRecords = 24

// A Best is told each attempt of a search, and keeps the best.
type Best struct {
	lowest bool
	cost   int
	// tried counts the attempts. A mistaken search is stopped past limit.
	tried, limit int
	leader       offer
	// records are the attempts that beat all before them, and improved counts those, kept or not.
	records  []offer
	improved int
	printed  *int
}

// An offer is one attempt. Its number counts from 1, and is 0 where there was no attempt.
type offer struct {
	choice        []int
	score, number int
}

// Offer counts an attempt, and copies its choice if it is the best so far. Of equal scores the shorter
// choice wins, and then the earlier. Offer a choice that fails too, with NoScore: if all fail, the first
// is shown. A mistaken search that goes on too long is ended here, so every loop that a mistake can
// prolong must offer something.
func (b *Best) Offer(choice []int, score int) {
	if b.tried++; b.tried > b.limit {
		panic(stopped{})
	}
	if b.Beats(score) || score == b.leader.score && len(choice) < len(b.leader.choice) || b.tried == 1 {
		b.lead(choice, score)
	}
}

func (b *Best) lead(choice []int, score int) {
	improves := b.Beats(score)
	b.leader = offer{slices.Clone(choice), score, b.tried}
	switch {
	case improves:
		if b.improved++; len(b.records) == keptRecords {
			b.records = slices.Delete(b.records, 1, 2)
		}
		b.records = append(b.records, b.leader)
	case len(b.records) > 0:
		b.records[len(b.records)-1] = b.leader
	}
}

// Score is the best so far, or NoScore.
func (b *Best) Score() int { return b.leader.score }

// Beats reports whether a score is better than the best so far.
func (b *Best) Beats(score int) bool { return b.prefers(score, b.leader.score) }

func (b *Best) prefers(score, other int) bool {
	return score != NoScore && score != other && (other == NoScore || score < other == b.lowest)
}

// Print is for a mistake that prints something other than the best score, such as a starting value
// that no choice beats.
func (b *Best) Print(n int) { b.printed = &n }

// Pass counts attempts that do not beat the best so far. It is for a search with too many to offer each.
func (b *Best) Pass(attempts int) { b.tried += attempts }

// Settle is for a mistake that ends the search on a choice, even if an earlier one was better.
func (b *Best) Settle(choice []int, score int) {
	b.tried++
	b.leader = offer{slices.Clone(choice), score, b.tried}
}

// Crash ends a mistaken search where a real program would crash.
func (b *Best) Crash() { panic(crash{}) }

func (b *Best) output() int {
	if b.printed != nil {
		return *b.printed
	}
	return b.leader.score
}
