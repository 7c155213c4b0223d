package cameras

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The cells between these are cameras.
const empty, wall = 0, 6

// A camera's type has rays on some sides, as in puzzle.Piece, and so many facings that differ.
var types = [wall]struct{ sides, facings int }{1: {0b0001, 4}, 2: {0b0101, 2}, 3: {0b0011, 4}, 4: {0b0111, 4}, 5: {0b1111, 1}}

var (
	officeField  = kit.Field{Key: "office", Name: text{EN: "the office", KO: "사무실"}}
	watchedField = kit.Field{Key: "watched", Name: text{EN: "the number of rays", KO: "시선의 수"}}
	blindField   = kit.Field{Key: "blind", Name: text{EN: "the number of blind cells", KO: "사각지대의 수"}}
)

// A choice has a facing for each camera: the quarter turns clockwise from up to its first ray.
type state struct {
	// office never changes. rays counts those that cross each cell.
	office, rays kit.Grid
	cameras      []camera
	blind        int
	// trail lists the cells that rays have crossed, as indexes, so that they can be undone.
	trail []int

	// These are only for the picture.
	beams     []puzzle.Mark
	focus     *puzzle.Cell
	isCounted bool
}

type camera struct {
	puzzle.Cell
	kind int
	// lines holds the cells in view on each side, as indexes.
	lines [4][]int
	// facing is only for the picture, as are isAimed and isErased.
	facing            int
	isAimed, isErased bool
}

func read(in *kit.Input) *state {
	side := kit.Between(1, 8).UpTo(20)
	rows, cols := in.Rows("N", side), in.Cols("M", side)
	s := &state{rays: kit.NewGrid(rows, cols), office: in.Grid(officeField, rows, cols,
		kit.Kind{Name: text{EN: "empty cell", KO: "빈칸"}, Values: kit.Exactly(empty)},
		kit.Kind{Name: text{EN: "camera", KO: "CCTV 카메라"}, Values: kit.Between(1, 5), Count: kit.Between(0, 8).UpTo(10), Percent: 30},
		kit.Kind{Name: wallName, Values: kit.Exactly(wall), Percent: 15})}
	for c, kind := range s.office.All() {
		if kind == empty {
			s.blind++
		} else if kind != wall {
			s.cameras = append(s.cameras, camera{Cell: c, kind: kind})
		}
	}
	return s
}

// rules holds the mistakes that a search makes.
type rules struct {
	cameraBlocks, watchedBlocks, passesWalls bool
	undoClears, erasesCameras, isGreedy      bool
	// reach, if set, gives the length of a ray for so many rows.
	reach func(rows int) int
	// The type lacksType, if any, never takes the facing lacksFacing.
	lacksType, lacksFacing int
	// order, if set, is that in which the facings are tried.
	order []int
}

func direction(side int) puzzle.Direction { return puzzle.Up.Turned(2 * side) }

// survey finds what each camera could see.
func (s *state) survey(r rules) {
	for i := range s.cameras {
		cam := &s.cameras[i]
		for side := range cam.lines {
			for c := cam.Toward(direction(side)); s.office.Has(c); c = c.Toward(direction(side)) {
				kind := s.office.At(c)
				if kind == wall && !r.passesWalls || kind != wall && kind != empty && r.cameraBlocks || r.reach != nil && cam.Distance(c) > r.reach(s.office.Rows) {
					break
				}
				cam.lines[side] = append(cam.lines[side], s.office.Index(c))
			}
		}
	}
}

func (cam *camera) looks(facing, side int) bool {
	return types[cam.kind].sides>>((side-facing)&3)&1 == 1
}

// cast adds one ray, and returns the cells that it crosses.
func (s *state) cast(line []int, stopsAtWatched bool) []int {
	for length, at := range line {
		if s.office.Values[at] == empty {
			if s.rays.Values[at] == 0 {
				s.blind--
			} else if stopsAtWatched {
				return line[:length]
			}
		}
		s.rays.Values[at]++
	}
	return line
}

func (s *state) isErased(cam *camera, r *rules) bool {
	return r.erasesCameras && s.rays.At(cam.Cell) > 0
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	s.survey(r)
	for i, facing := range choice {
		log.Turn()
		cam, before := &s.cameras[i], s.blind
		s.turn(cam, facing, s.isErased(cam, &r), log)
		if cam.isErased {
			log.Step(erased, cam.kind, cam.Cell)
			continue
		}
		var ways []text
		for side, line := range cam.lines {
			if cam.looks(facing, side) {
				s.addBeam(cam, side, s.cast(line, r.watchedBlocks))
				ways = append(ways, direction(side).Name())
			}
		}
		log.Step(aims, cam.kind, cam.Cell, listOf(ways), before-s.blind, s.blind)
	}
	s.isCounted = true
	log.Step(counts, s.blind)
	log.Because(leaves, kit.Count(s.blind, "blind cell", "칸"))
	return s.blind
}

func observe(s *state) []puzzle.Variable {
	// Programs mark only empty cells.
	watched := slices.Clone(s.rays.Values)
	for i, kind := range s.office.Values {
		if kind != empty {
			watched[i] = 0
		}
	}
	rays := kit.Grid{Rows: s.rays.Rows, Cols: s.rays.Cols, Values: watched}
	return []puzzle.Variable{officeField.Grid(s.office), watchedField.Grid(rays), blindField.Number(s.blind)}
}
