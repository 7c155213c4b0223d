package puzzle

// A Mistake is a known way to get a problem wrong.
type Mistake struct {
	// ID is public.
	ID   string
	Name Text
	// Explanation says what goes wrong, and LookFor where that is in the code.
	Explanation, LookFor Text
	// Problems lists those whose answer it can change.
	Problems []*Problem
	// Variants has one entry for each way of making the mistake, and for each order of directions where
	// that matters.
	Variants []Variant
	// MixedVariants is how many of the last variants also contain a second mistake. They are ignored when
	// deciding whether a counterexample to that second mistake is ambiguous.
	MixedVariants int
}

// A Variant returns a case as a program with a mistake sees it. The result
// answers, accepts outputs and plays by the mistaken rules, and is Comparable. Its
// Answer is Crash where such a program would crash.
//
// Given the result of an earlier mistake of the family's list, it adds its own.
type Variant func(Case) Case

// Crash stands for the answer of a program that does not get as far as one. An empty answer is that of
// a program that ends well and prints nothing.
const Crash = "(crash)"

// Endless is a Case returned by a Variant that may be cut off for running too long.
type Endless interface {
	// NeverEnds reports whether that, and not a crash, is why its Answer is Crash.
	NeverEnds() bool
}
