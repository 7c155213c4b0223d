package follow

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var bottomFirst = text{EN: "%s, from the bottom up", KO: "%s(아래부터)"}

func cellOf(row []int) puzzle.Cell { return puzzle.Cell{Row: row[0], Col: row[1]} }

// unshared returns the rows that only the first has, and those that only the second has.
func unshared(want, got [][]int) (missing, extra [][]int) {
	extra = slices.Clone(got)
	for _, row := range want {
		if at := slices.IndexFunc(extra, func(other []int) bool { return slices.Equal(row, other) }); at >= 0 {
			extra = slices.Delete(extra, at, at+1)
		} else {
			missing = append(missing, row)
		}
	}
	return missing, extra
}

// roles say what a scene shows of a piece's numbers. Each is a column of the rules' variable, or 0.
type roles struct {
	level, label, facing int
	directions           map[int]puzzle.Direction
}

// countShapes counts the pieces of each shape that stand on the variable's cells. Its own are the most common.
func (k *contrast) countShapes() map[puzzle.Shape]int {
	counts := map[puzzle.Shape]int{}
	for _, e := range k.examples {
		v := k.part.variableIn(e.state)
		rows := rowsOf(v.Values, v.Width)
		for _, p := range e.scene.Pieces {
			if slices.ContainsFunc(rows, func(row []int) bool { return cellOf(row) == p.Cell }) {
				counts[p.Shape]++
			}
		}
	}
	return counts
}

// drawnAs returns the index of the scene's piece for each of the variable's rows, or -1.
func drawnAs(rows [][]int, scene puzzle.Scene, shapes map[puzzle.Shape]int) (pieces []int) {
	for i, row := range rows {
		best, bestScore := -1, -1
		for j, p := range scene.Pieces {
			score := 0
			if label, err := strconv.Atoi(p.Label); err == nil && slices.Contains(row[2:], label) {
				score = 1
			}
			if p.ID == i+1 && (p.Label == "" || p.Label == strconv.Itoa(i+1)) {
				score = 2
			}
			if score += 3 * shapes[p.Shape]; p.Cell == cellOf(row) && score > bestScore && !slices.Contains(pieces, j) {
				best, bestScore = j, score
			}
		}
		pieces = append(pieces, best)
	}
	return pieces
}

// rolesOf gives a role only to a column that alone can have it.
func (k *contrast) rolesOf(shapes map[puzzle.Shape]int) (r roles) {
	var rows [][]int
	var pieces []puzzle.Piece
	for _, e := range k.examples {
		v := k.part.variableIn(e.state)
		all := rowsOf(v.Values, v.Width)
		for i, at := range drawnAs(all, e.scene, shapes) {
			isAlone := !slices.ContainsFunc(all, func(other []int) bool { return &other[0] != &all[i][0] && cellOf(other) == cellOf(all[i]) })
			if at >= 0 && (isAlone || e.scene.Pieces[at].Shape == puzzle.Chip) {
				rows, pieces = append(rows, all[i]), append(pieces, e.scene.Pieces[at])
			}
		}
	}
	only := func(fits func(column, n int, p puzzle.Piece) bool) (found int) {
		for column := 2; len(rows) > 0 && column < len(rows[0]); column++ {
			if !slices.EqualFunc(rows, pieces, func(row []int, p puzzle.Piece) bool { return fits(column, row[column], p) }) {
				continue
			}
			if found > 0 {
				return 0
			}
			found = column
		}
		return found
	}
	r.level = only(func(_, n int, p puzzle.Piece) bool { return p.Shape == puzzle.Chip && p.Level == n })
	r.label = only(func(_, n int, p puzzle.Piece) bool { return p.Label == strconv.Itoa(n) })
	// A direction's number is the same for all pieces that face that way, and no other has it.
	numbers, directions := map[[2]int]int{}, map[[2]int]puzzle.Direction{}
	r.facing = only(func(column, n int, p puzzle.Piece) bool {
		byNumber, byDirection := [2]int{column, n}, [2]int{column, int(p.Facing)}
		if _, seen := numbers[byDirection]; !seen && directions[byNumber] == 0 {
			numbers[byDirection], directions[byNumber] = n, p.Facing
		}
		return column != r.level && column != r.label && p.Facing != 0 && directions[byNumber] == p.Facing
	})
	r.directions = map[int]puzzle.Direction{}
	for key, direction := range directions {
		if key[0] == r.facing {
			r.directions[key[1]] = direction
		}
	}
	return r
}

// pieceRows are a part's pieces. A single column is filled up with the cells and numbers of the rules.
func (k *contrast) pieceRows() (p part, want, got [][]int) {
	if k.part.form == piecesForm {
		return k.part, rowsOf(k.want, k.part.width()), rowsOf(k.got, k.part.width())
	}
	p = part{key: k.part.key, form: piecesForm, columns: []int{pieceNumber, k.part.n}}
	numbers := p.of(k.examples[0].state)
	want, got = rowsOf(numbers, p.width()), rowsOf(numbers, p.width())
	for i, n := range k.got {
		got[i][3] = n
	}
	return p, want, got
}

// drawPieces takes the pieces that the program lacks off the scene, and puts its own in their place.
func (k *contrast) drawPieces() {
	p, want, got := k.pieceRows()
	missing, extra := unshared(want, got)
	shapes := k.countShapes()
	r := k.rolesOf(shapes)
	k.describePieces(p, r, want, got, slices.Concat(missing, extra))
	for _, row := range missing {
		k.flag(&k.Right, cellOf(row))
	}
	// The sentence is about the first cell that lacks a piece, so what the program has there is flagged too.
	for _, row := range got {
		if len(missing) > 0 && cellOf(row) == cellOf(missing[0]) {
			k.flag(&k.Wrong, cellOf(row))
		}
	}
	for _, row := range extra {
		k.flag(&k.Wrong, cellOf(row))
	}
	if len(k.Right) == 0 {
		k.Right = k.Wrong
	} else if len(k.Wrong) == 0 {
		k.Wrong = k.Right
	}

	right := k.examples[0].scene.Pieces
	drawn := drawnAs(rowsOf(k.variable.Values, k.variable.Width), k.examples[0].scene, shapes)
	if len(right) == 0 || slices.Contains(drawn, -1) {
		k.replaceMark()
		return
	}
	// A mark that runs to a piece would join it to the right game's cells.
	k.scene.Marks = slices.DeleteFunc(k.scene.Marks, func(m puzzle.Mark) bool { return m.Piece != 0 })
	var lifted []int
	for i, row := range want {
		if at := slices.IndexFunc(missing, func(other []int) bool { return slices.Equal(row, other) }); at >= 0 {
			missing, lifted = slices.Delete(missing, at, at+1), append(lifted, i)
			k.scene.Pieces = slices.DeleteFunc(k.scene.Pieces, func(piece puzzle.Piece) bool { return piece.ID == right[drawn[i]].ID })
		}
	}
	for _, row := range extra {
		// It is the right piece of the same number, or else perhaps the only one that is missing.
		model, isKnown := puzzle.Piece{Shape: puzzle.Ball}, false
		if at := slices.Index(p.columns, pieceNumber); at >= 0 && row[2+at] >= 0 && row[2+at] < len(drawn) {
			model, isKnown = right[drawn[row[2+at]]], true
		} else if len(lifted) > 0 {
			model, isKnown = right[drawn[lifted[0]]], len(lifted) == 1 && len(extra) == 1
		} else if len(drawn) > 0 {
			model = right[drawn[0]]
		}
		k.place(model, isKnown, row, p, r)
	}
	closeGaps(k.scene.Pieces)
}

// closeGaps lets a chip drop where the program lacks one below it.
func closeGaps(pieces []puzzle.Piece) {
	before := slices.Clone(pieces)
	for i, piece := range before {
		if piece.Shape != puzzle.Chip {
			continue
		}
		pieces[i].Level = 0
		for j, other := range before {
			if other.Cell == piece.Cell && (other.Level < piece.Level || other.Level == piece.Level && j < i) {
				pieces[i].Level++
			}
		}
	}
}

func (k *contrast) place(piece puzzle.Piece, isKnown bool, row []int, p part, r roles) {
	if piece.Cell = cellOf(row); !k.isOnBoard(piece.Cell) {
		return
	}
	if !isKnown {
		piece.Label, piece.Facing = "", 0
	}
	if piece.ID == 0 || slices.ContainsFunc(k.scene.Pieces, func(other puzzle.Piece) bool { return other.ID == piece.ID }) {
		if piece.Tone == puzzle.Varied {
			piece.Tone = puzzle.Colour(piece.ID - 1)
		}
		piece.ID = k.newID()
	}
	if piece.Shape == puzzle.Chip && k.part.form == piecesForm {
		piece.Level = 0
		for _, other := range k.scene.Pieces {
			if other.Cell == piece.Cell {
				piece.Level = max(piece.Level, other.Level+1)
			}
		}
	}
	for i, column := range p.columns {
		switch n := row[2+i]; column {
		case r.level:
			piece.Level = max(0, min(n, len(k.got)))
		case r.label:
			piece.Label = strconv.Itoa(n)
		case r.facing:
			piece.Facing = r.directions[n]
		}
	}
	k.scene.Pieces = append(k.scene.Pieces, piece)
}

// replaceMark is for cells that the problem draws as one mark. The program's are shaded instead.
func (k *contrast) replaceMark() {
	width := k.part.width()
	if width == 0 {
		return
	}
	want := rowsOf(k.want, width)
	count := len(k.scene.Marks)
	k.scene.Marks = slices.DeleteFunc(k.scene.Marks, func(m puzzle.Mark) bool {
		return len(m.Cells) == len(want) && !slices.ContainsFunc(want, func(row []int) bool { return !slices.Contains(m.Cells, cellOf(row)) })
	})
	tint := puzzle.Mark{Shape: puzzle.Tint, Tone: puzzle.Orange}
	for _, row := range rowsOf(k.got, width) {
		if k.isOnBoard(cellOf(row)) {
			tint.Cells = append(tint.Cells, cellOf(row))
		}
	}
	if len(tint.Cells) > 0 && (count > len(k.scene.Marks) || k.part.form == piecesForm) {
		k.scene.Marks = append(k.scene.Marks, tint)
	}
}

// describePieces tells what stands on the first cell that differs, or where a lone piece is.
func (k *contrast) describePieces(p part, r roles, want, got, differing [][]int) {
	c := cellOf(differing[0])
	if len(want) == 1 && len(got) == 1 && cellOf(want[0]) != cellOf(got[0]) {
		k.Why = shouldBe.With(k.variable.Name, k.cellName(cellOf(want[0])), k.cellName(cellOf(got[0])))
		return
	}
	// Directions are all arrows, or all numbers.
	if at := slices.Index(p.columns, r.facing); at >= 0 && slices.ContainsFunc(slices.Concat(want, got), func(row []int) bool {
		return cellOf(row) == c && r.directions[row[2+at]] == 0
	}) {
		r.facing = 0
	}
	name, level := onCell.With(k.variable.Name, k.cellName(c)), slices.Index(p.columns, r.level)
	describe := func(rows [][]int) text {
		rows = slices.DeleteFunc(slices.Clone(rows), func(row []int) bool { return cellOf(row) != c })
		puzzle.Sort(rows, slices.Compare)
		if level >= 0 {
			puzzle.Sort(rows, func(a, b []int) int { return a[2+level] - b[2+level] })
		}
		names := make([]string, len(rows))
		for i, row := range rows {
			names[i] = r.name(row, p, i)
		}
		switch {
		case len(rows) == 0:
			return nothingText
		case len(p.columns) == 0:
			return text{EN: "%d", KO: "%d개"}.With(len(rows))
		case level >= 0:
			return text{EN: "[%s]", KO: "[%s]"}.With(strings.Join(names, " "))
		default:
			// Their order in the cell is not compared.
			return text{EN: "{%s}", KO: "{%s}"}.With(strings.Join(names, ", "))
		}
	}
	if level >= 0 {
		name = bottomFirst.With(name)
	}
	k.Why = shouldBe.With(name, describe(want), describe(got))
}

// name writes a piece's numbers, but not a level that its place in a pile already shows.
func (r roles) name(row []int, p part, place int) string {
	var numbers []int
	arrow := ""
	for i, column := range p.columns {
		switch n := row[2+i]; {
		case column == pieceNumber:
			numbers = append(numbers, n+1)
		case column == r.facing:
			arrow = r.directions[n].Arrow()
		case column != r.level || n != place:
			numbers = append(numbers, n)
		}
	}
	if name := joined(numbers, "/") + arrow; name != "" {
		return name
	}
	return "•"
}
