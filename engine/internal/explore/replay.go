package explore

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// Replay plays the search like any game. It has no choices, so its moves are blank.
func (t *Playback) Replay() *replay.Replay {
	return replay.FromMoves(moment{t, 0}.state(), puzzle.Solution{Reason: t.Conclusion, Moves: make([]puzzle.Move, t.Total())})
}

// A moment is both the state after so many steps, and the last of those steps.
type moment struct {
	playback *Playback
	steps    int
}

// A depthMoment is a moment of a depth-first search, whose depth is plotted on the timeline.
type depthMoment struct{ moment }

func (s depthMoment) Measure() int { return s.playback.links[s.event().Node].depth }

func (m moment) state() puzzle.State {
	if m.playback.backtrack != nil {
		return depthMoment{m}
	}
	return m
}

func (m moment) event() event        { return m.playback.events[m.steps] }
func (m moment) before() moment      { return moment{m.playback, m.steps - 1} }
func (m moment) String() string      { return m.playback.StateOf(m.event().Node).String() }
func (m moment) Scene() puzzle.Scene { return m.playback.StateOf(m.event().Node).Scene() }
func (m moment) Turn() int           { return m.event().turn }

func (m moment) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	m.steps++
	return m.state(), m
}

func (m moment) Rule() string {
	return [...]string{trying: "try", backtracking: "retreat", concluding: "conclude"}[m.event().kind]
}

func (m moment) Sentence() puzzle.Text {
	t, e := m.playback, m.event()
	node, status := e.Node, t.Nodes[e.Node].Status
	switch e.kind {
	case concluding:
		return t.Conclusion
	case backtracking:
		node, status = t.PathNodes(m.before().event().Node)[t.links[e.Node].depth+1], t.backtrack
	}
	return puzzle.Text{EN: "%s: %s", KO: "%s: %s"}.With(t.shortPath(node), status.Sentence)
}

// shortPath leaves out the start of a path that would crowd its sentence.
func (t *Playback) shortPath(node int) string {
	const most = 12
	if nodes := t.PathNodes(node)[1:]; len(nodes) > most {
		return "…" + t.spell(nodes[len(nodes)-most:])
	}
	return t.Path(node)
}

// Keyframes first jump to the state that the move starts from, if the board shows another.
func (m moment) Keyframes() []puzzle.Keyframe {
	if m.event().kind != trying {
		return []puzzle.Keyframe{{Motion: puzzle.Hop, Scene: m.Scene()}}
	}
	node := m.playback.Nodes[m.event().Node]
	from := m.playback.StateOf(node.Parent)
	_, step := from.Apply(node.Move)
	if scene := from.Scene(); !slices.Equal(scene.Pieces, m.before().Scene().Pieces) {
		return append([]puzzle.Keyframe{{Motion: puzzle.Hop, Scene: scene}}, step.Keyframes()...)
	}
	return step.Keyframes()
}
