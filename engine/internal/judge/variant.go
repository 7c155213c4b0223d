package judge

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// maxVariants limits the search among a combination's variants. Playing one may take a step for each
// pair of cells, so a large board gets fewer.
func maxVariants(c puzzle.Case) int {
	const fewest, variantCount, steps = 6, 4000, 16_000_000
	cells := complexityOf(c).Cells
	return max(fewest, min(variantCount, steps/(cells*cells)))
}

// name is the form in which a variant is handed to the page, as in "limit-9:0+marbles-overlap:0".
func (members combination) name() string {
	var parts []string
	for _, s := range members {
		parts = append(parts, s.mistake.ID+":"+strconv.Itoa(s.index))
	}
	return strings.Join(parts, "+")
}

// IDsOf removes the variant numbers from a name. They may change, so links must not hold them.
func IDsOf(reading string) string {
	parts := strings.Split(reading, "+")
	for i, part := range parts {
		parts[i], _, _ = strings.Cut(part, ":")
	}
	return strings.Join(parts, "+")
}

// variantOf returns the mistake or combination that the report names, if it explains the run.
func (c *check) variantOf(r *run, report Report) (members combination) {
	if report.Mistake != nil && report.Mistake != DebugPrints {
		members = combination{c.suspects[0]}
	} else if slices.ContainsFunc(report.Hints, func(h Hint) bool { return h.Code == HintCombination }) {
		members = c.combined
	}
	if len(members) == 0 || !members.suspect().explains(r) {
		return nil
	}
	return members
}

// A VariantMatch is one variant of each of some mistakes, applied to a case.
type VariantMatch struct {
	// Mistakes is empty if an id is not one of the problem's.
	Mistakes []*puzzle.Mistake
	// Name is empty, and Case nil, if no variant gets the case wrong.
	Name string
	Case puzzle.Case
	// Fits is set if it gives the result that was asked for.
	Fits bool
}

// Match picks the variant to play: one that gets the case wrong and, if possible, gives the result.
// The name is a Counterexample's Variant, or plain mistake ids to allow any variant.
func Match(family *puzzle.Family, problem *puzzle.Problem, c puzzle.Case, name string, result Result) VariantMatch {
	if name == DebugPrints.ID {
		return VariantMatch{Mistakes: []*puzzle.Mistake{DebugPrints}}
	}
	var reading VariantMatch
	choices := variantsNamed(name, playableSuspects(family, problem))
	for _, variants := range choices {
		reading.Mistakes = append(reading.Mistakes, variants[0].mistake)
	}
	seen, left := newRun(c, result), maxVariants(c)
	for members := range combinations(choices) {
		if all := members.suspect(); all.failsOn(c) {
			if reading.Fits = all.explains(seen); reading.Fits || reading.Case == nil {
				reading.Name, reading.Case = members.name(), all.variant(c)
			}
		}
		if left--; reading.Fits || left == 0 {
			break
		}
	}
	return reading
}

// variantsNamed returns the suspects that each part of a name may stand for, in the family's order.
func variantsNamed(name string, all []suspect) (choices [][]suspect) {
	// In a link that was typed by hand, the plus sign reads as a space.
	for part := range strings.FieldsFuncSeq(name, func(char rune) bool { return char == '+' || char == ' ' }) {
		variants := slices.DeleteFunc(slices.Clone(all), func(s suspect) bool {
			return s.mistake.ID != part && combination{s}.name() != part
		})
		if len(variants) == 0 || len(choices) == maxCombined {
			return nil
		}
		choices = append(choices, variants)
	}
	puzzle.Sort(choices, func(a, b []suspect) int { return a[0].rank - b[0].rank })
	return slices.CompactFunc(choices, func(a, b []suspect) bool { return a[0].mistake == b[0].mistake })
}

// combinations yields every way to take one suspect of each list.
func combinations(choices [][]suspect) iter.Seq[combination] {
	return func(yield func(combination) bool) {
		for n := 0; len(choices) > 0; n++ {
			members, rest := make(combination, len(choices)), n
			for i, variants := range choices {
				members[i], rest = variants[rest%len(variants)], rest/len(variants)
			}
			if rest > 0 || !yield(members) {
				return
			}
		}
	}
}
