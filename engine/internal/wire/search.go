package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/explore"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// searchMemory holds the searches of one case.
type searchMemory struct {
	of        *watched
	playbacks []*explore.Playback
	replays   []*replay.Replay
	tried     attemptMemory
}

func (m *searchMemory) run(w *watched) {
	if m.of == w {
		return
	}
	*m = searchMemory{of: w}
	if w.family.Attempts != nil {
		m.tried.Attempts = w.family.Attempts(w.Case)
	}
	for _, search := range w.family.Searches {
		playback := explore.New(search, search.Run(w.Case), w.Start())
		m.playbacks, m.replays = append(m.playbacks, playback), append(m.replays, playback.Replay())
	}
}

// searchFields go with From, which is the step on the board.
type searchFields struct {
	Search int `json:"search"`
	// Horizon is the step whose tree is shown. It is later than From while one looks back at a node.
	Horizon int `json:"horizon"`
	// Spans are the nodes wanted: a depth, its first column and the one past its last.
	Spans [][3]int `json:"spans"`
}

func (s *Server) search(verb string, r *request) (any, *failure) {
	var fields searchFields
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	w, failed := s.watch(r)
	if failed != nil {
		return nil, failed
	}
	if w.family.Attempts != nil {
		s.searched.run(w)
		return s.searched.attempts(verb, fields.Search, r)
	}
	if fields.Search < 0 || fields.Search >= len(w.family.Searches) {
		return nil, r.invalid("search")
	}
	s.searched.run(w)
	playback := s.searched.playbacks[fields.Search]
	switch verb {
	case "list":
		return r.listSearches(w.family.Searches, s.searched.playbacks), nil
	case "progress":
		return progress(playback, r.From, fields.Horizon), nil
	case "nodes":
		return r.nodes(playback, fields), nil
	}
	return describeReplay(verb, s.searched.replays[fields.Search], r)
}

func (r *request) listSearches(searches []puzzle.Search, playbacks []*explore.Playback) object {
	list := make([]object, len(playbacks))
	for i, playback := range playbacks {
		list[i] = object{
			"id": searches[i].ID, "name": searches[i].Name.In(r.lang), "method": playback.Method.In(r.lang),
			"visited": playback.Visited, "breadths": playback.MaxWidths(), "spine": playback.WinningColumns(),
		}
	}
	return object{"searches": list}
}

// column is a node's place in its level, or -1 if the level does not hold it.
func column(levels [][]int, depth, node int) int {
	if depth >= 0 && depth < len(levels) {
		if at, found := slices.BinarySearch(levels[depth], node); found {
			return at
		}
	}
	return -1
}

func progress(playback *explore.Playback, steps, horizon int) object {
	now, whole, levels := playback.ProgressAt(steps), playback.ProgressAt(horizon), playback.Levels(horizon)
	depth := len(playback.PathNodes(now.Node)) - 1
	return object{
		"depth": depth, "column": column(levels, depth, now.Node), "path": playback.Path(now.Node),
		"best": playback.Path(whole.Best), "visited": whole.Visited,
		"widths": each(levels, func(level []int) int { return len(level) }),
	}
}

// nodes pictures each node as a change to the start, without its marks.
func (r *request) nodes(playback *explore.Playback, fields searchFields) object {
	levels, start := playback.Levels(fields.Horizon), playback.StateOf(0).Scene()
	current, best := playback.PathNodes(playback.ProgressAt(r.From).Node), playback.PathNodes(playback.ProgressAt(fields.Horizon).Best)
	nodes := []object{}
	for _, span := range fields.Spans {
		depth := span[0]
		if depth < 0 || depth >= len(levels) {
			continue
		}
		for at := max(span[1], 0); at < min(span[2], len(levels[depth])); at++ {
			id := levels[depth][at]
			scene := playback.StateOf(id).Scene()
			scene.Marks = nil
			node := r.movePreview(playback.StatusOf(id, fields.Horizon).MovePreview)
			node["depth"], node["column"], node["step"] = depth, at, playback.StepOf(id)
			node["move"], node["change"] = playback.Nodes[id].Move, diff(start, scene, r.lang)
			node["parent"] = column(levels, depth-1, playback.Nodes[id].Parent)
			node["children"] = slices.DeleteFunc(
				each(playback.Children(id, fields.Horizon), func(child int) int { return column(levels, depth+1, child) }),
				func(at int) bool { return at < 0 })
			nodes = append(nodes, node)
		}
	}
	columns := func(path []int) []int {
		at := make([]int, len(path))
		for depth, id := range path {
			at[depth] = column(levels, depth, id)
		}
		return at
	}
	return object{"nodes": nodes, "current": columns(current), "best": columns(best)}
}
