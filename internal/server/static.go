package server

import (
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
)

// These are set here because the system's own table can be wrong, as on some Windows machines.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".wasm": "application/wasm", ".svg": "image/svg+xml", ".txt": "text/plain; charset=utf-8",
	".json": "application/json", packed: "application/octet-stream",
}

// packed ends the name of a file that is compressed already, and so has no other encodings.
const packed = ".bin"

// routeFiles serves each file in the smallest encoding that the client takes.
func routeFiles(mux *http.ServeMux, site fs.FS) {
	for route, name := range map[string]string{
		"{$}": "index.html", "index.html": "index.html", "service-worker.js": "service-worker.js", "licences.txt": "licences.txt",
		"manual/{$}": "manual/index.html",
	} {
		mux.HandleFunc("GET /"+route, func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, site, name, "no-cache") })
	}
	mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		serveFile(w, r, site, "assets/"+r.PathValue("name"), cacheForever)
	})
	mux.HandleFunc("GET /manual/{name}", func(w http.ResponseWriter, r *http.Request) {
		serveFile(w, r, site, "manual/"+r.PathValue("name"), "no-cache")
	})
}

func serveFile(w http.ResponseWriter, r *http.Request, site fs.FS, name, caching string) {
	encoding, suffix := negotiate(r.Header.Get("Accept-Encoding"))
	// A program's own file is brotli, which the page can unpack, and smaller than gzip would be.
	if path.Ext(name) == packed || path.Ext(name) == ".wasm" && encoding != "br" {
		encoding, suffix = "", ""
	}
	mediaType := mediaTypes[path.Ext(name)]
	file, err := site.Open(name + suffix)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	content, seekable := file.(io.ReadSeeker)
	if !seekable || mediaType == "" {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", mediaType)
	header.Set("Cache-Control", caching)
	header.Set("Vary", "Accept-Encoding")
	if strings.HasPrefix(name, modelsScript) {
		header.Set("Content-Security-Policy", modelsPolicy)
	}
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	http.ServeContent(w, r, name, time.Time{}, content)
}

func negotiate(accepted string) (encoding, suffix string) {
	takes := map[string]bool{}
	for offer := range strings.SplitSeq(strings.ToLower(accepted), ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		quality, weighted := value.Number(weight)
		takes[name] = !weighted || quality > 0
	}
	switch {
	case takes["br"]:
		return "br", ".br"
	case takes["gzip"]:
		return "gzip", ".gz"
	}
	return "", ""
}
