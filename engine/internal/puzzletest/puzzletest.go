// Package puzzletest is what the engine's tests share.
package puzzletest

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Main runs a package's tests with rapid seeded, so that every run checks the
// same cases. The flags -rapid.seed and -rapid.checks still override that.
func Main(m *testing.M, checks int) {
	if runtime.GOARCH == "wasm" {
		checks /= 5 // WebAssembly is several times slower.
	}
	for name, value := range map[string]any{"rapid.seed": 13460, "rapid.checks": checks, "rapid.nofailfile": true} {
		if err := flag.Set(name, fmt.Sprint(value)); err != nil {
			panic(err)
		}
	}
	// The tests keep little memory and make much garbage.
	debug.SetGCPercent(400)
	os.Exit(m.Run())
}

// Case reads one valid case. A slash in the input stands for a line break.
func Case(t rapid.TB, family *puzzle.Family, problem *puzzle.Problem, input string) puzzle.Case {
	t.Helper()
	input = strings.ReplaceAll(input, "/", "\n")
	entries := paste.Read([]byte(input), []*puzzle.Family{family}, paste.ProblemChoice{Problem: problem})
	if len(entries) != 1 || entries[0].Error != nil {
		t.Fatalf("%q is not one valid case: %+v", input, entries[len(entries)-1].Error)
	}
	return entries[0].Case
}

// Play applies a case's whole solution.
func Play(c puzzle.Case) (puzzle.State, []puzzle.Step) {
	state := c.Start()
	var steps []puzzle.Step
	for _, move := range c.Solution().Moves {
		var step puzzle.Step
		state, step = state.Apply(move)
		steps = append(steps, step)
	}
	return state, steps
}

func distinctCells(t *rapid.T, count, cells int) []int {
	return rapid.SliceOfNDistinct(rapid.IntRange(0, cells-1), count, count, rapid.ID).Draw(t, "cells")
}

// MarbleInput makes clean Marble Escape input with sides up to maxSide.
func MarbleInput(maxSide int) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		rows := rapid.IntRange(1, maxSide-2).Draw(t, "inner rows")
		cols := rapid.IntRange((2+rows)/rows, maxSide-2).Draw(t, "inner columns")
		inside := rapid.SliceOfN(rapid.SampledFrom([]byte("...#..")), rows*cols, rows*cols).Draw(t, "inside")
		for i, cell := range distinctCells(t, 3, rows*cols) {
			inside[cell] = "RBO"[i]
		}
		border := strings.Repeat("#", cols+2)
		lines := []string{fmt.Sprint(rows+2, cols+2), border}
		for row := range rows {
			lines = append(lines, "#"+string(inside[row*cols:(row+1)*cols])+"#")
		}
		return strings.Join(append(lines, border, ""), "\n")
	})
}

// StackInput makes clean New Game input, from 4×4 with 4 pieces up.
func StackInput(maxSide, maxPieces int) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		side := rapid.IntRange(4, maxSide).Draw(t, "side")
		pieces := rapid.IntRange(4, min(maxPieces, side*side)).Draw(t, "pieces")
		lines := []string{fmt.Sprint(side, pieces)}
		colour := rapid.SampledFrom([]string{"0", "1", "0", "0", "2", "1", "0"})
		for range side {
			lines = append(lines, strings.Join(rapid.SliceOfN(colour, side, side).Draw(t, "row"), " "))
		}
		for _, cell := range distinctCells(t, pieces, side*side) {
			lines = append(lines, fmt.Sprint(cell/side+1, cell%side+1, rapid.IntRange(1, 4).Draw(t, "direction")))
		}
		return strings.Join(append(lines, ""), "\n")
	})
}
