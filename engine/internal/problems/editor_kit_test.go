package problems

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/problems/adultshark"
	"github.com/noripan/noripan/engine/internal/problems/die"
	"github.com/noripan/noripan/engine/internal/problems/dust"
	"github.com/noripan/noripan/engine/internal/problems/fireball"
	"github.com/noripan/noripan/engine/internal/problems/fishing"
	"github.com/noripan/noripan/engine/internal/problems/teenshark"
	"github.com/noripan/noripan/engine/internal/problems/vacuum"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

// These show each kind of tool that the kit derives, on a problem that has it.

func TestEditorPaintsAndMovesAPiece(t *testing.T) {
	const room = "4 5/1 1 0/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 1 1 1 1"
	puzzletest.CheckEdits(t, vacuum.Family, []puzzletest.EditTest{
		{Edit: "room-1 23 24", Before: room, After: "4 5/1 1 0/1 1 1 1 1/1 0 1 1 1/1 0 1 0 1/1 1 1 1 1"},
		{Edit: "room-0 33 43", Before: room, After: "4 5/1 1 0/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1", Refusal: "border"},
		{Edit: "room-1 22", Before: room, Refusal: "starts on a wall"},
		{Edit: "robot 22", Before: room, After: strings.Replace(room, "1 1 0", "1 1 1", 1)},
		{Edit: "robot 22 23 24 25", Before: room, After: strings.Replace(room, "1 1 0", "1 3 0", 1), Refusal: "starts on a wall"},
		{Edit: "N+", Before: room, After: "5 5/1 1 0/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 0 0 0 1/1 1 1 1 1"},
		{Edit: "clear", Before: room, After: "4 5/1 1 0/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1"},
	})
}

func TestEditorKeepsAListAndItsLength(t *testing.T) {
	const one = "4 1 1/1 1 5 2 2"
	puzzletest.CheckEdits(t, fireball.Family, []puzzletest.EditTest{
		{Edit: "M 11", Before: one, After: "4 1 1/1 1 5 2 3"},
		{Edit: "M 11 23", Before: one, After: "4 1 1/2 3 5 2 2"},
		{Edit: "M 33 43", Before: one, After: "4 2 1/1 1 5 2 2/3 3 900 2 4"},
		{Edit: "M-remove 11", Before: one, After: "4 0 1"},
		{Edit: "N-", Before: one, Refusal: "4–50"},
	})
}

func TestEditorAddsAPathAsCommands(t *testing.T) {
	puzzletest.CheckEdits(t, die.Family, []puzzletest.EditTest{
		{Edit: "path 11 12 22", Before: "2 2 0 0 1/0 1/2 3/3", After: "2 2 0 0 3/0 1/2 3/3 1 4"},
	})
}

func TestEditorMovesAThingOfTwoCells(t *testing.T) {
	room := func(upper int) string {
		const empty, purifier = "/0 0 0 0 0 0", "/-1 0 0 0 0 0"
		return "9 6 1" + strings.Repeat(empty, upper-1) + purifier + purifier + strings.Repeat(empty, 8-upper)
	}
	puzzletest.CheckEdits(t, dust.Family, []puzzletest.EditTest{
		{Edit: "room-2 51", Before: room(3), After: room(5)},
		{Edit: "room-2 61", Before: room(3), After: room(6)},
		{Edit: "room-2 71", Before: room(3), After: room(6)},
		{Edit: "room-2 31", Before: room(6), After: room(3)},
		{Edit: "room-2 44", Before: room(3), Refusal: "cannot stand there"},
	})
}

func TestEditorGivesANewPieceAFreeNumber(t *testing.T) {
	puzzletest.CheckEdits(t, fishing.Family, []puzzletest.EditTest{
		{Edit: "M 22", Before: "2 2 2/1 1 0 1 4/1 2 0 1 5", After: "2 2 3/1 1 0 1 4/1 2 0 1 5/2 2 2 3 6"},
	})
}

func TestEditorSwapsAndTurnsTheItemsOfATable(t *testing.T) {
	const rest = "/9 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1"
	const sea = "1 6 2 1 3 1 4 1/5 1 6 1 7 3 8 1" + rest
	puzzletest.CheckEdits(t, teenshark.Family, []puzzletest.EditTest{
		{Edit: "fish 11 12 23", Before: sea, After: "7 3 2 1 3 1 4 1/5 1 6 1 1 6 8 1" + rest},
		{Edit: "fish 12", Before: sea, After: "1 6 2 8 3 1 4 1/5 1 6 1 7 3 8 1" + rest},
	})
}

func TestEditorKeepsNumberedPiecesWithTheirLists(t *testing.T) {
	first, second, third := strings.Repeat("/1 2 3 4", 4), strings.Repeat("/2 1 3 4", 4), strings.Repeat("/3 1 2 4", 4)
	all := first + second + third
	sea := "3 3 5/1 2 0/0 0 0/3 0 0/1 2 3" + all
	puzzletest.CheckEdits(t, adultshark.Family, []puzzletest.EditTest{
		{Edit: "M 12", Before: sea, After: "3 3 5/1 2 0/0 0 0/3 0 0/1 3 3" + all},
		{Edit: "M 31 33", Before: sea, After: "3 3 5/1 2 0/0 0 0/0 0 3/1 2 3" + all},
		{Edit: "M 21", Before: sea, Refusal: "no empty cell next to it"},
		{Edit: "M-remove 12", Before: sea, After: "3 2 5/1 0 0/0 0 0/2 0 0/1 3" + first + third},
		{Edit: "M-remove 11 12", Before: sea, After: "3 2 5/0 1 0/0 0 0/2 0 0/2 3" + second + third, Refusal: "2–9"},
		{Edit: "clear", Before: sea, After: "3 2 5/1 2 0/0 0 0/0 0 0/1 2" + first + second},
	})
}
