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

// Attempts are the choices that improved on the best so far, in the order in which a search tried them.
type Attempts struct {
	// Summary says how many were tried in all.
	Summary Text
	// Shown has at least one attempt, and never very many.
	Shown []Attempt
}

// An Attempt is one choice, as a Case whose solution plays it.
type Attempt struct {
	Case
	// Number counts from 1. Score is -1 if the choice fails.
	Number, Score int
	// End draws the board after its last step.
	End func() Scene
}
