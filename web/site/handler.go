package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
	"time"
)

const serverName = "Noripan"

// mediaTypes overrules the system's table, which on Windows may call .js plain text.
var mediaTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".ts":   "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

// An asset is a file in memory, as it was when it had this size and time.
type asset struct {
	size     int64
	modified time.Time
	tag      string
	plain    []byte
	gzipped  func() []byte
}

type handler struct {
	files  fs.FS
	assets sync.Map
}

// Handler serves the files of a folder, compressed and with ETags. It lists no folders.
func Handler(dir string) http.Handler { return &handler{files: os.DirFS(dir)} }

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Server", serverName)
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	a := h.load(name)
	if a == nil {
		http.NotFound(w, r)
		return
	}

	body, tag := a.plain, a.tag
	if acceptsGzip(r) {
		body, tag = a.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	extension := path.Ext(name)
	header.Set("Content-Type", cmp.Or(mediaTypes[extension], mime.TypeByExtension(extension), "application/octet-stream"))
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, quality, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); name == "gzip" {
			return quality == "" || strings.Trim(quality, "0.") != ""
		}
	}
	return false
}

// load returns nil for anything but a file inside the folder.
func (h *handler) load(name string) *asset {
	info, err := fs.Stat(h.files, name)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	if known, ok := h.assets.Load(name); ok {
		if a := known.(*asset); a.size == info.Size() && a.modified.Equal(info.ModTime()) {
			return a
		}
	}
	plain, err := fs.ReadFile(h.files, name)
	if err != nil {
		return nil
	}
	sum := sha256.Sum256(plain)
	a := &asset{info.Size(), info.ModTime(), fmt.Sprintf("%x", sum[:12]), plain, sync.OnceValue(func() []byte { return compress(plain) })}
	h.assets.Store(name, a)
	return a
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

// IsServedAt reports whether it is another Noripan that listens on an address.
func IsServedAt(ctx context.Context, addr string) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, "http://"+addr+"/", nil)
	if err != nil {
		return false
	}
	client := http.Client{
		Timeout:       2 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return false
	}
	_ = response.Body.Close()
	return response.Header.Get("Server") == serverName
}
