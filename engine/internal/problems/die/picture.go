package die

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	numberName = text{EN: "a number", KO: "수가 적힌 칸"}
	topName    = text{EN: "Top face", KO: "윗면의 수"}
	doneName   = text{EN: "Commands", KO: "명령"}
	netName    = text{EN: "The die, unfolded", KO: "주사위 전개도"}

	// net has the place of each side in the inset. Beside the bottom face, under stands for the die's cell.
	net   = [6]puzzle.Cell{top: {Row: 1, Col: 1}, north: {Col: 1}, east: {Row: 1, Col: 2}, west: {Row: 1}, south: {Row: 2, Col: 1}, bottom: {Row: 3, Col: 1}}
	under = puzzle.Cell{Row: 3, Col: 3}
	tones = [6]puzzle.Tone{top: puzzle.Red, north: puzzle.Grey, east: puzzle.Grey, west: puzzle.Grey, south: puzzle.Grey, bottom: puzzle.Gold}
	// cellTone is pale, so that the die stands out.
	cellTone = puzzle.Colour(1)

	legend = []puzzle.LegendEntry{
		{Piece: new(cube(puzzle.Cell{}, 0, 5)), Meaning: text{EN: "die, with its top face", KO: "주사위(숫자는 윗면)"}},
		{Tile: &puzzle.Tile{Shape: puzzle.Flat, Tone: cellTone}, Meaning: numberName},
	}
)

func cube(at puzzle.Cell, facing puzzle.Direction, onTop int) puzzle.Piece {
	return puzzle.Piece{ID: 1, Cell: at, Facing: facing, Label: strconv.Itoa(onTop), Shape: puzzle.Cube, Tone: puzzle.Red}
}

func draw(s *state) puzzle.Scene {
	scene := s.board.Numbered(cellTone, 9)
	// A mistake may take the die off the map.
	if s.board.Has(s.at) {
		scene.Pieces, scene.Focus = []puzzle.Piece{cube(s.at, s.facing, s.numbers[top])}, new(s.at)
	}
	scene.Counters = []puzzle.Counter{{Name: doneName, Value: s.done, Most: len(s.commands)}}
	scene.Inset = &puzzle.Inset{Title: netName, Scene: drawNet(s)}
	return scene
}

func drawNet(s *state) puzzle.Scene {
	grid := kit.NewGrid(4, 4)
	grid.Set(under, s.cell())
	scene := grid.Numbered(cellTone, 9)
	// The faces of the column go round: one that leaves at an end comes in at the other.
	scene.Wraps = true
	scene.Tiles = slices.Repeat([]puzzle.Tile{{Shape: puzzle.Void}}, len(grid.Values))
	scene.Tiles[grid.Index(under)].Shape = puzzle.Flat
	for side, at := range net {
		scene.Tiles[grid.Index(at)].Shape = puzzle.Flat
		scene.Pieces = append(scene.Pieces, puzzle.Piece{
			ID: s.ids[side], Cell: at, Label: strconv.Itoa(s.numbers[side]), Shape: puzzle.Square, Tone: tones[side],
		})
	}
	scene.Marks = []puzzle.Mark{
		kit.Caption(text{EN: "top", KO: "윗면"}, "", net[top]),
		kit.Caption(text{EN: "bottom", KO: "바닥면"}, "", net[bottom]),
		kit.Caption(text{EN: "cell", KO: "칸"}, "", under),
	}
	switch s.copied {
	case takes:
		scene.Marks = append(scene.Marks, kit.Mark(puzzle.Flow, puzzle.Green, under, net[bottom]))
	case stamps:
		scene.Marks = append(scene.Marks, kit.Mark(puzzle.Flow, puzzle.Gold, net[bottom], under))
	}
	return scene
}

var (
	compass = [...]text{
		puzzle.Right: {EN: "east", KO: "동쪽"}, puzzle.Left: {EN: "west", KO: "서쪽"},
		puzzle.Up: {EN: "north", KO: "북쪽"}, puzzle.Down: {EN: "south", KO: "남쪽"},
	}

	takes = &kit.Rule{ID: "take", Name: text{EN: "Cell to die", KO: "칸에서 주사위로"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The die rolls %s onto %s, and the cell's %d goes to its bottom face. The top shows %d.",
		KO: "주사위가 %s으로 굴러 %s에 놓입니다. 칸의 수(%d)가 바닥면으로 옮겨 갑니다. 윗면은 %d입니다.",
	}}
	stamps = &kit.Rule{ID: "stamp", Name: text{EN: "Die to cell", KO: "주사위에서 칸으로"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The die rolls %s onto %s, which holds 0 and so gets the %d of the bottom face. The top shows %d.",
		KO: "주사위가 %s으로 굴러 %s에 놓입니다. 칸이 0이라 바닥면의 수(%d)가 칸에 복사됩니다. 윗면은 %d입니다.",
	}}
	blocked = &kit.Rule{ID: "blocked", Name: text{EN: "Blocked", KO: "무시된 명령"}, Motion: puzzle.Bump, Sentence: text{
		EN: "A roll to the %s would leave the map, so the command is refused.",
		KO: "%s으로 굴리면 지도를 벗어나므로 이 명령은 무시합니다.",
	}}

	tally = text{
		EN: "Of %s, %d rolled the die and printed its top face. Refused at the edge, without output: %d.",
		KO: "명령 %s 중 %d개는 주사위를 굴려 윗면을 출력합니다. 지도를 벗어나 출력 없이 무시된 명령은 %d개입니다.",
	}
)
