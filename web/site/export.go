package site

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Export waits for the packages and copies the site into a folder: a new or empty
// one, or an earlier export. It deletes nothing.
func (s *Site) Export(target string) error {
	if !exists(filepath.Join(target, engineFile)) {
		for _, own := range []string{"index.html", "package.json"} {
			if exists(filepath.Join(target, own)) {
				return errors.New(Say(
					"the folder has its own "+own+", which the site would overwrite; export to another folder",
					"폴더에 이미 있는 "+own+" 파일을 덮어쓰게 됩니다. 다른 폴더를 골라 주세요"))
			}
		}
	}
	if s.packages != nil {
		if err := s.packages.export(filepath.Join(target, packagesFolder)); err != nil {
			return err
		}
	}
	return copyFolder(s.dir, target)
}

// copyFolder overwrites, which os.CopyFS does not.
func copyFolder(dir, target string) error {
	files := os.DirFS(dir)
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return writeFile(filepath.Join(target, name), data)
	})
}
