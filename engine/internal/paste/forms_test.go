package paste_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
)

func TestSavedFiles(t *testing.T) {
	wants := map[string]string{
		"answer-first":        "4=4 | 2=2",
		"answer-trailers":     "4=4 | 2=2 | 5=5",
		"bad-character":       "!bad-character@3:2",
		"bad-direction":       "!bad-direction@7:5",
		"bad-huge":            "!too-large@1:1",
		"bad-missing-piece":   "!missing-pieces@1:1",
		"bad-no-hole":         "!missing-symbol@1:1",
		"bad-open-border":     "!open-border@3:1",
		"bad-second-case":     "4 | !row-length@12:1",
		"bad-shared-cell":     "!shared-cell@8:1",
		"bad-short-row":       "!row-length@4:1",
		"bad-zero-based":      "!off-board@6:1",
		"bare-answers":        "6=6 | 12=12",
		"block-comment":       "6",
		"both-families":       "4 | 6",
		"case-count":          "4 | 2 | 5",
		"cp949":               "4=4",
		"crlf-bom":            "4",
		"double-spaced":       "6",
		"full-width":          "4",
		"hash-comments":       "4",
		"lower-case-and-zero": "4 zero-as-hole@4:3 lower-case@5:3",
		"markdown":            "6=6",
		"named-sibling":       "1",
		"nbsp-zero-width":     "6",
		"no-size-line":        "4 size-inferred@1:1",
		"one-line":            "4",
		"over-the-limits":     "2 beyond-limits@1:1",
		"problem-page":        "4=4 | 2=2",
		"right-and-wrong":     "4=4",
		"spaced-cells":        "4",
		"string-literal":      "4",
		"unspaced-colours":    "6",
		"utf16":               "6",

		"ans-equals":                 "1=7 mismatch@6:7",
		"answers-listed-first":       "1=1 | 2=7 mismatch@3:1",
		"bad-colour-starts-a-row":    "!bad-character@3:1",
		"code-print-shifts-answers":  "1=1 | 2=2",
		"comparison-taken-as-answer": "1=1",
		"number-then-word":           "1=7 mismatch@6:1",
		"row-in-a-comment":           "1",
	}
	for name, want := range wants {
		raw, err := os.ReadFile(filepath.Join("testdata", "forms", name+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		check(t, []form{{name, string(raw), want}})
	}
}

func TestShapes(t *testing.T) {
	spaced := "6 7\n" + strings.ReplaceAll(strings.Join(strings.Split(unsized(four), ""), " "), " \n ", "\n")
	check(t, []form{
		{"rows glued", join(four, ""), "4"},
		{"numbers glued", join(six, ""), "6 lines-restored@1:1"},
		{"problem page glued", join("예제 입력 1 복사\n"+four+"예제 출력 1 복사\n4\n예제 입력 2 복사\n"+two+"예제 출력 2 복사\n2", ""), "4=4 | 2=2"},
		{"problem page on one line", join("예제 입력 1 복사\n"+six+"예제 출력 1 복사\n6\n예제 입력 2\n"+twelve+"예제 출력 2\n12", " "), "6=6 | 12=12"},
		{"count and cases on one line", join("2\n"+six+twelve, " "), "6 | 12"},
		{"answer on the case's line", join(six+"6", " "), "6=6 answer-assumed@1:67"},
		{"size, then the rest on one line", "4 5\n" + join(unsized(six), " "), "6"},
		{"pieces on one line", edit(six, "3\n1 3 4\n", "3 1 3 4 "), "6"},
		{"two rows on one line", edit(four, "#\n#.O", "# #.O") + edit(six, "1\n0 0 1", "1 0 0 1"), "4 | 6"},
		{"wrapped anywhere", edit(join(six, " "), "1 0 0 1", "1 0\n0 1", "4 4", "4\n4"), "6"},
		{"slashes for line breaks", join(four, " / ") + "\n" + join(six, " / "), "4 | 6"},
		{"size on two lines", edit(four, "6 7", "6\n7") + edit(six, "4 5", "4\n5"), "4 | 6"},
		{"no size, on one line", join(unsized(four), " ") + "\n\n" + join(unsized(six), " "), "4 size-inferred@1:1 | 6 size-inferred@3:1"},
		{"no size, spaced, on one line", join(unsized(spaced), " "), "4 size-inferred@1:1"},
		{"no size, back to back", unsized(four) + unsized(two) + unsized(six) + unsized(twelve), "4 size-inferred@1:1 | 2 size-inferred@7:1 | 6 size-inferred@13:1 | 12 size-inferred@22:1"},
		{"dots turned into an ellipsis", edit(four, "...", "…"), "4"},
		{"inner row of walls", "#####\n#RO.#\n#.B.#\n#####\n#...#\n#####", "1 size-inferred@1:1"},
		{"below the judge's limits", "2 1\n0 0\n0 0\n1 1 1\n3 4\n0 0 0\n0 0 0\n0 0 0\n1 1 1\n1 2 1\n1 3 4\n2 3 1", "-1 beyond-limits@1:1 | 1 beyond-limits@5:1"},
	})
}

func TestDecoration(t *testing.T) {
	check(t, []form{
		{"# without a space", wrap("#", four, "") + wrap("#", six, ""), "4 | 6"},
		{"# without a size", wrap("# ", unsized(four), "") + "# 답: 4", "4=4 size-inferred@1:3"},
		{"heading above a bare board", "# Example 1\n" + unsized(four) + "### Output\n4", "4=4 size-inferred@2:1"},
		{"heading as wide as the board", "EXAMPLE\n" + unsized(four), "4 size-inferred@2:1"},
		{"dividers of #", "####################\n" + four + "####################\n" + unsized(two) + "##########", "4 | 2 size-inferred@10:1"},
		{"nested prefixes", wrap("> > // ", six, ""), "6"},
		{"one-line block comment", "/* " + join(six, " ") + " */", "6"},
		{"docstring", `data = """` + join(four, "\n") + `"""`, "4"},
		{"raw literal", `auto s = R"(` + join(six, "\n") + `)";`, "6"},
		{"builder", wrap(`sb.append("`, six, `\n");`), "6"},
		{"list of rows", `board = ["` + join(unsized(four), `", "`) + `"]`, "4 size-inferred@1:11"},
		{"JSON", `{"input": "` + join(four, `\n`) + `", "output": "4"},` + "\n" + `{"input": "` + join(six, `\n`) + `", "output": "6"}`, "4=4 | 6=6"},
		{"remarks behind", edit(six, "4 5", "4 5 // N K", "2 2 3", "2 2 3  # piece one", "1 3 4", "1 3 4 (2번 말)"), "6"},
		{"caption between grid and pieces", edit(six, "2 2 3", "// pieces\n2 2 3"), "6"},
		{"label in front", "입력: " + four + "Input: " + six, "4 | 6"},
		{"prose with numbers", "2024.12.25 3 4번 틀렸다\nN은 4 이상 12 이하, 10 10 크기\n" + six + "4 pieces meet after 6 turns, 1000 times 2 2\n", "6"},
		{"commas and brackets", strings.ReplaceAll(six, " ", ",") + wrap("[", strings.ReplaceAll(twelve, " ", ", "), "],"), "6 | 12"},
		{"HTML", wrap("<p>", four, "</p>") + join(strings.ReplaceAll(six, " ", "&nbsp;"), "<br>") + "<br><b>답</b> 6", "4 | 6=6"},
		{"remark between pieces", edit(six, "3 1 1", "// 마지막 말\n3 1 1") + "\n" + edit(unsized(six), "3 1 1", "// last\n3 1 1"), "6 | 6 size-inferred@13:1"},
		{"source code around it", "#include <cstdio>\nint dx[] = { 1, 0, -1, 0 };\nif (s[y][x] == '#') return -1;\n/*\n" + four + "*/\n", "4"},
	})
}

func TestOtherNotations(t *testing.T) {
	const (
		grid   = "[[0, 0, 0, 1], [0, 0, 1, 0], [2, 1, 1, 0], [0, 1, 0, 0]]"
		pieces = "[[2, 2, 3], [1, 3, 4], [4, 2, 3], [3, 3, 1], [3, 1, 1]]"
	)
	var quoted []string
	for row := range strings.FieldsSeq(unsized(four)) {
		quoted = append(quoted, "['"+strings.Join(strings.Split(row, ""), "', '")+"']")
	}
	check(t, []form{
		{"numbered answers", six + "#1 6\n" + four + "#2 5\n", "6=6 | 4=5 mismatch@19:4"},
		{"numbered answers at the end", "2\n" + six + four + "#1 6\n#2 -1\n", "6=6 | 4=-1 mismatch@20:4"},
		{"a numbered answer above a bare board", two + "#1 2\n" + unsized(four), "2=2 | 4 size-inferred@9:1"},
		{"a size behind #", wrap("#", "2 1\n0 0\n0 0\n1 1 1\n", ""), "-1 beyond-limits@1:2"},
		{"named size", edit(six, "4 5", "N=4, K=5") + edit(four, "6 7", "// n = 6  m: 7"), "6 | 4"},
		{"named size that is wrong", edit(six, "4 5", "N=4, K=6"), "!missing-pieces@1:3"},
		{"named size in prose", "N=4, K=5\n" + six + "N=10, M=10\n이면 시간 초과\nN=6, M=7\n" + four, "6 | 4"},
		{"assigned arrays", "N=4, K=5\nboard = " + grid + "\npieces = " + pieces + "\n답: 6", "6=6"},
		{"arrays as arguments", "solve(4, 5, " + grid + ", " + pieces + ")", "6 size-inferred@1:15"},
		{"arrays in braces", strings.NewReplacer("[", "{", "]", "}").Replace("a = " + grid + ";\nb = " + pieces + ";"), "6 size-inferred@1:7"},
		{"arrays in JSON", `{"board": ` + grid + `, "pieces": ` + pieces + `, "answer": 6}`, "6=6 size-inferred@1:13"},
		{"arrays of characters", "board = [" + strings.Join(quoted, ", ") + "]", "4 size-inferred@1:12"},
		{"an array of characters a line", "6 7\n" + strings.Join(quoted, "\n"), "4"},
		{"a fault in an array", "4 5\nb = " + grid + "\np = " + edit(pieces, "3, 4", "3, 9"), "!bad-direction@3:24"},
		{"other tables", "a = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\ndx = [0, 0, 1, 2]\nif c in ['#', '.', '#']:\n" + six, "6"},
	})
}

func TestExpectedAnswers(t *testing.T) {
	check(t, []form{
		{"wrong", four + "답: 5", "4=5 mismatch@8:4"},
		{"mine first", four + "내 출력: -1\n정답: 4\n" + two + "got 3, expected 2", "4=4 | 2=2"},
		{"only mine", four + "오답: 3\n" + two + "My output:\n7", "4 | 2"},
		{"in a sentence", four + "정답은 4인데 제 코드는 -1이 나옵니다\n" + two + "The answer is 2, but I get 3.", "4=4 | 2=2"},
		{"Korean word order", four + "4가 나와야 합니다", "4=4 answer-assumed@8:1"},
		{"headings", "Input\n" + four + "Output\n4\nSample Input 2\n" + two + "Sample Output 2\n\n2\n", "4=4 | 2=2"},
		{"bold and ticks", four + "**Expected output:** `4`", "4=4"},
		{"before, under headings", "Case 1\nanswer: 4\n" + four + "Case 2\n" + two + "Case 3\nanswer: 6\n" + six, "4=4 | 2 | 6=6"},
		{"only some", four + "\n" + two + "답 2\n\n" + six, "4 | 2=2 | 6"},
		{"numbered counterexamples", "반례 1\n" + four + "반례 2)\n" + six, "4 | 6"},
		{"numbered cases", "1\n" + four + "2\n" + six + "3\n" + two, "4 | 6 | 2"},
		{"bare, before", "2\n" + two + "4\n" + four, "2=2 | 4=4"},
		{"count and bare answers", "2\n" + four + "4\n" + two + "2\n", "4=4 | 2=2"},
		{"wrong count", "3\n" + four + two, "4 count-differs@1:1 | 2"},
		{"all at the end", "3\n" + four + two + six + "출력\n4\n2\n6\n", "4=4 | 2=2 | 6=6"},
		{"a turn that looks like a row", six + "1000\n" + twelve + "1001\n", "6=1000 mismatch@11:1 | 12=1001 mismatch@22:1"},
		{"not this but that", four + "답이 3이 아니라 4입니다\n" + two + "답이 7로 나옵니다", "4=4 | 2"},
		{"a sentence goes on", four + "답: 10번 초과라서 -1", "4"},
		{"a sentence goes on, with one number", four + "답은 4 같습니다", "4=4 answer-assumed@8:4"},
		{"the statement", "If it takes more, print -1.\n" + four, "4"},
		{"label second", four + "4 정답\n" + two + "2 출력\n3 오답", "4=4 | 2=2"},
		{"a case's number before the label", four + "1 출력\n4", "4=4"},
		{"a list on top", "4\n2\n" + four + two, "4=4 | 2=2"},
		{"a list below the count", "2\n4\n6\n" + four + six, "4=4 | 6=6"},
		{"too few on top", "답: 4, 2\n" + four + two + six, "4 answer-count-differs@1:4 | 2 | 6"},
		{"too few", four + two + six + "출력\n4\n2", "4 answer-count-differs@26:1 | 2 | 6"},
		{"too many", four + two + "답: 4, 2, 6", "4 answer-count-differs@15:4 | 2"},
		{"one for two", "2\n" + four + two + "4", "4 answer-count-differs@16:1 | 2"},
		{"one numbered for two", four + two + "#1 4", "4 answer-count-differs@15:4 | 2"},
		{"two for one", four + "2\n4", "4 answer-count-differs@8:1"},
		{"a list after a single", four + "4\n" + two + six + "2\n6", "4=4 | 2=2 | 6=6"},
		{"a list", four + two + six + "답: 4, 2, 6", "4=4 | 2=2 | 6=6"},
		{"on the size line", edit(four, "6 7", "6 7 // 답 4") + edit(six, "4 5", "4 5 -> 6"), "4=4 | 6=6"},
		{"spaced minus, grouped thousand", four + "답: - 1\n" + six + "답: 1,000", "4=-1 mismatch@8:6 | 6=1000 mismatch@19:4"},
		{"variables in code", four + "\nint ans = 11;\nanswer = 0\nprint(answer)\n\n", "4"},
		{"a number under prose", four + "\n공감\n4", "4=4 answer-assumed@10:1"},
		{"assertions", `assertEquals(4, solve("` + join(four, `\n`) + `"));` + "\n" + `expect(solve("` + join(six, `\n`) + `")).toBe(6);`, "4=4 | 6=6"},
		{"comparison", `assert solve("""` + four + `""") == 4`, "4=4"},
		{"two that differ", four + "답: 4\n답: 5", "4=4 answer-assumed@8:4"},
		{"path", "15644\n" + two + "2\nDL\n" + two + "답: 2 UU\n" + two + "답: 2", "2/DL=2/DL | 2/DL=2/UU mismatch@18:4 | 2/DL=2"},
	})
}

func TestErrors(t *testing.T) {
	check(t, []form{
		{"nothing", " \n", "!no-case@1:1"},
		{"prose", "hello 1 2 3", "!no-case@1:1"},
		{"size alone", four + "\n6 7\n", "4 | !missing-rows@9:1"},
		{"row left over", four + "#######\n" + two, "!left-over@8:1 | 2"},
		{"size too small for the rows", edit(four, "6 7", "5 7"), "!left-over@7:1"},
		{"rows missing", edit(four, "#.....#\n", "") + two, "!missing-rows@1:1 | 2"},
		{"size swapped", edit(four, "6 7", "7 6"), "!bad-size@1:1"},
		{"long row", edit(four, "#.....#", "#......#"), "!row-length@3:1"},
		{"Hangul in a row", edit(four, "#.....#", "#..가..#"), "!bad-character@3:4"},
		{"typo among spaced cells", edit(four, "#.....#", "# x . . . . #"), "!bad-character@3:3"},
		{"second marble", edit(four, "#.....#", "#...R.#"), "!repeated-symbol@6:3"},
		{"place after invisible characters", wrap("\u200b//\u00a0", edit(four, ".O", "\u200d?O"), ""), "!bad-character@4:7"},
		{"place inside a literal", `s = "` + join(edit(six, "1 3 4", "1 3 9"), `\n`) + `"`, "!bad-direction@1:58"},
		{"short row on one line", join(edit(four, "#.....#", "#....#"), " "), "!row-length@1:13"},
		{"no size, short row", edit(unsized(four), "#######", "######"), "!row-length@1:1"},
		{"no size, no top", unsized(unsized(four)), "!open-border@1:2"},
		{"colour 3", edit(six, "2 1 1 0", "2 3 1 0") + twelve, "!bad-character@4:3 | 12"},
		{"colours that look like a size", edit(six, "0 0 0 1", "4 1 0 1") + edit(six, "0 1 0 0", "3 1 0 0"), "!bad-character@2:1 | !bad-character@15:1"},
		{"a whole board on one line", "######R?B######", "!bad-character@1:8"},
		{"letter for a colour", edit(six, "0 0 0 1", "0 x 0 1"), "!bad-character@2:3"},
		{"short row of colours", edit(six, "0 1 0 0", "2 1 1") + "6\n" + twelve, "!row-length@5:1 | 12"},
		{"row of colours missing", edit(six, "0 1 0 0\n", "") + twelve, "!missing-rows@1:1 | 12"},
		{"row of colours left over", edit(six, "2 2 3", "0 0 0 0\n2 2 3"), "!left-over@6:1"},
		{"piece left over", six + "\n4 4 1\n" + twelve, "!left-over@12:1 | 12"},
		{"piece left over on one line", join(six+"4 4 1", " "), "!left-over@1:67"},
		{"piece missing before the next case", edit(six, "3 1 1\n", "") + twelve, "!missing-pieces@1:1 | 12"},
		{"piece of two numbers", edit(six, "1 3 4", "1 3"), "!bad-piece@7:1"},
		{"last piece of four numbers", edit(six, "3 1 1", "3 1 1 6"), "!bad-piece@10:1"},
		{"negative column", edit(six, "1 3 4", "1 -3 4"), "!off-board@7:3"},
		{"no size, no pieces", "0 0 0 1\n0 0 1 0\n2 1 1 0\n0 1 0 0\n", "!left-over@1:1"},
		{"no size, not square", edit(unsized(six), "0 1 0 0\n", ""), "!bad-size@1:1"},
		{"pieces alone", four + "\n2 2 3\n1 3 4\n", "4 | !left-over@9:1"},
		{"piece left over below a remark", edit(six, "4 5", "4 4", "3 1 1", "// 마지막 말\n3 1 1"), "!left-over@11:1"},
		{"letter for a direction", edit(six, "3 1 1", "3 1 R"), "!bad-direction@10:5"},
		{"other characters", two + "\n" + strings.ReplaceAll(unsized(four), "#", "X"), "2 | !left-over@9:1"},
		{"all digits glued", two + "\n" + strings.ReplaceAll(join(six, ""), " ", ""), "2 | !left-over@9:1"},
		{"21 wide", "3 21\n" + strings.Repeat(strings.Repeat("#", 21)+"\n", 3) + two, "!too-large@1:1 | 2"},
		{"21 pieces", edit(six, "4 5", "4 21") + twelve, "!too-large@1:1 | 12"},
		{"number past any integer", edit(six, "4 5", "99999999999999999999999 5"), "!too-large@1:1"},
	})
}

func TestChoosingTheProblem(t *testing.T) {
	check(t, []form{
		{"each by the number above it", "13459\n" + four + "problem/17780\n" + six + "b_15653.txt\n" + four, "1 | 4 | 4"},
		{"number below", four + "(13459번)", "1 problem-assumed@8:2"},
		{"part of a longer number", "113459번\n" + four, "4"},
		{"two named", "13459 풀이, 15644도 비슷\n" + four, "1 problem-assumed@1:1"},
		{"only compared with, or a measure", "13459번과 달리\n메모리 15644 KB\n" + four, "4"},
		{"title", "구슬 탈출 3\n" + two + "구슬 탈출 2\n" + four + "비슷한 문제: 13459번", "2/DL | 4"},
		{"one file only", "--- 13459.in ---\n" + four + "--- b.in ---\n" + four, "1 | 4"},
	})
	chosen, _ := problems.Lookup("15644")
	for _, test := range []struct {
		weight     paste.Priority
		text, want string
	}{
		{paste.Only, "13459\n" + two + six, "2/DL | !wrong-problem@9:1"},
		{paste.Pinned, "13459\n" + two + six, "2/DL | 6"},
		{paste.Preferred, "13459\n" + two + six, "1 | 6"},
		{paste.Preferred, two, "2/DL"},
	} {
		entries := paste.Read([]byte(test.text), problems.Families, paste.ProblemChoice{Problem: chosen, Priority: test.weight})
		if got := summary(entries); got != test.want {
			t.Errorf("weight %d: got %s, want %s", test.weight, got, test.want)
		}
		if errNote := entries[len(entries)-1].Error; errNote != nil && !strings.Contains(errNote.Message.EN, "17837") {
			t.Errorf("the fault does not name the right problem: %s", errNote.Message.EN)
		}
	}
}

func TestLimits(t *testing.T) {
	if entries := read(strings.Repeat(six, paste.MaxCases)); len(entries) != paste.MaxCases || entries[0].Error != nil {
		t.Errorf("%d cases gave %d entries", paste.MaxCases, len(entries))
	}
	full := four + strings.Repeat(" ", paste.MaxBytes-len(four))
	for text, want := range map[string]string{
		strings.Repeat(six, paste.MaxCases+1): "!too-many-cases@50001:1",
		full:                                  "4",
		full + " ":                            "!too-long@1:1",
	} {
		if got := summary(read(text)); got != want {
			t.Errorf("%d bytes: got %.100s, want %s", len(text), got, want)
		}
	}
}
