package puzzle

// A Search is one way to look for the solution.
type Search struct {
	// ID is used in links.
	ID   string
	Name Text
	// Backtrack is set for a depth-first search, and is the status of a node once all its moves have been
	// tried. It is nil for a breadth-first search.
	Backtrack *NodeStatus
	Run       func(Case) Tree
}

// A Tree is everything that a search tried on one case.
type Tree struct {
	// Nodes come in the order in which they were tried. The first is the start.
	Nodes []Node
	// Visited counts the nodes whose moves were tried.
	Visited int
	// Method describes the search, and Conclusion what it found.
	Method, Conclusion Text
}

// A Node is where one move from an earlier node led.
type Node struct {
	Parent int
	Move   Move
	Status *NodeStatus
}

// A NodeStatus says what a search did with a node. The last node rated Best is the answer.
type NodeStatus struct {
	MovePreview
	// Sentence follows the node's path and a colon.
	Sentence Text
}
