package puzzle

// A Search is one way to look for the solution.
type Search struct {
	// ID stands in links.
	ID   string
	Name Text
	// Backtrack is set for a search that holds only its current path. It is the
	// fate of a node once all its moves have been tried. Without it, the search
	// goes level by level.
	Backtrack *NodeStatus
	Run       func(Case) Tree
}

// A Tree is everything that a search tried on one case.
type Tree struct {
	// Nodes come in the order in which they were tried. The first is the start.
	Nodes []Node
	// Visited counts the nodes whose moves were tried.
	Visited int
	// Method tells how the search goes about this case, and Conclusion what it found.
	Method, Conclusion Text
}

// A Node is where one move from an earlier node led.
type Node struct {
	Parent int
	Move   Move
	Status *NodeStatus
}

// A NodeStatus is what a search makes of a node. The last one that is Best is its answer.
type NodeStatus struct {
	MovePreview
	// Sentence follows the node's path and a colon.
	Sentence Text
}
