package judge

import (
	"iter"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	notANumber = puzzle.NoteKind{Code: puzzle.ImpossibleAnswer.Code, Message: text{
		EN: "%q is not an answer; write a whole number, such as 7 or -1",
		KO: "%q 값은 답이 될 수 없습니다. 7이나 -1 같은 정수로 적어 주세요",
	}}
	notFound = puzzle.NoteKind{Code: "not-found", Message: text{
		EN: "not found: could not make an input with the answer %d; try another seed or a smaller answer",
		KO: "답이 %d인 입력을 찾지 못했습니다. 시드를 바꾸거나 더 작은 답으로 해 보세요",
	}}
	notOffered = puzzle.NoteKind{Code: notFound.Code, Message: text{
		EN: "an input of problem %s cannot be made for a given answer; leave the answer out to get a random input",
		KO: "%s번 문제는 답을 정해서 입력을 만들 수 없습니다. 답을 빼면 무작위 입력을 만듭니다",
	}}
	noGenerator = puzzle.NoteKind{Code: notFound.Code, Message: text{
		EN: "not found: problem %s has no such generator",
		KO: "%s번 문제에는 그런 입력을 만드는 생성기가 없습니다",
	}}
)

// Generate makes a case inside the judge's limits, the same for a seed on every
// machine. Unless answer is empty, the case's output starts with that number.
// The error's code is "bad-answer" or "not-found".
func Generate(family *puzzle.Family, problem *puzzle.Problem, seed uint64, answer string) (puzzle.Case, *puzzle.Note) {
	r, kit := seeded(seed), family.TestKit
	switch {
	case answer == "" && kit.GeneratesSuite && len(kit.Profiles) > 0:
		return pick(r, source{family: family}.weightedProfiles()).Make(r, problem), nil
	case answer == "" && len(kit.Profiles) > 0:
		return pick(r, kit.Profiles).Make(r, problem), nil
	case answer == "":
		return nil, noGenerator.At(0, problem.ID)
	case kit.WithAnswer == nil:
		return nil, notOffered.At(0, problem.ID)
	}
	number, err := strconv.Atoi(strings.TrimSpace(answer))
	if err != nil {
		return nil, notANumber.At(0, puzzle.Quote(answer))
	}
	c, errNote := kit.WithAnswer(r, problem, number)
	if c == nil && errNote == nil {
		errNote = notFound.At(0, number)
	}
	return c, errNote
}

// RandomCases yields, without end, the random cases of a check with this seed.
func RandomCases(family *puzzle.Family, problem *puzzle.Problem, seed uint64) iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		random, profiles := seeded(seed), source{family: family}.weightedProfiles()
		for i := 0; len(profiles) > 0 && yield(profiles[i%len(profiles)].Make(random, problem)); {
			i++
		}
	}
}
