package judge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// DebugPrints is the one mistake that every problem has. It changes no rule, so
// it has no variants.
var DebugPrints = &puzzle.Mistake{
	ID:   "debug-prints",
	Name: text{EN: "There is more output than the answer", KO: "정답 말고 다른 출력이 섞여 있음"},
	Explanation: text{
		EN: "The right answer is in the output every time, but so is something else, and the judge compares all of it.",
		KO: "정답은 매번 출력에 들어 있지만 다른 내용도 함께 나옵니다. 채점기는 출력 전체를 비교합니다.",
	},
	LookFor: text{
		EN: "Look for a debug print or a prompt that was left in, or for the program going on after it has printed the answer. Standard error is not judged.",
		KO: "지우지 않은 디버그 출력이나 안내 문구가 있는지, 답을 출력한 뒤에도 프로그램이 계속 도는지 보세요. 표준 에러는 채점하지 않습니다.",
	},
}

// answerExtractors look for the answer among other output: at the end, at the start, or on the only
// line that is a number. They do not search everywhere, since a dump of numbers would always contain
// the right one.
var answerExtractors = [...]func(output, answer string) string{
	func(output, answer string) string {
		all := labelledWords(output)
		return strings.Join(all[max(0, len(all)-len(strings.Fields(answer))):], " ")
	},
	func(output, answer string) string {
		all := labelledWords(output)
		return strings.Join(all[:min(len(all), len(strings.Fields(answer)))], " ")
	},
	onlyBareNumber,
}

// hasAnswer reports whether an extractor finds the answer in a wrong output. An empty answer is in any
// output, so there the output must not look like an answer.
func hasAnswer(c puzzle.Case, output string, extract func(output, answer string) string) bool {
	if c.Answer() == "" {
		return len(bareNumbers(output)) < len(strings.Fields(output))
	}
	return c.Accepts(extract(output, c.Answer()))
}

func isBareNumber(line string) bool { return puzzle.Word{Text: strings.TrimSpace(line)}.IsNumber() }

func bareNumbers(output string) []string {
	return slices.Collect(filter(strings.SplitSeq(output, "\n"), isBareNumber))
}

// labelledWords also splits at the signs after a label, as in "ans=3".
func labelledWords(output string) []string {
	return strings.FieldsFunc(output, func(char rune) bool { return unicode.IsSpace(char) || char == '=' || char == ':' })
}

// onlyBareNumber starts from the line that is a number alone, if just one is. For an answer of
// several such lines, it takes them all.
func onlyBareNumber(output, answer string) string {
	if len(bareNumbers(answer)) > 1 {
		return strings.Join(bareNumbers(output), "\n")
	}
	lines := strings.Split(output, "\n")
	first := slices.IndexFunc(lines, isBareNumber)
	if first < 0 || slices.ContainsFunc(lines[first+1:], isBareNumber) {
		return ""
	}
	return strings.Join(lines[first:min(len(lines), first+1+strings.Count(answer, "\n"))], "\n")
}

// HoldsAnswer reports whether an output is right, or would be without its debug prints.
func HoldsAnswer(c puzzle.Case, output string) bool {
	return slices.Contains(newRun(c, Result{Ending: Exited, Stdout: output}).containsAnswer[:], true)
}
