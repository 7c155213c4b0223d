// Package tiles is problem 12100, 2048 (Easy).
package tiles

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
	About: about, Read: read, Find: find, Play: play, Draw: draw, Observe: observe, Mistakes: mistakes, Game: game,
	Cost:    func(s *state) int { return len(s.Values) },
	Measure: func(s *state) int { return s.largest },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "12100",
		Title:     text{EN: "2048 (Easy)", KO: "2048 (Easy)"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Slide the tiles up to five times, fusing equal ones; the answer is the largest tile that can be made.",
			KO: "타일을 다섯 번까지 밀어 같은 수끼리 합칩니다. 답은 만들 수 있는 가장 큰 타일입니다.",
		},
		Rule: text{
			EN: "Print the largest tile that five moves or fewer can give. It may be one that was there from the start.",
			KO: "다섯 번 이하로 이동해서 얻을 수 있는 가장 큰 타일을 출력합니다. 처음부터 있던 타일이어도 됩니다.",
		},
		WhenSlow: text{
			EN: "There are only 1,024 orders of five moves. Moving tiles one cell at a time, or a slow deep copy at each move, is what costs time.",
			KO: "다섯 번 이동하는 순서는 1,024가지뿐입니다. 타일을 한 칸씩 옮기거나 이동마다 느린 깊은 복사를 하면 시간이 오래 걸립니다.",
		},
	},
	Folder: "tiles",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "A move slides every tile left, right, up or down, as far as it goes. No new tile ever appears.",
		KO: "한 번 이동하면 모든 타일이 상하좌우 중 한 방향으로 끝까지 밀립니다. 새 타일은 생기지 않습니다.",
	}, {
		EN: "Two equal tiles that meet fuse into their sum. Of three in a line, the two nearest the wall ahead fuse.",
		KO: "같은 수의 타일 둘이 부딪치면 하나로 합쳐집니다. 셋이 나란하면 미는 쪽 벽에 가까운 둘이 합쳐집니다.",
	}, {
		EN: "A new sum is locked: it cannot fuse again until the next move.",
		KO: "방금 합쳐진 타일은 잠겨서, 다음 이동 전에는 다시 합쳐지지 않습니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (1 to 20). N rows of N numbers follow: 0 is a gap, and a tile is a power of two from 2 to 1024. There is at least one tile.",
		KO: "첫 줄에 한 변의 길이 N(1~20)을 적고, 이어서 수를 N개씩 N줄 적습니다. 0은 빈칸이고, 타일은 2부터 1024까지의 2의 거듭제곱입니다. 타일은 하나 이상 있어야 합니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Move", KO: "이동"},
	Series:  largestName,
	Legend:  legend,
	Answers: powersUpTo(1024 << moveLimit),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 4 + 16 + 64 + 256 + 1024, Cells: 4*4 + 1},
	Profiles: []kit.Profile{
		kit.Tiny.With(alike(1, 3)), kit.Small.With(alike(3, 5)), kit.Medium.With(alike(5, 10)),
		{ID: "any-tiles", Name: text{EN: "tiles of any size", KO: "여러 크기의 타일"}, Spread: 4},
	},
	Examples: []puzzle.Example{
		{Name: text{EN: "Five moves to the top", KO: "다섯 번을 모두 써서"}, Input: "4\n0 0 8 2\n2 8 8 2\n16 2 0 4\n16 4 8 4\n"},
		{Name: text{EN: "A sum waits for the next move", KO: "합친 타일은 다음 이동에서"}, Input: "4\n2 2 4 8\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"},
		{Name: text{EN: "Three in a row", KO: "같은 타일이 셋이면"}, Input: "3\n2 2 2\n8 2 8\n8 0 0\n"},
		{Name: text{EN: "Moves that fuse nothing can help", KO: "합치지 못하는 이동도 쓸모가 있다"}, Input: "3\n8 2 0\n0 0 0\n0 4 8\n"},
		{Name: text{EN: "No tile passes another", KO: "타일은 다른 타일을 넘지 못한다"}, Input: "3\n2 4 2\n4 2 4\n2 4 2\n"},
	},
	Files: files,
}

// alike draws tiles from a few neighbouring values, so that many fuse and no first tile stays the largest.
func alike(leastSide, mostSide int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		d.Range("N", leastSide, mostSide)
		values, gaps := d.Between(2, 5), d.Pick(0, 10, 30, 60)
		least := d.Pick(2, 2, 2, 2048>>values)
		d.Each(boardField.Key, func(int, int) int {
			if d.Between(1, 100) <= gaps {
				return 0
			}
			return least << d.Between(0, values-1)
		})
	}
}
