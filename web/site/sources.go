package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

type sourceFile struct {
	name string
	data []byte
}

type sourceFiles []sourceFile

// sources are parted by the build that they go into, so that a change redoes only that one.
type sources struct {
	site      sourceFiles
	manifests sourceFiles // What npm installs from.
	entries   sourceFiles // What is bundled with the installed modules.
}

func readSources(files fs.FS) (sources, error) {
	var s sources
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if inside, ok := strings.CutPrefix(name, "web/packages/"); ok {
			s.entries = append(s.entries, sourceFile{inside, data})
		} else if name == "web/package.json" || name == "web/package-lock.json" {
			s.manifests = append(s.manifests, sourceFile{entry.Name(), data})
		} else {
			s.site = append(s.site, sourceFile{name, data})
		}
		return err
	})
	return s, err
}

func (files sourceFiles) writeTo(dir string) error {
	for _, file := range files {
		if err := writeFile(filepath.Join(dir, file.name), file.data); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
