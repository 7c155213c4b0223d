package runner

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	// javacLine finds the first line that the compiler objects to, whatever language it speaks.
	javacLine = regexp.MustCompile(`(?i)\.java:(\d+):`)

	needsJava15 = puzzle.NoteKind{Code: "java-version", Message: text{
		EN: "this does not compile as Java 11: choose Java 15 when you submit",
		KO: "Java 11에서는 컴파일되지 않는 코드입니다. 제출할 때 Java 15를 골라 주세요",
	}}
	needsNewerJava = puzzle.NoteKind{Code: needsJava15.Code, Message: text{
		EN: "this needs a newer Java than the judge's 11 and 15: rewrite it before you submit",
		KO: "채점 사이트의 Java 11과 15보다 새 버전이 필요한 코드입니다. 제출하기 전에 고쳐 주세요",
	}}
)

// compileJava tries the online judge's versions first, so that most programs are compiled only once.
func (p *Program) compileJava(ctx context.Context, javac string, files ...string) error {
	compile := func(flags ...string) error {
		command := slices.Concat([]string{javac, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."}, flags, files)
		for _, flag := range slices.Concat(javaUTF8, javaShortRun) {
			command = append(command, "-J"+flag)
		}
		return p.compile(ctx, nil, command...)
	}
	if p.isAltered {
		return compile()
	}
	as11 := compile("--release", "11")
	if as11 == nil {
		return nil
	}
	if err := compile(); err != nil {
		return err
	}
	// A compiler that is too old for a release refuses the flag, and names no line.
	if at, found := placeOf(as11); found {
		kind := needsJava15
		if later, found := placeOf(compile("--release", "15")); found {
			kind, at = needsNewerJava, later
		}
		p.notes = append(p.notes, note(kind, at))
	}
	return nil
}

func placeOf(err error) (paste.Position, bool) {
	refused, ok := errors.AsType[*CompileError](err)
	if !ok {
		return paste.Position{}, false
	}
	match := javacLine.FindStringSubmatch(refused.Output)
	if match == nil {
		return paste.Position{}, false
	}
	line, _ := strconv.Atoi(match[1])
	return paste.Position{Line: puzzle.Offset(line), Column: 1}, true
}
