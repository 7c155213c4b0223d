// Package explore turns a search tree into steps to watch, and says which nodes exist at each step. It
// knows no game.
package explore

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Playback is a search, step by step. Each node after the start is a step, as is
// each backtrack, and the last step is the conclusion. It is not safe for concurrent use.
type Playback struct {
	puzzle.Tree
	backtrack *puzzle.NodeStatus
	start     puzzle.State
	links     []link
	// events[0] is the start, so events[n] is the moment after n steps.
	events []event
	// levels holds the nodes at each depth, for a search that keeps them all.
	levels [][]int
	states map[int]puzzle.State
}

// A link places a node in the tree. 0 means no child or sibling, since node 0 is the root.
type link struct{ depth, firstChild, nextSibling int }

type kind uint8

const (
	trying kind = iota
	backtracking
	concluding
)

// Progress is how far a search has come.
type Progress struct {
	// Node is the one on the board, and Best the best win so far, or 0.
	Node, Best int
	Visited    int
}

type event struct {
	Progress
	kind kind
	// newest is the last node tried.
	newest int
	// A turn is one level of a breadth-first search, or the steps up to the next better win.
	turn int
}

// New lays out the steps of a tree that the search made from this start.
func New(search puzzle.Search, tree puzzle.Tree, start puzzle.State) *Playback {
	t := &Playback{Tree: tree, backtrack: search.Backtrack, start: start}
	t.linkNodes()
	t.listEvents()
	return t
}

func (t *Playback) linkNodes() {
	t.links = make([]link, len(t.Nodes))
	for node := len(t.Nodes) - 1; node > 0; node-- {
		parent := &t.links[t.Nodes[node].Parent]
		t.links[node].nextSibling, parent.firstChild = parent.firstChild, node
	}
	t.levels = [][]int{{0}}
	for node := 1; node < len(t.Nodes); node++ {
		depth := t.links[t.Nodes[node].Parent].depth + 1
		if t.links[node].depth = depth; t.backtrack != nil {
			continue
		}
		if depth == len(t.levels) {
			t.levels = append(t.levels, nil)
		}
		t.levels[depth] = append(t.levels[depth], node)
	}
}

func (t *Playback) listEvents() {
	t.events = make([]event, 1, len(t.Nodes)+t.Visited+1)
	now := event{turn: 1}
	add := func(kind kind, node int) {
		now.kind, now.Node = kind, node
		t.events = append(t.events, now)
	}
	// deepest is the node whose moves a backtracking search is trying.
	deepest := 0
	backtrackTo := func(node int) {
		for t.backtrack != nil && deepest != node {
			deepest = t.Nodes[deepest].Parent
			add(backtracking, deepest)
		}
	}
	for node := 1; node < len(t.Nodes); node++ {
		n := t.Nodes[node]
		if backtrackTo(n.Parent); t.links[node].firstChild != 0 {
			deepest = node
		}
		if t.links[n.Parent].firstChild == node {
			now.Visited++
		}
		if t.backtrack == nil {
			now.turn = t.links[node].depth
		}
		if n.Status.Rating == puzzle.Best {
			now.Best = node
		}
		now.newest = node
		if add(trying, node); now.Best == node {
			now.turn++
		}
	}
	backtrackTo(0)
	add(concluding, now.Best)
}

// Total is the number of steps.
func (t *Playback) Total() int { return len(t.events) - 1 }

func (t *Playback) event(steps int) event { return t.events[min(max(steps, 0), t.Total())] }

// ProgressAt is the progress after so many steps.
func (t *Playback) ProgressAt(steps int) Progress { return t.event(steps).Progress }

// StepOf is the step that tried a node.
func (t *Playback) StepOf(node int) int {
	step, _ := slices.BinarySearchFunc(t.events, node, func(e event, node int) int { return e.newest - node })
	return step
}

// PathNodes lists the nodes from the start down to this one.
func (t *Playback) PathNodes(node int) []int {
	nodes := make([]int, t.links[node].depth+1)
	for ; node != 0; node = t.Nodes[node].Parent {
		nodes[t.links[node].depth] = node
	}
	return nodes
}

// Path spells the moves that lead to a node.
func (t *Playback) Path(node int) string { return t.spell(t.PathNodes(node)[1:]) }

func (t *Playback) spell(nodes []int) string {
	var path []byte
	for _, n := range nodes {
		path = append(path, t.Nodes[n].Move...)
	}
	return string(path)
}

// keptStates bounds what is remembered of the nodes that have been looked at.
const keptStates = 2048

// StateOf plays the moves that lead to a node.
func (t *Playback) StateOf(node int) puzzle.State {
	if node == 0 {
		return t.start
	}
	if state, ok := t.states[node]; ok {
		return state
	}
	state, _ := t.StateOf(t.Nodes[node].Parent).Apply(t.Nodes[node].Move)
	if t.states == nil || len(t.states) == keptStates {
		t.states = map[int]puzzle.State{}
	}
	t.states[node] = state
	return state
}
