package kit_test

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file declares only the formats of problems, each for something odd in it.

func key(k string) kit.Field {
	return kit.Field{Key: k, Name: puzzle.Text{EN: "the " + k, KO: k + " 값"}}
}

func cellsOf(least, most int) kit.Kind {
	return kit.Kind{Name: puzzle.Text{EN: "cell", KO: "칸"}, Values: kit.Between(least, most)}
}

func counted(k kit.Kind, least, most int) kit.Kind {
	k.Count = kit.Between(least, most)
	return k
}

var guarantee = puzzle.Text{EN: "a guarantee is broken", KO: "보장이 깨졌습니다"}

// formatOf makes a problem whose output is always 1, and 2 as well if it has two lines.
func formatOf(id, title string, lines int, read func(*kit.Input)) *puzzle.Family {
	problem := puzzle.Problem{ID: id, Title: puzzle.Text{EN: "format " + id, KO: title}, Lines: lines}
	return kit.Simulation[int, struct{}]{
		About: kit.About{Problem: problem, Folder: id, Origin: 1, Answers: kit.Between(0, 999_999_999)},
		Read:  func(in *kit.Input) *int { read(in); return new(0) },
		Run: func(_ *int, _ struct{}, log *kit.Log) {
			for line := range max(1, lines) {
				log.Print(line + 1)
			}
		},
	}.Family()
}

var (
	// Lines of one number, letters, and a list that may be empty.
	snakeFormat = formatOf("3190", "뱀", 0, func(in *kit.Input) {
		in.Side("N", kit.Between(2, 100).UpTo(200))
		in.EndLine()
		in.Count(key("K"), kit.Between(0, 100))
		in.Lines(key("K"), func(int) { in.FreeCell(key("apple")) })
		in.Count(key("L"), kit.Between(1, 100))
		last := 0
		in.Lines(key("L"), func(int) {
			at := in.Number(key("X"), kit.Between(1, 10000))
			in.Letter(key("C"), "LD")
			in.Require(at > last, guarantee)
			last = at
		})
	})
	// Unspaced digits, no size line, and a negative code.
	gearsFormat = formatOf("14891", "톱니바퀴", 0, func(in *kit.Input) {
		in.Digits(key("teeth"), 4, 8, cellsOf(0, 1))
		in.Count(key("K"), kit.Between(1, 100))
		in.Lines(key("K"), func(int) {
			in.Choice(key("gear"), kit.Between(1, 4))
			in.Choice(key("way"), kit.OneOf(-1, 1))
		})
	})
	// A table of pairs.
	teenFormat = formatOf("19236", "청소년 상어", 0, func(in *kit.Input) {
		seen := map[int]bool{}
		in.Table(key("fish"), 4, 4, func(int) {
			seen[in.Unused(in.Choice(key("a"), kit.Between(1, 16)), func(n int) bool { return seen[n] }, guarantee)] = true
			in.Choice(key("b"), kit.Between(1, 8))
		})
	})
	// Distinct cells, a row, and items of four lines.
	adultFormat = formatOf("19237", "어른 상어", 0, func(in *kit.Input) {
		n := in.Side("N", kit.Between(2, 20))
		m := in.Count(key("M"), kit.Between(2, n*n))
		in.Number(key("k"), kit.Between(1, 1000))
		sharks := counted(cellsOf(1, m), m, m)
		sharks.Distinct = true
		in.Grid(key("sea"), n, n, cellsOf(0, 0), sharks)
		in.Row(key("M"), func(int) { in.Choice(key("d"), kit.Between(1, 4)) })
		in.Lines(key("M"), func(int) {
			for range 4 {
				for range 4 {
					in.Choice(key("p"), kit.Between(1, 4))
				}
				in.EndLine()
			}
		})
	})
	// A list that ends the input and may be empty.
	ladderFormat = formatOf("15684", "사다리 조작", 0, func(in *kit.Input) {
		n := in.Cols("N", kit.Between(2, 10))
		in.Count(key("M"), kit.Between(0, 270))
		h := in.Rows("H", kit.Between(1, 30))
		in.Lines(key("M"), func(int) {
			in.Choice(key("a"), kit.Between(1, h))
			in.Choice(key("b"), kit.Between(1, n-1))
		})
	})
	// A long row, and no grid.
	beltFormat = formatOf("20055", "컨베이어 벨트 위의 로봇", 0, func(in *kit.Input) {
		n := in.Count(key("N"), kit.Between(2, 100))
		in.Count(key("K"), kit.Between(1, 2*n))
		in.Table(key("belt"), 1, 2*n, func(int) { in.Number(key("A"), kit.Between(1, 1000)) })
	})
	// A side that is worked out, and an output of two lines.
	stormFormat = formatOf("20058", "마법사 상어와 파이어스톰", 2, func(in *kit.Input) {
		n := in.Count(key("N"), kit.Between(2, 6))
		in.Count(key("Q"), kit.Between(1, 1000))
		in.Grid(key("ice"), 1<<n, 1<<n, cellsOf(0, 100))
		in.Row(key("Q"), func(int) { in.Choice(key("L"), kit.Between(0, n)) })
	})
	// A line between a grid and a list.
	taxiFormat = formatOf("19238", "스타트 택시", 0, func(in *kit.Input) {
		n := in.Side("N", kit.Between(2, 20))
		in.Count(key("M"), kit.Between(1, n*n))
		in.Number(key("F"), kit.Between(1, 500000))
		in.Grid(key("map"), n, n, cellsOf(0, 1))
		in.Cell(key("taxi"))
		in.Lines(key("M"), func(int) { in.FreeCell(key("start")); in.Cell(key("goal")) })
	})
	// A grid and a list that also read as New Game, without the first line.
	treesFormat = formatOf("16235", "나무 재테크", 0, func(in *kit.Input) {
		n := in.Side("N", kit.Between(1, 10))
		in.Count(key("M"), kit.Between(1, n*n))
		in.Count(key("K"), kit.Between(1, 1000))
		in.Grid(key("food"), n, n, cellsOf(1, 100))
		in.Lines(key("M"), func(int) { in.FreeCell(key("tree")); in.Number(key("z"), kit.Between(1, 10)) })
	})
	// These two read each other's inputs, and the start of New Game's.
	labFormat = formatOf("14502", "연구소", 0, func(in *kit.Input) {
		rows, cols := in.Rows("N", kit.Between(3, 8)), in.Cols("M", kit.Between(3, 8))
		in.Grid(key("lab"), rows, cols, cellsOf(0, 1), counted(cellsOf(2, 2), 2, 10))
	})
	lab3Format = formatOf("17142", "연구소 3", 0, func(in *kit.Input) {
		n, m := in.Side("N", kit.Between(4, 50)), in.Count(key("M"), kit.Between(1, 10))
		in.Grid(key("lab"), n, n, cellsOf(0, 1), counted(cellsOf(2, 2), m, 10))
	})
	// Rows of one cell.
	watchFormat = formatOf("15683", "감시", 0, func(in *kit.Input) {
		rows, cols := in.Rows("N", kit.Between(1, 8)), in.Cols("M", kit.Between(1, 8))
		in.Grid(key("office"), rows, cols, cellsOf(0, 6))
	})
	// The largest input.
	tetrominoFormat = formatOf("14500", "테트로미노", 0, func(in *kit.Input) {
		rows, cols := in.Rows("N", kit.Between(4, 500)), in.Cols("M", kit.Between(4, 500))
		in.Grid(key("paper"), rows, cols, cellsOf(1, 1000))
	})

	formats = []*puzzle.Family{
		snakeFormat, gearsFormat, teenFormat, adultFormat, ladderFormat, beltFormat, stormFormat, taxiFormat, treesFormat,
		labFormat, lab3Format, watchFormat, tetrominoFormat,
	}
)
