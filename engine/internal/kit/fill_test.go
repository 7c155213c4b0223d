package kit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// readEverything is a format with every kind of part and guarantee.
func readEverything(in *Input) *struct{} {
	walkers, turns := Field{Key: "M"}, Field{Key: "K"}
	n := in.Side("N", Between(3, 9).EveryOther())
	in.Count(walkers, Between(1, n*n))
	g := in.Grid(Field{Key: "board"}, n, n,
		Kind{Name: text{EN: "floor"}, Values: Exactly(0)},
		Kind{Name: text{EN: "tile"}, Values: OneOf(20, 40, 80), Percent: 50},
		Kind{Name: text{EN: "shark"}, Values: Between(1, 3), Count: Between(2, 3), Distinct: true, Percent: 30})
	in.Lines(walkers, func(int) {
		at := in.FreeCell(Field{Key: "cell"})
		in.Require(g.At(at) == 0, text{EN: "not on the floor"})
		in.Direction(Field{Key: "d"}, 1, puzzle.Directions[:])
	})
	in.Count(turns, Between(0, 5))
	second := 0
	in.Row(turns, func(item int) { second = in.Number(Field{Key: "second"}, Between(second+1, 95+item)) })
	in.Table(Field{Key: "table"}, 2, 2, func(int) { in.Letter(Field{Key: "turn"}, "LD") })
	digits := in.Digits(Field{Key: "gears"}, 2, 4, Kind{Name: text{EN: "pole"}, Values: Between(0, 1)})
	in.Force(digits, puzzle.Cell{Row: 1, Col: 3}, 1, text{EN: "not 1"})
	return nil
}

var everything = Simulation[struct{}, struct{}]{About: About{Origin: 1}, Read: readEverything}.model()

func splitWords(input string) (words []puzzle.Word) {
	for line := range strings.Lines(input) {
		for i, word := range strings.Fields(line) {
			words = append(words, puzzle.Word{Text: word, StartsLine: i == 0})
		}
	}
	return words
}

// checkFilled shows that the parser takes all of a case's text, and that filling it again changes nothing.
func checkFilled(t *testing.T, c *instance) {
	t.Helper()
	words := splitWords(c.String())
	r := everything.readWords(words, false)
	if r.err != nil || r.notes != nil || r.next != len(words) || format(r.parts) != c.String() {
		t.Fatalf("%sreads with the error %v and the notes %v", c, r.err, r.notes)
	}
	if again := everything.refit(cloneParts(c.parts)); again == nil || again.String() != c.String() {
		t.Fatalf("%sis refitted as\n%v", c, again)
	}
	c.firstState()
}

func TestRandomCasesAreValid(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		checkFilled(t, everything.generate([]Profile{Tiny, Medium, largest}[i%3], r))
	}
}

func TestAnyNumbersAreMendedOrRefused(t *testing.T) {
	const tries = 1000
	r, mended := rand.New(rand.NewPCG(3, 4)), 0
	for range tries {
		parts := cloneParts(everything.generate(Small, r).parts)
		for range 1 + r.IntN(6) {
			if numbers := parts[r.IntN(len(parts))].numbers; len(numbers) > 0 {
				numbers[r.IntN(len(numbers))] = []int{-7, 0, 1, 2, 3, 4, 9, 30, 1000}[r.IntN(9)]
			}
		}
		if c := everything.refit(parts); c != nil {
			checkFilled(t, c)
			mended++
		}
	}
	if mended < tries*3/4 {
		t.Errorf("only %d were mended", mended)
	}
}

func TestPinnedNumbersAreKeptAndFormatted(t *testing.T) {
	board := []int{1, 0, 20, 0, 0, 0, 80, 0, 3}
	c := everything.generate(Tiny.With(func(d *Draft) {
		d.Set("N", 4)
		d.Each("board", func(row, col int) int { return board[3*row+col] })
		d.Set("M", 2)
		d.Each("cell", func(item, axis int) int { return [][]int{{1, 2}, {2, 9}}[item][axis] })
		d.Set("d", 4)
		d.Set("K", 3)
		d.Set("second", 7)
		d.Each("turn", func(item, _ int) int { return item % 2 })
		d.Set("gears", 1, 0)
	}), rand.New(rand.NewPCG(5, 6)))
	want := []string{"3 2", "1 0 20", "0 0 0", "80 0 3", "1 2 4", "2 3 4", "3", "7 8 9", "L D", "L D", "1010", "1011", ""}
	if !slices.Equal(strings.Split(c.String(), "\n"), want) {
		t.Errorf("got\n%s", c)
	}
}
