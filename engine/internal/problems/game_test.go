package problems

import (
	"reflect"
	"slices"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// checkGame watches the first steps of a right game.
func (s *subject) checkGame(t *testing.T, c puzzle.Case, steps int) {
	t.Helper()
	if _, measured := c.Start().(puzzle.Measured); measured != (s.family.Series != puzzle.Text{}) {
		t.Error("a series needs both a name and a Measure method")
	}
	game, start := replay.New(c), c.Start().String()
	checkTexts(t, game.Reason)
	for _, group := range game.FilterGroups {
		checkTexts(t, group.Name, group.Any)
		for _, filter := range group.Filters {
			checkTexts(t, filter.Name)
		}
	}
	s.checkScene(t, c, c.Start().Scene())

	var states []string
	var scenes, copies []puzzle.Scene
	turn := 0
	for step := range game.Steps(0, steps) {
		if step.Rule() == "" || step.Turn() < max(turn, 1) || step.Turn() > turn+1 {
			t.Fatalf("step %d has rule %q and turn %d, after turn %d, in\n%s", step.Index, step.Rule(), step.Turn(), turn, c)
		}
		turn = step.Turn()
		s.checkStep(t, c, step.Step, step.After)
		scene := step.After.Scene()
		states, scenes, copies = append(states, step.After.String()), append(scenes, scene), append(copies, cloneScene(scene))
		checkVariables(t, c.Start(), step.After)
	}
	if !reflect.DeepEqual(scenes, copies) {
		t.Fatalf("a scene shares memory with the state, and changed as the game went on, in\n%s", c)
	}

	// Nobody watches this game, and it is walked backwards.
	unwatched := replay.New(s.read(t, c.String()))
	for i, want := range slices.Backward(states) {
		for _, state := range []puzzle.State{game.StateAt(i + 1), unwatched.StateAt(i + 1)} {
			if state.String() != want || !reflect.DeepEqual(state.Scene(), scenes[i]) {
				t.Fatalf("going straight to step %d gives another state than watching does, in\n%s", i+1, c)
			}
		}
	}
	if c.Start().String() != start {
		t.Error("playing changed the start")
	}
}

func (s *subject) checkStep(t *testing.T, c puzzle.Case, step puzzle.Step, after puzzle.State) {
	t.Helper()
	checkTexts(t, step.Sentence())
	var shown puzzle.Scene
	for _, keyframe := range step.Keyframes() {
		if shown = keyframe.Scene; keyframe.Motion == "" {
			t.Fatalf("a keyframe of %q has no motion", step.Rule())
		}
		s.checkScene(t, c, shown)
	}
	want := after.Scene()
	if shown.Rows == 0 || !slices.Equal(shown.Pieces, want.Pieces) || !slices.Equal(shown.Tiles, want.Tiles) || !slices.Equal(shown.Numbers, want.Numbers) {
		t.Fatalf("the keyframes of %q do not end on its state, in\n%s", step.Sentence().EN, c)
	}
}

func checkVariables(t *testing.T, start, state puzzle.State) {
	t.Helper()
	variables := state.(puzzle.Observed).Variables()
	if !slices.EqualFunc(variables, start.(puzzle.Observed).Variables(), func(a, b puzzle.Variable) bool { return a.Key == b.Key && a.Form == b.Form && a.Single == b.Single }) {
		t.Fatalf("the variables are not those of the start:\n%s", state)
	}
	for _, v := range variables {
		if checkTexts(t, v.Name); v.Key == "" || v.Form != puzzle.ListForm && (v.Width < 1 || len(v.Values)%v.Width != 0) {
			t.Fatalf("bad variable %+v", v)
		}
	}
}

func (s *subject) checkScene(t *testing.T, c puzzle.Case, scene puzzle.Scene) {
	t.Helper()
	if checkBoard(t, c, scene); scene.Inset != nil {
		checkTexts(t, scene.Inset.Title)
		checkBoard(t, c, scene.Inset.Scene)
	}
	if s.handMade && (len(scene.Pieces) != len(c.Start().Scene().Pieces) || len(scene.Tiles) == 0) {
		t.Fatalf("a scene has %d pieces and %d tiles, in\n%s", len(scene.Pieces), len(scene.Tiles), c)
	}
}

func checkBoard(t *testing.T, c puzzle.Case, scene puzzle.Scene) {
	t.Helper()
	isOutside := func(c puzzle.Cell) bool {
		return min(c.Row, c.Col) < -scene.Margin || c.Row >= scene.Rows+scene.Margin || c.Col >= scene.Cols+scene.Margin
	}
	for _, length := range []int{len(scene.Tiles), len(scene.Numbers)} {
		if min(scene.Rows, scene.Cols) < 1 || length != 0 && length != scene.Rows*scene.Cols {
			t.Fatalf("a scene of %d by %d has %d tiles or numbers, in\n%s", scene.Rows, scene.Cols, length, c)
		}
	}
	if slices.ContainsFunc(scene.Tiles, func(tile puzzle.Tile) bool { return tile.Shape == "" }) || scene.Focus != nil && isOutside(*scene.Focus) {
		t.Fatalf("a tile has no shape, or the focus %v is outside, in\n%s", scene.Focus, c)
	}
	ids := map[int]bool{}
	for _, p := range scene.Pieces {
		if p.ID < 1 || ids[p.ID] || p.Shape == "" || isOutside(p.Cell) {
			t.Fatalf("bad piece %+v, in\n%s", p, c)
		}
		ids[p.ID] = true
	}
	for _, m := range scene.Marks {
		if m.Shape == "" || slices.ContainsFunc(m.Cells, isOutside) || m.Piece != 0 && !ids[m.Piece] || m.Shape == puzzle.Flow && len(m.Cells) != 2 {
			t.Fatalf("bad mark %+v, in\n%s", m, c)
		}
		checkOptionalTexts(t, m.Caption)
	}
	for _, counter := range scene.Counters {
		checkTexts(t, counter.Name)
	}
}

func cloneScene(s puzzle.Scene) puzzle.Scene {
	s.Tiles, s.Numbers, s.Pieces = slices.Clone(s.Tiles), slices.Clone(s.Numbers), slices.Clone(s.Pieces)
	s.Marks, s.Counters = slices.Clone(s.Marks), slices.Clone(s.Counters)
	for i := range s.Marks {
		s.Marks[i].Cells = slices.Clone(s.Marks[i].Cells)
	}
	if s.Focus != nil {
		s.Focus = new(*s.Focus)
	}
	if s.Inset != nil {
		s.Inset = &puzzle.Inset{Title: s.Inset.Title, Scene: cloneScene(s.Inset.Scene)}
	}
	return s
}
