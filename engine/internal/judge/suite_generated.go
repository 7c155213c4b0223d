package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// generatedCases is how many cases the profiles add to a generated suite.
const generatedCases = 150

// casesPerProfile gives each profile its share of a generated suite.
func casesPerProfile(profiles []puzzle.Profile) []int {
	rest, sharing := generatedCases, 0
	for _, profile := range profiles {
		if rest -= profile.Cases; profile.Cases == 0 {
			sharing++
		}
	}
	counts := make([]int, len(profiles))
	for i, profile := range profiles {
		if counts[i] = profile.Cases; profile.Cases == 0 {
			counts[i] = max(1, rest/sharing)
		}
	}
	return counts
}

// weightedProfiles lists the profiles in turn, each as often as the suite draws on it.
func (s source) weightedProfiles() (list []puzzle.Profile) {
	profiles := s.family.TestKit.Profiles
	counts := casesPerProfile(profiles)
	if len(counts) == 0 {
		return nil
	}
	for round, rounds := 0, slices.Max(counts); round < rounds; round++ {
		for i, profile := range profiles {
			if round*counts[i]%rounds < counts[i] {
				list = append(list, profile)
			}
		}
	}
	return list
}

// addGenerated seeds each profile anew, so that a change to one leaves the others' cases alone.
func (r *suiteBuilder) addGenerated() {
	// A profile of tiny cases repeats itself.
	const triesPerCase = 3
	profiles := r.family.TestKit.Profiles
	for i, count := range casesPerProfile(profiles) {
		random, enough := seeded(1000+uint64(i)), len(r.tests)+count
		for try := 0; try < triesPerCase*count && len(r.tests) < enough; try++ {
			r.add(kindOf(profiles[i]), profiles[i].Make(random, r.problem))
		}
	}
}
