package wire

import (
	"reflect"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A change is the difference from the previous Scene, as web/client/changes.js reads it. Marks,
// counters and the focus are always whole.
type change struct {
	Motion puzzle.Motion `json:"motion,omitempty"`
	// With Ground, the tiles and numbers start afresh.
	Ground *ground `json:"ground,omitempty"`
	// Tiles holds for each run of changed cells: the gap before it, its length and its kind.
	Tiles *list[puzzle.Tile] `json:"tiles,omitempty"`
	// Numbers holds for each run of changed cells: the gap before it, its length and its numbers.
	Numbers packed `json:"numbers,omitempty"`
	// Pieces holds for each piece its index before, or -1 and then its kind, id, row, column, level and size.
	Pieces *list[puzzle.Piece] `json:"pieces,omitempty"`
	// Marks holds for each mark its kind, how many cells it has, and their rows and columns.
	Marks    *list[puzzle.Mark] `json:"marks,omitempty"`
	Counters []counter          `json:"counters,omitempty"`
	Inset    *inset             `json:"inset,omitempty"`
	Focus    *puzzle.Cell       `json:"focus,omitempty"`
}

type ground struct {
	Rows      int         `json:"rows"`
	Cols      int         `json:"cols"`
	Margin    int         `json:"margin"`
	Wraps     bool        `json:"wraps"`
	FromZero  bool        `json:"fromZero"`
	HidesRows bool        `json:"hidesRows,omitempty"`
	HidesCols bool        `json:"hidesCols,omitempty"`
	Heat      puzzle.Heat `json:"heat,omitzero"`
	Tiled     bool        `json:"tiled,omitempty"`
	Numbered  bool        `json:"numbered,omitempty"`
}

type counter struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Most  int    `json:"most"`
}

type inset struct {
	Title  string `json:"title"`
	Change change `json:"change"`
}

// A list packs the fields that differ from one thing to the next. All others, and so any new field,
// cross as JSON once for each kind of thing.
type list[T any] struct {
	Kinds  []T      `json:"kinds,omitempty"`
	Packed packed   `json:"packed,omitempty"`
	Labels []string `json:"labels,omitempty"`
}

func groundOf(s puzzle.Scene) ground {
	return ground{s.Rows, s.Cols, s.Margin, s.Wraps, s.FromZero, s.HidesRows, s.HidesCols, s.Heat, len(s.Tiles) > 0, len(s.Numbers) > 0}
}

// diff gives a whole scene if before is the zero Scene.
func diff(before, after puzzle.Scene, lang puzzle.Lang) change {
	c := change{Pieces: diffPieces(before.Pieces, after.Pieces), Marks: packMarks(after.Marks, lang), Focus: after.Focus}
	if g := groundOf(after); g != groundOf(before) || g == (ground{}) {
		c.Ground, before.Tiles, before.Numbers = &g, nil, make([]int32, len(after.Numbers))
	}
	c.Tiles, c.Numbers = diffTiles(before.Tiles, after.Tiles), diffNumbers(before.Numbers, after.Numbers)
	for _, each := range after.Counters {
		c.Counters = append(c.Counters, counter{each.Name.In(lang), each.Value, each.Most})
	}
	if after.Inset != nil {
		if before.Inset == nil {
			before.Inset = &puzzle.Inset{}
		}
		c.Inset = &inset{after.Inset.Title.In(lang), diff(before.Inset.Scene, after.Inset.Scene, lang)}
	}
	return c
}

func diffTiles(before, after []puzzle.Tile) *list[puzzle.Tile] {
	var l list[puzzle.Tile]
	for at, end := 0, 0; at < len(after); {
		if before != nil && before[at] == after[at] {
			at++
			continue
		}
		from, kind := at, slices.Index(l.Kinds, after[at])
		if kind < 0 {
			kind, l.Kinds = len(l.Kinds), append(l.Kinds, after[at])
		}
		for at < len(after) && after[at] == after[from] {
			at++
		}
		l.Packed.add(from-end, at-from, kind)
		end = at
	}
	if l.Packed == nil {
		return nil
	}
	return &l
}

func diffNumbers(before, after []int32) (p packed) {
	for at, end := 0, 0; at < len(after); at++ {
		if before[at] == after[at] {
			continue
		}
		from := at
		for at < len(after) && before[at] != after[at] {
			at++
		}
		p.add(from-end, at-from)
		p = slices.Grow(p, 2*(at-from))
		for _, n := range after[from:at] {
			p.add(int(n))
		}
		end = at
	}
	return p
}

func diffPieces(before, after []puzzle.Piece) *list[puzzle.Piece] {
	if slices.Equal(before, after) {
		return nil
	}
	var l list[puzzle.Piece]
	indexes, kinds := make(map[int]int, len(before)), map[puzzle.Piece]int{}
	for i := range before {
		indexes[before[i].ID] = i
	}
	for _, piece := range after {
		if at, found := indexes[piece.ID]; found && before[at] == piece {
			l.Packed.add(at)
			continue
		}
		rest := piece
		rest.ID, rest.Cell, rest.Level, rest.Size, rest.Label = 0, puzzle.Cell{}, 0, 0, ""
		kind, found := kinds[rest]
		if !found {
			kind, l.Kinds = len(l.Kinds), append(l.Kinds, rest)
			kinds[rest] = kind
		}
		l.Packed.add(-1, kind, piece.ID, piece.Row, piece.Col, piece.Level, piece.Size)
		l.Labels = append(l.Labels, piece.Label)
	}
	return &l
}

func packMarks(marks []puzzle.Mark, lang puzzle.Lang) *list[puzzle.Mark] {
	if len(marks) == 0 {
		return nil
	}
	var l list[puzzle.Mark]
	// A Mark cannot be a map's key, so the likeliest kind is looked up and then compared.
	likeliest, rest := map[puzzle.Piece]int{}, new(puzzle.Mark)
	for _, mark := range marks {
		*rest = mark
		rest.Cells, rest.Label, rest.Caption = nil, "", puzzle.Text{}
		key := puzzle.Piece{Shape: mark.Shape, Tone: mark.Tone, Facing: mark.Facing}
		kind, found := likeliest[key]
		if !found || !reflect.DeepEqual(&l.Kinds[kind], rest) {
			kind, l.Kinds = len(l.Kinds), append(l.Kinds, *rest)
			likeliest[key] = kind
		}
		l.Packed.add(kind, len(mark.Cells))
		for _, cell := range mark.Cells {
			l.Packed.add(cell.Row, cell.Col)
		}
		if mark.Caption != (puzzle.Text{}) {
			mark.Label = mark.Caption.In(lang)
		}
		l.Labels = append(l.Labels, mark.Label)
	}
	return &l
}
