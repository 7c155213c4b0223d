package wire

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"
	"time"
)

func zipOf(files map[string]string) []byte {
	var archive bytes.Buffer
	writer, now := zip.NewWriter(&archive), time.Now()
	// Writing to memory cannot fail. The files are too short to gain from compression.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, _ := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: now})
		_, _ = file.Write([]byte(files[name]))
	}
	_ = writer.Close()
	return archive.Bytes()
}
