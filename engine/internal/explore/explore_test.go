package explore

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A trail is a state whose one piece is labelled with the moves made.
type trail string

func (s trail) String() string        { return string(s) }
func (s trail) Scene() puzzle.Scene   { return puzzle.Scene{Pieces: []puzzle.Piece{{Label: string(s)}}} }
func (s trail) Turn() int             { return len(s) }
func (s trail) Rule() string          { return "move" }
func (s trail) Sentence() puzzle.Text { return puzzle.Text{} }
func (s trail) Keyframes() []puzzle.Keyframe {
	return []puzzle.Keyframe{{Motion: puzzle.Roll, Scene: s.Scene()}}
}

func (s trail) Apply(move puzzle.Move) (puzzle.State, puzzle.Step) {
	return s + trail(move), s + trail(move)
}

var back = &puzzle.NodeStatus{Sentence: puzzle.Text{EN: "back"}}

// tourOf takes the paths in the order tried. One that ends in w wins.
func tourOf(backtrack *puzzle.NodeStatus, paths string) *Playback {
	tree := puzzle.Tree{Nodes: []puzzle.Node{{Status: &puzzle.NodeStatus{}}}, Conclusion: puzzle.Text{EN: "done"}}
	indexOf := map[string]int{}
	for path := range strings.FieldsSeq(paths) {
		last, status := len(path)-1, &puzzle.NodeStatus{Sentence: puzzle.Text{EN: "tried"}}
		if path[last] == 'w' {
			status.Rating = puzzle.Best
		}
		indexOf[path] = len(tree.Nodes)
		tree.Nodes = append(tree.Nodes, puzzle.Node{Parent: indexOf[path[:last]], Move: puzzle.Move(path[last:]), Status: status})
	}
	return New(puzzle.Search{Backtrack: backtrack}, tree, trail(""))
}

// transcript has a line for each step: its sentence, turn, keyframes, progress and tree.
func transcript(t *Playback) []string {
	var lines []string
	for step := range t.Replay().Steps(0, t.Total()) {
		var frames []string
		for _, k := range step.Keyframes() {
			frames = append(frames, fmt.Sprintf("%s>%s", k.Motion, k.Scene.Pieces[0].Label))
		}
		now := t.ProgressAt(step.Index + 1)
		lines = append(lines, fmt.Sprintf("%s | turn %d %v visited %d best %q %v",
			step.Sentence().EN, step.Turn(), frames, now.Visited, t.Path(now.Best), t.Levels(step.Index + 1)[1:]))
	}
	return lines
}

func TestLevelByLevel(t *testing.T) {
	playback := tourOf(nil, "a b aa ba bw")
	want := []string{
		`a: tried | turn 1 [roll>a] visited 1 best "" [[1]]`,
		`b: tried | turn 1 [hop> roll>b] visited 1 best "" [[1 2]]`,
		`aa: tried | turn 2 [hop>a roll>aa] visited 2 best "" [[1 2] [3]]`,
		`ba: tried | turn 2 [hop>b roll>ba] visited 3 best "" [[1 2] [3 4]]`,
		`bw: tried | turn 2 [hop>b roll>bw] visited 3 best "bw" [[1 2] [3 4 5]]`,
		`done | turn 3 [hop>bw] visited 3 best "bw" [[1 2] [3 4 5]]`,
	}
	if got := transcript(playback); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if got := playback.MaxWidths(); !reflect.DeepEqual(got, []int{1, 2, 3}) {
		t.Errorf("the breadths are %v", got)
	}
	if got := playback.WinningColumns(); !reflect.DeepEqual(got, []int{0, 1, 2}) {
		t.Errorf("the spine is %v", got)
	}
}

func TestBacktracking(t *testing.T) {
	playback := tourOf(back, "a aa aaw ab b bw c")
	want := []string{
		`a: tried | turn 1 [roll>a] visited 1 best "" [[1]]`,
		`aa: tried | turn 1 [roll>aa] visited 2 best "" [[1] [2]]`,
		`aaw: tried | turn 1 [roll>aaw] visited 3 best "aaw" [[1] [2] [3]]`,
		`aa: back | turn 2 [hop>a] visited 3 best "aaw" [[1] [2]]`,
		`ab: tried | turn 2 [roll>ab] visited 3 best "aaw" [[1] [2 4]]`,
		`a: back | turn 2 [hop>] visited 3 best "aaw" [[1]]`,
		`b: tried | turn 2 [roll>b] visited 3 best "aaw" [[1 5]]`,
		`bw: tried | turn 2 [roll>bw] visited 4 best "bw" [[1 5] [6]]`,
		`b: back | turn 3 [hop>] visited 4 best "bw" [[1 5]]`,
		`c: tried | turn 3 [roll>c] visited 4 best "bw" [[1 5 7]]`,
		`done | turn 3 [hop>bw] visited 4 best "bw" [[1 5 7] [6]]`,
	}
	if got := transcript(playback); !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if got := playback.MaxWidths(); !reflect.DeepEqual(got, []int{1, 3, 2, 1}) {
		t.Errorf("the breadths are %v", got)
	}
	for node, step := range []int{0, 1, 2, 3, 5, 7, 8, 10} {
		if got := playback.StepOf(node); got != step {
			t.Errorf("node %d is tried on step %d, not %d", node, step, got)
		}
	}
	if playback.StatusOf(2, 3) == back || playback.StatusOf(2, 4) != back || playback.StatusOf(4, 6) == back {
		t.Error("a node is taken back when the search leaves it, if it has children")
	}
}
