//go:build !nojudge

package puzzle

// Judging is false in the engine that the page loads first. What only the judge
// needs stands behind it, and so is left out of that download.
const Judging = true
