package kit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems/marble"
	"github.com/noripan/noripan/engine/internal/problems/stack"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Inputs have "/" for a line break.
const (
	snake   = "6/2/3 4/2 5/2/3 D/15 L/"
	gears   = "10101111/01111101/11001110/00000010/2/3 -1/1 1/"
	teen    = "1 6 2 3 3 6 4 8/5 1 6 8 7 7 8 1/9 1 10 6 11 3 12 4/13 1 14 7 15 2 16 2/"
	liking  = "1 2 3 4/2 1 3 4/3 1 2 4/4 1 2 3/"
	adult   = "2 2 1/1 0/0 2/4 3/" + liking + liking
	ladder  = "5 2 3/2 2/1 3/"
	belt    = "3 2/1 2 1 2 1 2/"
	storm   = "2 3/1 2 3 4/5 6 7 8/8 7 6 5/4 3 2 1/1 0 2/"
	taxi    = "2 1 500000/0 0/0 1/1 1/1 2 2 1/"
	trees   = "4 4 1/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1/2 2 2/3 3 3/4 4 4/"
	lab     = "4 4/2 0 0 2/0 1 0 0/0 0 1 0/2 0 0 2/"
	newGame = lab + "1 2 1/2 1 4/2 3 3/3 2 2/"
)

var withUsual = append([]*puzzle.Family{marble.Family, stack.Family}, formats...)

// readAs writes each case as "problem=expected note@line:column", and each error as "!code@line:column fits".
func readAs(text string, choice paste.ProblemChoice) string {
	var parts []string
	placed := func(n paste.Note) string {
		if strings.Contains(n.Message.EN+n.Message.KO, "%!") {
			return n.Message.EN + n.Message.KO
		}
		return fmt.Sprintf("%s@%d:%d", n.Code, n.Line, n.Column)
	}
	for _, e := range paste.Read([]byte(strings.ReplaceAll(text, "/", "\n")), withUsual, choice) {
		var part string
		if e.Error != nil {
			part = "!" + placed(*e.Error)
		} else if part = e.Problem.ID; e.HasExpected {
			part += "=" + strings.ReplaceAll(e.Expected, "\n", "/")
		}
		for _, n := range e.Notes {
			part += " " + placed(n)
		}
		for _, p := range e.Fits {
			if choice.Problem == nil {
				part += " " + p.ID
			}
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " | ")
}

func chosen(f *puzzle.Family) paste.ProblemChoice { return paste.ProblemChoice{Problem: f.Problems[0]} }

func TestErrorsHaveAPlaceAndACode(t *testing.T) {
	for _, test := range []struct {
		format                *puzzle.Family
		input, old, new, want string
	}{
		{snakeFormat, snake, "6/", "1/", "bad-size@1:1"},
		{snakeFormat, snake, "6/", "201/", "too-large@1:1"},
		{snakeFormat, snake, "6/2/", "6/3/", "row-length@5:2"},
		{snakeFormat, snake, "6/2/", "6/1/", "left-over@4:3"},
		{snakeFormat, snake, "2 5", "3 4", "bad-value@4:1"},
		{snakeFormat, snake, "2 5", "2 7", "bad-value@4:3"},
		{snakeFormat, snake, "3 D", "3 R", "bad-character@6:3"},
		{snakeFormat, snake, "3 D", "3", "row-length@6:2"},
		{snakeFormat, snake, "15 L", "2 L", "bad-value@7:1"},
		{snakeFormat, snake, "15 L/", "", "missing-rows@6:4"},
		{snakeFormat, snake, "15 L", "15 L/17 D", "left-over@8:1"},
		{gearsFormat, gears, "10101111", "1010111", "row-length@1:1"},
		{gearsFormat, gears, "01111101", "011111011", "row-length@2:1"},
		{gearsFormat, gears, "11001110", "11002110", "bad-value@3:5"},
		{gearsFormat, gears, "11001110", "1100x110", "bad-character@3:5"},
		{gearsFormat, gears, "00000010/", "", "row-length@4:1"},
		{gearsFormat, gears, "3 -1", "3 0", "bad-value@6:3"},
		{teenFormat, teen, "8 1/", "8/", "row-length@2:14"},
		{teenFormat, teen, "8 1/", "8 1 1/", "left-over@2:17"},
		{teenFormat, teen, "1 6 2", "1 9 2", "bad-value@1:3"},
		{teenFormat, teen, "16 2", "15 2", "bad-value@4:16"},
		{teenFormat, teen, "13 1 14 7 15 2 16 2/", "", "missing-rows@3:19"},
		{adultFormat, adult, "0 2/", "0 1/", "bad-value@3:3"},
		{adultFormat, adult, "0 2/", "0 0/", "bad-value@2:1"},
		{adultFormat, adult, "4 3/", "4/", "missing-rows@4:2"},
		{adultFormat, adult, "2 1 3 4", "2 1 3", "row-length@6:6"},
		{adultFormat, adult, "4 1 2 3/", "", "missing-rows@11:8"},
		{adultFormat, adult, liking, "", "missing-rows@8:8"},
		{ladderFormat, ladder, "5 2 3", "5 1 3", "left-over@3:1"},
		{ladderFormat, ladder, "1 3", "1 5", "bad-value@3:3"},
		{ladderFormat, ladder, "2 2/1 3/", "", "missing-rows@1:6"},
		{beltFormat, belt, "1 2/", "1/", "row-length@2:10"},
		{beltFormat, belt, "1 2/", "1 2 1/", "left-over@2:13"},
		{stormFormat, storm, "1 0 2", "1 0", "missing-rows@6:4"},
		{stormFormat, storm, "1 0 2", "1 3 2", "bad-value@6:3"},
		{stormFormat, storm, "5 6 7 8", "5 6 ? 8", "bad-character@3:5"},
		{stormFormat, storm, "2 3/", "2 x/", "bad-character@1:3"},
		{taxiFormat, taxi, "500000", "99999999999999999999", "bad-value@1:5"},
		{taxiFormat, taxi, "/1 1/", "/0 1/", "bad-value@4:1"},
		{labFormat, lab, "0 1 0 0", "0 1 0", "row-length@3:1"},
		{labFormat, lab, "0 1 0 0/", "", "missing-rows@4:8"},
		{labFormat, lab, "0 1 0 0/", "0 1 0 0/0 0 0 0/", "left-over@6:1"},
		{labFormat, lab, lab, "3 3 2 0 2 0 0 0 0 0/", "row-length@1:17"},
		{labFormat, lab, lab, "3 3 2 0 2 0 0 0 0 0 0 1/", "left-over@1:23"},
	} {
		broken := strings.Replace(test.input, test.old, test.new, 1)
		// A broken case is one error, and does not harm the case after it.
		want := "!" + test.want + " | " + test.format.Problems[0].ID
		if got := readAs(broken+"/"+test.input, chosen(test.format)); got != want {
			t.Errorf("%s\n got %s\nwant %s", broken, got, want)
		}
	}
}

func TestOddLayoutsAndOutputs(t *testing.T) {
	for _, test := range []struct {
		format     *puzzle.Family
		text, want string
	}{
		{snakeFormat, "2/0/1/8 d/", "3190"},
		{snakeFormat, "2/" + snake + "9/" + snake + "21/", "3190=9 | 3190=21"},
		{snakeFormat, "예제 입력 2/" + snake + "예제 출력 2/9", "3190=9"},
		{snakeFormat, "['6',/'0',/'1',/'8 D']", "3190"},
		{snakeFormat, "101/0/1/8 D", "3190 beyond-limits@1:1"},
		{gearsFormat, "1 0 1 0 1 1 1 1/" + gears[9:] + "7", "14891=7"},
		{gearsFormat, strings.ReplaceAll(gears, "/", " "), "14891 lines-restored@1:1"},
		{gearsFormat, "# " + strings.ReplaceAll(gears, "/", "/# "), "14891"},
		{ladderFormat, "2 0 3/0/2 0 1/0", "15684=0 | 15684=0"},
		{watchFormat, "2 1/0/5/0/1 1/6", "15683=0 | 15683"},
		{beltFormat, "20 1/" + strings.Repeat(strings.Repeat("7 ", 20)+"/", 2), "20055"},
		{labFormat, "4 4 크기/2002/0100/0010/2002 답: 5", "14502=5"},
		{labFormat, "N = 3, M = 3/int[][] map = {/{2, 0, 2},/{0, 0, 0},/{0, 0, 0}/};", "14502"},
		{taxiFormat, taxi + "정답: 249,001,000/" + taxi + "정답: 3190", "19238=249001000 | 19238=3190"},
		{stormFormat, storm + "284/64/" + storm + "정답: 280 64/" + storm + "출력/7, 0/" + storm + "답: 9", "20058=284/64 | 20058=280/64 | 20058=7/0 | 20058=9"},
		{stormFormat, storm + storm + "/1/2/3/4", "20058=1/2 | 20058=3/4"},
		{stormFormat, "정답: 0 0/" + storm, "20058=0/0"},
		{stormFormat, "--- 1.in ---/" + storm + storm + "--- 1.out ---/1/2/3/4", "20058=1/2 | 20058=3/4"},
	} {
		if got := readAs(test.text, chosen(test.format)); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestOverlappingFormats(t *testing.T) {
	for text, want := range map[string]string{
		lab:                         "!missing-pieces@1:1 14502 17142 15683",
		snake:                       "!missing-rows@3:1 3190",
		gears:                       "!left-over@1:1 14891",
		"연구소/" + lab:                "14502",
		"[연구소 3] 반례/" + lab:         "17142",
		"연구소3을 풀다가/" + lab:          "17142",
		"연구소 2/" + lab:              "!missing-pieces@2:1 14502 17142 15683",
		"연구소장의 감시망/" + lab:          "!missing-pieces@2:1 14502 17142 15683",
		"뱀처럼 긴 감시 문제/" + lab:        "15683 problem-assumed@1:7",
		"뱀/" + lab:                  "!missing-pieces@2:1 14502 17142 15683",
		"감시 말고 17142/" + lab:        "17142",
		"14502과 비슷한 17142/" + lab:   "17142",
		lab + "/위는 17142번입니다":       "17142 problem-assumed@7:4",
		"--- 15683-1.in ---/" + lab: "15683",
		"14502/" + lab + lab + "뱀/" + snake + newGame: "14502 | 14502 | 3190 | 17837",
		"연구소/" + newGame:                              "17837",
		"14502, 17142를 풀고/" + newGame:                 "17837",
		"연구소/" + newGame[:len(newGame)-2] + "9":       "!bad-direction@10:5",
		"16235/" + trees:                              "16235",
		"14502/" + lab[:len(lab)-2]:                   "!row-length@6:1",
	} {
		if got := readAs(text, paste.ProblemChoice{}); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOnlyAKeptCaseIsPlayed(t *testing.T) {
	runs := 0
	family := kit.Simulation[int, struct{}]{
		About:    kit.About{Problem: puzzle.Problem{ID: "1234"}},
		Read:     func(in *kit.Input) *int { in.Grid(key("g"), 2, 2, cellsOf(0, 9)); return new(0) },
		Run:      func(*int, struct{}, *kit.Log) { runs++ },
		Excludes: func(*int) puzzle.Text { return guarantee },
	}.Family()
	families, input := []*puzzle.Family{family}, []byte("3 4\n5 6\n")
	if e := paste.Read(input, families, paste.ProblemChoice{})[0]; !slices.Equal(e.Fits, family.Problems) || runs > 0 {
		t.Errorf("it fits %v after %d runs", e.Fits, runs)
	}
	if e := paste.Read(input, families, chosen(family))[0]; len(e.Notes) != 1 || e.Notes[0].Code != puzzle.CodeBeyondLimits {
		t.Errorf("got the notes %v", e.Notes)
	}
}

func BenchmarkLongTexts(b *testing.B) {
	fill := func(s string) string { return strings.Repeat(s, paste.MaxBytes/len(s)-20) }
	rows := strings.Repeat(strings.Repeat("1000 ", 500)+"\n", 500)
	for name, text := range map[string]string{
		"largest": "500 500\n" + rows, "too large": "501 500\n" + rows,
		"cases": strings.Repeat(strings.ReplaceAll(newGame, "/", "\n"), paste.MaxCases), "ones": fill("1\n"), "pairs": fill("4 4\n"), "one line": "x " + fill("500 "), "prose": fill("감시 뱀 연구소 3 4 a 14500 "),
	} {
		for how, choice := range map[string]paste.ProblemChoice{"chosen": chosen(tetrominoFormat), "unnamed": {}} {
			b.Run(name+"/"+how, func(b *testing.B) {
				for b.Loop() {
					paste.Read([]byte(text), withUsual, choice)
				}
			})
		}
	}
}
