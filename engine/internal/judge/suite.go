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
	givenKind   = Kind{"given", text{EN: "given", KO: "직접 넣은 입력"}}
)

func kindOf(p puzzle.Profile) Kind { return Kind{p.ID, p.Name} }

// kinds lists a family's kinds in the order of a report.
func kinds(family *puzzle.Family) []Kind {
	all := []Kind{givenKind, exampleKind, trapKind, limitKind}
	for _, profile := range family.TestKit.Profiles {
		all = append(all, kindOf(profile))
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

// kindMark starts the line that gives the kind of the case below it in a suite's file.
const kindMark = "= "

// Suite returns a problem's fixed cases, small ones first. For a family that
// offers no suite, they are its examples.
func Suite(family *puzzle.Family, problem *puzzle.Problem) []Test {
	var tests []Test
	known := kinds(family)
	for _, entry := range strings.Split(family.TestKit.Suites[problem], kindMark)[1:] {
		id, input, _ := strings.Cut(entry, "\n")
		kind := known[slices.IndexFunc(known, func(k Kind) bool { return k.ID == id })]
		tests = append(tests, Test{Kind: kind, Case: readCase(family, problem, input)})
	}
	if tests == nil {
		tests = examples(family, problem)
	}
	for i := range tests {
		tests[i].Name = fmt.Sprintf("%03d-%s", i+1, tests[i].Kind.ID)
	}
	return tests
}

// Files returns a suite as NAME.in and NAME.out, by name.
func Files(suite []Test) map[string]string {
	files := map[string]string{}
	for _, test := range suite {
		files[test.Name+".in"], files[test.Name+".out"] = test.Case.String(), test.Case.Answer()+"\n"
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
	return paste.Read([]byte(input), []*puzzle.Family{family}, paste.ProblemChoice{Problem: problem})[0].Case
}
