//go:build toyfamily

package catalog

import "github.com/noripan/noripan/engine/internal/toy"

// The browser tests build the engine with this tag, to show that the page plays
// a family that it has never heard of.
func init() { Families = append(Families, toy.Family) }
