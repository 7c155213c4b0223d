package runner

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// A language is all that differs between one kind of source and another.
type language struct {
	// id is as in a puzzle.Statement.
	id         string
	extensions []string
	toolchain  toolchain
	syntax     *regexp.Regexp
	// build leaves the program ready to run.
	build func(ctx context.Context, p *Program, tool string, src source) error
	// interpreter matches the first word of a command in this language.
	interpreter *regexp.Regexp
}

var (
	cLanguage = &language{
		id: "c", extensions: []string{".c"},
		toolchain: toolchain{language: "C", names: []string{"gcc", "clang", "cc"}, probe: []string{"--version"}},
		syntax:    cSyntax, build: buildC,
	}
	cppLanguage = &language{
		id: "cpp", extensions: []string{".cpp", ".cc", ".cxx", ".c++"},
		toolchain: toolchain{language: "C++", names: []string{"g++", "clang++", "c++"}, probe: []string{"--version"}},
		syntax:    cSyntax, build: buildCpp,
	}
	pythonLanguage = &language{
		id: "python", extensions: []string{".py"},
		toolchain: toolchain{language: "Python", names: []string{"python3", "python", "py", "pypy3"}, probe: pythonProbe, locates: true},
		syntax:    pythonSyntax, build: buildPython,
		interpreter: regexp.MustCompile(`^(py|python|pypy)[\d.]*$|\.py$`),
	}
	javaLanguage = &language{
		id: "java", extensions: []string{".java"},
		toolchain: toolchain{language: "Java", names: []string{"javac"}, home: "JAVA_HOME", probe: []string{"-version"}},
		syntax:    cSyntax, build: buildJava,
		interpreter: regexp.MustCompile(`^java$`),
	}
	nodeLanguage = &language{
		id: "javascript", extensions: []string{".js", ".cjs", ".mjs"},
		toolchain: toolchain{language: "JavaScript", names: []string{"node", "nodejs"}, probe: []string{"-p", "process.execPath"}, locates: true},
		syntax:    cSyntax, build: buildNode,
		interpreter: regexp.MustCompile(`^node(js)?$`),
	}
	goLanguage = &language{
		id: "go", extensions: []string{".go"},
		toolchain: toolchain{language: "Go", names: []string{"go"}, home: "GOROOT", probe: []string{"version"}},
		syntax:    cSyntax, build: buildGo,
	}
	languages = []*language{cLanguage, cppLanguage, pythonLanguage, javaLanguage, nodeLanguage, goLanguage}
)

var unknownLanguage = text{
	EN: "cannot tell the language of %s; use one of %s, or give a command after --",
	KO: "%s 파일의 언어를 알 수 없습니다. 확장자가 %s 중 하나인 파일을 쓰거나, -- 뒤에 실행할 명령을 적어 주세요",
}

func languageOfFile(path string) (*language, error) {
	var known []string
	for _, l := range languages {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l, nil
		}
		known = append(known, l.extensions[0])
	}
	return nil, &Error{unknownLanguage.With(path, strings.Join(known, " "))}
}

func languageOfCommand(name string) *language {
	name = strings.TrimSuffix(strings.ToLower(filepath.Base(name)), ".exe")
	for _, l := range languages {
		if l.interpreter != nil && l.interpreter.MatchString(name) {
			return l
		}
	}
	return nil
}

// Language is the id of the program's language, or "" if that is not known.
func (p *Program) Language() string {
	if p.language == nil {
		return ""
	}
	return p.language.id
}

// Allowed is the time that the judge gives this program for a problem's limit.
func (p *Program) Allowed(limit time.Duration) time.Duration {
	return judge.Allowed(p.Language(), limit)
}
