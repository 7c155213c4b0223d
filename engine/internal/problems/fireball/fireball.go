// Package fireball is problem 20056, Wizard Shark and Fireballs.
package fireball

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
	Measure: func(s *state) int { return s.mass },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "20056",
		Title:     text{EN: "Wizard Shark and Fireballs", KO: "마법사 상어와 파이어볼"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Fireballs fly round a board whose edges are joined, and burst into four where they meet; the answer is the mass that is left.",
			KO: "파이어볼이 끝과 끝이 이어진 격자를 날다가 만나면 4개로 나뉩니다. 답은 남은 질량의 합입니다.",
		},
		Rule: text{EN: "Print the total mass after K commands, or 0 if no fireball is left.", KO: "명령을 K번 내린 뒤 질량의 합을 출력합니다. 남은 것이 없으면 0입니다."},
		WhenSlow: text{
			EN: "Move a fireball with one multiplication and a remainder, not cell by cell. Group the fireballs by cell instead of comparing all pairs.",
			KO: "한 칸씩 옮기지 말고 곱셈과 나머지로 한 번에 옮기세요. 모든 쌍을 비교하지 말고 칸별로 모으세요.",
		},
	},
	Folder: "fireball",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "On each command, all fireballs move at once, as many cells as their speed. One that leaves the board comes in on the opposite side. Passing each other does nothing.",
		KO: "명령마다 모든 파이어볼이 동시에 자기 속력만큼 이동합니다. 격자를 벗어나면 반대쪽으로 들어옵니다. 도중에 스치는 것은 상관없습니다.",
	}, {
		EN: "Two or more that end on one cell become four, which stay there until the next command. Each has a fifth of the total mass and the average speed, both rounded down. With a mass of 0 they vanish.",
		KO: "한 칸에 2개 이상이 모이면 합쳐졌다가 4개로 나뉘고, 다음 명령까지 그 칸에 머뭅니다. 질량은 합의 5분의 1, 속력은 평균이며 소수점은 버립니다. 질량이 0이면 사라집니다.",
	}, {
		EN: "The four head ↑ → ↓ ← if the old directions were all even or all odd, and ↗ ↘ ↙ ↖ otherwise.",
		KO: "합쳐진 것들의 방향이 모두 짝수이거나 모두 홀수이면 ↑ → ↓ ← 방향으로, 섞여 있으면 ↗ ↘ ↙ ↖ 방향으로 나뉩니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (4 to 50), the fireballs M (0 to N²) and the commands K (1 to 1000). Each of M lines holds a row and a column (from 1), a mass and a speed (1 to 1000), and a direction: 0 ↑, 1 ↗, 2 →, 3 ↘, 4 ↓, 5 ↙, 6 ←, 7 ↖. No two start on one cell.",
		KO: "첫 줄에 한 변의 길이 N(4~50), 파이어볼의 수 M(0~N²), 명령 횟수 K(1~1000)를 적습니다. 이어서 M줄에 행과 열(1부터), 질량과 속력(1~1000), 방향(0 ↑, 1 ↗, 2 →, 3 ↘, 4 ↓, 5 ↙, 6 ←, 7 ↖)을 적습니다. 시작 칸은 모두 다릅니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Command", KO: "명령"},
	Series:  massName,
	Legend:  legend,
	Answers: kit.Between(0, 50*50*1000),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 3, Cells: 5*5 + 3 + 5*5},
	Profiles: []kit.Profile{kit.Tiny, kit.Small, kit.Medium, {
		ID: "crowded", Name: text{EN: "a crowded board", KO: "빽빽한 격자"}, Spread: 1, Choose: func(d *kit.Draft) {
			d.Range(starters.Key, 4, 16)
			d.Range(commands.Key, 2, 4)
			d.Range(mass.Key, 100, 1000)
		},
	}, {
		ID: "light-and-heavy", Name: text{EN: "light and heavy fireballs", KO: "가볍고 무거운 파이어볼"}, Spread: 1, Choose: func(d *kit.Draft) {
			d.Range(starters.Key, 5, 14)
			d.Range(commands.Key, 2, 5)
			d.Each(mass.Key, func(int, int) int { return d.Pick(1, 1, 2, 2, 3, 1000) })
		},
	}, {
		ID: "full-laps", Name: text{EN: "speeds near a full lap", KO: "한 바퀴에 가까운 속력"}, Spread: 3, Choose: func(d *kit.Draft) {
			n := d.Between(4, 5)
			d.Set("N", n)
			d.Each(speed.Key, func(int, int) int { return n*d.Pick(1, 2, 200) + d.Between(-1, 1) })
		},
	}, {
		ID: "long", Name: text{EN: "many commands", KO: "명령이 많은 입력"}, Spread: 46, Choose: func(d *kit.Draft) {
			d.Range(starters.Key, 2, 12)
			d.Set(commands.Key, 1000)
		},
	}},
	Slowest: []kit.Profile{{ID: "parade", Name: text{EN: "a full board that never merges", KO: "가득 찬 채 만나지 않는 파이어볼"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Each(place.Key, func(item, axis int) int { return 1 + [2]int{item / 50, item % 50}[axis] })
		d.Set(speed.Key, 999)
		d.Set(direction.Key, 7)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Fireworks", KO: "불꽃놀이"}, Input: "7 8 6\n2 2 900 2 3\n4 6 600 2 6\n6 4 400 1 2\n1 5 450 1 5\n7 6 750 1 0\n3 1 200 2 2\n7 1 120 1 1\n3 7 350 1 4\n"},
		{Name: text{EN: "Mixed directions with an even sum", KO: "합은 짝수지만 섞인 방향"}, Input: "5 3 2\n2 2 40 1 3\n4 2 30 1 1\n3 4 30 1 6\n"},
		{Name: text{EN: "A full lap merges them again", KO: "한 바퀴 돌아 다시 합쳐진다"}, Input: "4 2 3\n2 1 60 1 2\n2 3 65 7 2\n"},
		{Name: text{EN: "Too light to split", KO: "가벼워서 사라진다"}, Input: "4 3 2\n1 1 2 1 6\n1 3 2 1 2\n3 2 1 1 3\n"},
	},
	Files: files,
}
