package problems

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A subject is the problem under test.
type subject struct {
	family  *puzzle.Family
	problem *puzzle.Problem
	suite   []judge.Test
	// mistakes are those that can change the problem's answer.
	mistakes []*puzzle.Mistake
	// handMade is set for a family that is not on the kit. It has its own code for all that the kit
	// would derive, so more of its cases are tried. Its pieces neither come nor go.
	handMade bool
}

// TestConformance holds every problem to what the parser, the page and the judge rely on.
// To test one: go test -run /14503
func TestConformance(t *testing.T) {
	for _, problem := range All() {
		t.Run(problem.ID, func(t *testing.T) {
			t.Parallel()
			family := FamilyOf(problem)
			s := &subject{family: family, problem: problem, suite: judge.Suite(family, problem), handMade: !family.TestKit.GeneratesSuite}
			s.mistakes = slices.DeleteFunc(slices.Clone(family.TestKit.Mistakes), func(m *puzzle.Mistake) bool {
				return !slices.Contains(m.Problems, problem)
			})
			t.Run("description", s.checkDescription)
			t.Run("examples", s.checkExamples)
			t.Run("suite", s.checkSuite)
			t.Run("profiles", s.checkProfiles)
			t.Run("heaviest", s.checkHeaviest)
			t.Run("mistakes", s.checkMistakes)
			t.Run("combinations", s.checkCombinations)
			t.Run("python", s.checkPython)
		})
	}
}

// amount picks how much to try.
func (s *subject) amount(onKit, handMade int) int {
	if s.handMade {
		return handMade
	}
	return onKit
}

func (s *subject) checkDescription(t *testing.T) {
	family, problem := s.family, s.problem
	checkTexts(t, family.Group, family.Format, problem.Goal, problem.Rule)
	// The judge gives this one no Korean title.
	if problem.Title != (puzzle.Text{EN: "2048 (Easy)", KO: "2048 (Easy)"}) {
		checkTexts(t, family.Name, problem.Title)
	}
	checkTexts(t, family.Rules...)
	checkOptionalTexts(t, family.Series, family.Turn, problem.WhenSlow, problem.WhenDeep)
	if problem.TimeLimit <= 0 || len(family.Rules) == 0 || len(family.Legend) == 0 {
		t.Error("the time limit, the rules or the legend is missing")
	}
	if found, _ := Lookup(problem.ID); found != problem {
		t.Error("another problem has this id")
	}
	for _, entry := range family.Legend {
		checkTexts(t, entry.Meaning)
		if (entry.Tile == nil) == (entry.Piece == nil) || entry.Tile != nil && entry.Tile.Shape == "" || entry.Piece != nil && entry.Piece.Shape == "" {
			t.Errorf("legend entry %q needs either a tile or a piece, with a shape", entry.Meaning.EN)
		}
	}
	languages := []string{"cpp", "python", "java", "javascript"}
	for _, language := range problem.Unconfirmed {
		if !slices.Contains(languages, language) {
			t.Errorf("%q is not a language", language)
		}
	}
	if format := family.TestKit.Trace; format != nil {
		checkTexts(t, format.Fields, format.Help)
		var printed []string
		for _, statement := range format.Statements {
			if strings.Contains(statement.Code, format.Tag) {
				printed = append(printed, statement.Language)
			}
		}
		if !slices.Equal(printed, languages) {
			t.Errorf("there are print statements for %v", printed)
		}
	}
}

func (s *subject) checkExamples(t *testing.T) {
	if len(s.family.Examples) < s.amount(3, 5) {
		t.Errorf("there are only %d examples", len(s.family.Examples))
	}
	for _, example := range s.family.Examples {
		t.Run(example.Name.EN, func(t *testing.T) {
			checkTexts(t, example.Name)
			c := s.read(t, example.Input)
			s.checkAnswer(t, c)
			s.checkGame(t, c, 150)
		})
	}
}

// debris is what fmt leaves of a wrong argument, or a verb that was never filled in.
var debris = regexp.MustCompile(`%(!|(\[\d+])?[dsqv])`)

func checkTexts(t *testing.T, texts ...puzzle.Text) {
	t.Helper()
	isHangul := func(char rune) bool { return unicode.Is(unicode.Hangul, char) }
	for _, text := range texts {
		if text.EN == "" || strings.ContainsFunc(text.EN, isHangul) || !strings.ContainsFunc(text.KO, isHangul) || debris.MatchString(text.EN+" "+text.KO) {
			t.Errorf("not a sentence in both languages: %q", text)
		}
	}
}

func checkOptionalTexts(t *testing.T, texts ...puzzle.Text) {
	t.Helper()
	checkTexts(t, slices.DeleteFunc(texts, func(text puzzle.Text) bool { return text == puzzle.Text{} })...)
}

// read fails on a note too, so it shows that an input is clean and within the judge's limits.
func (s *subject) read(t *testing.T, input string) puzzle.Case {
	t.Helper()
	// The number in the heading must be enough to pick the problem.
	entries := paste.Read([]byte("Problem "+s.problem.ID+"\n"+input), Families, paste.ProblemChoice{})
	if e := entries[0]; len(entries) != 1 || e.Error != nil || len(e.Notes) > 0 || e.Problem != s.problem || e.Case.String() != input {
		t.Fatalf("%.600s\ndoes not read back as itself: %d cases, error %+v, notes %+v", input, len(entries), e.Error, e.Notes)
	}
	return entries[0].Case
}

// checkValid is for a case that the engine made.
func (s *subject) checkValid(t *testing.T, c puzzle.Case) {
	t.Helper()
	if read := s.read(t, c.String()); read.Answer() != c.Answer() {
		t.Fatalf("%sanswers %q, but %q when read back", c, c.Answer(), read.Answer())
	}
	s.checkAnswer(t, c)
}

func (s *subject) checkAnswer(t *testing.T, c puzzle.Case) {
	t.Helper()
	answer := c.Answer()
	if !c.Accepts(answer+"\n") || c.Accepts("") != (answer == "") || c.Accepts(answer+" 1") || c.Accepts("7"+answer) {
		t.Fatalf("Accepts disagrees with the answer %q to\n%.600s", answer, c)
	}
	words := strings.Fields(answer)
	if s.problem.Lines != puzzle.AnyLines && s.problem.Continues == nil && len(words) != max(1, s.problem.Lines) {
		t.Fatalf("the answer %q does not have the problem's number of lines, in\n%.600s", answer, c)
	}
	if len(words) > 0 {
		if n, err := strconv.Atoi(words[0]); err != nil || !c.(puzzle.Bounded).IsAnswer(n) {
			t.Fatalf("%s is not among the problem's answers, in\n%.600s", words[0], c)
		}
	}
}
