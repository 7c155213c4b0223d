package marble

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func after(c puzzle.Case, path string) puzzle.State {
	s := c.Start()
	for _, move := range movesOf(path) {
		s, _ = s.Apply(move)
	}
	return s
}

func TestStatus(t *testing.T) {
	twelve := boardOf(t, examples[5].Input).fastPath(noLimit)
	for _, test := range []struct {
		example       int
		problem       *puzzle.Problem
		path          string
		outcome       puzzle.Outcome
		verdict, hint string
	}{
		{1, fewest, "", "", "Tilt the board", "D"},
		{1, fewest, "DR", "", "Not won yet", "U"},
		{1, fewest, "DRU", puzzle.Won, "Won in 3 tilts: a shortest path.", ""},
		{1, fewest, "LDRU", puzzle.Won, "Won in 4 tilts, but it can be done in 3.", ""},
		{1, fewest, "R", puzzle.Lost, "blue fell", ""},
		{3, fewest, "R", puzzle.Lost, "both marbles fell", ""},
		{3, fewest, "L", "", "Not won yet", ""},
		{4, fewest, "DLDLULDRUL", puzzle.Won, "Won in 10 tilts", ""},
		{5, fewest, twelve[:9], "", "Not won yet", twelve[9:10]},
		{5, fewest, twelve[:10], puzzle.Lost, "you have used all 10 tilts", twelve[10:11]},
		{5, fewest, twelve, puzzle.Lost, "Too late", ""},
		{5, unlimited, twelve[:10], "", "Not won yet", twelve[10:11]},
		{5, unlimited, twelve, puzzle.Won, "a shortest path", ""},
	} {
		game := boardOf(t, examples[test.example].Input).For(test.problem).(puzzle.Game)
		got := game.Status(after(game, test.path))
		if got.Outcome != test.outcome || !strings.Contains(got.Verdict.EN, test.verdict) || string(got.Hint) != test.hint {
			t.Errorf("example %d under %s after %q: got %+v", test.example, test.problem.ID, test.path, got)
		}
		if got.Hint == "" && got.Advice == (text{}) || strings.Contains(fmt.Sprint(got), "%!") {
			t.Errorf("example %d after %q: got %+v", test.example, test.path, got)
		}
	}
}

func TestAHintNeverLeadsToALossInSilence(t *testing.T) {
	first := boardOf(t, elevenTilts).fastPath(noLimit)[:1]
	for _, test := range []struct {
		input              string
		problem            *puzzle.Problem
		path, hint, advice string
	}{
		{examples[1].Input, fewest, "LLLLLLL", "D", ""},
		{examples[1].Input, fewest, "LLLLLLLL", "", "From here it takes 11 tilts in all, over the limit of 10. Undo or restart."},
		{examples[1].Input, unlimited, "LLLLLLLL", "D", ""},
		{elevenTilts, fewest, "", first, "This board needs 11 tilts, so even the hints go over the limit of 10."},
		{elevenTilts, unlimited, "", first, ""},
		{examples[3].Input, fewest, "", "", "No tilt helps: this board cannot be won."},
	} {
		game := boardOf(t, test.input).For(test.problem).(puzzle.Game)
		got := game.Status(after(game, test.path))
		if string(got.Hint) != test.hint || got.Advice.EN != test.advice || strings.Contains(got.Advice.KO, "%!") {
			t.Errorf("%s under %s after %q: got the hint %q and %q", game, test.problem.ID, test.path, got.Hint, got.Advice)
		}
	}
}

func TestPreviews(t *testing.T) {
	for _, test := range []struct {
		input      string
		problem    *puzzle.Problem
		path, want string
	}{
		{examples[1].Input, fewest, "", "idle: nothing moves, doomed: blue falls, open: wins in 4, best: wins in 3"},
		{examples[1].Input, fewest, "LLLLLLL", "idle: nothing moves, doomed: blue falls, doomed: needs 4, over the limit, best: wins in 3"},
		{examples[1].Input, unlimited, "LLLLLLL", "idle: nothing moves, doomed: blue falls, open: wins in 4, best: wins in 3"},
		{examples[3].Input, fewest, "", "doomed: no way from here, doomed: both fall, idle: nothing moves, idle: nothing moves"},
		{"3 7/#######/#OR#B.#/#######", fewest, "", "best: wins now, open: wins in 2, idle: nothing moves, idle: nothing moves"},
	} {
		game := boardOf(t, test.input).For(test.problem).(puzzle.Game)
		var got []string
		for _, p := range game.Previews(after(game, test.path)) {
			got = append(got, fmt.Sprintf("%s: %s", p.Rating, p.Label.EN))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s after %q: got %s", game, test.path, strings.Join(got, ", "))
		}
	}
}

func TestHintsPlayTheSolversPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := boardOf(t, puzzletest.MarbleInput(judgeSide).Draw(t, "input"))
		game, path := marbleCase{b, unlimited}, ""
		for hint := game.Status(game.Start()).Hint; hint != ""; hint = game.Status(after(game, path)).Hint {
			if got := game.Previews(after(game, path))[strings.Index(tiltLetters, string(hint))]; got.Rating != puzzle.Best {
				t.Fatalf("after %q the hint %s is %+v", path, hint, got)
			}
			path += string(hint)
		}
		if want := b.fastPath(noLimit); path != want {
			t.Fatalf("the hints play %q, the solver %q", path, want)
		}
	})
}

func TestALateDropIsNotCalledAWin(t *testing.T) {
	b := boardOf(t, elevenTilts)
	path := b.fastPath(noLimit)
	for problem, ending := range map[*puzzle.Problem]string{fewest: "That is past the limit of 10.", unlimited: "That wins."} {
		end, last := after(b.For(problem), path[:10]).Apply(puzzle.Move(path[10:]))
		if got := last.Sentence().EN; !strings.HasSuffix(got, ending) {
			t.Errorf("%s: %s", problem.ID, got)
		}
		if halo := slices.ContainsFunc(end.Scene().Marks, isHalo); halo != (problem == unlimited) {
			t.Errorf("%s: the board has a halo: %v", problem.ID, halo)
		}
	}
}

func TestALongGameKeepsOnlyItsLatestTrail(t *testing.T) {
	game := boardOf(t, "5 7/#######/#R...##/#######/#B#O..#/#######").For(unlimited)
	trail := after(game, strings.Repeat("RL", 500)).(state).trail(red)
	if len(trail) != trailTilts || trail[0].Col != 1 || trail[trailTilts-1].Col != 4 {
		t.Errorf("got %v", trail)
	}
}
