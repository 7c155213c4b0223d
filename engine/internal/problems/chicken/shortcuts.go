package chicken

import "slices"

// These are mistaken ways to choose the shops without trying every set.

func (p *pricer) allShops() []int {
	all := make([]int, len(p.shops))
	for i := range all {
		all[i] = i
	}
	return all
}

func bestAlone(p *pricer) []int {
	return slices.Sorted(slices.Values(p.ranked(p.allShops())[:p.toKeep]))
}

func addOneByOne(p *pricer) []int { return p.toggleUntilDone(nil, false) }

func closeOneByOne(p *pricer) []int { return p.toggleUntilDone(p.allShops(), true) }

// toggleUntilDone opens or closes whichever shop leaves the least total, until the right number are open.
func (p *pricer) toggleUntilDone(open []int, closes bool) []int {
	for len(open) != p.toKeep {
		var next [][]int
		for shop := range p.shops {
			switch at, isOpen := slices.BinarySearch(open, shop); {
			case isOpen && closes:
				next = append(next, slices.Delete(slices.Clone(open), at, at+1))
			case !isOpen && !closes:
				next = append(next, slices.Insert(slices.Clone(open), at, shop))
			}
		}
		open = slices.MinFunc(next, func(a, b []int) int { return p.sum(a) - p.sum(b) })
	}
	return open
}
