package kit

import "iter"

// Choose yields every set of k of the numbers 0 to n-1, each in rising order. It yields the same slice
// every time, so a caller must not change or keep it.
func Choose(n, k int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if k < 0 || k > n {
			return
		}
		set := make([]int, k)
		for i := range set {
			set[i] = i
		}
		for yield(set) {
			last := k - 1
			for last >= 0 && set[last] == n-k+last {
				last--
			}
			if last < 0 {
				return
			}
			set[last]++
			for i := last + 1; i < k; i++ {
				set[i] = set[i-1] + 1
			}
		}
	}
}
