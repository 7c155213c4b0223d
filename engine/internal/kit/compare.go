package kit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// mostCompared bounds the numbers that are compared to find a first difference. Past it, only every
// so many steps are looked at, until one differs.
const mostCompared = 200_000_000

var (
	prints       = text{EN: "The output is %s.", KO: "출력은 %s입니다."}
	printsNone   = text{EN: "Nothing is printed.", KO: "아무것도 출력하지 않습니다."}
	crashes      = text{EN: "The program crashes here.", KO: "여기서 프로그램이 비정상 종료됩니다."}
	neverEnds    = text{EN: "The program shows no sign of ending, so it is cut off here.", KO: "프로그램이 끝날 기미가 없어 여기서 끊었습니다."}
	stopsEarly   = text{EN: "The program stops here, but the right game goes on.", KO: "프로그램은 여기서 멈추지만, 규칙대로라면 더 진행해야 합니다."}
	goesOn       = text{EN: "The right game is over here, but the program goes on.", KO: "규칙대로라면 여기서 끝나는데 프로그램은 계속 진행합니다."}
	printsWrong  = text{EN: "Every step is right, but the output is not.", KO: "모든 단계가 맞지만 출력이 다릅니다."}
	otherStep    = text{EN: "The program takes the step “%s” instead of “%s”.", KO: "“%[2]s” 단계여야 하는데 프로그램은 “%[1]s” 단계를 진행합니다."}
	differsIn    = text{EN: "The difference is in %s: %s instead of %s.", KO: "%s: 올바른 값은 %[3]s인데 프로그램의 값은 %[2]s입니다."}
	variableAt   = text{EN: "%s at %s", KO: "%[2]s의 %[1]s"}
	variableItem = text{EN: "%s, item %d", KO: "%s 중 %d번째"}
	nothing      = text{EN: "none", KO: "없음"}
)

func (c *instance) NeverEnds() bool { return c.result().ending == endless }

// Compare is for a case with a mistake.
func (c *instance) Compare() puzzle.Comparison {
	if c.model.search != nil {
		return c.compareSearches()
	}
	return puzzle.Comparison{Right: c.right.track(), Wrong: c.track(), Divergence: c.divergence()}
}

// track is the whole game, and one more step that says how it ends.
func (c *instance) track() puzzle.Track {
	positions := c.recording().positions
	track := puzzle.Track{Start: &positions[0], Steps: make([]puzzle.TrackStep, 0, len(positions))}
	for i := 1; i < len(positions); i++ {
		track.Add(&positions[i], &positions[i])
	}
	track.Halt(max(1, positions[len(positions)-1].Turn()), c.lastSentence())
	return track
}

func (c *instance) lastSentence() text {
	const shown = 12
	switch r := c.result(); {
	case r.ending == crashed:
		return crashes
	case r.ending == endless:
		return neverEnds
	case len(r.output) == 0:
		return printsNone
	case len(r.output) > shown:
		return prints.With(join(r.output[:shown], ", ") + ", …")
	default:
		return prints.With(join(r.output, ", "))
	}
}

func (c *instance) divergence() *puzzle.Divergence {
	right, wrong := c.right.recording().positions, c.recording().positions
	common := min(len(right), len(wrong))
	// The rules' ids are at hand for every step, so the states need comparing only up to where those differ.
	end := 1
	for end < common && right[end].rule.ID == wrong[end].rule.ID {
		end++
	}
	last := min(end, common-1)
	differenceAt := func(i int) *puzzle.Divergence { return c.model.difference(i, right[i].shared(), wrong[i].shared()) }
	stride := 1 + last*c.size()/mostCompared
	for agreed := 0; agreed < last; agreed += stride {
		if until := min(agreed+stride, last); stride == 1 || differenceAt(until) != nil {
			for i := agreed + 1; i <= until; i++ {
				if d := differenceAt(i); d != nil {
					d.Right, d.Wrong = c.showing(d.Right), c.showing(d.Wrong)
					return flagFocus(d, &right[i], &wrong[i])
				}
			}
		}
	}

	d := &puzzle.Divergence{Steps: end, Why: printsWrong}
	switch {
	case end < common:
		d.Why = otherStep.With(wrong[end].rule.Name, right[end].rule.Name)
	case len(wrong) > len(right):
		d.Why = goesOn
	case c.result().ending == crashed:
		d.Why = crashes
	case len(wrong) < len(right):
		d.Why = stopsEarly
	}
	return flagFocus(d, &right[min(end, len(right)-1)], &wrong[min(end, len(wrong)-1)])
}

// showing finds the cells of the picture that show some cells of the input's grid.
func (c *instance) showing(cells []puzzle.Cell) (shown []puzzle.Cell) {
	if c.model.GridCell == nil {
		return cells
	}
	scene := c.Start().Scene()
	p := c.parts[slices.IndexFunc(c.parts, func(p part) bool { return p.form == grid })]
	for cell := range NewGrid(scene.Rows, scene.Cols).All() {
		if slices.Contains(cells, c.model.GridCell(cell, Grid{Rows: p.height, Cols: p.width})) {
			shown = append(shown, cell)
		}
	}
	return shown
}

// flagFocus points at where the action is, if the difference has no cell of its own.
func flagFocus(d *puzzle.Divergence, right, wrong *position) *puzzle.Divergence {
	scene := wrong.Scene()
	// A mistake may take a piece off the board, where no flag can be drawn.
	board := Grid{Rows: scene.Rows, Cols: scene.Cols}
	d.Wrong = slices.DeleteFunc(d.Wrong, func(c puzzle.Cell) bool { return !board.Has(c) })
	if a, b := right.Scene().Focus, scene.Focus; len(d.Wrong) == 0 && a != nil && b != nil {
		d.Right, d.Wrong = []puzzle.Cell{*a}, []puzzle.Cell{*b}
	}
	return d
}

// difference describes the first variable that differs, or returns nil.
func (m *model) difference(steps int, right, wrong []puzzle.Variable) *puzzle.Divergence {
	for i, want := range right {
		got := wrong[i]
		if slices.Equal(want.Values, got.Values) {
			continue
		}
		at := 0
		for at < min(len(want.Values), len(got.Values)) && want.Values[at] == got.Values[at] {
			at++
		}
		d := &puzzle.Divergence{Steps: steps}
		switch want.Form {
		case puzzle.GridForm:
			d.Right = differingCells(want, got)
			d.Wrong = d.Right
			d.Why = differsIn.With(variableAt.With(want.Name, m.cellName(d.Right[0])), valueAt(got, at), valueAt(want, at))
		case puzzle.PiecesForm:
			index := at / max(want.Width, got.Width)
			var wanted, gotten text
			wanted, d.Right = m.pieceAt(want, index)
			gotten, d.Wrong = m.pieceAt(got, index)
			d.Why = differsIn.With(want.Name, gotten, wanted)
		case puzzle.ListForm:
			name := want.Name
			if max(len(want.Values), len(got.Values)) > 1 {
				name = variableItem.With(name, at+1)
			}
			d.Why = differsIn.With(name, valueAt(got, at), valueAt(want, at))
		}
		return d
	}
	return nil
}

// differingCells lists the first few, as more flags would hide the board.
func differingCells(want, got puzzle.Variable) (cells []puzzle.Cell) {
	const most = 4
	for i := 0; i < len(want.Values) && len(cells) < most; i++ {
		if want.Values[i] != got.Values[i] {
			cells = append(cells, Grid{Cols: want.Width}.Cell(i))
		}
	}
	return cells
}

func valueAt(v puzzle.Variable, index int) any {
	if index >= len(v.Values) {
		return nothing
	}
	return strconv.Itoa(v.Values[index])
}

func (m *model) pieceAt(v puzzle.Variable, index int) (text, []puzzle.Cell) {
	if index*v.Width >= len(v.Values) {
		return nothing, nil
	}
	row := v.Values[index*v.Width:][:v.Width]
	cell, numbers := puzzle.Cell{Row: row[0], Col: row[1]}, strings.TrimSuffix(" ["+join(row[2:], ", ")+"]", " []")
	return text{EN: "%s%s", KO: "%s%s"}.With(m.cellName(cell), numbers), []puzzle.Cell{cell}
}
