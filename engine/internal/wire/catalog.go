package wire

import (
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func listProblems(r *request) object {
	return object{"problems": each(problems.All(), func(p *puzzle.Problem) object {
		return object{"id": p.ID, "title": p.Title.In(r.lang)}
	})}
}

// listFamilies is part of the page's first load, so it holds no more than the menu and the tabs need.
func listFamilies(r *request) object {
	say := func(t puzzle.Text) string { return t.In(r.lang) }
	families := each(problems.Families, func(f *puzzle.Family) object {
		return object{
			"id": f.ID, "group": say(f.Group), "usual": f.Problems[0].ID, "needsNaming": f.NeedsNaming,
			"series": say(f.Series), "turn": say(f.Turn),
			"offers": object{"play": len(f.MoveOptions) > 0, "search": len(f.Searches) > 0 || f.Attempts != nil},
			"problems": each(problems.Of(f), func(p *puzzle.Problem) object {
				return object{"id": p.ID, "title": say(p.Title)}
			}),
		}
	})
	return object{"families": families, "maxBytes": paste.MaxBytes}
}

// describeFamily gives the sentences and examples of a problem's family.
func describeFamily(r *request) (any, *failure) {
	choice, failed := r.choice()
	if failed != nil {
		return nil, failed
	}
	if choice.Problem == nil {
		return nil, r.invalid("problem")
	}
	say := func(t puzzle.Text) string { return t.In(r.lang) }
	f := problems.FamilyOf(choice.Problem)
	return object{
		"rules": each(f.Rules, say), "format": say(f.Format),
		"problems": each(problems.Of(f), func(p *puzzle.Problem) object {
			return object{"id": p.ID, "title": say(p.Title), "goal": say(p.Goal), "rule": say(p.Rule)}
		}),
		"legend": each(f.Legend, func(e puzzle.LegendEntry) object {
			return object{"tile": e.Tile, "piece": e.Piece, "meaning": say(e.Meaning)}
		}),
		"examples": each(f.Examples, func(e puzzle.Example) object {
			return object{"name": say(e.Name), "input": e.Input}
		}),
	}, nil
}
