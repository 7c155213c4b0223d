package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	nothingToEdit = puzzle.Text{EN: "Fix the input before editing its board.", KO: "입력을 먼저 고쳐야 보드를 편집할 수 있습니다."}
	notWritable   = puzzle.Text{
		EN: "This edit was not applied, because it would change how the rest of the text is read.",
		KO: "이렇게 바꾸면 입력의 다른 부분까지 다르게 읽혀서 적용하지 않았습니다.",
	}
)

// An editRequest is about one case of the input, which is the user's whole text.
type editRequest struct {
	Index  int           `json:"index"`
	Tool   string        `json:"tool"`
	Cells  []puzzle.Cell `json:"cells"`
	Ended  bool          `json:"ended"`
	Values []int         `json:"values"`
	Extent string        `json:"extent"`
	Larger bool          `json:"larger"`
}

// edited is the text after a change. Text is empty if the edit was refused or changed nothing.
type edited struct {
	Text    string `json:"text,omitempty"`
	Refusal string `json:"refusal,omitempty"`
}

func (s *Server) edit(verb string, r *request) (any, *failure) {
	switch verb {
	case "kit":
		return describeKit(r)
	case "generate":
		return generateByProfile(r)
	}
	var e editRequest
	if failed := r.decode(&e); failed != nil {
		return nil, failed
	}
	choice, failed := r.choice()
	if failed != nil {
		return nil, failed
	}
	source := paste.Open(r.input, problems.Families, choice)
	if e.Index < 0 || e.Index >= len(source.Entries) || source.Entries[e.Index].Error != nil {
		return edited{Refusal: nothingToEdit.In(r.lang)}, nil
	}
	c, editor := source.Entries[e.Index].Case, source.Entries[e.Index].Family.Editor()
	// A stroke may have been drawn while the board was still larger.
	scene := c.Start().Scene()
	e.Cells = slices.DeleteFunc(e.Cells, func(c puzzle.Cell) bool {
		return c.Row < 0 || c.Row >= scene.Rows || c.Col < 0 || c.Col >= scene.Cols
	})

	switch verb {
	case "describe":
		return object{
			"cells":   each(e.Cells, func(cell puzzle.Cell) string { return editor.Describe(c, cell).In(r.lang) }),
			"extents": each(editor.Dimensions, func(dimension puzzle.Dimension) int { return dimension.Of(c) }),
		}, nil
	case "answer":
		text, ok := source.WithRightAnswer(e.Index)
		return r.edited(text, ok, puzzle.Text{}), nil
	}
	changed, refusal, known := e.apply(verb, editor, c)
	switch {
	case !known:
		return nil, r.unknownOp()
	case changed.String() == c.String():
		return r.edited("", true, refusal), nil
	}
	text, ok := source.WithCase(e.Index, changed)
	return r.edited(text, ok, refusal), nil
}

func (e editRequest) apply(verb string, editor *puzzle.Editor, c puzzle.Case) (changed puzzle.Case, refusal puzzle.Text, known bool) {
	tool := slices.IndexFunc(editor.Tools, func(t puzzle.Tool) bool { return t.ID == e.Tool })
	dimension := slices.IndexFunc(editor.Dimensions, func(x puzzle.Dimension) bool { return x.ID == e.Extent })
	switch {
	case verb == "stroke" && tool >= 0 && len(e.Cells) == 0:
		changed = c
	case verb == "stroke" && tool >= 0:
		changed, refusal = editor.Tools[tool].Use(c, puzzle.Stroke{Cells: e.Cells, Ended: e.Ended, Values: e.Values})
	case verb == "resize" && dimension >= 0:
		changed, refusal = editor.Dimensions[dimension].Step(c, e.Larger)
	case verb == "clear":
		changed = editor.Clear(c)
	}
	return changed, refusal, changed != nil
}

func (r *request) edited(text string, written bool, refusal puzzle.Text) edited {
	if !written {
		refusal = notWritable
	}
	return edited{text, refusal.In(r.lang)}
}

// describeKit tells the page what it can edit and generate a problem's boards with.
func describeKit(r *request) (any, *failure) {
	family, _, failed := r.namedProblem()
	if failed != nil {
		return nil, failed
	}
	return object{
		"tools": each(family.Editor().Tools, func(t puzzle.Tool) object {
			return object{
				"id": t.ID, "name": t.Name.In(r.lang), "hint": t.Hint.In(r.lang),
				"tile": t.Tile, "piece": t.Piece, "number": t.Number, "heat": t.Heat,
				"settings": each(t.Settings, func(s puzzle.Setting) object {
					return object{"name": s.Name.In(r.lang), "least": s.Least, "most": s.Most, "usual": s.Usual, "only": s.Only}
				}),
			}
		}),
		"extents": each(family.Editor().Dimensions, func(e puzzle.Dimension) object {
			return object{"id": e.ID, "name": e.Name.In(r.lang)}
		}),
		"profiles": each(family.TestKit.Profiles, func(p puzzle.Profile) object {
			return object{"id": p.ID, "name": p.Name.In(r.lang)}
		}),
		"blank":   family.Editor().Blank,
		"toOrder": family.TestKit.WithAnswer != nil,
	}, nil
}
