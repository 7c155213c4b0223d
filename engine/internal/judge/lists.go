package judge

import (
	"iter"
	"math/rand/v2"
)

func filter[T any](all iter.Seq[T], keep func(T) bool) iter.Seq[T] {
	return func(yield func(T) bool) {
		for one := range all {
			if keep(one) && !yield(one) {
				return
			}
		}
	}
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func filterRuns(runs []*run, fits func(*run) bool) (kept []*run) {
	for _, r := range runs {
		if fits(r) {
			kept = append(kept, r)
		}
	}
	return kept
}
