package puzzle

// An Editor changes the boards of a family.
type Editor struct{}
