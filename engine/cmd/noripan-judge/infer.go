package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/source"
)

var (
	inFileName = text{EN: "the file's name", KO: "파일 이름"}
	inFolder   = text{EN: "the folder's name", KO: "폴더 이름"}
	inHeader   = text{EN: "the comment at the top", KO: "맨 위 주석"}

	problemTaken = text{
		EN: "taken as problem %[2]s, from %[1]s; -p chooses another",
		KO: "%s을 보고 %s번 문제로 채점합니다. 다른 문제라면 -p로 정해 주세요",
	}
	severalProblems = text{
		EN: "%s names several problems (%s); choose one with -p",
		KO: "%s에 문제가 여러 개(%s) 적혀 있습니다. -p로 하나를 정해 주세요",
	}
	whichProblem = text{
		EN: "give the problem's number with -p, or put it in the file's name, as in BOJ_17837.java",
		KO: "-p 뒤에 문제 번호를 적거나, BOJ_17837.java처럼 파일 이름에 번호를 넣어 주세요",
	}
)

// inferProblem takes the id from the first place that names any problem. The note says which place.
func inferProblem(t *terminal, path string) (string, paste.Note, error) {
	if path == "" {
		return "", paste.Note{}, t.fail(noProblem)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	folder := filepath.Dir(path)
	for _, place := range []struct {
		name text
		text string
	}{
		{inFileName, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))},
		{inHeader, headerOf(path)},
		{inFolder, filepath.Base(folder)},
		// For 17837/src/Main.java.
		{inFolder, filepath.Base(filepath.Dir(folder))},
	} {
		offered, others := paste.ProblemsNamed(place.text, problems.Families)
		switch {
		case len(offered) == 1:
			return offered[0], paste.Note{Code: paste.ProblemAssumed, Message: problemTaken.With(place.name, offered[0])}, nil
		case len(offered) > 1:
			return "", paste.Note{}, t.fail(severalProblems.With(place.name, strings.Join(offered, ", ")))
		case len(others) > 0:
			// It may well be a solution to that problem, whatever its folder says.
			return "", paste.Note{}, t.fail(whichProblem)
		}
	}
	return "", paste.Note{}, t.fail(whichProblem)
}

// headerOf returns the comments and the docstring that come before a source's first bracket.
func headerOf(path string) string {
	raw, _ := os.ReadFile(path)
	code, _ := paste.Decode(raw)
	language := source.Cpp
	if strings.EqualFold(filepath.Ext(path), ".py") {
		language = source.Python
	}
	var header strings.Builder
	from := 0
	for _, token := range source.Parse(language, code).Tokens {
		for line := range strings.Lines(code[from:token.Start]) {
			if language == source.Python || !strings.HasPrefix(strings.TrimSpace(line), "#") {
				header.WriteString(line)
			}
		}
		if from = token.End; token.Is("(", "{", "[") {
			break
		}
		if token.Kind == source.String && token.First {
			header.WriteString(token.Text)
		}
	}
	return header.String()
}
