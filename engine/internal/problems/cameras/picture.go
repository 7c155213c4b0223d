package cameras

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	wallTile  = puzzle.Tile{Shape: puzzle.Block}
	darkTile  = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Grey}
	blindTile = puzzle.Tile{Shape: puzzle.Crossed, Tone: puzzle.Red}
	litTile   = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Gold}

	wallName  = text{EN: "wall", KO: "벽"}
	blindName = text{EN: "Blind cells", KO: "사각지대"}

	legend = []puzzle.LegendEntry{
		{Piece: new(camera{kind: 3, isAimed: true}.piece(1)), Meaning: text{EN: "camera and its type", KO: "CCTV와 번호"}},
		{Tile: &litTile, Meaning: text{EN: "watched by so many rays", KO: "감시 중(수는 시선의 개수)"}},
		{Tile: &blindTile, Meaning: text{EN: "blind", KO: "사각지대"}},
		{Tile: &wallTile, Meaning: wallName},
	}
)

func (cam camera) piece(id int) puzzle.Piece {
	piece := puzzle.Piece{
		ID: id, Cell: cam.Cell, Shape: puzzle.Camera, Tone: puzzle.Grey, Label: strconv.Itoa(cam.kind),
		Facing: direction(cam.facing), Sides: types[cam.kind].sides, Gone: cam.isErased,
	}
	if cam.isAimed {
		piece.Tone = puzzle.Blue
	}
	return piece
}

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{
		Rows: s.office.Rows, Cols: s.office.Cols, Numbers: make([]int32, len(s.office.Values)), Heat: puzzle.Heat{Tone: puzzle.Gold, Most: 9},
		Marks: slices.Clone(s.beams), Focus: s.focus, Counters: []puzzle.Counter{{Name: blindName, Value: s.blind}},
	}
	for i, kind := range s.office.Values {
		tile := puzzle.Tile{Shape: puzzle.Flat}
		switch rays := s.rays.Values[i]; {
		case kind == wall:
			tile = wallTile
		case kind != empty:
		case rays > 0:
			tile, scene.Numbers[i] = litTile, int32(rays)
		case s.isCounted:
			tile = blindTile
		default:
			tile = darkTile
		}
		scene.Tiles = append(scene.Tiles, tile)
	}
	for i, cam := range s.cameras {
		scene.Pieces = append(scene.Pieces, cam.piece(i+1))
	}
	return scene
}

// turn shows a camera taking its facing. The beams that are already there do not grow again.
func (s *state) turn(cam *camera, facing int, isErased bool, log *kit.Log) {
	for i := range s.beams {
		s.beams[i].Rings = nil
	}
	cam.facing, cam.isAimed, cam.isErased, s.focus = facing, !isErased, isErased, new(cam.Cell)
	log.Frame(puzzle.Slide)
}

func (s *state) addBeam(cam *camera, side int, crossed []int) {
	beam := puzzle.Mark{Shape: puzzle.Beam, Tone: puzzle.Orange, Facing: direction(side), Cells: []puzzle.Cell{cam.Cell}}
	for _, at := range crossed {
		beam.Cells = append(beam.Cells, s.office.Cell(at))
	}
	beam.Rings = slices.Repeat([]int{1}, len(beam.Cells))
	s.beams = append(s.beams, beam)
}

func listOf(ways []text) text {
	if len(ways) == 1 {
		return ways[0]
	}
	joined := text{EN: "%s, %s", KO: "%s, %s"}
	if len(ways) == 2 {
		joined.EN = "%s and %s"
	}
	return joined.With(ways[0], listOf(ways[1:]))
}

var (
	aims = &kit.Rule{ID: "aim", Name: text{EN: "Turn a camera", KO: "CCTV 돌리기"}, Motion: puzzle.Spread, Sentence: text{
		EN: "The type %d camera at %s looks %s. Newly watched: %d. Still blind: %d.",
		KO: "%[2]s의 %[1]d번 CCTV가 %[3]s을 봅니다. 새로 감시하는 칸은 %[4]d개, 남은 사각지대는 %[5]d칸입니다.",
	}}
	erased = &kit.Rule{ID: "erased", Name: text{EN: "Skip an erased camera", KO: "지워진 CCTV 건너뜀"}, Motion: puzzle.Hold, Sentence: text{
		EN: "An earlier ray has overwritten the type %d camera at %s, so it casts none.",
		KO: "%[2]s의 %[1]d번 CCTV는 앞선 감시 표시에 덮여서 아무것도 감시하지 않습니다.",
	}}
	counts = &kit.Rule{ID: "count", Name: text{EN: "Count the blind cells", KO: "사각지대 세기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "No camera is left to turn. Empty cells that no ray crosses: %d.",
		KO: "더 돌릴 CCTV가 없습니다. 어느 시선도 닿지 않는 빈칸은 %d개입니다.",
	}}

	leaves = text{EN: "These facings leave %s.", KO: "이 방향으로 두면 사각지대가 %s 남습니다."}
)
