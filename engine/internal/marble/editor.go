package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var editor = &puzzle.Editor{}
