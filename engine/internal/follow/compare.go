package follow

import (
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	halts = map[ending]text{
		stopsEarly: {EN: "The program stops here, but the right game goes on.", KO: "프로그램은 여기서 멈추지만, 규칙대로라면 더 진행해야 합니다."},
		crashes:    {EN: "The program crashes here.", KO: "여기서 프로그램이 비정상 종료됩니다."},
		neverEnds:  {EN: "The program gets no further than this.", KO: "프로그램은 여기서 더 나아가지 못합니다."},
	}
	gameOver    = text{EN: "The game is over.", KO: "게임이 끝났습니다."}
	playsOn     = text{EN: "The right game is over here, but the program goes on.", KO: "규칙대로라면 여기서 끝나는데 프로그램은 계속 진행합니다."}
	shouldBe    = text{EN: "For %s, the rules give %s, but the program has %s.", KO: "%s: 규칙대로라면 %s, 프로그램에서는 %s."}
	onCell      = text{EN: "%s at %s", KO: "%[2]s의 %[1]s"}
	nothingText = text{EN: "nothing", KO: "없음"}
)

// mostFlags keeps the flags from hiding the board.
const mostFlags = 4

// A contrast is the picture of a difference. It starts as the right scene, and is changed where the program differs.
type contrast struct {
	*Difference
	puzzle.Divergence
	variable variable
	want     []int
	scene    puzzle.Scene
	// examples are some right states, the last first. They show how the problem draws its numbers.
	examples []example
}

type example struct {
	state []variable
	scene puzzle.Scene
}

// Compare plays both games up to the difference. The case is the one that it was found on, or read for.
func (d *Difference) Compare(c puzzle.Case) puzzle.Comparison {
	right := d.rightTrack(c)
	before := max(0, d.Step-1)
	wrong := puzzle.Track{Start: right.Start, Steps: slices.Clone(right.Steps[:before])}
	turn := 1
	if len(right.Steps) > 0 {
		turn = right.Steps[len(right.Steps)-1].Turn()
	}
	if !d.hasState() {
		wrong.Halt(turn, halts[d.ending])
		divergence := &puzzle.Divergence{Steps: d.Step, Why: halts[d.ending]}
		return puzzle.Comparison{Right: right, Wrong: wrong, Divergence: divergence}
	}

	k := d.contrastWith(c, right)
	if d.ending == goesOn {
		k.Why = playsOn
		right.Halt(turn, gameOver)
	}
	state := drawnState{k.scene, k.gotAsText()}
	if d.Step == 0 {
		wrong.Start = state
	} else {
		wrong.Add(state, puzzle.StaticStep{OnTurn: turn, ByRule: "program", Text: k.Why, Frames: []puzzle.Keyframe{{Motion: puzzle.Hop, Scene: k.scene}}})
	}
	return puzzle.Comparison{Right: right, Wrong: wrong, Divergence: &k.Divergence}
}

func (d *Difference) contrastWith(c puzzle.Case, right puzzle.Track) *contrast {
	const mostExamples = 30
	k := &contrast{Difference: d, Divergence: puzzle.Divergence{Steps: d.Step}}
	// Similar cases show numbers that this game lacks, such as other directions.
	random, other := rand.New(rand.NewPCG(1, 2)), c
	for range mostExamples {
		if shrinkable, ok := other.(puzzle.Shrinkable); ok && len(c.String()) < 1000 {
			other = shrinkable.Nearby(random)
			k.examples = append(k.examples, example{variablesOf(other.Start()), other.Start().Scene()})
		}
	}
	k.examples = append(k.examples, example{variablesOf(right.Start), right.Start.Scene()})
	for _, step := range right.Steps[max(0, len(right.Steps)-mostExamples):] {
		k.examples = append(k.examples, example{variablesOf(step.After), step.After.Scene()})
	}
	slices.Reverse(k.examples)
	state := k.examples[0].state
	k.variable, k.want, k.scene = d.part.variableIn(state), d.part.of(state), right.End().Scene()
	// These are the right game's, and the program may not agree with them.
	k.scene.Counters, k.scene.Inset = nil, nil
	k.scene.Marks = slices.DeleteFunc(k.scene.Marks, func(m puzzle.Mark) bool { return m.Shape == puzzle.Halo })
	switch k.variable.Form {
	case puzzle.GridForm:
		k.drawGrid()
	case puzzle.PiecesForm:
		k.drawPieces()
	default:
		k.drawList()
	}
	return k
}

func (k *contrast) cellName(c puzzle.Cell) text {
	if k.scene.FromZero {
		c.Row, c.Col = c.Row-1, c.Col-1
	}
	return c.Name()
}

// flag adds a cell to one board's flags, if it is on the board.
func (k *contrast) flag(flags *[]puzzle.Cell, c puzzle.Cell) {
	if len(*flags) < mostFlags && k.isOnBoard(c) && !slices.Contains(*flags, c) {
		*flags = append(*flags, c)
	}
}

func (k *contrast) isOnBoard(c puzzle.Cell) bool {
	return min(c.Row, c.Col) >= 0 && c.Row < k.scene.Rows && c.Col < k.scene.Cols
}

// gotAsText has a line for each row of a grid, or for each piece with its cell numbered as on the board.
func (k *contrast) gotAsText() (lines string) {
	numbers, fromZero := k.got, k.scene.FromZero
	rows := [][]int{numbers}
	if width := k.part.width(); width > 0 {
		rows = rowsOf(numbers, width)
		puzzle.Sort(rows, slices.Compare)
	} else if k.variable.Form == puzzle.GridForm {
		rows = rowsOf(numbers, k.variable.Width)
	}
	for i, row := range rows {
		if i > 0 {
			lines += "\n"
		}
		if k.part.width() > 0 && !fromZero {
			row[0], row[1] = row[0]+1, row[1]+1
		}
		if at := slices.Index(k.part.columns, pieceNumber); at >= 0 {
			row[2+at]++
		}
		lines += joined(row, " ")
	}
	return lines
}

func rowsOf(numbers []int, width int) [][]int {
	return slices.Collect(slices.Chunk(slices.Clone(numbers), width))
}

// A drawnState is a program's wrong state. No step follows it.
type drawnState struct {
	scene puzzle.Scene
	text  string
}

func (s drawnState) String() string      { return s.text }
func (s drawnState) Scene() puzzle.Scene { return s.scene }

func (s drawnState) Apply(puzzle.Move) (puzzle.State, puzzle.Step) { return s, puzzle.StaticStep{} }
