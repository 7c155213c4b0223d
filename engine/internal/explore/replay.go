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
	tour  *Playback
	steps int
}

// A sounding is a moment of a search whose depth goes up and down, and so is worth plotting.
type sounding struct{ moment }

func (s sounding) Measure() int { return s.tour.links[s.event().Node].depth }

func (m moment) state() puzzle.State {
	if m.tour.retreat != nil {
		return sounding{m}
	}
	return m
}

func (m moment) event() event        { return m.tour.events[m.steps] }
func (m moment) before() moment      { return moment{m.tour, m.steps - 1} }
func (m moment) String() string      { return m.tour.StateOf(m.event().Node).String() }
func (m moment) Scene() puzzle.Scene { return m.tour.StateOf(m.event().Node).Scene() }
func (m moment) Turn() int           { return m.event().turn }

func (m moment) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	m.steps++
	return m.state(), m
}

func (m moment) Rule() string {
	return [...]string{trying: "try", retreating: "retreat", concluding: "conclude"}[m.event().kind]
}

func (m moment) Sentence() puzzle.Text {
	t, e := m.tour, m.event()
	node, fate := e.Node, t.Nodes[e.Node].Status
	switch e.kind {
	case concluding:
		return t.Conclusion
	case retreating:
		node, fate = t.PathNodes(m.before().event().Node)[t.links[e.Node].depth+1], t.retreat
	}
	return puzzle.Text{EN: "%s: %s", KO: "%s: %s"}.With(t.shortPath(node), fate.Sentence)
}

// shortPath leaves out the start of a path that would crowd its sentence.
func (t *Playback) shortPath(node int) string {
	const most = 12
	if nodes := t.PathNodes(node)[1:]; len(nodes) > most {
		return "…" + t.spell(nodes[len(nodes)-most:])
	}
	return t.Path(node)
}

// Keyframes lift the pieces to where a move starts, since no move takes them there.
func (m moment) Keyframes() []puzzle.Keyframe {
	if m.event().kind != trying {
		return []puzzle.Keyframe{{Motion: puzzle.Hop, Scene: m.Scene()}}
	}
	node := m.tour.Nodes[m.event().Node]
	from := m.tour.StateOf(node.Parent)
	_, step := from.Apply(node.Move)
	if scene := from.Scene(); !slices.Equal(scene.Pieces, m.before().Scene().Pieces) {
		return append([]puzzle.Keyframe{{Motion: puzzle.Hop, Scene: scene}}, step.Keyframes()...)
	}
	return step.Keyframes()
}
