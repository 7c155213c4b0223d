package ladder

import (
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	tiles = []puzzle.Tile{
		free: {Shape: puzzle.Flat}, given: {Shape: puzzle.Plank}, added: {Shape: puzzle.Plank, Tone: puzzle.Purple},
	}
	blockedTile = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Grey}
	ignoredTile = puzzle.Tile{Shape: puzzle.Crossed, Tone: puzzle.Red}
	homeName    = text{EN: "Walkers home", KO: "제자리에 온 공"}

	legend = []puzzle.LegendEntry{
		{Piece: new(bead(0, puzzle.Cell{})), Meaning: text{EN: "walker from line 1", KO: "1번 선에서 출발한 공"}},
		{Tile: &tiles[given], Meaning: text{EN: "given rung", KO: "주어진 가로선"}},
		{Tile: &tiles[added], Meaning: text{EN: "added rung", KO: "추가한 가로선"}},
		{Tile: &blockedTile, Meaning: text{EN: "no rung fits", KO: "놓을 수 없는 자리"}},
	}
)

func bead(walker int, at puzzle.Cell) puzzle.Piece {
	return puzzle.Piece{ID: walker + 1, Cell: at, Shape: puzzle.Bead, Tone: puzzle.Colour(walker), Label: strconv.Itoa(walker + 1)}
}

// strands holds each walker's route, from above the ladder to below it.
func (s *state) strands() []puzzle.Mark {
	strands := make([]puzzle.Mark, s.lines)
	for walker := range strands {
		strands[walker] = kit.Mark(puzzle.Strand, puzzle.Colour(walker), puzzle.Cell{Row: -1, Col: walker})
	}
	feet := s.descend(func(c puzzle.Cell, walkers []int) {
		if other := (puzzle.Cell{Row: c.Row, Col: s.rightOf(c.Col)}); s.places.At(c) != free {
			wentRight, wentLeft := &strands[walkers[other.Col]], &strands[walkers[c.Col]]
			wentRight.Cells, wentLeft.Cells = append(wentRight.Cells, c, other), append(wentLeft.Cells, other, c)
		}
	})
	for line, walker := range feet {
		strands[walker].Cells = append(strands[walker].Cells, puzzle.Cell{Row: s.places.Rows, Col: line})
	}
	return strands[:s.places.Cols]
}

// draw puts the lines on the edges of the cells, so that a cell is the place of a rung.
func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: s.places.Rows, Cols: s.places.Cols - 1, Margin: 1, Marks: s.strands()}
	for c, held := range s.places.All() {
		if held != free {
			scene.Cols = max(scene.Cols, c.Col+1)
		}
	}
	for c := range s.places.All() {
		if c.Col < scene.Cols {
			scene.Tiles = append(scene.Tiles, s.tileAt(c))
		}
	}
	feet := make([]puzzle.Tone, s.lines)
	for walker, strand := range scene.Marks {
		at := strand.Cells[0]
		if walker < s.walked {
			at = strand.Cells[len(strand.Cells)-1]
			if feet[at.Col] = puzzle.Red; at.Col == walker {
				feet[at.Col] = puzzle.Green
			}
		}
		scene.Pieces = append(scene.Pieces, bead(walker, at))
	}
	for line, tone := range feet[:s.places.Cols] {
		scene.Marks = append(scene.Marks, socket(-1, line, ""), socket(scene.Rows, line, tone))
	}
	scene.Counters = []puzzle.Counter{
		{Name: text{EN: "Rungs added", KO: "추가한 가로선"}, Value: s.added, Most: rungLimit},
		{Name: homeName, Value: s.home(), Most: s.places.Cols},
	}
	return scene
}

func socket(row, line int, tone puzzle.Tone) puzzle.Mark {
	return puzzle.Mark{Shape: puzzle.Socket, Tone: tone, Cells: []puzzle.Cell{{Row: row, Col: line}}, Label: strconv.Itoa(line + 1)}
}

func (s *state) tileAt(c puzzle.Cell) puzzle.Tile {
	_, touches := s.touched(c, &rules{})
	switch held := s.places.At(c); {
	case c.Row >= s.levels:
		return ignoredTile
	case held == free && touches:
		return blockedTile
	default:
		return tiles[held]
	}
}

// home counts the walkers who have gone down and are on their own line.
func (s *state) home() int { return s.walked - astray(s.ends()[:s.walked]) }

func (s *state) showWalk(log *kit.Log) {
	walker, end := s.walked, s.ends()[s.walked]
	s.walked++
	if log.Watching() {
		strand := s.strands()[walker]
		strand.Piece = walker + 1
		log.Mark(strand)
	}
	if end == walker {
		log.Step(walksHome, walker+1)
	} else {
		log.Step(walksAstray, walker+1, end+1)
	}
}

func (s *state) showAdding(c puzzle.Cell, log *kit.Log) {
	outline, before := kit.Mark(puzzle.Outline, puzzle.Purple, c), s.ends()
	log.Mark(outline)
	log.Frame(puzzle.Hold)
	s.places.Set(c, added)
	s.added++
	var swapped []int
	for walker, line := range s.ends() {
		if line != before[walker] {
			swapped = append(swapped, walker+1)
		}
	}
	log.Mark(outline)
	log.Step(adds, c.Row+1, c.Col+1, s.rightOf(c.Col)+1, swapped[0], swapped[1])
}

func (s *state) showResult(r *rules, log *kit.Log) (score int) {
	switch wrong := astray(s.ends()); {
	case wrong > 0:
		log.Step(notRigged, wrong)
		log.Because(staysWrong, rungLimit+r.extraRungs)
	case s.added == 0 && r.zeroUntested && s.leastTried(r) > 0:
		s.refuse(log, neverTested)
	case s.added < s.leastTried(r):
		s.refuse(log, tooFewForGaps.With(s.oddGaps()))
	default:
		log.Step(rigged, s.added)
		log.Because(rigged.Sentence, s.added)
		return s.added
	}
	return kit.NoScore
}

// refuse outlines the places that show why.
func (s *state) refuse(log *kit.Log, why text, places ...puzzle.Cell) {
	log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, places...))
	log.Step(refusal, why)
	log.Because(why)
}

var (
	walksHome = &kit.Rule{ID: "walk", Name: text{EN: "Walk down", KO: "타고 내려가기"}, Motion: puzzle.Follow, Sentence: text{
		EN: "Walker %d goes down, and ends on its own line.",
		KO: "%d번 공이 내려가 자기 세로선에 도착합니다.",
	}}
	walksAstray = &kit.Rule{ID: walksHome.ID, Name: walksHome.Name, Motion: puzzle.Follow, Sentence: text{
		EN: "Walker %d crosses every rung that it meets, and ends on line %d.",
		KO: "%d번 공은 만나는 가로선마다 건너서 %d번 세로선에 도착합니다.",
	}}
	adds = &kit.Rule{ID: "add", Name: text{EN: "Add a rung", KO: "가로선 추가"}, Motion: puzzle.Hop, Sentence: text{
		EN: "A new rung on level %d joins lines %d and %d. From there down, walkers %d and %d swap routes.",
		KO: "%d층에서 %d번과 %d번 세로선을 잇습니다. 그 아래로는 %d번 공과 %d번 공의 길이 서로 바뀝니다.",
	}}
	rigged = &kit.Rule{ID: "check", Name: text{EN: "Check the ends", KO: "결과 확인"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Every walker ends on its own line. Rungs added: %d.",
		KO: "모든 공이 자기 세로선에 도착합니다. 추가한 가로선은 %d개입니다.",
	}}
	notRigged = &kit.Rule{ID: rigged.ID, Name: rigged.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "%d walkers end on another line than their own.",
		KO: "공 %d개가 다른 세로선에 도착합니다.",
	}}
	usesLevels = &kit.Rule{ID: "levels", Name: text{EN: "Miscount the levels", KO: "층 수 착각"}, Motion: puzzle.Hold, Sentence: text{
		EN: "H is %d, but the program goes through another number of levels.",
		KO: "H는 %d인데 프로그램은 층의 개수를 다르게 봅니다.",
	}}
	countsGaps = &kit.Rule{ID: "gaps", Name: text{EN: "Count the gaps", KO: "홀수인 칸 세기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The program tries no rung. It counts the gaps with an odd number of rungs: %d.",
		KO: "프로그램은 가로선을 놓아 보지 않고, 가로선이 홀수 개인 칸만 셉니다. 그런 칸은 %d개입니다.",
	}}
	refusal = kit.Refusal(text{EN: "%s", KO: "%s"})

	staysWrong    = text{EN: "Adding up to %d rungs does not bring every walker home.", KO: "가로선을 %d개까지 더해도 모든 공을 제자리로 보낼 수 없습니다."}
	tooMany       = text{EN: "No more than %d rungs may be added.", KO: "가로선은 %d개까지만 추가할 수 있습니다."}
	noSuchLevel   = text{EN: "No rung can go on level %d.", KO: "%d층에는 가로선을 놓을 수 없습니다."}
	pastLastLine  = text{EN: "Line %d is the last, so no rung can lead right from it.", KO: "%d번은 마지막 세로선이라 그 오른쪽에는 가로선을 놓을 수 없습니다."}
	wouldTouch    = text{EN: "On level %d, a rung between lines %d and %d would touch the one beside it.", KO: "%d층에서 %d번과 %d번 세로선을 이으면 옆의 가로선과 맞닿습니다."}
	neverTested   = text{EN: "The program never tests the ladder as it is given.", KO: "프로그램이 처음 주어진 사다리는 검사하지 않습니다."}
	tooFewForGaps = text{
		EN: "Gaps with an odd number of given rungs: %d. The program takes that many rungs to be needed, and never tries this.",
		KO: "주어진 가로선이 홀수 개인 칸이 %d개입니다. 프로그램은 그만큼은 꼭 필요하다고 보고 이 경우를 시도하지 않습니다.",
	}
)
