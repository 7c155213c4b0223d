//go:build !js

package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

// vacuum solves 14503.
const vacuum = `
const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};
int room[50][50];
int main() {
	int n, m, r, c, d, cleaned = 0;
	scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
	for (int i = 0; i < n * m; i++) scanf("%d", &room[i / m][i % m]);
	for (;;) {
		if (room[r][c] == 0) room[r][c] = 2, cleaned++;
		if (!room[r - 1][c] || !room[r + 1][c] || !room[r][c - 1] || !room[r][c + 1]) {
			d = (d + 3) % 4;
			if (!room[r + dr[d]][c + dc[d]]) r += dr[d], c += dc[d];
		} else if (room[r - dr[d]][c - dc[d]] == 1) break;
		else r -= dr[d], c -= dc[d];
	}
	printf("%d\n", cleaned);
	return 0;
}
`

func TestAProblemWithAGeneratedSuiteIsJudged(t *testing.T) {
	var specimens []specimen
	for name, test := range map[string]struct {
		right, wrong string
		mistakes     []string
		longest      int
	}{
		"right":         {},
		"turns right":   {"(d + 3)", "(d + 1)", []string{"direction-table"}, 70},
		"counts to 999": {"cleaned);", "cleaned % 1000);", nil, 3500},
	} {
		specimens = append(specimens, specimen{name, "14503", strings.Replace(vacuum, test.right, test.wrong, 1), func(t *testing.T, got jsonReport) {
			if (got.Verdict == judge.Accepted) != (test.right == "") || !got.Complete || !slices.Equal(got.Mistakes, test.mistakes) || len(got.Input) > test.longest {
				t.Errorf("got %+v", got)
			}
		}})
	}
	judgeAll(t, specimens)
}

func TestALongCounterexampleIsShownInPart(t *testing.T) {
	problem, _ := problems.Lookup("14503")
	example := judge.Counterexample{
		Verdict: judge.WrongAnswer, Input: strings.Repeat("1 2 3\n", 200_000), DiffersAt: 301,
		Expected: strings.Repeat("0\n", 300) + "71" + strings.Repeat("\n0", 300),
		Result:   judge.Result{Ending: judge.Exited, Stdout: strings.Repeat("0\n", 300) + "82" + strings.Repeat("\n0", 300)},
	}
	f := findings{job: job{family: problems.FamilyOf(problem), problem: problem, site: defaultSite}}
	f.Verdict, f.Counterexamples = example.Verdict, []judge.Counterexample{example}
	var printed strings.Builder
	out := bufio.NewWriter(&printed)
	f.writeText(&terminal{out: out, err: io.Discard, lang: "en", outScreen: screen{columns: 80}})
	_ = out.Flush()
	if got := printed.String(); len(got) > 1000 || !strings.Contains(got, " 71\n") || !strings.Contains(got, " 82\n") || strings.Contains(got, "http") {
		t.Errorf("got %.2000s", got)
	}
}

func TestPackHasTheHeaviestCases(t *testing.T) {
	dir := t.TempDir()
	invoke("C", "", "pack", "-p", "14503", dir)
	paths, _ := filepath.Glob(filepath.Join(dir, "*-largest.in"))
	if len(paths) != 1 {
		t.Fatalf("got %v", paths)
	}
	if input, _ := os.ReadFile(paths[0]); !strings.HasPrefix(string(input), "50 50\n") {
		t.Errorf("got %.20s", input)
	}
}
