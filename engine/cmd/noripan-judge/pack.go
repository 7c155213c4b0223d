package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
)

type packCommand struct {
	target
	Dir string `arg:"" help:"${dir}"`
}

var (
	packed     = text{EN: "Wrote %d cases to %s", KO: "케이스 %d개를 %s 폴더에 저장했습니다"}
	unwritable = text{EN: "cannot write the suite: %v", KO: "테스트 모음을 저장할 수 없습니다: %v"}
	inTheWay   = text{
		EN: "%s already exists with different content; nothing was written. Choose an empty folder",
		KO: "내용이 다른 %s 파일이 이미 있어 아무것도 저장하지 않았습니다. 빈 폴더를 골라 주세요",
	}
)

func (c packCommand) Run(t *terminal) error {
	family, problem, err := c.lookup(t)
	if err != nil {
		return err
	}
	suite, files := judge.FullSuite(family, problem), map[string]string{}
	for name, content := range judge.Files(suite) {
		files[filepath.Join(c.Dir, name)] = content
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if old, err := os.ReadFile(path); err == nil && string(old) != files[path] {
			return t.fail(inTheWay.With(path))
		}
	}
	if err := writeAll(c.Dir, files); err != nil {
		return t.fail(unwritable.With(err))
	}
	t.print(packed.With(len(suite), c.Dir).In(t.lang))
	if problem.Continues != nil {
		t.note(paste.Note{Message: judge.ManyOutputs.With(problem.ID)})
	}
	return nil
}

func writeAll(dir string, files map[string]string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for path, content := range files {
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			return err
		}
	}
	return nil
}
