package wire

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/catalog"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func decodeSource(r *request) (any, *failure) {
	text, fault := paste.Decode(r.input)
	if fault != nil {
		return nil, fail(fault.Code, fault.Message, r.lang)
	}
	return object{"text": text}, nil
}

// pack returns the suite as a zip of the files that the command line writes.
func pack(problem *puzzle.Problem, r *request) object {
	files, now := judge.Files(judge.Suite(catalog.FamilyOf(problem), problem)), time.Now()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	// Writing to memory cannot fail. The files are too short to gain from compression.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, _ := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: now})
		_, _ = file.Write([]byte(files[name]))
	}
	_ = writer.Close()

	packed := object{"zip": archive.Bytes(), "note": ""}
	if problem.Continues != nil {
		packed["note"] = judge.ManyOutputs.With(problem.ID).In(r.lang)
	}
	return packed
}
