// Package toy is a family for tests only, and the smallest example of one: a
// broom sweeps along a strip such as "sweep ..@.@.", and the answer is the
// number of steps to the last speck of dust. Unlike the real families it has no
// size line, and its tiles change.
package toy

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

// Family is the toy family.
var Family = &puzzle.Family{
	ID:   "toy",
	Name: text{EN: "Sweep", KO: "빗자루질"},
	Problems: []*puzzle.Problem{{
		ID:        "90001",
		Title:     text{EN: "Sweep", KO: "빗자루질"},
		Goal:      text{EN: "Sweep up all dust; the answer is the number of steps.", KO: "먼지를 모두 쓸어 내세요. 답은 걸음 수입니다."},
		Rule:      text{EN: "Print the number of steps.", KO: "걸음 수를 출력합니다."},
		TimeLimit: time.Second,
	}},
	Rules:    []text{{EN: "The broom moves right and takes the dust with it.", KO: "빗자루는 오른쪽으로 가며 먼지를 쓸어 냅니다."}},
	Format:   text{EN: "The word sweep, then . for floor and @ for dust.", KO: "sweep 뒤에 빈칸은 ., 먼지는 @로 적습니다."},
	Legend:   []puzzle.LegendEntry{{Tile: &dust, Meaning: text{EN: "dust", KO: "먼지"}}},
	Examples: []puzzle.Example{{Name: text{EN: "Two specks", KO: "먼지 두 톨"}, Input: "sweep ..@.@.\n"}},
	Parse:    read,
	IsRow:    func(string) bool { return false },
}

var (
	dust     = puzzle.Tile{Shape: puzzle.Striped, Tone: puzzle.Red}
	badStrip = puzzle.NoteKind{Code: puzzle.CodeBadCharacter, Message: text{
		EN: "write up to 20 of . and @, starting with .",
		KO: ".으로 시작해 .과 @를 20개까지 적어 주세요",
	}}
)

func read(words []puzzle.Word) puzzle.ParseResult {
	if len(words) < 2 || words[0].Text != "sweep" {
		return puzzle.ParseResult{}
	}
	cells := words[1]
	if len(cells.Text) > puzzle.MaxSide || cells.Text[0] != '.' || strings.Trim(cells.Text, ".@") != "" {
		return puzzle.ParseResult{End: cells.End(), Error: badStrip.At(cells.At)}
	}
	return puzzle.ParseResult{End: cells.End(), Input: strip(cells.Text)}
}

// A strip is both the Input and the Case, as there is one problem.
type strip string

func (s strip) String() string                  { return "sweep " + string(s) + "\n" }
func (s strip) For(*puzzle.Problem) puzzle.Case { return s }
func (s strip) steps() int                      { return max(0, strings.LastIndexByte(string(s), '@')) }
func (s strip) Answer() string                  { return strconv.Itoa(s.steps()) }
func (s strip) Accepts(output string) bool      { return strings.TrimSpace(output) == s.Answer() }
func (s strip) Start() puzzle.State             { return broom{s, 0} }

func (s strip) Solution() puzzle.Solution {
	return puzzle.Solution{
		Reason: text{EN: "The last dust is %s away.", KO: "마지막 먼지는 %s 떨어져 있습니다."}.With(puzzle.Count(s.steps(), "step", "걸음")),
		Moves:  slices.Repeat([]puzzle.Move{"R"}, s.steps()),
	}
}

// A broom is both a State and the Step that led to it.
type broom struct {
	strip strip
	col   int
}

func (b broom) String() string {
	return strings.Repeat(".", b.col) + "B" + string(b.strip[b.col+1:])
}

func (b broom) Scene() puzzle.Scene {
	scene := puzzle.Scene{Rows: 1, Cols: len(b.strip), Pieces: []puzzle.Piece{
		{ID: 1, Cell: puzzle.Cell{Col: b.col}, Shape: puzzle.Ball, Tone: puzzle.Blue, Label: "B"},
	}}
	for _, char := range b.String() {
		tile := puzzle.Tile{Shape: puzzle.Flat}
		if char == '@' {
			tile = dust
		}
		scene.Tiles = append(scene.Tiles, tile)
	}
	return scene
}

func (b broom) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	b.col++
	return b, b
}

func (b broom) Turn() int    { return b.col }
func (b broom) Rule() string { return "sweep" }

func (b broom) Sentence() text {
	return text{EN: "Step %d: the broom moves right.", KO: "%d걸음: 빗자루가 오른쪽으로 갑니다."}.With(b.col)
}

func (b broom) Keyframes() []puzzle.Keyframe {
	return []puzzle.Keyframe{{Motion: puzzle.Hop, Scene: b.Scene()}}
}
