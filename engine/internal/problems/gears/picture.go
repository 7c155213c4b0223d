package gears

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// span is the width of a gear in cells: a hub, with a tooth on each cell round it.
const span = 3

var (
	scoreName = text{EN: "Score", KO: "점수"}
	doneName  = text{EN: "Commands", KO: "명령"}

	poleNames = [2]text{{EN: "N pole", KO: "N극"}, {EN: "S pole", KO: "S극"}}
	poleTones = [2]puzzle.Tone{puzzle.Red, puzzle.Blue}

	legend = []puzzle.LegendEntry{
		{Piece: new(toothPiece(1, puzzle.Cell{}, puzzle.Up, 0)), Meaning: poleNames[0]},
		{Piece: new(toothPiece(1, puzzle.Cell{}, puzzle.Up, 1)), Meaning: poleNames[1]},
	}
)

func hubOf(g int) puzzle.Cell { return puzzle.Cell{Row: 1, Col: g*span + 1} }

func toothPiece(id int, at puzzle.Cell, facing puzzle.Direction, pole int) puzzle.Piece {
	return puzzle.Piece{ID: id, Cell: at, Facing: facing, Label: strconv.Itoa(pole), Shape: puzzle.Tooth, Tone: poleTones[pole]}
}

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: span, Cols: span * gearCount, HidesRows: true, HidesCols: true}
	scene.Tiles = slices.Repeat([]puzzle.Tile{{Shape: puzzle.Void}}, scene.Rows*scene.Cols)
	for g, turned := range s.turned {
		hub, firstID := hubOf(g), g*(toothCount+1)+1
		for tooth, d := range puzzle.Clockwise {
			scene.Pieces = append(scene.Pieces, toothPiece(firstID+kit.Mod(tooth-turned, toothCount), hub.Toward(d), d, s.pole(g, tooth)))
		}
		scene.Pieces = append(scene.Pieces, puzzle.Piece{
			ID: firstID + toothCount, Cell: hub, Level: 1, Facing: puzzle.Up.Turned(turned), Label: strconv.Itoa(g + 1), Shape: puzzle.Wheel,
		})
		if !s.isTurning {
			scene.Marks = append(scene.Marks, s.signsOf(g)...)
		}
	}
	scene.Counters = []puzzle.Counter{{Name: scoreName, Value: s.score()}, {Name: doneName, Value: s.done, Most: len(s.commands)}}
	return scene
}

// signsOf shows a gear's points, and its contact with the next.
func (s *state) signsOf(g int) []puzzle.Mark {
	points := kit.Label("+"+strconv.Itoa(s.pointsOf(g)), puzzle.Grey, hubOf(g).Toward(puzzle.Up))
	if s.pointsOf(g) > 0 {
		points.Tone = puzzle.Gold
	}
	if g+1 == gearCount {
		return []puzzle.Mark{points}
	}
	sign := puzzle.Mark{Shape: puzzle.Seal, Tone: puzzle.Grey, Cells: []puzzle.Cell{hubOf(g).Toward(puzzle.Right)}, Label: "="}
	if s.differs(g, right, 0, &rules{}) {
		sign.Tone, sign.Label = puzzle.Green, "≠"
	}
	return []puzzle.Mark{points, sign}
}

// arrows shows the named gear's turn in gold, and the others' in green.
func arrows(c command, turns [gearCount]int) (marks []puzzle.Mark) {
	for g, turn := range turns {
		mark := puzzle.Mark{Shape: puzzle.Curl, Tone: puzzle.Green, Cells: []puzzle.Cell{hubOf(g)}, Facing: puzzle.Right}
		if turn != clockwise {
			mark.Facing = puzzle.Left
		}
		if g == c.gear {
			mark.Tone = puzzle.Gold
		}
		if turn != 0 {
			marks = append(marks, mark)
		}
	}
	return marks
}

// showPlan starts with the named gear, and then passes its turn on across the contacts.
func showPlan(c command, p *plan, log *kit.Log) {
	var named [gearCount]int
	named[c.gear] = c.turn
	log.Mark(arrows(c, named)...)
	log.Frame(puzzle.Hold)

	crossings := kit.Mark(puzzle.Crossings, puzzle.Green)
	for _, at := range p.driving {
		tooth, facing := at.tooth()
		crossings.Cells = append(crossings.Cells, tooth, tooth.Toward(facing))
	}
	for _, at := range p.stopping {
		tooth, facing := at.tooth()
		log.Mark(puzzle.Mark{Shape: puzzle.Bar, Cells: []puzzle.Cell{tooth}, Facing: facing})
	}
	log.Mark(append(arrows(c, p.turns), crossings)...)
	log.Frame(puzzle.Pour)
}

func (at contact) tooth() (puzzle.Cell, puzzle.Direction) {
	own, _ := touching(at.side)
	return hubOf(at.gear).Toward(puzzle.Clockwise[own]), puzzle.Clockwise[own]
}

// showTurns keeps the new contacts back until the gears have stopped.
func showTurns(s *state, c command, p *plan, log *kit.Log) {
	s.isTurning = true
	log.Mark(arrows(c, p.turns)...)
	log.Frame(puzzle.Orbit)
	s.isTurning = false
	log.Mark(arrows(c, p.turns)...)
}

func tell(c command, p *plan, log *kit.Log) {
	var others []string
	for g, turn := range p.turns {
		if turn != 0 && g != c.gear {
			others = append(others, strconv.Itoa(g+1)+turnSigns[turn])
		}
	}
	if others == nil {
		log.Step(alone, c.gear+1, turnNames[c.turn])
	} else {
		log.Step(together, c.gear+1, turnNames[c.turn], strings.Join(others, ", "))
	}
}

var (
	turnSigns = map[int]string{clockwise: " ↻", -clockwise: " ↺"}
	turnNames = map[int]text{clockwise: {EN: "clockwise", KO: "시계 방향"}, -clockwise: {EN: "anticlockwise", KO: "반시계 방향"}}

	alone = &kit.Rule{ID: "alone", Name: text{EN: "One gear turns", KO: "혼자 회전"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Gear %d turns %s. It touched only equal poles, so it turns alone.",
		KO: "%d번 톱니바퀴가 %s으로 돕니다. 돌기 전에 맞닿은 극이 같아서 혼자 돕니다.",
	}}
	together = &kit.Rule{ID: "chain", Name: text{EN: "Several turn", KO: "함께 회전"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Gear %d turns %s. Different poles pass the turn on to: %s.",
		KO: "%d번 톱니바퀴가 %s으로 돕니다. 맞닿은 극이 달라 따라 도는 것: %s.",
	}}

	scores = text{
		EN: "After %s, the top teeth score %d + %d + %d + %d = %d.",
		KO: "명령을 %s 내린 뒤 12시 방향 톱니의 점수는 %d + %d + %d + %d = %d입니다.",
	}
)
