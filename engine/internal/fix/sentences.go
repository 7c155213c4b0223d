package fix

import (
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

// Caveat goes with every fix.
var Caveat = text{
	EN: "That is evidence, not proof, and the heaviest inputs were left out.",
	KO: "정답이라는 증명은 아니며, 가장 무거운 입력은 실행하지 않았습니다.",
}

var (
	oneChange  = text{EN: "With one change on %s, all %s inputs pass.", KO: "%s에서 한 군데만 고치면 입력 %s개를 모두 통과합니다."}
	oneMore    = text{EN: "With one more line after %s, all %s inputs pass.", KO: "%s 다음에 한 줄만 넣으면 입력 %s개를 모두 통과합니다."}
	lessOutput = text{EN: "Without the output of %s, all %s inputs pass.", KO: "%s의 출력을 지우면 입력 %s개를 모두 통과합니다."}
	noneOfAll  = text{
		EN: "None of %s small edits makes every input pass.",
		KO: "작은 수정 %s가지를 시도했지만 모든 입력을 통과하는 것은 없었습니다.",
	}
	noneOfSome = text{
		EN: "Tried the likeliest %s of %s small edits, and none makes every input pass.",
		KO: "작은 수정 %[2]s가지 중 유력한 %[1]s가지를 시도했지만 모든 입력을 통과하는 것은 없었습니다.",
	}
	noneTried = text{EN: "No edit could be tried.", KO: "수정을 시도해 보지 못했습니다."}

	trying   = text{EN: "trying small edits", KO: "조금씩 고쳐 보는 중"}
	checking = text{EN: "checking an edit", KO: "찾은 수정을 검사하는 중"}
)

// Name says what the search is doing.
func (p Progress) Name() puzzle.Text {
	if p.Checking {
		return checking
	}
	return trying
}

// Summary is the outcome in one sentence. It names the line, but not the edit.
func (r Report) Summary() puzzle.Text {
	switch f := r.Fix; {
	case f == nil && r.Done == 0:
		return noneTried
	case f == nil && r.Done < r.Total:
		return noneOfSome.With(grouped(r.Done), grouped(r.Total))
	case f == nil:
		return noneOfAll.With(grouped(r.Total))
	case f.removesPrints:
		return lessOutput.With(lineList(f.Lines()), grouped(f.Passed))
	case len(f.Diff) == 1 && f.Diff[0].Added:
		return oneMore.With(lineList(f.Lines()), grouped(f.Passed))
	default:
		return oneChange.With(lineList(f.Lines()), grouped(f.Passed))
	}
}

// lineList joins neighbours, as in "lines 3, 7–9".
func lineList(numbers []int) text {
	var parts []string
	for i, n := range numbers {
		if i > 0 && numbers[i-1] == n-1 {
			first, _, _ := strings.Cut(parts[len(parts)-1], "–")
			parts[len(parts)-1] = first + "–" + strconv.Itoa(n)
		} else {
			parts = append(parts, strconv.Itoa(n))
		}
	}
	list := text{EN: "line %s", KO: "%s번 줄"}
	if len(numbers) > 1 {
		list.EN = "lines %s"
	}
	return list.With(strings.Join(parts, ", "))
}

func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return grouped(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}
