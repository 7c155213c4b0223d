package paste_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// room is 14503's.
	room = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"
	// sand is 12100's and 20057's.
	sand = "3\n2 2 2\n2 0 2\n2 2 2\n"
	// These are 14499's, with the outputs 0 0 3 and nothing.
	rolls = "1 4 0 0 3\n0 3 0 0\n1 1 1\n"
	stuck = "1 1 0 0 2\n0\n1 4\n"
)

func choose(id string, priority paste.Priority) paste.ProblemChoice {
	problem, _ := problems.Lookup(id)
	return paste.ProblemChoice{Problem: problem, Priority: priority}
}

// settled writes each case as its problem, and each error as its code and the problems that it fits.
func settled(text string, families []*puzzle.Family, choice paste.ProblemChoice) string {
	var parts []string
	for _, e := range paste.Read([]byte(text), families, choice) {
		if e.Error == nil {
			parts = append(parts, e.Problem.ID)
			continue
		}
		part := "!" + e.Error.Code
		for _, p := range e.Fits {
			if part += " " + p.ID; !strings.Contains(e.Error.Message.KO, p.ID) {
				part += " (not in the message)"
			}
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " | ")
}

func TestWhichProblemACaseIsOf(t *testing.T) {
	var none paste.ProblemChoice
	var families []*puzzle.Family
	for _, id := range []string{"13460", "17837", "14503", "12100", "20057"} {
		families = append(families, problems.FamilyOf(choose(id, paste.Only).Problem))
	}
	badSix, badRoom := edit(six, "2 2 3", "2 2 7"), edit(room, "1 0 1", "1 0")
	for _, test := range []struct {
		choice     paste.ProblemChoice
		text, want string
	}{
		{none, sand, "!left-over 12100 20057"},
		{none, "2048\n" + sand, "12100"},
		{none, "Wizard Shark and the Tornado\n" + sand, "20057"},
		{none, "12100\n" + sand + "20057\n" + sand + "로봇청소기\n" + room + six + four, "12100 | 20057 | 14503 | 17837 | 13460"},
		{none, "20057\n" + sand + "2048\n" + sand + "답: 12100\n" + sand, "20057 | 20057 | 20057"},
		{none, "--- 20057.in ---\n" + sand + "--- 2.in ---\n" + sand, "20057 | !left-over 12100 20057"},
		{paste.ProblemChoice{File: "12100/20057.in"}, sand, "20057"},
		{paste.ProblemChoice{File: "20057.in"}, "problem 12100\n" + sand, "12100"},
		{paste.ProblemChoice{File: "13459.in"}, four, "13460"},
		{none, "14503\n" + badRoom, "!row-length"},
		{none, "14503 다음으로 푼 문제\n" + six + badSix, "17837 | !bad-direction"},
		{none, "14503 다음으로 푼 문제\n" + badSix, "!bad-direction"},
		{none, "구슬 탈출 2, 12100\n" + four + two + "1\n2", "13460 | 13460"},

		{none, "문제 17140\n1 2 2\n1 2 1\n2 1 3\n3 3 3\n", "!unknown-problem"},
		{none, "5373번 큐빙\n1\nL-\n", "!unknown-problem"},
		{none, "문제 17140\n" + six, "17837"},
		{none, "2024년, 2156 KB, 1000번\n" + badSix, "!bad-direction"},
		{none, "제출 12345, 17837번\n" + badSix, "!bad-direction"},

		{choose("20057", paste.Only), "12100\n" + sand + four + six, "20057 | !wrong-problem 13460 | !wrong-problem 17837"},
		{choose("14503", paste.Only), sand, "!bad-size 12100 20057"},
		{choose("17837", paste.Only), "20057\n" + sand, "!left-over 12100 20057"},
		{choose("20057", paste.Pinned), "12100\n" + sand + four + six + "14503\n" + room, "20057 | 13460 | 17837 | 14503"},
		{choose("20057", paste.Preferred), "12100\n" + sand, "12100"},
		{choose("20057", paste.Preferred), "max = 2048\n" + sand, "20057"},
		{choose("14503", paste.Preferred), badRoom, "!row-length"},
		{choose("14503", paste.Preferred), badRoom + four + badRoom + six, "!row-length | 13460 | !row-length | 17837"},
		{choose("14503", paste.Preferred), "17837\n" + badSix, "!bad-direction"},
		{choose("14503", paste.Pinned), edit(four, "O", "."), "!missing-symbol"},
	} {
		if got := settled(test.text, families, test.choice); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestEveryProblemReadsItsExamplesAndAMarbleBoard(t *testing.T) {
	for _, family := range problems.Families {
		id := family.Problems[0].ID
		for _, priority := range []paste.Priority{paste.Pinned, paste.Preferred} {
			for _, board := range []string{four, "1\n" + four, unsized(four), join(four, " "), wrap("# ", four, ""), strings.ToLower(four)} {
				if got := settled(board, problems.Families, choose(id, priority)); got != "13460" {
					t.Errorf("under %s, got %s from\n%s", id, got, board)
				}
			}
			for _, example := range family.Examples {
				if got := settled(example.Input+example.Input, problems.Families, choose(id, priority)); got != id+" | "+id {
					t.Errorf("under %s, got %s from\n%s", id, got, example.Input)
				}
			}
		}
	}
}

func TestAPostWithAProgramAndItsExample(t *testing.T) {
	for _, family := range problems.Families {
		source, _ := fs.ReadFile(family.TestKit.Solutions, "solutions/main.py")
		problem, input := family.Problems[0], family.Examples[0].Input
		answer := paste.Read([]byte(input), problems.Families, paste.ProblemChoice{Problem: problem})[0].Case.Answer()
		post := "[Python] " + problem.ID + "번\r\n예제 입력 1 복사\r\n" + input + "예제 출력 1 복사\r\n" + answer + "\r\n코드\r\n" + string(source)
		if entries := read(post); len(entries) != 1 || entries[0].Problem != problem || entries[0].Error != nil || !entries[0].Solve().Agrees {
			t.Errorf("%s: got %s", problem.ID, summary(entries))
		}
	}
}

func TestOutputsOfAnyLength(t *testing.T) {
	files := func(input, output string) string {
		text, _ := paste.Join([]paste.File{{Name: "14499.in", Data: []byte(input)}, {Name: "14499.out", Data: []byte(output)}}, problems.Families, puzzle.English)
		return text
	}
	const named = "주사위 굴리기\n"
	check(t, []form{
		{"none given", named + stuck, ""},
		{"below", named + rolls + "0\n0\n3\n" + rolls + "\n0\n\n0\n\n3", "0/0/3=0/0/3 | 0/0/3=0/0/3"},
		{"on one line", named + rolls + "정답: 0 0 3\n" + rolls + "출력 0, 0, 3", "0/0/3=0/0/3 | 0/0/3=0/0/3"},
		{"the first line is not enough", named + rolls + "답: 0", "0/0/3=0 mismatch@5:4"},
		{"said to be empty", named + stuck + "정답: (없음)\n" + rolls + "Expected: nothing", "= | 0/0/3= mismatch@9:11"},
		{"left out", named + "예제 입력 1\n" + stuck + "예제 출력 1\n\n예제 입력 2\n" + stuck + "예제 출력 2", "= | ="},
		{"a file", files(rolls, "0\r\n0\r\n3\r\n"), "0/0/3=0/0/3"},
		{"an empty file", files(stuck, ""), "="},
		{"an empty file that is wrong", files(rolls, "\n"), "0/0/3= mismatch@5:1"},
		{"several in a file", files(rolls+stuck+rolls, "0\n0\n3\n\n\n0\n0\n3\n"), "0/0/3=0/0/3 | = | 0/0/3=0/0/3"},
		{"numbered", files(stuck+rolls+stuck, "#1\n#2 0 0 3\n#3\n"), "= | 0/0/3=0/0/3 | ="},
	})
	want := "line 2 of the output is 0, but the text expects 7"
	if got := read(named + rolls + "0\n7\n0\n")[0].Solve().Notes[0].Message.EN; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
