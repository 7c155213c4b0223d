package runner

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// A toolchain says where to look for a language's compiler or interpreter.
type toolchain struct {
	language string
	names    []string
	// home is a variable that may name a folder with the tool in its bin.
	home string
	// probe are arguments with which a working tool succeeds. Windows and macOS
	// ship stand-ins for Python and Java that only advertise an installer.
	probe []string
	// locates is set if the probe prints the tool's real path. That saves every
	// run the detour through a version manager's script.
	locates bool
}

// toolLimit is only there to end a compiler that hangs.
const toolLimit = 2 * time.Minute

var (
	missingTool = text{
		EN: "found no working %[1]s toolchain: looked for %[2]s in %[3]s. Install one, or give a command after --",
		KO: "%[1]s 실행 도구가 없습니다. %[3]s에서 %[2]s 명령을 찾아보았습니다. 설치하거나, -- 뒤에 실행할 명령을 적어 주세요",
	}
	pathAndHome = text{EN: "PATH and %s", KO: "PATH와 %s"}
	toolStopped = text{EN: "%s did not finish: %s", KO: "%s 명령이 끝까지 실행되지 못했습니다: %s"}
)

func (p *Program) find(ctx context.Context, t toolchain) (string, error) {
	candidates, places := t.names, text{EN: "PATH", KO: "PATH"}
	if t.home != "" {
		places = pathAndHome.With(t.home)
		if home := os.Getenv(t.home); home != "" {
			candidates = slices.Concat(candidates, []string{filepath.Join(home, "bin", t.names[0])})
		}
	}
	for _, name := range candidates {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		// The probe runs in the user's folder, by which version managers choose.
		result, err := execute(ctx, launch{argv: append([]string{path}, t.probe...), temp: p.scratch, limit: toolLimit, wallLimit: toolLimit})
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		if err != nil || result.Ending != judge.Exited {
			continue
		}
		if located, err := exec.LookPath(strings.TrimSpace(result.Stdout)); t.locates && err == nil {
			return located, nil
		}
		return path, nil
	}
	return "", &Error{missingTool.With(t.language, strings.Join(t.names, ", "), places)}
}

// place writes the copy of the source that the toolchain will see.
func (p *Program) place(name string, src source) error {
	// The file comes first, since its name may start with a renamed class.
	p.shown = append([]string{name, filepath.Base(src.path)}, p.shown...)
	return writeFiles(p.scratch, file{name, src.code})
}

// compile runs a tool in the scratch folder. If it fails, the source is to blame.
func (p *Program) compile(ctx context.Context, env []string, argv ...string) error {
	result, err := execute(ctx, launch{argv: argv, dir: p.scratch, temp: p.scratch, env: env, limit: toolLimit, wallLimit: toolLimit})
	switch {
	case err != nil || result.Ending == judge.Exited:
		return err
	case result.Ending == judge.Crashed && result.Stdout+result.Stderr != "":
		return &CompileError{p.withOriginalNames(result.Stdout+result.Stderr, p.scratch)}
	}
	return &Error{toolStopped.With(filepath.Base(argv[0]), result.Cause)}
}
