// Package cameras is problem 15683, Surveillance.
package cameras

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
var Family = kit.Search[state, rules]{
	About: about, Lowest: true, Read: read, Find: find, Play: play, Draw: draw, Observe: observe, Mistakes: mistakes,
	Cost:    func(s *state) int { return len(s.office.Values) },
	Measure: func(s *state) int { return s.blind },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "15683",
		Title:     text{EN: "Surveillance", KO: "감시"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Turn each camera to watch as much of the office as possible; the answer is the fewest empty cells that no camera sees.",
			KO: "CCTV를 돌려 사무실을 최대한 넓게 감시합니다. 답은 어느 CCTV에도 보이지 않는 빈칸의 최소 개수입니다.",
		},
		Rule: text{
			EN: "Print the least number of blind cells: empty cells that no ray crosses. Walls and cameras are never blind cells.",
			KO: "사각지대, 곧 감시되지 않는 빈칸의 최소 개수를 출력합니다. 벽과 CCTV가 있는 칸은 사각지대로 세지 않습니다.",
		},
		WhenSlow: text{
			EN: "Eight cameras have up to 65,536 combinations. A deep copy of the office for each is slow: work out each facing's cells once, or undo the rays.",
			KO: "CCTV가 8대면 조합이 65,536가지까지 됩니다. 매번 사무실을 깊은 복사하면 느리니, 방향별로 감시하는 칸을 미리 구해 두거나 표시를 되돌리세요.",
		},
	},
	Folder: "cameras",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "Camera 1 casts one ray, 2 casts two opposite rays, 3 two at a right angle, 4 three and 5 all four. Each may be turned by quarter turns.",
		KO: "1번 CCTV는 한 방향, 2번은 서로 반대인 두 방향, 3번은 직각인 두 방향, 4번은 세 방향, 5번은 네 방향을 봅니다. 각각 90도씩 돌릴 수 있습니다.",
	}, {
		EN: "A ray runs straight until a wall or the edge. It passes through other cameras, and through cells that are already watched.",
		KO: "시선은 벽이나 사무실 끝에 닿을 때까지 곧게 나아갑니다. 다른 CCTV와 이미 감시 중인 칸은 그대로 통과합니다.",
	}},
	Format: text{
		EN: "The first line holds the rows N and the columns M (1 to 8). N rows of M cells follow: 0 empty, 1 to 5 a camera of that type, 6 wall. There are at most 8 cameras.",
		KO: "첫 줄에 행의 수 N과 열의 수 M(1~8)을 적고, 이어서 칸을 M개씩 N줄 적습니다. 0은 빈칸, 1~5는 그 번호의 CCTV, 6은 벽입니다. CCTV는 8대를 넘지 않습니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Camera", KO: "CCTV 차례"},
	Series:  blindName,
	Legend:  legend,
	Answers: kit.Between(0, 8*8),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 4 * 4 * 4, Cells: 4*5 + 2},
	Profiles: []kit.Profile{
		kit.Tiny.With(office(1, 4, 1, 3)), kit.Small.With(office(3, 6, 1, 4)), kit.Medium.With(office(5, 8, 2, 5)).Times(30),
		{ID: "many-cameras", Name: text{EN: "many cameras", KO: "CCTV가 많은 사무실"}, Choose: office(5, 8, 6, 7), Cases: 6},
	},
	Slowest: []kit.Profile{{ID: "most-facings", Name: text{EN: "eight cameras with four facings", KO: "방향이 네 가지인 CCTV 8대"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Scatter(officeField.Key, 8, 8, 2, 0, 3, 3)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Five kinds of camera", KO: "다섯 종류의 CCTV"}, Input: "6 7\n0 0 0 0 6 0 3\n0 5 0 0 0 0 0\n0 0 6 0 0 2 0\n0 0 0 0 6 0 0\n0 6 0 4 0 0 0\n1 0 0 0 0 6 0\n"},
		{Name: text{EN: "A ray passes through cameras", KO: "시선은 CCTV를 통과한다"}, Input: "3 6\n6 6 0 6 6 6\n1 0 2 0 0 0\n6 6 0 6 6 6\n"},
		{Name: text{EN: "Two rays share a cell", KO: "두 시선이 겹치는 칸"}, Input: "4 5\n6 0 1 6 6\n2 0 0 0 0\n6 6 0 6 1\n6 6 0 6 0\n"},
		{Name: text{EN: "The longest ray is not the best", KO: "가장 긴 방향이 최선은 아니다"}, Input: "3 5\n1 0 0 0 1\n0 6 6 6 6\n0 6 0 0 0\n"},
	},
	Files: files,
}

// office bounds the cameras, as each may multiply a program's work by four.
func office(leastSide, mostSide, leastCameras, mostCameras int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		rows, cols := d.Between(leastSide, mostSide), d.Between(max(2, leastSide), mostSide)
		counts := make([]int, wall)
		for range d.Between(leastCameras, mostCameras) {
			counts[d.Pick(1, 1, 2, 2, 3, 3, 4, 4, 5)-1]++
		}
		counts[wall-1] = rows * cols * d.Between(0, 25) / 100
		d.Set("N", rows)
		d.Set("M", cols)
		d.Scatter(officeField.Key, rows, cols, counts...)
	}
}
