package runner

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
)

//go:embed linux.cjs
var linuxShim string

//go:embed warm.cjs
var warmNode string

var moduleSyntax = regexp.MustCompile(`(?m)^\s*(import\s*[\s{*]|export\s)`)

func buildNode(ctx context.Context, p *Program, node string, src source) error {
	// The extension decides, so that no package.json above the scratch folder can.
	p.script = &file{"main.cjs", src.code}
	if filepath.Ext(src.path) == ".mjs" || moduleSyntax.MatchString(bare(src.code, cSyntax)) {
		p.script.name = "main.mjs"
	}
	if err := p.place(p.script.name, src); err != nil {
		return err
	}
	if err := p.compile(ctx, nil, node, "--check", p.script.name); err != nil {
		return err
	}
	if err := p.runOnLinux(node, p.script.name); err != nil || p.script.name == "main.mjs" {
		// Node cannot forget a module that was imported, so each run needs a process.
		return err
	}
	const server = "warm.cjs"
	p.warm = &warmPool{argv: append(slices.Clone(p.argv[:len(p.argv)-1]), filepath.Join(p.scratch, server)), scratch: p.scratch}
	return writeFiles(p.scratch, file{server, warmNode})
}

// runOnLinux makes the program a Node command that believes it is on the judge.
func (p *Program) runOnLinux(node string, args ...string) error {
	const shim = "linux.cjs"
	// The judge gives 64 MB. Past the system's own stack Node would crash with no message.
	stack := fmt.Sprintf("--stack-size=%d", stackSize()/9*8>>10)
	p.argv = append([]string{node, stack, "--require", filepath.Join(p.scratch, shim)}, args...)
	return writeFiles(p.scratch, file{shim, linuxShim})
}
