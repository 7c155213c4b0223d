// A program that needs the runtime's tables: it grows its stack, collects garbage and recovers from panics.
package main

import (
	"fmt"
	"runtime"
	"slices"
)

type box struct{ value *int }

func (b box) String() string { return fmt.Sprint(*b.value) }

func sum(depth int) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	kept := box{&depth}
	return sum(depth-1) + *kept.value
}

func recovers(act func()) (recovered bool) {
	defer func() { recovered = recover() != nil }()
	act()
	return false
}

func rescue(recovered *bool) { *recovered = recover() != nil }

// inLoop defers through a wrapper, and panics in the inlined body of an iterator.
func inLoop() (recovered bool) {
	defer rescue(&recovered)
	for n := range slices.Values([]int{0}) {
		_ = 1 / n
	}
	return false
}

func main() {
	var none []int
	var missing fmt.Stringer = (*box)(nil)
	pc, _, line, _ := runtime.Caller(0)
	fmt.Println(sum(2000), recovers(func() { _ = none[1] }), recovers(func() { _ = missing.String() }), inLoop(), runtime.FuncForPC(pc).Name(), line)
}
