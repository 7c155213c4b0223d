package wire

import (
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type note struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int32  `json:"line,omitempty"`
	Column  int32  `json:"column,omitempty"`
}

func (r *request) note(n paste.Note) note {
	return note{n.Code, n.Message.In(r.lang), n.Line, n.Column}
}

// solved is a case as the public API returns it.
type solved struct {
	Problem  string  `json:"problem"`
	Input    string  `json:"input"`
	Output   string  `json:"output"`
	Expected *string `json:"expected"`
	Notes    []note  `json:"notes"`
}

func (r *request) solved(e paste.Entry, result paste.Result) solved {
	s := solved{Problem: e.Problem.ID, Input: e.Case.String(), Output: result.Output, Notes: each(result.Notes, r.note)}
	if e.HasExpected {
		s.Expected = &e.Expected
	}
	return s
}

func (r *request) entries() ([]paste.Entry, *failure) {
	choice, failed := r.choice()
	if failed != nil {
		return nil, failed
	}
	return paste.Read(r.input, problems.Families, choice), nil
}

// validEntries fails if any case is broken.
func (r *request) validEntries() ([]paste.Entry, *failure) {
	entries, failed := r.entries()
	for _, e := range entries {
		if e.Error == nil {
			continue
		}
		if failed == nil {
			failed = &failure{note: r.note(*e.Error), Cases: r.solveAll(entries)}
			failed.Message = e.Error.In(r.lang)
		}
		failed.Errors = append(failed.Errors, r.note(*e.Error))
	}
	return entries, failed
}

func (r *request) solveAll(entries []paste.Entry) []solved {
	cases := make([]solved, 0, len(entries))
	for _, e := range entries {
		if e.Error == nil {
			cases = append(cases, r.solved(e, e.Solve()))
		}
	}
	return cases
}

func solve(r *request) (any, *failure) {
	entries, failed := r.validEntries()
	if failed != nil {
		return nil, failed
	}
	return object{"cases": r.solveAll(entries)}, nil
}

// listed is a row of the page's list of cases, valid or broken.
type listed struct {
	Line     int32  `json:"line"`
	File     string `json:"file,omitempty"`
	FileLine int32  `json:"fileLine,omitempty"`
	// Problem is there for a broken case too, if its family is known.
	Problem string  `json:"problem,omitempty"`
	Case    *solved `json:"case,omitempty"`
	Agrees  bool    `json:"agrees,omitempty"`
	Error   *note   `json:"fault,omitempty"`
	// Fits has the ids of the other problems for which a broken case is valid.
	Fits []string `json:"fits,omitempty"`
}

func (s *Server) read(r *request) (any, *failure) {
	entries, failed := r.entries()
	s.expect(entries)
	return object{"entries": each(entries, func(e paste.Entry) listed {
		row := listed{Line: e.Line, File: e.File, FileLine: e.FileLine}
		if e.Problem != nil {
			row.Problem = e.Problem.ID
		}
		if e.Error != nil {
			row.Error, row.Fits = new(r.note(*e.Error)), each(e.Fits, func(p *puzzle.Problem) string { return p.ID })
			return row
		}
		result := e.Solve()
		row.Case, row.Agrees = new(r.solved(e, result)), result.Agrees
		return row
	})}, failed
}

func join(r *request) (any, *failure) {
	var files []paste.File
	rest := r.input
	for _, file := range r.Files {
		if file.Size < 0 || file.Size > len(rest) {
			return nil, r.invalid(puzzle.Text{EN: "a file's size is wrong", KO: "파일 크기가 맞지 않습니다"})
		}
		files, rest = append(files, paste.File{Name: file.Name, Data: rest[:file.Size], Cut: file.Cut}), rest[file.Size:]
	}
	text, errNote := paste.Join(files, problems.Families, r.lang)
	if errNote != nil {
		return nil, r.fail(errNote.Code, errNote.Message)
	}
	return object{"text": text}, nil
}
