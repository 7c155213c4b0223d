package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var searches = []puzzle.Search{{}}
