package wire

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/replay"
)

// Links hold paths, so what the first of these reads as must never change.
func TestReadingAPath(t *testing.T) {
	long := strings.Repeat("L", replay.MaxMoves)
	for _, test := range []struct {
		path, moves, code string
		column            int
	}{
		{"LUDRU", "L U D R U", "", 0},
		{"", "", "", 0},
		{" d, r\u3000u ", "D R U", "", 0},
		{"DXU", "D", "bad-move", 2},
		{"D\u3000오른", "D", "bad-move", 3},
		{"DRU L", "D R U", "game-over", 5},
		{"RL", "R", "game-over", 2},
		{long + "L", strings.Join(strings.Split(long, ""), " "), "too-many-moves", replay.MaxMoves + 1},
	} {
		got := resultOf[struct {
			Moves []string
			Fault note
		}](t, &Server{}, object{"op": "play.read", "moves": test.path}, board)
		if strings.Join(got.Moves, " ") != test.moves || got.Fault.Code != test.code || int(got.Fault.Column) != test.column {
			t.Errorf("%.20q: got %+v", test.path, got)
		}
	}
}

func TestPlayedMovesReplay(t *testing.T) {
	var s Server
	frames := resultOf[struct{ Steps []replay.Written }](t, &s, object{"op": "play.frames", "moves": "LR"}, board)
	if len(frames.Steps) != 2 || !strings.Contains(frames.Steps[1].Text, "Blue is out") {
		t.Errorf("got %+v", frames)
	}
	for from, want := range map[int]string{1: "", 2: "lost", 9: "lost"} {
		got := resultOf[struct{ Outcome string }](t, &s, object{"op": "play.standing", "moves": "LR", "from": from, "prospects": true}, board)
		if got.Outcome != want {
			t.Errorf("after %d moves the outcome is %q", from, got.Outcome)
		}
	}
}

func TestOnlyTheNodesAskedForAreSent(t *testing.T) {
	type window struct {
		Nodes []struct {
			Depth, Column, Parent int
			Move, Label           string
		}
		Current []int
	}
	spans := [][3]int{{-1, 0, 9}, {1, -5, 2}, {2, 3, 4}, {99, 0, 9}}
	got := resultOf[window](t, &Server{}, object{"op": "search.nodes", "from": 4, "horizon": 1 << 30, "spans": spans}, board)
	if len(got.Nodes) != 3 || got.Nodes[1].Move != "R" || got.Nodes[1].Label != "blue fell" || got.Nodes[2].Parent != 2 || got.Current[1] != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestPlayAndSearchRefuse(t *testing.T) {
	for request, code := range map[string]string{
		`{"op":"play.choices"}` + "\n" + game:              "bad-request",
		`{"op":"search.list"}` + "\n" + game:               "bad-request",
		`{"op":"play.frames","moves":"X"}` + "\n" + board:  "bad-move",
		`{"op":"play.read","moves":7}` + "\n" + board:      "bad-request",
		`{"op":"play.cheat"}` + "\n" + board:               "bad-request",
		`{"op":"search.frames","search":2}` + "\n" + board: "bad-request",
		`{"op":"search.nodes","search":-1}` + "\n" + board: "bad-request",
		`{"op":"search.list"}`:                             "no-case",
	} {
		if failed := ask(t, &Server{}, request).Error; failed == nil || failed.Code != code {
			t.Errorf("%s: got %+v, want %s", request, failed, code)
		}
	}
}
