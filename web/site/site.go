// Package site builds Noripan's static site and serves it. It exists for the
// noripan command alone.
package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Prepare returns the folder to serve: prebuilt if that is given, else a folder
// named site beside the executable, else a build of the sources in the user's cache.
func Prepare(ctx context.Context, sources fs.FS, prebuilt string, progress io.Writer) (string, error) {
	if prebuilt != "" {
		if !holdsSite(prebuilt) {
			return "", fmt.Errorf(Say("%s holds no index.html; write a site there with -export", "%s에 index.html이 없습니다. -export로 사이트를 먼저 만들어 주세요"), prebuilt)
		}
		return prebuilt, nil
	}
	if executable, err := os.Executable(); err == nil {
		if beside := filepath.Join(filepath.Dir(executable), "site"); holdsSite(beside) {
			return beside, nil
		}
	}
	return cachedBuild(ctx, cacheRoots(), sources, progress)
}

func holdsSite(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "index.html"))
	return err == nil
}

// Export copies a site into a folder: a new or empty one, or an earlier export.
// It deletes nothing.
func Export(dir, target string) error {
	if _, err := os.Stat(filepath.Join(target, engineFile)); err != nil {
		for _, own := range []string{"index.html", "package.json"} {
			if _, err := os.Stat(filepath.Join(target, own)); err == nil {
				return errors.New(Say(
					"the folder has its own "+own+", which the site would overwrite; export to another folder",
					"폴더에 이미 있는 "+own+" 파일을 덮어쓰게 됩니다. 다른 폴더를 골라 주세요"))
			}
		}
	}
	files := os.DirFS(dir)
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(target, name), 0o755)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(target, name), data, 0o644)
	})
}

// Say picks the sentence for the user's locale.
func Say(english, korean string) string {
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), "ko") {
		return korean
	}
	return english
}
