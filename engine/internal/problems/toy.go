//go:build toyfamily

package problems

import "github.com/noripan/noripan/engine/internal/problems/toy"

// The browser tests build the engine with this tag, to show that the page plays
// a family that it has never heard of.
func init() { Families = append(Families, toy.Family) }
