package explore

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Levels returns the nodes that the search holds after so many steps, by depth
// and in the order tried. One that backtracks holds only its current path, and
// the moves tried so far from each node of it.
func (t *Playback) Levels(steps int) [][]int {
	now := t.event(steps)
	levels := [][]int{{0}}
	if t.backtrack != nil {
		for _, node := range t.PathNodes(now.Node) {
			if children := t.Children(node, steps); len(children) > 0 {
				levels = append(levels, children)
			}
		}
		return levels
	}
	for _, level := range t.levels[1:] {
		if tried, _ := slices.BinarySearch(level, now.newest+1); tried > 0 {
			levels = append(levels, level[:tried])
		}
	}
	return levels
}

// MaxWidths tells the most nodes that each level ever holds.
func (t *Playback) MaxWidths() []int {
	if t.backtrack == nil {
		widths := make([]int, len(t.levels))
		for depth, level := range t.levels {
			widths[depth] = len(level)
		}
		return widths
	}
	widths := []int{1}
	for _, l := range t.links {
		children := 0
		for child := l.firstChild; child != 0; child = t.links[child].nextSibling {
			children++
		}
		if children > 0 && l.depth+1 == len(widths) {
			widths = append(widths, children)
		} else if children > 0 {
			widths[l.depth+1] = max(widths[l.depth+1], children)
		}
	}
	return widths
}

// WinningColumns tells the column of the winning path in each level. It is empty without a
// win, and for a search that backtracks, whose levels do not last.
func (t *Playback) WinningColumns() []int {
	columns, best := []int{}, t.ProgressAt(t.Total()).Best
	if t.backtrack == nil && best != 0 {
		for depth, node := range t.PathNodes(best) {
			columns = append(columns, slices.Index(t.levels[depth], node))
		}
	}
	return columns
}

// Children lists a node's moves that have been tried after so many steps.
func (t *Playback) Children(node, steps int) []int {
	var children []int
	for child := t.links[node].firstChild; child != 0 && child <= t.event(steps).newest; child = t.links[child].nextSibling {
		children = append(children, child)
	}
	return children
}

// StatusOf is a node's status after so many steps.
func (t *Playback) StatusOf(node, steps int) *puzzle.NodeStatus {
	if t.backtrack != nil && t.links[node].firstChild != 0 && !slices.Contains(t.PathNodes(t.event(steps).Node), node) {
		return t.backtrack
	}
	return t.Nodes[node].Status
}
