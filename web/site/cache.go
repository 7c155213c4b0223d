package site

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// cachedBuild builds once for each version of the sources and of Go. A build
// gets its name only when it is whole, so an interrupted one is never served.
func cachedBuild(ctx context.Context, roots []string, sources fs.FS, progress io.Writer) (string, error) {
	goTool, err := findGo(ctx)
	if err != nil {
		return "", err
	}
	key, err := fingerprint(sources, goTool.version)
	if err != nil {
		return "", err
	}

	for _, root := range roots {
		dir, now := filepath.Join(root, key), time.Now()
		if holdsSite(dir) {
			_ = os.Chtimes(dir, now, now) // Only the order of pruning depends on it.
			return dir, nil
		}
		var scratch string
		if scratch, err = newScratch(root); err != nil {
			continue
		}
		_, _ = fmt.Fprintln(progress, Say("Building the engine; the first time takes up to a minute…", "엔진을 빌드하고 있습니다. 처음에는 1분쯤 걸릴 수 있습니다…"))
		err = buildAs(ctx, dir, scratch, sources, goTool)
		prune(root)
		return dir, err
	}
	return "", err
}

func buildAs(ctx context.Context, dir, scratch string, sources fs.FS, goTool toolchain) error {
	defer func() { _ = os.RemoveAll(scratch) }()
	built, err := assemble(ctx, scratch, sources, goTool)
	if err != nil {
		return err
	}
	// Another server may have finished the same build first.
	if err := os.Rename(built, dir); err != nil && !holdsSite(dir) {
		return err
	}
	return nil
}

// cacheRoots falls back on the temporary folder, for a cache that cannot be
// written. Others can write there too, so its name must not be guessable.
func cacheRoots() []string {
	fallback := filepath.Join(os.TempDir(), "noripan-"+rand.Text())
	if cache, err := os.UserCacheDir(); err == nil {
		return []string{filepath.Join(cache, "noripan", "sites"), fallback}
	}
	return []string{fallback}
}

func newScratch(root string) (string, error) {
	if err := os.MkdirAll(root, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(root, "building-")
}

func fingerprint(sources fs.FS, goVersion string) (string, error) {
	sum := sha256.New()
	sum.Write([]byte(goVersion))
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sources, name)
		sum.Write(fmt.Appendf(nil, "\n%s %d\n", name, len(data)))
		sum.Write(data)
		return err
	})
	return fmt.Sprintf("%x", sum.Sum(nil)[:8]), err
}

// prune removes all but the latest builds. It spares those of the last hour,
// which may be under way or being served. What it cannot remove may stay.
func prune(root string) {
	const kept = 3
	entries, _ := os.ReadDir(root)
	var builds []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			builds = append(builds, info)
		}
	}
	slices.SortFunc(builds, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range builds[min(kept, len(builds)):] {
		if time.Since(old.ModTime()) > time.Hour {
			_ = os.RemoveAll(filepath.Join(root, old.Name()))
		}
	}
}
