package marble

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/explore"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

var breadthFirstSearch, backtrackingSearch = searches[0], searches[1]

func tourOf(search puzzle.Search, c puzzle.Case) *explore.Playback {
	return explore.New(search, search.Run(c), c.Start())
}

func bestOf(tour *explore.Playback) string { return tour.Path(tour.ProgressAt(tour.Total()).Best) }

func TestShownSearchesFindTheSolversAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		q := marbleCase{boardOf(t, puzzletest.MarbleInput(7).Draw(t, "input")), rapid.SampledFrom(Family.Problems).Draw(t, "problem")}
		if got := q.output(bestOf(tourOf(breadthFirstSearch, q))); got != q.Answer() {
			t.Fatalf("breadth-first gives %q, the solver %q", got, q.Answer())
		}
		tour := tourOf(backtrackingSearch, q)
		if got, want := bestOf(tour), q.fastPath(tiltLimit); got != want {
			t.Fatalf("backtracking gives %q, the solver %q", got, want)
		}
		if counted := tour.ProgressAt(tour.Total()).Visited; counted != tour.Visited {
			t.Fatalf("the steps count %d positions, the search %d", counted, tour.Visited)
		}
	})
}

func TestShownSearchesAtTheLimit(t *testing.T) {
	for _, test := range []struct {
		input               string
		problem             *puzzle.Problem
		search              puzzle.Search
		tilts               int
		conclusion, methods string
	}{
		{examples[4].Input, fewest, breadthFirstSearch, 10, "takes 10 tilts", "visited set keeps"},
		{examples[4].Input, fewest, backtrackingSearch, 10, "takes 10 tilts", "no visited set"},
		{elevenTilts, fewest, breadthFirstSearch, 0, "no win within 10 tilts", ""},
		{elevenTilts, fewest, backtrackingSearch, 0, "no win within 10 tilts", ""},
		{manyTilts, unlimited, breadthFirstSearch, 81, "takes 81 tilts", ""},
		{manyTilts, unlimited, backtrackingSearch, 0, "misses the win in 81", "has no limit"},
		{examples[3].Input, unlimited, breadthFirstSearch, 0, "there is no way", ""},
		{examples[3].Input, unlimited, backtrackingSearch, 0, "cannot tell", "has no limit"},
	} {
		tour := tourOf(test.search, boardOf(t, test.input).For(test.problem))
		if len(bestOf(tour)) != test.tilts || !strings.Contains(tour.Conclusion.EN, test.conclusion) ||
			!strings.Contains(tour.Method.EN, test.methods) || strings.Contains(fmt.Sprint(tour.Conclusion, tour.Method), "%!") {
			t.Errorf("%s under %s: got %q: %s", test.search.Name.EN, test.problem.ID, bestOf(tour), tour.Conclusion)
		}
	}
}

func TestEachTiltHasItsReason(t *testing.T) {
	const corner = "5 7/#######/#R..#B#/#...###/#..O###/#######"
	for _, test := range []struct {
		search      puzzle.Search
		input, want string
	}{
		{breadthFirstSearch, corner, "L nothing moved, R new, U nothing moved, D new, RL seen before, RR nothing moved, RU nothing moved, RD wins"},
		{breadthFirstSearch, "3 7/#######/#OB.R.#/#######", "L both fell, R new, U nothing moved, D nothing moved, RL both fell, RR nothing moved, RU nothing moved, RD nothing moved"},
		{backtrackingSearch, "3 7/#######/#R.O.B#/#######", "L blue fell, R wins, U nothing moved, D nothing moved"},
		{backtrackingSearch, "3 7/#######/#OR#B.#/#######", "L wins, R can’t beat best, U nothing moved, D nothing moved"},
	} {
		tour := tourOf(test.search, boardOf(t, test.input).For(fewest))
		var got []string
		for node := 1; node < len(tour.Nodes); node++ {
			got = append(got, tour.Path(node)+" "+tour.Nodes[node].Status.Label.EN)
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%s on %s: got %s", test.search.Name.EN, test.input, strings.Join(got, ", "))
		}
	}
}
