package judge

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	lineDiffers = text{
		EN: "The first difference is at line %d of the answer: expected %s, got %s.",
		KO: "정답의 %d번 줄에서 처음 달라집니다. 정답 %s, 내 출력 %s",
	}
	endsEarly = text{
		EN: "The output ends after %s, but the answer has %d.",
		KO: "정답은 %[2]d줄인데 출력은 %[1]s에서 끝납니다.",
	}
	goesOn = text{
		EN: "The answer ends after %s, but the output goes on.",
		KO: "정답은 %s에서 끝나는데 그 뒤에 출력이 더 있습니다.",
	}
	printsAnything = text{EN: "Nothing should be printed for this input.", KO: "이 입력에서는 아무것도 출력하지 않아야 합니다."}
)

// A difference is where a wrong output leaves an answer that has one number on each line.
type difference struct {
	line int
	why  text
}

func differenceOf(answer, output string) difference {
	want, same := strings.Fields(answer), 0
	for got := range strings.FieldsSeq(output) {
		switch {
		case len(want) == 0:
			return difference{1, printsAnything}
		case same == len(want):
			return difference{same + 1, goesOn.With(puzzle.Count(same, "line", "줄"))}
		case got != want[same]:
			return difference{same + 1, lineDiffers.With(same+1, want[same], strings.ToValidUTF8(puzzle.Quote(got), "\ufffd"))}
		}
		same++
	}
	return difference{same + 1, endsEarly.With(puzzle.Count(same, "line", "줄"), len(want))}
}
