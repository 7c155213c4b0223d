package site

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func emptyBuild(_ context.Context, scratch string) (string, error) { return scratch, nil }

func mustGet(t *testing.T, c *cache, key string) string {
	t.Helper()
	dir, err := c.get(t.Context(), "site", key, emptyBuild)
	if err != nil || !exists(dir) {
		t.Fatalf("%s: got %q, %v", key, dir, err)
	}
	return dir
}

func foldersIn(t *testing.T, dir string) []string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// unwritable is a folder that not even root can make.
func unwritable(t *testing.T) string {
	return filepath.Join(folderOf(t, map[string]string{"file": ""}), "file", "cache")
}

func TestServersThatStartAtOnceShareOneBuild(t *testing.T) {
	root := t.TempDir()
	var builds atomic.Int32
	var servers sync.WaitGroup
	for range 6 {
		servers.Go(func() {
			c := &cache{root: root}
			defer c.close()
			dir, err := c.get(t.Context(), "site", "key", func(_ context.Context, scratch string) (string, error) {
				builds.Add(1)
				time.Sleep(50 * time.Millisecond)
				return scratch, writeFile(filepath.Join(scratch, "index.html"), nil)
			})
			if err != nil || !holdsSite(dir) {
				t.Errorf("got %q, %v", dir, err)
			}
		})
	}
	if servers.Wait(); builds.Load() != 1 {
		t.Errorf("built %d times", builds.Load())
	}
}

func TestOldBuildsGoUnlessTheyAreServed(t *testing.T) {
	root := t.TempDir()
	shelf := filepath.Join(root, "site")
	visit := func(day int) *cache {
		c := &cache{root: root}
		then := time.Now().AddDate(0, 0, day-100)
		if err := os.Chtimes(filepath.Dir(mustGet(t, c, strconv.Itoa(day))), then, then); err != nil {
			t.Fatal(err)
		}
		return c
	}
	oldest := visit(0)
	failing := &cache{root: root}
	_, _ = failing.get(t.Context(), "site", "failed", func(context.Context, string) (string, error) { return "", errors.New("no") })
	failing.close()
	for day := 1; day <= 6; day++ {
		visit(day).close()
	}
	if left := foldersIn(t, shelf); !slices.Equal(left, []string{"0", "4", "5", "6"}) {
		t.Errorf("while the oldest is served, left %v", left)
	}
	oldest.close()
	visit(7).close()
	if left := foldersIn(t, shelf); !slices.Equal(left, []string{"5", "6", "7"}) {
		t.Errorf("left %v", left)
	}
}

func TestAnUnwritableCacheLeavesNothingBehind(t *testing.T) {
	root, temporary := unwritable(t), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	running, killed, next := &cache{root: root}, &cache{root: root}, &cache{root: root}
	served, lost := mustGet(t, running, "key"), mustGet(t, killed, "key")
	for _, lock := range killed.held {
		_ = lock.Close()
	}
	if mustGet(t, next, "key"); !exists(served) || exists(lost) {
		t.Errorf("the running server's build is there: %v; the killed one's: %v", exists(served), exists(lost))
	}
	running.close()
	next.close()
	if left := foldersIn(t, temporary); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestGoGetsABuildCacheWhenItsOwnIsUnwritable(t *testing.T) {
	for _, own := range []string{unwritable(t), "off"} {
		t.Setenv("GOCACHE", own)
		module := folderOf(t, map[string]string{"go.mod": "module tiny\n", "tiny.go": "package tiny\n"})
		goTool, err := findGo(t.Context(), module)
		if err != nil {
			t.Fatal(err)
		}
		build := tool(t.Context(), module, "go", "build")
		build.Env = goTool.env
		if out, err := build.CombinedOutput(); err != nil {
			t.Errorf("%s: %s", own, out)
		}
	}
}
