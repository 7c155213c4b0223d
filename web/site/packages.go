package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	packagesFolder = "packages"
	statusFile     = "status.json"
)

// A status tells web/lib/packages.js how far the npm packages are.
type status struct {
	State  string           `json:"state"` // installing, ready, missing (no Node.js or npm) or failed
	Detail string           `json:"detail"`
	Sizes  map[string]int64 `json:"sizes"`
}

func (s status) encode() []byte {
	data, _ := json.Marshal(s) // Strings and numbers cannot fail.
	return data
}

// An installation fetches and bundles the packages in the background.
type installation struct {
	cancel context.CancelFunc
	done   chan struct{}
	// These may be read once it is done.
	dir         string
	status      status
	interrupted error
}

func startInstalling(ctx context.Context, c *cache, s sources, progress io.Writer) *installation {
	ctx, cancel := context.WithCancel(ctx)
	i := &installation{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(i.done)
		dir, err := bundle(ctx, c, s, progress)
		sizes := map[string]int64{}
		if err == nil {
			err = measure(dir, sizes)
		}
		if err == nil {
			i.dir, i.status = dir, status{"ready", "", sizes}
			return
		}
		i.status = status{"failed", err.Error(), sizes}
		advice := Say("Their installation failed, and the next start will try again", "설치에 실패했으며, 다음에 실행할 때 다시 시도합니다")
		if errors.Is(err, exec.ErrNotFound) {
			i.status.State = "missing"
			advice = Say("Install Node.js 20 or later, with npm, and start again", "Node.js 20 이상과 npm을 설치한 뒤 다시 실행해 주세요")
		}
		if i.interrupted = ctx.Err(); i.interrupted == nil {
			_, _ = fmt.Fprintf(progress, Say(
				"Testing code in the page and GIF export need npm packages; the rest works. %s: %v\n",
				"페이지 안에서의 코드 테스트와 GIF 저장에는 npm 패키지가 필요합니다. 나머지 기능은 그대로 쓸 수 있습니다. %s: %v\n"), advice, err)
		}
	}()
	return i
}

// peek waits a moment, so that packages that are only being looked up in the cache are never called installing.
func (i *installation) peek() (dir string, s status) {
	select {
	case <-i.done:
		return i.dir, i.status
	case <-time.After(500 * time.Millisecond):
		return "", status{State: "installing", Sizes: map[string]int64{}}
	}
}

func (i *installation) stop() {
	i.cancel()
	<-i.done
}

// export leaves out the cause of a failure, which names folders of this machine.
func (i *installation) export(target string) error {
	if <-i.done; i.interrupted != nil {
		return i.interrupted
	}
	if i.dir != "" {
		if err := copyFolder(i.dir, target); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(target, statusFile), status{State: i.status.State, Sizes: i.status.Sizes}.encode())
}

// bundle returns the site's packages folder. It needs npm only for a new lock file.
func bundle(ctx context.Context, c *cache, s sources, progress io.Writer) (string, error) {
	// The bundler is a native program.
	modulesKey := fingerprint(s.manifests, runtime.GOOS+"/"+runtime.GOARCH)
	return c.get(ctx, "packages", fingerprint(s.entries, modulesKey), func(ctx context.Context, scratch string) (string, error) {
		modules, err := c.get(ctx, "modules", modulesKey, func(ctx context.Context, scratch string) (string, error) {
			return scratch, install(ctx, scratch, s.manifests, progress)
		})
		if err != nil {
			return "", err
		}
		// Node looks for node_modules above the importing file.
		entries, err := newFolder(modules, "entries-")
		if err != nil {
			return "", err
		}
		defer func() { _ = os.RemoveAll(entries) }()
		if err := s.entries.writeTo(entries); err != nil {
			return "", err
		}
		return scratch, runTool(ctx, entries, "node", "bundle.js", scratch)
	})
}

func install(ctx context.Context, dir string, manifests sourceFiles, progress io.Writer) error {
	if _, err := exec.LookPath("npm"); err != nil {
		return err
	}
	_, _ = fmt.Fprintln(progress, Say("Installing the code editor and the compilers with npm, this once…", "코드 편집기와 컴파일러를 npm으로 설치하고 있습니다. 처음 한 번만 합니다…"))
	if err := manifests.writeTo(dir); err != nil {
		return err
	}
	return runTool(ctx, dir, "npm", "ci", "--omit=dev", "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund")
}

// runTool reports a failure with the start of the output, where npm and esbuild give the cause.
func runTool(ctx context.Context, dir, name string, args ...string) error {
	const shownLines = 12
	out, err := tool(ctx, dir, name, args...).CombinedOutput()
	if err == nil {
		return nil
	}
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	return fmt.Errorf("%s %s: %w\n%s", name, args[0], err, strings.Join(lines[:min(len(lines), shownLines)], "\n"))
}

func measure(dir string, sizes map[string]int64) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			sizes[name] = info.Size()
		}
		return err
	})
}
