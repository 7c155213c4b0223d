//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The files of testdata/released are frozen: they record what the first release gave.
// Later releases may give more. Wording, seeds and the suites are not promised.

// records returns the paragraphs of a file, as lines, without the first one, which explains the file.
func records(t *testing.T, name string) (all [][]string) {
	for _, record := range strings.Split(strings.TrimSpace(loaded(t, "testdata/released/"+name)), "\n\n")[1:] {
		all = append(all, strings.Split(record, "\n"))
	}
	return all
}

func TestReleasedCommands(t *testing.T) {
	for _, record := range records(t, "commands.txt") {
		t.Run(record[0], func(t *testing.T) {
			t.Parallel()
			got := factsOf(t, record[0])
			if missing := slices.DeleteFunc(record[1:], func(fact string) bool { return slices.Contains(got, fact) }); len(missing) > 0 {
				t.Errorf("want %q, but got\n%s", missing, strings.Join(got, "\n"))
			}
		})
	}
}

var packedName = regexp.MustCompile(`^\d{3}-[a-z-]+\.`)

// factsOf runs a command line, and returns what a script could rely on.
func factsOf(t *testing.T, line string) []string {
	for mark, tool := range map[string]string{".c": "gcc", ".java": "javac", "-- sh": "sh"} {
		if strings.Contains(line, mark) {
			need(t, tool)
		}
	}
	command, file, piped := strings.Cut(strings.ReplaceAll(line, "@", "testdata/released/"), " < ")
	var input string
	if piped {
		input = loaded(t, file)
	}
	dir, args := t.TempDir(), strings.Fields(command)[1:]
	if i := slices.Index(args, "DIR"); i >= 0 {
		args[i] = dir
	}
	got := invoke("C", input, args...)
	facts := []string{
		fmt.Sprint("exit ", got.code), fmt.Sprint("stdout ", got.out != ""), fmt.Sprint("stderr ", got.err != ""),
		fmt.Sprint("korean ", strings.ContainsFunc(got.out+got.err, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })),
		fmt.Sprintf("output %q", got.out),
	}
	if i := slices.Index(args, "--answer"); i >= 0 && got.code == 0 {
		facts = append(facts, fmt.Sprintf("solved %q", invoke("C", got.out, "solve", args[1], args[2]).out))
	}
	var report any
	if slices.Contains(args, "--json") && json.Unmarshal([]byte(got.out), &report) == nil {
		facts = append(facts, jsonFacts("", report)...)
	}
	var names []string
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		names = append(names, packedName.ReplaceAllString(file.Name(), "NNN-KIND."))
	}
	slices.Sort(names)
	return append(facts, fmt.Sprint("files ", slices.Compact(names)))
}

// jsonFacts gives the type and the value of each field, and the parts of each link.
func jsonFacts(path string, value any) (facts []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			facts = append(facts, jsonFacts(path+"."+name, field)...)
		}
		return facts
	case []any:
		for _, element := range value {
			facts = append(facts, jsonFacts(path+"[]", element)...)
		}
		return append(facts, path+" is a list")
	case string:
		if site, fragment, found := strings.Cut(value, "#"); found && strings.HasSuffix(path, ".link") {
			keys, _ := url.ParseQuery(fragment)
			for key := range keys {
				facts = append(facts, path+" has "+key, fmt.Sprintf("%s has %s = %q", path, key, keys.Get(key)))
			}
			facts = append(facts, path+" opens "+site)
		}
	}
	return append(facts, fmt.Sprintf("%s is %T", path, value), fmt.Sprintf("%s = %#v", path, value))
}

// TestFaultsAreCaughtShrunkAndNamed holds that check names each of these.
func TestReleasedMistakeIDs(t *testing.T) {
	for _, record := range records(t, "mistakes.txt") {
		problem, _ := problems.Lookup(record[0])
		if problem == nil {
			t.Fatalf("no problem %s", record[0])
		}
		for _, id := range record[1:] {
			if !slices.ContainsFunc(problems.FamilyOf(problem).TestKit.Mistakes, func(m *puzzle.Mistake) bool {
				return m.ID == id && slices.Contains(m.Problems, problem)
			}) {
				t.Errorf("%s has no mistake %s", problem.ID, id)
			}
		}
	}
}

// The first release had partial-match too, which was dropped for being wrong more often than right.
func TestReleasedHintCodes(t *testing.T) {
	codes := []string{judge.HintCombination, judge.HintCandidate, judge.HintDirection, judge.HintLimit, judge.HintSize, judge.HintConstant}
	if got := strings.Join(codes, " "); got != "combination candidate direction limit size constant" {
		t.Errorf("got %s", got)
	}
}

// Whether a report has these fields depends on which counterexamples are found.
func TestReleasedFieldsOfHintsAndOthers(t *testing.T) {
	got, _ := json.Marshal(jsonReport{Hints: []jsonHint{{Mistake: "limit-9"}}, Others: []jsonExample{{}}})
	var report any
	_ = json.Unmarshal(got, &report)
	for field := range strings.FieldsSeq("hints[].mistake others[].input others[].expected others[].got others[].stderr others[].reason others[].link") {
		if !slices.Contains(jsonFacts("", report), "."+field+" is string") {
			t.Errorf("no %s in %s", field, got)
		}
	}
}

func TestReleasedParserCodes(t *testing.T) {
	const board = "3 6\n######\n#BOR.#\n######\n"
	const grid, pieces = "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "1 1 1\n1 2 1\n1 3 1\n"
	const game = "4 4\n" + grid + pieces
	changed := func(old, replacement string) string { return strings.Replace(board, old, replacement, 1) }
	for code, input := range map[string]string{
		"size-inferred":   changed("3 6\n", ""),
		"lines-restored":  strings.ReplaceAll(game+"1 4 1", "\n", ""),
		"zero-as-hole":    changed("O", "0"),
		"lower-case":      changed("R", "r"),
		"beyond-limits":   "3 11\n###########\n#BOR......#\n###########\n",
		"answer-assumed":  board + "1이 나와야 합니다\n",
		"count-differs":   "3\n" + board + board,
		"problem-assumed": "13459 13460\n" + board,
		"mismatch":        board + "=> 2\n",
		"no-case":         "hello",
		"too-long":        strings.Repeat("x", paste.MaxRawBytes+1),
		"too-many-cases":  strings.Repeat(board, paste.MaxCases+1),
		"too-large":       changed("3 6", "300 600"),
		"bad-size":        "2 6\n######\n#BOR.#\n",
		"bad-character":   changed(".", "?"),
		"row-length":      changed("R.", "R.."),
		"missing-rows":    changed("3 6", "4 6"),
		"left-over":       game + "1 4 1\n2 2 2\n",
		"open-border":     changed("#B", ".B"),
		"missing-symbol":  changed("R", "."),
		"repeated-symbol": changed(".", "R"),
		"bad-piece":       game + "1 4\n",
		"missing-pieces":  game,
		"off-board":       game + "1 5 1\n",
		"bad-direction":   game + "1 4 5\n",
		"shared-cell":     game + "1 3 1\n",
		"wrong-problem":   board,
	} {
		var choice paste.ProblemChoice
		if code == "wrong-problem" {
			choice.Problem, _ = problems.Lookup("17837")
		}
		var codes []string
		for _, entry := range paste.Read([]byte(input), problems.Families, choice) {
			if entry.Error != nil {
				codes = append(codes, entry.Error.Code)
				continue
			}
			for _, note := range entry.Solve().Notes {
				codes = append(codes, note.Code)
			}
		}
		if !slices.Contains(codes, code) {
			t.Errorf("%s: got %v", code, codes[:min(len(codes), 5)])
		}
	}
}
