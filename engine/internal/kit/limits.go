package kit

import (
	"fmt"
	"slices"
	"strings"
)

// Limits are the values that the judge allows for a number.
type Limits struct {
	least, most int
	// stride is the distance between allowed values. It is 0 in the zero Limits, which stand for none given.
	stride int
	// bound is the most that is still solved, with a note.
	bound int
	// only lists the values, if they are not evenly spaced.
	only []int
}

// Between allows least to most, both included.
func Between(least, most int) Limits { return Limits{least: least, most: most, stride: 1, bound: most} }

// Exactly allows one value.
func Exactly(n int) Limits { return Between(n, n) }

// OneOf allows the values, which must be in rising order.
func OneOf(values ...int) Limits {
	l := Between(values[0], values[len(values)-1])
	l.only = values
	return l
}

// UpTo lets larger values be solved with a note. Past the bound they are refused.
func (l Limits) UpTo(bound int) Limits {
	l.bound = bound
	return l
}

// EveryOther allows only every second value, starting with the least.
func (l Limits) EveryOther() Limits {
	l.stride = 2
	return l
}

func (l Limits) given() bool { return l.stride > 0 }

// solves reports whether n is allowed, or too large but within the bound.
func (l Limits) solves(n int) bool {
	if l.only != nil {
		return slices.Contains(l.only, n)
	}
	return l.least <= n && n <= l.bound && (l.stride == 1 || (n-l.least)%l.stride == 0)
}

func (l Limits) allows(n int) bool { return n <= l.most && l.solves(n) }

// last is the index of the largest allowed value.
func (l Limits) last() int { return l.index(l.most) }

// index counts the allowed values below n, as if n were moved down to an allowed one.
func (l Limits) index(n int) int {
	n = max(l.least, min(n, l.most))
	if l.only == nil {
		return (n - l.least) / l.stride
	}
	above, _ := slices.BinarySearch(l.only, n+1)
	return above - 1
}

// at is the allowed value with that index, or the nearest index.
func (l Limits) at(index int) int {
	index = max(0, min(index, l.last()))
	if l.only != nil {
		return l.only[index]
	}
	return l.least + index*l.stride
}

func (l Limits) nearest(n int) int { return l.at(l.index(n)) }

// String lists the values in a form that reads in any language.
func (l Limits) String() string {
	switch {
	case l.only != nil:
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(l.only), "[]"), " ", ", ")
	case l.least == l.most:
		return fmt.Sprint(l.least)
	case l.stride > 1:
		return fmt.Sprintf("%d, %d, …, %d", l.least, l.least+l.stride, l.nearest(l.most))
	}
	return fmt.Sprintf("%d–%d", l.least, l.most)
}

// nextFree returns the first value from n on that is not used, going round after the last. It is n if all are.
func (l Limits) nextFree(n int, isUsed func(int) bool) int {
	first, values := l.index(n), l.last()+1
	for i := range values {
		if next := l.at((first + i) % values); !isUsed(next) {
			return next
		}
	}
	return n
}
