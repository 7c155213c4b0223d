// Package trees is problem 16235, Tree Investment.
package trees

import (
	"embed"
	"time"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

//go:embed solutions suite
var files embed.FS

// Family is the problem.
var Family = kit.Simulation[state, rules]{
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Mistakes: mistakes,
	Measure: func(s *state) int { return s.living },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:          "16235",
		Title:       text{EN: "Tree Investment", KO: "나무 재테크"},
		TimeLimit:   300 * time.Millisecond,
		Unconfirmed: []string{"python", "java", "javascript"},
		Goal: text{
			EN: "Trees eat, starve and sow through four seasons; the answer is how many are alive after K years.",
			KO: "나무가 사계절 동안 양분을 먹고, 죽고, 번식합니다. 답은 K년 뒤에 살아 있는 나무의 수입니다.",
		},
		Rule: text{EN: "Print the number of living trees after K years, with the last autumn's saplings.", KO: "K년 뒤에 살아 있는 나무의 수를 출력합니다. 마지막 가을에 생긴 나무도 셉니다."},
		WhenSlow: text{
			EN: "Do not sort every year or use a heap: saplings are always the youngest, so add them at that end. Counting each cell's trees by age is faster still.",
			KO: "해마다 정렬하거나 힙을 쓰지 마세요. 새 나무는 항상 가장 어리니 그쪽 끝에 넣으면 됩니다. 칸마다 나이별 그루 수만 세면 더 빠릅니다.",
		},
	},
	Folder: "trees",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "Every cell starts with 5 food. In spring its trees eat, youngest first: each takes as much as its age and grows a year older. A tree that finds too little takes nothing and dies.",
		KO: "모든 칸의 양분은 5에서 시작합니다. 봄에는 칸마다 어린 나무부터 자기 나이만큼 양분을 먹고 한 살 더 먹습니다. 양분이 모자란 나무는 먹지 못하고 죽습니다.",
	}, {
		EN: "In summer each dead tree becomes food: half its age, rounded down.",
		KO: "여름에는 죽은 나무마다 나이를 2로 나눈 몫만큼 양분이 됩니다.",
	}, {
		EN: "In autumn each tree whose age is a multiple of 5 sows a tree of age 1 on each of its eight neighbouring cells. In winter each cell gains its A in food.",
		KO: "가을에는 나이가 5의 배수인 나무마다 주변 8칸에 한 살짜리 나무를 하나씩 만듭니다. 겨울에는 칸마다 양분이 A만큼 늘어납니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (1 to 10), the trees M (1 to N²) and the years K (1 to 1000). N rows of N amounts A (1 to 100) follow. Each of M lines holds a tree's row and column (from 1) and its age (1 to 10). No two start on one cell.",
		KO: "첫 줄에 한 변의 길이 N(1~10), 나무의 수 M(1~N²), 햇수 K(1~1000)를 적습니다. 이어서 A(1~100)를 N개씩 N줄 적고, M줄에 나무의 행과 열(1부터), 나이(1~10)를 적습니다. 시작 칸은 모두 다릅니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Year", KO: "해"},
	Series:  livingName,
	Legend:  legend,
	Answers: kit.Between(0, 1_000_000),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 32, Cells: 3*3 + 3 + 3*4},
	Profiles: []kit.Profile{kit.Tiny, kit.Small.With(young(30)), {
		ID: "hungry", Name: text{EN: "little food", KO: "양분이 빠듯한 땅"}, Spread: 2, Choose: young(6),
	}, {
		ID: "four-trees", Name: text{EN: "four trees about to sow", KO: "곧 번식할 나무 네 그루"}, Choose: func(d *kit.Draft) {
			young(d.Pick(4, 7, 10))(d)
			d.Set("N", 2)
			d.Set(planted.Key, 4)
			d.Range(years.Key, 3, 8)
			d.Range(age.Key, 3, 4)
		},
	}, {
		ID: "uneven", Name: text{EN: "rich and poor cells", KO: "양분이 고르지 않은 땅"}, Spread: 3, Choose: func(d *kit.Draft) {
			young(100)(d)
			d.Each(winter.Key, func(int, int) int { return d.Pick(1, 2, 4, 9, 20, 100) })
		},
	}, {
		ID: "decades", Name: text{EN: "a small wood over decades", KO: "수십 년 동안의 작은 숲"}, Spread: 2, Choose: func(d *kit.Draft) {
			young(d.Pick(8, 15, 40))(d)
			d.Range(years.Key, 12, 40)
		},
	}, kit.Medium.With(young(100)).Times(8), {
		ID: "long", Name: text{EN: "a thousand years", KO: "천 년"}, Spread: 1, Cases: 4, Choose: func(d *kit.Draft) {
			young(100)(d)
			d.Set(years.Key, 1000)
		},
	}},
	Slowest: []kit.Profile{{ID: "rich", Name: text{EN: "the most food", KO: "양분이 가장 많은 땅"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Set(winter.Key, 100)
		d.Range(age.Key, 1, 5)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "A small wood", KO: "작은 숲"}, Input: "3 3 6\n4 6 3\n5 8 6\n2 7 4\n2 2 4\n1 1 7\n3 3 3\n"},
		{Name: text{EN: "The youngest eat first", KO: "어린 나무가 먼저 먹는다"}, Input: "2 3 2\n4 4\n4 4\n1 1 4\n1 2 4\n2 1 4\n"},
		{Name: text{EN: "Exactly enough food", KO: "양분이 나이와 딱 같을 때"}, Input: "2 2 1\n9 9\n9 9\n1 1 5\n2 2 6\n"},
		{Name: text{EN: "The row comes first", KO: "x가 행, y가 열"}, Input: "2 1 3\n1 9\n1 1\n1 2 2\n"},
		{Name: text{EN: "Sowing again at ten", KO: "열 살에 또 번식한다"}, Input: "2 1 6\n12 2\n2 2\n1 1 4\n"},
	},
	Files: files,
}

// young plants trees that live through the first spring, so that there is a wood at all.
func young(mostFood int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		d.Range(years.Key, 2, 12)
		d.Range(age.Key, 1, 5)
		d.Range(winter.Key, 1, mostFood)
	}
}
