package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// mostBoardRows keeps a drawn board on the screen with the rest of the report.
const mostBoardRows = 12

var boardLabel = text{EN: "Board", KO: "보드"}

// glyphs tell shapes apart without colour. Any other tile is a dot, and any other piece its label, or an @.
var glyphs = map[puzzle.Shape]string{
	puzzle.Striped: "/", puzzle.Crossed: "x", puzzle.Block: "#", puzzle.Bricks: "%", puzzle.Pit: "O",
	puzzle.Speckled: ":", puzzle.Vent: "=", puzzle.Void: " ", puzzle.Apple: "*", puzzle.Germ: "*", puzzle.HollowGerm: "o",
	puzzle.Shark: "@", puzzle.Cube: "@",
}

// shades are a pale and a strong colour of the terminal's 256. Both the text and its ground are set,
// so that a board reads the same in a dark and a light terminal.
var shades = map[puzzle.Tone]struct{ pale, strong int }{
	"": {255, 235}, puzzle.Red: {217, 160}, puzzle.Blue: {153, 26}, puzzle.Green: {157, 28}, puzzle.Gold: {229, 136},
	puzzle.Orange: {223, 166}, puzzle.Purple: {183, 91}, puzzle.Brown: {187, 94}, puzzle.Grey: {250, 240},
}

// A patch is what one cell shows.
type patch struct {
	text        string
	ink, ground int
}

func tilePatch(tile puzzle.Tile) patch {
	shade := cmp.Or(shades[tile.Tone], shades[""])
	if tile.Shape == puzzle.Block {
		return patch{glyphs[tile.Shape], 248, 240}
	}
	return patch{cmp.Or(glyphs[tile.Shape], "."), shade.strong, shade.pale}
}

// with puts pieces on a cell, the lowest first.
func (p patch) with(pieces ...puzzle.Piece) patch {
	p.text = ""
	for _, piece := range pieces {
		name := glyphs[piece.Shape] + piece.Label
		p.text += cmp.Or(name, "@") + piece.Facing.Arrow()
		p.ink = cmp.Or(shades[piece.Tone], shades[""]).strong
	}
	return p
}

// under keeps a tile's glyph beside the pieces on it, where no colour shows through.
func (s screen) under(tile patch, pieces []puzzle.Piece) patch {
	covered := tile.with(pieces...)
	if !s.colours && strings.ContainsAny(tile.text, "/x") {
		covered.text = tile.text + covered.text
	}
	return covered
}

func (s screen) patchAt(scene puzzle.Scene, cell puzzle.Cell) patch {
	i := cell.Row*scene.Cols + cell.Col
	var tile puzzle.Tile
	if len(scene.Tiles) > 0 {
		tile = scene.Tiles[i]
	}
	hasNumber := len(scene.Numbers) > 0 && scene.Numbers[i] > 0
	if hasNumber {
		tile.Tone = cmp.Or(tile.Tone, scene.Heat.Tone)
	}
	p := tilePatch(tile)
	if hasNumber {
		p.text = strconv.Itoa(int(scene.Numbers[i]))
	}
	pieces := slices.DeleteFunc(slices.Clone(scene.Pieces), func(piece puzzle.Piece) bool { return piece.Cell != cell || piece.Gone })
	if len(pieces) == 0 {
		return p
	}
	slices.SortStableFunc(pieces, func(a, b puzzle.Piece) int { return a.Level - b.Level })
	return s.under(p, pieces)
}

// show centres a patch in so many columns.
func (s screen) show(p patch, columns int) string {
	spare := columns - columnsOf(p.text)
	return s.paint(style(fmt.Sprintf("38;5;%d;48;5;%d", p.ink, p.ground)), strings.Repeat(" ", spare-spare/2)+p.text+strings.Repeat(" ", spare/2))
}

// board draws a scene with numbered rows and columns. It gives nothing for one that is too large.
func (s screen) board(scene puzzle.Scene) (lines []string) {
	if scene.Rows > mostBoardRows {
		return nil
	}
	var patches []patch
	width, first := 3, 1
	if scene.FromZero {
		first = 0
	}
	for i := range scene.Rows * scene.Cols {
		patches = append(patches, s.patchAt(scene, puzzle.Cell{Row: i / scene.Cols, Col: i % scene.Cols}))
		width = max(width, columnsOf(patches[i].text)+1)
	}
	const rowNumber = "%2d "
	top := "   "
	if labelColumns+len(top)+width*scene.Cols > s.columns {
		return nil
	}
	for col := range scene.Cols {
		top += screen{}.show(patch{text: strconv.Itoa(first + col)}, width)
	}
	lines = []string{s.paint(faint, strings.TrimRight(top, " "))}
	for row := range scene.Rows {
		line := []string{s.paint(faint, fmt.Sprintf(rowNumber, first+row))}
		for _, p := range patches[row*scene.Cols:][:scene.Cols] {
			line = append(line, s.show(p, width))
		}
		lines = append(lines, strings.TrimRight(strings.Join(line, ""), " "))
	}
	return lines
}

// board draws how a counterexample starts, and the legend of the tiles that it has.
func (p printout) board(input string) {
	if len(input) > longestInput {
		return
	}
	scene := p.caseOf(input).Start().Scene()
	lines := p.outScreen.board(scene)
	if lines == nil {
		return
	}
	for _, entry := range p.family.Legend {
		if tile := entry.Tile; tile != nil && glyphs[tile.Shape] != "" && slices.Contains(scene.Tiles, *tile) {
			lines = append(lines, "   "+p.outScreen.show(tilePatch(*tile), 3)+" "+p.outScreen.paint(faint, entry.Meaning.In(p.lang)))
		}
	}
	p.print("")
	label := boardLabel
	for _, line := range lines {
		p.print(p.label(label) + line)
		label = text{}
	}
}
