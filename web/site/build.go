package site

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/noripan/noripan/web/site/internal/compact"
	"github.com/noripan/noripan/web/site/internal/notices"
)

const engineFile = "engine.wasm"

// buildSite builds once for each version of the sources and of Go.
func buildSite(ctx context.Context, c *cache, files sourceFiles, progress io.Writer) (string, error) {
	return c.get(ctx, "site", fingerprint(files, runtime.Version()), func(ctx context.Context, scratch string) (string, error) {
		if err := files.writeTo(scratch); err != nil {
			return "", err
		}
		goTool, err := findGo(ctx, scratch)
		if err != nil {
			return "", err
		}
		_, _ = fmt.Fprintln(progress, Say("Building the engine; the first time takes up to a minute…", "엔진을 빌드하고 있습니다. 처음에는 1분쯤 걸릴 수 있습니다…"))
		return assemble(ctx, scratch, goTool)
	})
}

// A toolchain is the Go that builds the engine.
type toolchain struct {
	root string
	env  []string
}

// findGo asks inside the module, where an older Go hands over to the one that go.mod names.
func findGo(ctx context.Context, module string) (toolchain, error) {
	env := append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	ask := tool(ctx, module, "go", "env", "GOROOT", "GOCACHE")
	ask.Env = env
	out, err := ask.Output()
	if err != nil {
		return toolchain{}, fmt.Errorf(Say(
			"building the engine needs Go; install it, or serve a built site with -site (%w)",
			"엔진을 빌드하려면 Go가 필요합니다. Go를 설치하거나, 빌드된 사이트를 -site로 지정해 주세요 (%w)"), err)
	}
	root, buildCache, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	// Go's own cache is beside ours, and it builds nothing without one.
	if !filepath.IsAbs(buildCache) || !isWritable(buildCache) {
		env = append(env, "GOCACHE="+filepath.Join(module, ".go-cache"))
	}
	return toolchain{root, env}, nil
}

func isWritable(dir string) bool {
	probe, err := newFolder(dir, "probe-")
	return err == nil && os.Remove(probe) == nil
}

// tool prepares a command that ends with the context, even if its children keep its output open.
func tool(ctx context.Context, dir, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.WaitDelay = dir, time.Second
	return command
}

// Not inlining makes the download smaller. So it is off in the packages where little time is spent.
var (
	plainLibraries = []string{
		"embed", "encoding/json", "fmt", "internal/reflectlite", "io/...", "os", "reflect", "syscall/...", "time",
		"github.com/hack-pad/...", "golang.org/x/text/...",
	}
	plainInternal = []string{
		"wire", "judge", "explore", "replay", "source", "fix/...", "follow", "probe", "paste",
		"problems/adultshark", "problems/babyshark", "problems/cameras", "problems/chicken", "problems/die", "problems/gears",
		"problems/lab", "problems/lab3", "problems/ladder", "problems/rain", "problems/snake", "problems/taxi", "problems/teenshark",
		"problems/tetromino", "problems/trees", "problems/vacuum",
	}
)

func buildEngine(ctx context.Context, module, target string, goTool toolchain) error {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", target}
	for _, name := range plainLibraries {
		args = append(args, "-gcflags="+name+"=-l")
	}
	for _, name := range plainInternal {
		args = append(args, "-gcflags=./engine/internal/"+name+"=-l")
	}
	build := tool(ctx, module, "go", append(args, "./wasm")...)
	// A killed Go leaves its work folder behind, so that goes where it is cleared away.
	build.Env = append([]string{"GOTMPDIR=" + module}, goTool.env...)
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf(Say("the engine did not build (%w):\n%s", "엔진을 빌드하지 못했습니다 (%w):\n%s"), err, out)
	}
	built, err := os.ReadFile(target)
	if err != nil {
		return err
	}
	if built, err = compact.Program(built); err != nil {
		return err
	}
	return writeFile(target, built)
}

// assemble completes the module's web folder to a site.
func assemble(ctx context.Context, module string, goTool toolchain) (string, error) {
	web := filepath.Join(module, "web")
	if err := buildEngine(ctx, module, filepath.Join(web, engineFile), goTool); err != nil {
		return "", err
	}

	// The glue code must come from the Go that built the engine.
	glue, err := os.ReadFile(filepath.Join(goTool.root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", err
	}
	licences, err := notices.Of(ctx, module, goTool.env, "./wasm")
	if err != nil {
		return "", err
	}
	replies, err := firstReplies()
	if err != nil {
		return "", err
	}
	added := sourceFiles{
		{"app/first-replies.js", replies},
		{"wasm_exec.js", glue},
		{notices.File, append([]byte("The notices of the editor and the compilers are in packages/licences.txt.\n\n"), licences...)},
		// Node reads the site's .js files as modules only if it is told to.
		{"package.json", []byte(`{ "type": "module" }` + "\n")},
	}
	if err := added.writeTo(web); err != nil {
		return "", err
	}
	if err := bundlePage(web); err != nil {
		return "", err
	}
	// This package is among the sources only so that a change to it makes a new build.
	return web, os.RemoveAll(filepath.Join(web, "site"))
}
