package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

func printRow(what, measured, goal string) { fmt.Printf("| %s | %s | %s |\n", what, measured, goal) }

func judged(goal string, met bool) string {
	if met {
		return goal + ": met"
	}
	return goal + ": **missed**"
}

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
