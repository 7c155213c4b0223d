// Package site builds Noripan's static site and serves it. It exists for the
// noripan command alone.
package site

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
)

// A Site is ready to be served or exported. Its packages may still be on their way.
type Site struct {
	dir string
	// Both are nil for a site that was built beforehand.
	cache    *cache
	packages *installation
}

// Open takes the folder prebuilt if that is given, else a folder named site beside
// the executable, else a build of the sources in the user's cache.
func Open(ctx context.Context, files fs.FS, prebuilt string, progress io.Writer) (*Site, error) {
	if prebuilt != "" {
		if !holdsSite(prebuilt) {
			return nil, fmt.Errorf(Say("%s holds no index.html; write a site there with -export", "%s에 index.html이 없습니다. -export로 사이트를 먼저 만들어 주세요"), prebuilt)
		}
		return &Site{dir: prebuilt}, nil
	}
	if beside, ok := siteBesideExecutable(); ok {
		return &Site{dir: beside}, nil
	}
	return build(ctx, userCache(), files, progress)
}

func siteBesideExecutable() (string, bool) {
	executable, err := os.Executable()
	if err != nil {
		return "", false
	}
	// On macOS this may be a link on the PATH.
	if resolved, err := filepath.EvalSymlinks(executable); err == nil {
		executable = resolved
	}
	dir := filepath.Join(filepath.Dir(executable), "site")
	return dir, holdsSite(dir)
}

func build(ctx context.Context, c *cache, files fs.FS, progress io.Writer) (*Site, error) {
	sources, err := readSources(files)
	if err != nil {
		return nil, err
	}
	dir, err := buildSite(ctx, c, sources.site, progress)
	if err != nil {
		c.close()
		return nil, err
	}
	return &Site{dir, c, startInstalling(ctx, c, sources, progress)}, nil
}

func holdsSite(dir string) bool { return exists(filepath.Join(dir, "index.html")) }

// Handler serves the site.
func (s *Site) Handler() http.Handler { return &handler{site: s} }

// Close stops an installation that is under way, and lets the cache drop the site.
func (s *Site) Close() {
	if s.cache != nil {
		s.packages.stop()
		s.cache.close()
	}
}
