// Package conveyor is problem 20055, Robots on a Conveyor Belt.
package conveyor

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
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Clone: clone, Mistakes: mistakes,
	Measure: func(s *state) int { return s.worn },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "20055",
		Title:     text{EN: "Robots on a Conveyor Belt", KO: "컨베이어 벨트 위의 로봇"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Robots ride and walk along a belt, and wear its cells down; the answer is the round in which K cells are at 0.",
			KO: "로봇이 벨트를 타고 걸으며 칸을 닳게 합니다. 답은 내구도가 0인 칸이 K개 이상이 되는 단계입니다.",
		},
		Rule: text{
			EN: "Stop after the first round that ends with K or more of the 2N cells at 0, and print its number. Rounds count from 1.",
			KO: "한 단계를 마쳤을 때 2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 멈추고, 그 단계의 번호를 출력합니다. 단계는 1부터 셉니다.",
		},
		WhenSlow: text{
			EN: "There can be nearly 200,000 rounds. Count a cell when it reaches 0 instead of counting all in each round, and go through the robots instead of all positions. A test for exactly K may never end.",
			KO: "단계는 20만 번 가까이 이어질 수 있습니다. 매번 0인 칸을 다시 세지 말고 0이 될 때 하나씩 세고, 모든 위치 대신 로봇만 살펴보세요. 정확히 K개인지 검사하면 끝나지 않을 수도 있습니다.",
		},
	},
	Folder: "conveyor",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "The belt is a ring of 2N cells: positions 1 to N on top, and the rest underneath. Each round starts by turning it one position, robots and all. Whenever a robot is at position N, it gets off at once.",
		KO: "벨트는 2N개의 칸이 이어진 고리로, 1~N번 위치는 위쪽에, 나머지는 아래쪽에 있습니다. 단계마다 먼저 벨트가 로봇과 함께 한 칸 회전합니다. 로봇은 언제든 N번 위치에 닿으면 바로 내립니다.",
	}, {
		EN: "Then each robot, oldest first, steps forward if the next cell is free and not at 0. That cell loses 1 durability.",
		KO: "다음으로 먼저 올라간 로봇부터, 앞 칸이 비어 있고 내구도가 남아 있으면 한 칸 이동합니다. 밟은 칸의 내구도는 1 줄어듭니다.",
	}, {
		EN: "Last, a new robot gets on at position 1, unless that cell is at 0. This costs 1 durability too.",
		KO: "끝으로 1번 위치의 칸에 내구도가 남아 있으면 새 로봇을 올립니다. 이때도 내구도가 1 줄어듭니다.",
	}},
	Format: text{
		EN: "The first line holds the length N (2 to 100) and K (1 to 2N). The second holds the 2N durabilities (1 to 1000), from position 1 on.",
		KO: "첫 줄에 벨트의 길이 N(2~100)과 K(1~2N)를 적습니다. 둘째 줄에 1번 위치부터 차례로 내구도(1~1000) 2N개를 적습니다.",
	},
	Origin:   1,
	Turn:     roundName,
	Series:   wornName,
	Legend:   legend,
	Answers:  kit.Between(1, 2*100*mostDurable),
	Small:    puzzle.Complexity{Moves: 3*12 + 1, Cells: 2 + 2*7},
	GridCell: gridCell,
	Profiles: []kit.Profile{
		kit.Tiny.With(belts(2, 4, 3)), kit.Small.With(belts(4, 7, 4)), kit.Medium.With(belts(8, 20, 10)).Times(25),
		{ID: "uneven", Name: text{EN: "weak and strong cells", KO: "약한 칸과 튼튼한 칸"}, Choose: func(d *kit.Draft) {
			d.Range(length.Key, 4, 8)
			d.Each(beltField.Key, func(int, int) int { return d.Pick(1, d.Between(3, 9), d.Between(3, 9)) })
		}, Spread: 5},
		{ID: "long", Name: text{EN: "the longest belt", KO: "가장 긴 벨트"}, Cases: 3, Choose: belts(100, 100, 8)},
		{ID: "durable", Name: text{EN: "durable cells", KO: "내구도가 큰 입력"}, Cases: 3, Choose: belts(2, 3, mostDurable)},
	},
	Slowest: []kit.Profile{{ID: "stuck", Name: text{EN: "robots that cannot walk", KO: "로봇이 걷지 못하는 벨트"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Each(beltField.Key, func(_, position int) int { return max(1, position%2*mostDurable) })
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "A jam behind a worn cell", KO: "닳은 칸 뒤에서 막힌다"}, Input: "6 5\n3 4 2 5 3 2 4 3 4 3 1 3\n"},
		{Name: text{EN: "The count jumps past K", KO: "개수가 K를 건너뛴다"}, Input: "4 2\n2 2 1 2 1 2 2 2\n"},
		{Name: text{EN: "The step onto N wears it too", KO: "N으로 가는 걸음에도 닳는다"}, Input: "3 2\n1 2 2 2 2 2\n"},
		{Name: text{EN: "Worn cells underneath count", KO: "아래쪽의 닳은 칸도 센다"}, Input: "3 5\n1 1 1 1 1 1\n"},
	},
	Files: files,
}

// belts keeps the durabilities low, as the rounds grow with them.
func belts(shortest, longest, durability int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n := d.Between(shortest, longest)
		d.Set(length.Key, n)
		d.Set(wornLimit.Key, d.Pick(2*n, d.Between(1, n), d.Between(1, 2*n), d.Between(1, 2*n)))
		d.Range(beltField.Key, 1, durability)
	}
}
