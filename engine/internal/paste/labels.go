package paste

import (
	"slices"
	"strings"
)

// A labelKind is a set of flags for what a label says about the number after it. A label of several
// words has the flags of all of them.
type labelKind uint16

const (
	// filler may stand in or after a label without changing it.
	filler labelKind = 1 << iota
	right
	answer
	output
	// mine marks what some program printed.
	mine
	wrong
	input
	// heading starts a new case, unless an answer's label follows.
	heading
	// counterexample is a heading that may have the answer behind it: "반례) 4".
	counterexample
	// asserted is how unit tests introduce the right value. Only it counts in code.
	asserted
)

var labelKinds = func() map[string]labelKind {
	table := map[string]labelKind{}
	for meaning, words := range map[labelKind]string{
		right:            "정답 기대 기댓 예상 올바른 맞는 expect expects correct right want should must ac",
		right | asserted: "expected assertequal assertequals tobe toequal isequalto shouldbe eq",
		answer:           "답 답안 해답 answer ans a",
		output:           "출력 결과 output out result results prints returns",
		mine:             "내 제 나의 저의 실제 실행 나온 코드 my mine your actual got get gets gives received code program",
		wrong:            "오답 틀린 잘못된 wrong incorrect wa",
		input:            "입력 input in",
		heading:          "예제 예시 테스트 케이스 테스트케이스 테케 example sample case test testcase tc ex",
		counterexample:   "반례 counterexample",
		filler:           "복사 값 입니다 이다 임 인데 이고 이에요 예요 여야 이어야 번 턴 회 순서대로 각각 copy print the is be value turns tilts moves",
	} {
		for word := range strings.FieldsSeq(words) {
			table[word] = meaning
		}
	}
	return table
}()

var (
	particles  = []string{"은", "는", "이", "가", "의", "값"}
	needsColon = []string{"a", "ac", "in", "out", "right"}
)

// labelKindOf returns 0 for a word that has no part in labels.
func labelKindOf(word string, next token) labelKind {
	word = strings.ToLower(word)
	if slices.Contains(needsColon, word) && next.kind == wordToken && labelKinds[strings.ToLower(next.text)] != answer {
		return 0
	}
	if word == "a" && next.text != ":" {
		return 0
	}
	for range 2 {
		if meaning, ok := labelKinds[word]; ok {
			return meaning
		}
		for _, particle := range particles {
			if word == particle {
				return filler
			}
			word = strings.TrimSuffix(word, particle)
		}
	}
	return labelKinds[word]
}

// A rank says how surely a number is the expected answer.
type rank int

const (
	// notExpected is a number that is known to be something else.
	notExpected rank = iota
	inSentence
	bare
	asOutput
	asAnswer
)

// rank is notExpected for a label that announces no expected answer.
func (s labelKind) rank() rank {
	switch {
	case s&wrong != 0:
		return notExpected
	case s&right != 0:
		return asAnswer
	case s&mine != 0:
		return notExpected
	case s&answer != 0 || s&output != 0 && s&heading != 0:
		return asAnswer
	case s&output != 0:
		return asOutput
	}
	return notExpected
}

// announces reports whether a value, right or wrong, is to follow.
func (s labelKind) announces() bool { return s&(right|answer|output|mine|wrong) != 0 }

func (s labelKind) opensCase() bool { return !s.announces() && s&(input|heading|counterexample) != 0 }
