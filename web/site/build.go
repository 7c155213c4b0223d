package site

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const engineFile = "engine.wasm"

// A toolchain is the Go on the user's PATH.
type toolchain struct{ root, version string }

func findGo(ctx context.Context) (toolchain, error) {
	out, err := exec.CommandContext(ctx, "go", "env", "GOVERSION", "GOROOT").Output()
	if err != nil {
		return toolchain{}, fmt.Errorf(Say(
			"building the engine needs Go; install it, or serve a built site with -site (%w)",
			"엔진을 빌드하려면 Go가 필요합니다. Go를 설치하거나, 빌드된 사이트를 -site로 지정해 주세요 (%w)"), err)
	}
	version, root, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	return toolchain{root: root, version: version}, nil
}

// buildSite builds once for each version of the sources and of Go.
func buildSite(ctx context.Context, c *cache, files sourceFiles, progress io.Writer) (string, error) {
	goTool, err := findGo(ctx)
	if err != nil {
		return "", err
	}
	return c.get(ctx, "site", fingerprint(files, goTool.version), func(ctx context.Context, scratch string) (string, error) {
		_, _ = fmt.Fprintln(progress, Say("Building the engine; the first time takes up to a minute…", "엔진을 빌드하고 있습니다. 처음에는 1분쯤 걸릴 수 있습니다…"))
		return assemble(ctx, scratch, files, goTool)
	})
}

// tool prepares a command that ends with the context, even if its children keep its output open.
func tool(ctx context.Context, dir, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.WaitDelay = dir, time.Second
	return command
}

// assemble unpacks the sources into scratch, and completes their web folder to a site.
func assemble(ctx context.Context, scratch string, files sourceFiles, goTool toolchain) (string, error) {
	if err := files.writeTo(scratch); err != nil {
		return "", err
	}
	web := filepath.Join(scratch, "web")
	for file, tags := range map[string]string{engineFile: "nojudge", "judge.wasm": ""} {
		build := tool(ctx, scratch, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags="+tags, "-o", filepath.Join(web, file), "./wasm")
		build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
		if out, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf(Say("the engine did not build (%w):\n%s", "엔진을 빌드하지 못했습니다 (%w):\n%s"), err, out)
		}
	}

	// The glue code must come from the Go that built the engine.
	glue, err := os.ReadFile(filepath.Join(goTool.root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(filepath.Join(web, "wasm_exec.js"), glue, 0o644); err != nil {
		return "", err
	}
	// Node reads the site's .js files as modules only if it is told to.
	return web, os.WriteFile(filepath.Join(web, "package.json"), []byte(`{ "type": "module" }`+"\n"), 0o644)
}
