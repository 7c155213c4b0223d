package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// keptBuilds is enough to go back and forth between a few versions.
const keptBuilds = 3

// prune leaves on a shelf the builds that are in use and the latest ones. What it cannot remove may stay.
func prune(shelf string) {
	unlock, err := lockShelf(shelf)
	if err != nil {
		return
	}
	defer unlock()
	listed, _ := os.ReadDir(shelf)
	var entries []fs.FileInfo
	for _, entry := range listed {
		if info, err := entry.Info(); err == nil && info.IsDir() {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })

	kept := 0
	for _, info := range entries {
		entry := filepath.Join(shelf, info.Name())
		built := filepath.Join(entry, builtName)
		if kept < keptBuilds && exists(built) {
			kept++
		} else if isIdle(entry) {
			// A build loses its name first, so that half of it never passes for the whole.
			if _ = os.Rename(built, built+"-old"); !exists(built) {
				_ = os.RemoveAll(entry)
			}
		}
	}
}

// sweepTemporary removes the stand-in caches of servers that were killed.
func sweepTemporary() {
	listed, _ := os.ReadDir(os.TempDir())
	for _, entry := range listed {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), temporaryPrefix) {
			continue
		}
		// A server makes its shelves only after taking the lock, so a folder without one may be just starting.
		dir := filepath.Join(os.TempDir(), entry.Name())
		if inside, _ := os.ReadDir(dir); len(inside) > 1 && isIdle(dir) {
			_ = os.RemoveAll(dir)
		}
	}
}

func isIdle(dir string) bool {
	path := filepath.Join(dir, useLock)
	if !exists(path) {
		return true
	}
	lock := flock.New(path)
	defer func() { _ = lock.Close() }()
	free, _ := lock.TryLock()
	return free
}
