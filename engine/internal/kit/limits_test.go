package kit

import (
	"slices"
	"testing"
)

func TestLimitsAgreeWithTheListOfTheirValues(t *testing.T) {
	for _, test := range []struct {
		limits          Limits
		shown           string
		allowed, beyond []int
	}{
		{Between(-1, 2), "-1–2", []int{-1, 0, 1, 2}, nil},
		{Exactly(4), "4", []int{4}, nil},
		{Between(1, 2).UpTo(4), "1–2", []int{1, 2}, []int{3, 4}},
		{Between(3, 9).EveryOther().UpTo(12), "3, 5, …, 9", []int{3, 5, 7, 9}, []int{11}},
		{Between(3, 10).EveryOther(), "3, 5, …, 9", []int{3, 5, 7, 9}, nil},
		{OneOf(0, 2, 4, 8), "0, 2, 4, 8", []int{0, 2, 4, 8}, nil},
	} {
		l, nearest := test.limits, test.allowed[0]
		if l.String() != test.shown || l.last() != len(test.allowed)-1 {
			t.Errorf("%s is shown as %s, with the last index %d", test.shown, l, l.last())
		}
		for n := -5; n < 15; n++ {
			index := slices.Index(test.allowed, n)
			if index >= 0 {
				if nearest = n; l.index(n) != index || l.at(index) != n {
					t.Errorf("%s: %d has the index %d", l, n, l.index(n))
				}
			}
			if l.allows(n) != (index >= 0) || l.solves(n) != (index >= 0 || slices.Contains(test.beyond, n)) || l.nearest(n) != nearest {
				t.Errorf("%s, for %d: allows %t, solves %t, nearest %d", l, n, l.allows(n), l.solves(n), l.nearest(n))
			}
		}
	}
}
