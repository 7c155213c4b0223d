package puzzle

// A Choice is a move that a player may make.
type Choice struct{}
