package runner

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// binary is the compiled program. Windows needs the extension; the rest ignore it.
const binary = "program.exe"

// everyHeader stands in for GCC's bits/stdc++.h, which Apple's compiler lacks.
const everyHeader = `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio
cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue
random set sstream stack string tuple unordered_map unordered_set utility vector`

var (
	conditional = regexp.MustCompile(`(?m)^\s*#\s*if`)
	directive   = regexp.MustCompile(`(?m)^[ \t]*#(?:.*\\\n)*.*`)
	untypedMain = regexp.MustCompile(`(?:^|[;}])\s*(main)\s*\([^()]*\)\s*\{`)
)

func buildC(ctx context.Context, p *Program, compiler string, src source) error {
	if err := p.place("main.c", src); err != nil {
		return err
	}
	// The judge's gcc only warns of these. Newer compilers refuse them, even with -w.
	return p.compileNative(ctx, src, compiler, "-std=gnu11", "main.c", "-lm",
		"-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types")
}

// buildCpp tries the standards that the judge offers, the usual one first. That
// one's errors are the ones to show.
func buildCpp(ctx context.Context, p *Program, compiler string, src source) error {
	// g++ takes a main with no type, and clang has no flag for that.
	if at := untypedMain.FindStringSubmatchIndex(bare(bare(src.code, cSyntax), directive)); at != nil {
		src.code = src.code[:at[2]] + "int " + src.code[at[2]:]
	}
	header := "#include <" + strings.Join(strings.Fields(everyHeader), ">\n#include <") + ">\n"
	if err := errors.Join(p.place("main.cpp", src), writeFiles(p.scratch, file{"include/bits/stdc++.h", header})); err != nil {
		return err
	}
	var first error
	for _, standard := range []string{"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"} {
		// g++ only warns of narrowing and register. clang refuses them, even with -w.
		err := p.compileNative(ctx, src, compiler, standard, "-Wno-narrowing", "-Wno-register", "-idirafter", "include", "main.cpp")
		if _, refused := errors.AsType[*CompileError](err); !refused {
			return err
		}
		if first == nil {
			first = err
		}
	}
	return first
}

func (p *Program) compileNative(ctx context.Context, src source, command ...string) error {
	flags := []string{"-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote", filepath.Dir(realPath(src.path)), "-o", binary}
	if runtime.GOOS == "windows" {
		// MinGW's libraries are seldom on PATH, and its stack is far below the judge's.
		flags = append(flags, "-static", "-Wl,--stack,67108864")
	}
	if err := p.compile(ctx, nil, append(command, flags...)...); err != nil {
		return err
	}
	p.argv = []string{filepath.Join(p.scratch, binary)}
	if !conditional.MatchString(src.code) {
		return nil
	}
	// A file name that #ifdef has left out of the binary does no harm on the judge.
	compiled, err := os.ReadFile(p.argv[0])
	for i, named := range p.named {
		p.named[i].noteworthy = named.noteworthy && bytes.Contains(compiled, []byte(named.name))
	}
	return err
}

func buildGo(ctx context.Context, p *Program, tool string, src source) error {
	if err := p.place("main.go", src); err != nil {
		return err
	}
	p.argv = []string{filepath.Join(p.scratch, binary)}
	// Settings meant for the user's own projects must not make this a cross build.
	env := []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH, "GOFLAGS=", "GOWORK=off", "GO111MODULE=off"}
	return p.compile(ctx, env, tool, "build", "-o", binary, "main.go")
}
