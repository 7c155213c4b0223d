package paste_test

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/problems"
)

func TestCodeGivesNoAnswer(t *testing.T) {
	for _, code := range []string{
		"if ans > 10:", "if ans == 11:", "if(ans>10)", "while result < 5:", "ans >= 10", "ans += 1", "ans -= 1", "ans[0]", "if len(expected) == 1:",
		"print(-1)", "out.println(-1);", "return ans - 1", "int ans = 11, n;", "const int RIGHT = 1;", "// print(-1)", "# if ans > 10:",
		"ans = 0\nsolve()", "solve()\nright = 1", "ans = 0\n\n# 탐색\ndef bfs():", "switch (d) {\ncase 1: 4\n}", "print(\n-1\n)",
		"go()\n# 1\nstop()", "f()\n// 출력 -1\ng()", "// 답이 10보다 크면 -1", "// 실패하면 결과 -1\nint n;", "const best = {\nanswer: 0,\n};",
	} {
		check(t, []form{
			{"above", code + "\n/*\n" + four + "*/", "4"},
			{"below", wrap("// ", four, "") + code, "4"},
			{"between", four + "답: 4\n" + code + "\n" + two, "4=4 | 2"},
		})
	}
}

func TestAnswersBesideCode(t *testing.T) {
	check(t, []form{
		{"in the case's comment", "/*\n" + four + "ans = 4\n*/\nint ans = 11;", "4=4"},
		{"in line comments", wrap("# ", four+"ans = 4", "") + "ans = 0\nprint(ans)", "4=4"},
		{"outside the case's comment", `"""` + "\n" + four + `"""` + "\nans = 0", "4"},
		{"a count below a print", "print(ans)\n'''\n2\n" + four + two + "'''", "4 | 2"},
		{"each on its side of the code", four + "run();\n// 답: 2\n" + two + "\n" + six, "4 | 2=2 | 6"},
		{"above a literal", "run();\n// 답: 4\nString[] s = {\n" + wrap(`"`, four, `",`) + "};", "4=4"},
		{"asserted further down", `s = "` + join(four, `\n`) + `";` + "\nint got = solve(s);\nassertEquals(4, got);", "4=4"},
		{"label second", four + "4 expected\nrun();", "4=4"},
		{"expected in a remark", four + "print(solve(s))  # expected 4", "4=4"},
		{"prose that is no code", four + "C++로 풀면\n답: 4\n" + two + "BFS(너비)\nOutput[2]\n2", "4=4 | 2=2"},
		{"labels with brackets", four + "Output(1): 4\n" + two + "<Output>\n2\n" + six + "answer >> 6", "4=4 | 2=2 | 6=6"},
	})
}

func TestACaseInACommentOfAWholeProgram(t *testing.T) {
	for _, family := range problems.Families {
		names, _ := fs.Glob(family.TestKit.Solutions, "*/?ain.*")
		if len(names) < 4 && !family.NeedsNaming || len(names) == 0 {
			t.Fatalf("%s has the programs %v", family.ID, names)
		}
		for _, name := range names {
			source, _ := fs.ReadFile(family.TestKit.Solutions, name)
			prefix := "// "
			if path.Ext(name) == ".py" {
				prefix = "# "
			}
			lines := strings.SplitAfter(string(source), "\n")
			for at := 0; at < len(lines); at += 4 {
				for answer, want := range map[string]string{"": "", "6\n": "6"} {
					text := strings.Join(lines[:at], "") + wrap(prefix, six+answer, "") + strings.Join(lines[at:], "")
					if entries := read(text); len(entries) != 1 || entries[0].Error != nil || entries[0].Expected != want {
						t.Fatalf("%s, line %d: got %s", name, at+1, summary(entries))
					}
				}
			}
		}
	}
}
