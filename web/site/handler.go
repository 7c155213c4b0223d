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

// largeFile is the size from which a file goes out straight from the disk. To
// compress the compiler would take longer than to send it across one machine.
const largeFile = 16 << 20

// mediaTypes overrules the system's table, which on Windows may call .js plain text.
var mediaTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".mjs":  "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".ts":   "text/plain; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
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

// A handler serves a site's files, compressed and with ETags. It lists no folders.
type handler struct {
	site   *Site
	assets sync.Map
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Server", serverName)
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	header.Set("Cache-Control", "no-cache")
	header.Set("X-Content-Type-Options", "nosniff")
	extension := path.Ext(name)
	header.Set("Content-Type", cmp.Or(mediaTypes[extension], mime.TypeByExtension(extension), "application/octet-stream"))

	files := os.DirFS(h.site.dir)
	if inside, ok := strings.CutPrefix(name, packagesFolder+"/"); ok && h.site.packages != nil {
		dir, status := h.site.packages.peek()
		if inside == statusFile {
			_, _ = w.Write(status.encode())
			return
		}
		files, name = os.DirFS(dir), inside // Until they are ready, that is no folder and holds nothing.
	}
	h.serveFile(w, r, files, name)
}

func (h *handler) serveFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	header := w.Header()
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() {
		http.NotFound(w, r)
		return
	}
	if info.Size() >= largeFile {
		header.Set("ETag", fmt.Sprintf(`"%x-%x"`, info.Size(), info.ModTime().UnixNano()))
		http.ServeFileFS(w, r, files, name)
		return
	}
	a, err := h.load(r.URL.Path, files, name, info)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	// A chunk is named for its content.
	if strings.HasPrefix(name, bundleFolder+"/chunk-") {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	body, tag := a.plain, a.tag
	if acceptsGzip(r) {
		body, tag = a.gzipped(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", `"`+tag+`"`)
	header.Set("Vary", "Accept-Encoding")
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

func (h *handler) load(key string, files fs.FS, name string, info fs.FileInfo) (*asset, error) {
	if known, ok := h.assets.Load(key); ok {
		if a := known.(*asset); a.size == info.Size() && a.modified.Equal(info.ModTime()) {
			return a, nil
		}
	}
	plain, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(plain)
	a := &asset{info.Size(), info.ModTime(), fmt.Sprintf("%x", sum[:12]), plain, sync.OnceValue(func() []byte { return compress(plain) })}
	h.assets.Store(key, a)
	return a, nil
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
