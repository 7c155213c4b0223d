package puzzle

import "sort"

// Sort sorts stably, and returns its argument. The sorts of package slices are compiled again for each
// type of element, which adds about 5 kB to the engine's download each time.
func Sort[T any](items []T, compare func(a, b T) int) []T {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
	return items
}
