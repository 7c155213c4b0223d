package puzzle

// A Search is one way to look for the solution.
type Search struct{}
