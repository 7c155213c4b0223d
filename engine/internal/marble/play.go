package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var choices = []puzzle.Choice{{}}
