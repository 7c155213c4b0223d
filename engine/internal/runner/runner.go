// Package runner builds a user's program with their own toolchain and runs it
// on one input at a time, each run in a scratch folder of its own. It guards
// against accidents, not attacks. Only the command line uses it.
package runner

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

// A Program is ready to run, from several goroutines at once. Close it.
type Program struct {
	// language is nil for a command of no known language.
	language *language
	// source is empty for a command.
	source  source
	scratch string
	// borrowed is set if the scratch folder is another program's.
	borrowed bool
	// isAltered is set if the code is not the user's own, so that it needs no notes.
	isAltered bool
	argv      []string
	// warm is nil if every run needs a process of its own.
	warm *warmPool
	// script is copied into each run's folder, so that a file which it looks
	// for beside itself is there too.
	script *file
	named  []namedFile
	// shown pairs the temporary names with the user's, to restore those in the toolchain's messages.
	shown []string
	notes []paste.Note

	// answerFile is set once a run has written its answer to a file.
	answerFile atomic.Pointer[namedFile]
}

type file struct{ name, content string }

// A source is the user's file as UTF-8 with plain line ends.
type source struct{ path, code string }

// An Error is a reason why there is nothing to run, other than a CompileError.
type Error struct{ Message text }

func (e *Error) Error() string { return e.Message.EN }

// A CompileError holds the compiler's own words.
type CompileError struct{ Output string }

func (e *CompileError) Error() string { return e.Output }

var (
	unreadableSource = text{EN: "cannot read the source: %v", KO: "소스 파일을 읽을 수 없습니다: %v"}
	noScratch        = text{EN: "cannot write to the temporary folder: %v", KO: "임시 폴더에 쓸 수 없습니다: %v"}
)

// Build compiles a copy of the source file, whose extension tells its language.
func Build(ctx context.Context, path string) (*Program, error) {
	language, err := languageOfFile(path)
	if err != nil {
		return nil, err
	}
	code, err := readSource(path)
	if err != nil {
		return nil, err
	}
	return build(ctx, language, source{path, code}, false)
}

func build(ctx context.Context, language *language, src source, isAltered bool) (*Program, error) {
	return prepare(language, func(p *Program) error {
		tool, err := p.find(ctx, language.toolchain)
		if err != nil {
			return err
		}
		p.source, p.isAltered = src, isAltered
		src.code, p.named = redirect(src.code, language.syntax)
		return language.build(ctx, p, tool, src)
	})
}

func readSource(path string) (string, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return "", &Error{unreadableSource.With(err)}
	}
	code, errNote := paste.Decode(raw)
	if errNote != nil {
		return "", &Error{unreadableSource.With(errNote.Message)}
	}
	return plainLines(code), nil
}

func plainLines(content string) string { return strings.ReplaceAll(content, "\r\n", "\n") }

// prepare gives a program its scratch folder, and takes that away again if the
// rest fails.
func prepare(language *language, rest func(*Program) error) (*Program, error) {
	scratch, err := os.MkdirTemp("", "noripan-judge-")
	if err != nil {
		return nil, &Error{noScratch.With(err)}
	}
	// Toolchains report real paths, and the temporary folder may be a link.
	p := &Program{language: language, scratch: realPath(scratch)}
	if err := rest(p); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// Close removes the scratch folder. No run may be under way.
func (p *Program) Close() error {
	if p.borrowed {
		return nil
	}
	if p.warm != nil {
		p.warm.close()
	}
	endStrays(p.scratch)
	err := os.RemoveAll(p.scratch)
	// Windows keeps a program's files locked for a moment after it has ended.
	for tries := 20; err != nil && tries > 0; tries-- {
		time.Sleep(50 * time.Millisecond)
		err = os.RemoveAll(p.scratch)
	}
	return err
}

// Notes tell what worked here but will not on the judge.
func (p *Program) Notes() []paste.Note {
	var notes []paste.Note
	for _, named := range p.named {
		if named.noteworthy && !named.written {
			notes = append(notes, note(readsFile, named.Position, named.original))
		}
	}
	if named := p.answerFile.Load(); named != nil {
		notes = append(notes, note(writesFile, named.Position, named.original))
	}
	return append(notes, p.notes...)
}

func note(kind puzzle.NoteKind, at paste.Position, args ...any) paste.Note {
	return paste.Note{Code: kind.Code, Message: kind.Message.With(args...), Position: at}
}

// withOriginalNames puts the user's names back into a message that came from dir.
func (p *Program) withOriginalNames(message, dir string) string {
	message = strings.NewReplacer("file://"+filepath.ToSlash(dir)+"/", "", dir+string(filepath.Separator), "").Replace(message)
	return strings.NewReplacer(p.shown...).Replace(message)
}

func writeFiles(dir string, files ...file) error {
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		err := os.MkdirAll(filepath.Dir(path), 0o700)
		if err == nil {
			err = os.WriteFile(path, []byte(f.content), 0o600)
		}
		if err != nil {
			return &Error{noScratch.With(err)}
		}
	}
	return nil
}
