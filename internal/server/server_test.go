package server

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/server/shortlink"
	"github.com/agentpad/agentpad/internal/server/shortlink/boltstore"
)

// inProcess serves under a sub-path, as behind a proxy. Each encoded file holds its own suffix.
func inProcess(t *testing.T, store shortlink.Store) host {
	site := fstest.MapFS{}
	for _, name := range []string{"index.html", "service-worker.js", "assets/engine-0.wasm", "assets/models-0.js",
		"manual/index.html", "manual/first-run.html", "manual/manual.css", "manual/scenario.schema.json"} {
		for _, suffix := range []string{"", ".br", ".gz"} {
			site[name+suffix] = &fstest.MapFile{Data: []byte("agentpad assets/engine-0.wasm assets/models-0.js " + suffix)}
		}
	}
	s := httptest.NewServer(http.StripPrefix("/course", Handler(site, store)))
	t.Cleanup(s.Close)
	return host(s.URL + "/course/")
}

func TestContract(t *testing.T) {
	contract(t, inProcess(t, boltstore.New(t.TempDir(), limits.ShortLinkStorage)))
}

func TestFilesComeInTheSmallestEncodingTaken(t *testing.T) {
	h := inProcess(t, nil)
	for accepted, want := range map[string][2]string{
		"gzip, deflate, br": {"br", " .br"}, "GZIP": {"gzip", " .gz"}, "br; q=0, gzip;q=0.5": {"gzip", " .gz"}, "identity": {"", " "},
	} {
		a := h.get("assets/models-0.js", "Accept-Encoding", accepted).wantHeader(t, "Vary", "Accept-Encoding")
		if got := a.header.Get("Content-Encoding"); got != want[0] || !strings.HasSuffix(a.body, want[1]) {
			t.Errorf("%s gave %q as %q", accepted, a.body, got)
		}
	}
}

func TestAProgramComesPackedUnlessTheBrowserTakesBrotli(t *testing.T) {
	h := inProcess(t, nil)
	for accepted, want := range map[string][2]string{"gzip, br": {"br", " .br"}, "gzip": {"", " "}} {
		a := h.get("assets/engine-0.wasm", "Accept-Encoding", accepted).wantHeader(t, "Vary", "Accept-Encoding")
		if got := a.header.Get("Content-Encoding"); got != want[0] || !strings.HasSuffix(a.body, want[1]) {
			t.Errorf("%s gave %q as %q", accepted, a.body, got)
		}
	}
}

func TestAFullStoreSaysSo(t *testing.T) {
	inProcess(t, boltstore.New(t.TempDir(), 10)).post(fragments(t, "Full", 1)[0]).wantRefusal(t, 507, "no room")
}

func TestABrokenStoreCostsOnlyShortLinks(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "links.db"), []byte("not a database"), 0o600))
	h := inProcess(t, boltstore.New(dir, limits.ShortLinkStorage))
	for _, a := range []answer{h.post(fragments(t, "Broken", 1)[0]), h.get("api/links/000000000000")} {
		if strings.Contains(a.wantRefusal(t, 503, "log says why").body, dir) {
			t.Errorf("a visitor is told a path: %s", a.body)
		}
	}
	h.get("").want(t, 200)
	h.get("healthz").want(t, 200, `{"links":"unavailable"}`)
}
