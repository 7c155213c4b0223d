package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Kind says where a case comes from: a profile, or one of the kinds below.
type Kind struct {
	ID   string
	Name puzzle.Text
}

var (
	exampleKind = Kind{"example", text{EN: "examples", KO: "예제"}}
	trapKind    = Kind{"trap", text{EN: "aimed at known mistakes", KO: "흔한 실수를 노린 입력"}}
	limitKind   = Kind{"limit", text{EN: "around the limit", KO: "제한 경계의 입력"}}
	edgeKind    = Kind{"edge", text{EN: "corner cases", KO: "특이한 경우"}}
	slowKind    = Kind{"most-work", text{EN: "inputs that take the most work", KO: "계산이 가장 많은 입력"}}
	givenKind   = Kind{"given", text{EN: "given", KO: "직접 넣은 입력"}}
)

func kindOf(p puzzle.Profile) Kind { return Kind{p.ID, p.Name} }

// kinds lists a family's kinds in the order of a report.
func kinds(family *puzzle.Family) []Kind {
	all := []Kind{givenKind, exampleKind, trapKind, limitKind, edgeKind, slowKind}
	for _, profile := range slices.Concat(family.TestKit.Profiles, family.TestKit.Heaviest) {
		if !slices.ContainsFunc(all, func(k Kind) bool { return k.ID == profile.ID }) {
			all = append(all, kindOf(profile))
		}
	}
	return all
}

// A Test is a case of the suite.
type Test struct {
	// Name is unique, sorts in the suite's order and can be a file's: "007-maze".
	Name string
	Kind Kind
	Case puzzle.Case
}

// kindMark starts the line that gives the kind of the case below it in a suite's file. The rest
// of that line is free.
const kindMark = "= "

// Suite returns a problem's fixed cases, small ones first. For a family that
// offers no suite, they are its examples.
func Suite(family *puzzle.Family, problem *puzzle.Problem) []Test {
	var tests []Test
	for _, entry := range storedEntries(family, problem) {
		tests = append(tests, readEntry(family, problem, entry))
	}
	if family.TestKit.GeneratesSuite {
		b := newSuiteBuilder(family, problem, tests)
		b.addGenerated()
		tests = b.sorted()
	} else if tests == nil {
		tests = examples(family, problem)
	}
	return named(tests)
}

func named(tests []Test) []Test {
	for i := range tests {
		tests[i].Name = fmt.Sprintf("%03d-%s", i+1, tests[i].Kind.ID)
	}
	return tests
}

// storedEntries splits a suite's file. An entry starts with its kind.
func storedEntries(family *puzzle.Family, problem *puzzle.Problem) []string {
	return strings.Split("\n"+family.TestKit.Suites[problem], "\n"+kindMark)[1:]
}

func readEntry(family *puzzle.Family, problem *puzzle.Problem, entry string) Test {
	heading, input, _ := strings.Cut(entry, "\n")
	known, id := kinds(family), strings.Fields(heading)[0]
	kind := known[slices.IndexFunc(known, func(k Kind) bool { return k.ID == id })]
	return Test{Kind: kind, Case: readCase(family, problem, input)}
}

// heaviest returns the largest and the slowest cases, the same ones every time.
func heaviest(family *puzzle.Family, problem *puzzle.Problem) []Test {
	var tests []Test
	for _, profile := range family.TestKit.Heaviest {
		// A game on a large board may still end at once, so the heaviest of several is taken.
		const draws, mostWork = 30, 1_000_000
		random := seeded(1)
		best := profile.Make(random, problem)
		for draw, work := 1, workOf(best); draw < draws && work < mostWork; draw++ {
			c := profile.Make(random, problem)
			if work += workOf(c); workOf(c) > workOf(best) {
				best = c
			}
		}
		tests = append(tests, Test{Kind: kindOf(profile), Case: best})
	}
	return tests
}

// FullSuite is the suite and then the heaviest cases.
func FullSuite(family *puzzle.Family, problem *puzzle.Problem) []Test {
	return named(append(Suite(family, problem), heaviest(family, problem)...))
}

// Files returns a suite as NAME.in and NAME.out, by name.
func Files(suite []Test) map[string]string {
	files := map[string]string{}
	for _, test := range suite {
		files[test.Name+".in"], files[test.Name+".out"] = test.Case.String(), strings.TrimPrefix(test.Case.Answer()+"\n", "\n")
	}
	return files
}

func examples(family *puzzle.Family, problem *puzzle.Problem) []Test {
	var tests []Test
	for _, example := range family.Examples {
		tests = append(tests, Test{Kind: exampleKind, Case: readCase(family, problem, example.Input)})
	}
	return tests
}

// readCase is for the project's own inputs, which the conformance test checks.
func readCase(family *puzzle.Family, problem *puzzle.Problem, input string) puzzle.Case {
	entry := paste.Read([]byte(input), []*puzzle.Family{family}, paste.ProblemChoice{Problem: problem})[0]
	if entry.Error != nil {
		panic("judge: " + entry.Error.Message.EN + ", in\n" + input)
	}
	return entry.Case
}
