package server

import (
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/server/csp"
)

// contract is what every server must do. The host has to be fresh.
func contract(t *testing.T, h host) {
	t.Run("the page and its assets", h.servesThePage)
	t.Run("the policy", h.setsThePolicy)
	t.Run("health", h.reportsItsHealth)
	t.Run("a short link", h.keepsALink)
	t.Run("a preview", h.previewsALink)
	t.Run("an unknown link", h.missesALink)
	t.Run("bad input", h.refusesBadInput)
	t.Run("a class of 200", h.takesAClass)
	t.Run("too many", h.limitsTheRate) // last, as it spends the allowance
}

func (h host) servesThePage(t *testing.T) {
	page := h.get("").want(t, 200, "agentpad").wantHeader(t, "Content-Type", "text/html")
	script := h.get("service-worker.js").want(t, 200).wantHeader(t, "Content-Type", "javascript")
	for _, a := range []answer{page, script, h.get("index.html").want(t, 200, page.body)} {
		if caching := a.header.Get("Cache-Control"); caching != "no-cache" && !strings.Contains(caching, "max-age=0") {
			t.Errorf("a file that changes with each release has Cache-Control %q", caching)
		}
	}
	assets := regexp.MustCompile(`assets/[\w-]+\.(\w+)`).FindAllStringSubmatch(page.body, -1)
	if len(assets) == 0 {
		t.Fatal("the page names no assets")
	}
	types := map[string]string{"js": "javascript", "css": "text/css", "wasm": "application/wasm", "svg": "image/svg+xml"}
	for _, asset := range assets {
		h.ask(http.MethodHead, asset[0], "").want(t, 200).
			wantHeader(t, "Content-Type", types[asset[1]]).wantHeader(t, "Cache-Control", "immutable")
		script.want(t, 200, asset[0])
	}
	for path, mediaType := range map[string]string{"": "text/html", "first-run.html": "text/html", "manual.css": "text/css", "scenario.schema.json": "application/json"} {
		h.get("manual/"+path).want(t, 200).wantHeader(t, "Content-Type", mediaType).wantHeader(t, "Content-Security-Policy", csp.Page)
	}
	for _, path := range []string{"nothing", "manual/nothing.html", "assets/nothing.js", assets[0][0] + ".br", "_headers", ".agentpad-export"} {
		h.get(path).want(t, 404).wantHeader(t, "Cache-Control", "no-store")
	}
}

func (h host) setsThePolicy(t *testing.T) {
	for _, path := range []string{"", "service-worker.js", "s/000000000000", "api/links/000000000000"} {
		a := h.get(path).wantHeader(t, "Content-Security-Policy", csp.Page).wantHeader(t, "X-Content-Type-Options", "nosniff")
		policy := a.header.Get("Content-Security-Policy")
		if strings.Contains(strings.Replace(policy, "style-src-attr 'unsafe-inline';", "", 1), "unsafe-inline") {
			t.Errorf("/%s allows inline script", path)
		}
		if strings.Contains(policy, "frame-ancestors") || a.header.Get("X-Frame-Options") != "" {
			t.Errorf("/%s cannot be embedded", path)
		}
	}
	// A second policy beside its own would keep it from every endpoint.
	worker := regexp.MustCompile(modelsScript + `\w+\.js`).FindString(h.get("service-worker.js").body)
	if got := h.get(worker).want(t, 200).header.Values("Content-Security-Policy"); len(got) != 1 || got[0] != modelsPolicy {
		t.Errorf("the worker that asks models, %q, has the policy %q", worker, got)
	}
}

func (h host) reportsItsHealth(t *testing.T) {
	h.get("healthz").want(t, 200, `{"links":"ok"}`).wantHeader(t, "Cache-Control", "no-store")
}

func (h host) keepsALink(t *testing.T) {
	fragment := fragments(t, "Kept", 1)[0]
	id := h.post(fragment).want(t, 201).wantHeader(t, "Content-Type", "application/json").field("id")
	for _, again := range []string{fragment, fragment + ".\n"} {
		if got := h.post(again, "Sec-Fetch-Site", "same-origin").want(t, 201).field("id"); got != id {
			t.Errorf("one link has the IDs %q and %q", id, got)
		}
	}
	for _, written := range []string{id, strings.ToUpper(id), id + ")."} {
		if a := h.get("api/links/"+written).want(t, 200).wantHeader(t, "Content-Type", "text/plain"); a.body != fragment {
			t.Errorf("%s gave %q", written, a.body)
		}
	}
}

func (h host) previewsALink(t *testing.T) {
	id := h.post(fragments(t, `Café "<script>" & 100%s`, 1)[0]).want(t, 201).field("id")
	page := h.get("s/"+id).wantHeader(t, "Content-Type", "text/html").want(t, 200,
		`property="og:title" content="Café &#34;&lt;script&gt;&#34; &amp; 100%s"`,
		`property="og:description" content="An agent&#39;s run`,
		`content="0; url=../#s=`+id+`"`, `href="../#s=`+id+`"`)
	if strings.Contains(page.body, "<script") {
		t.Errorf("the preview has a script: %s", page.body)
	}
	h.ask(http.MethodHead, "s/"+id, "").want(t, 200)
}

func (h host) missesALink(t *testing.T) {
	for _, id := range []string{"000000000000", "short", strings.Repeat("0", 600)} {
		h.get("api/links/"+id).wantRefusal(t, 404, "no such short link").wantHeader(t, "Cache-Control", "no-store")
	}
	h.get("s/000000000000").want(t, 404, "url=../#s=000000000000").wantHeader(t, "Cache-Control", "no-store")
	if page := h.get("s/%22%3E%3Cb%3E0000000").want(t, 404, "mistyped"); strings.Contains(page.body, "0000000") {
		t.Errorf("the preview repeats its path: %s", page.body)
	}
}

func (h host) refusesBadInput(t *testing.T) {
	fragment := fragments(t, "Refused", 1)[0]
	h.post("").wantRefusal(t, 400, "not a run")
	h.post("https://example.com/\xff").wantRefusal(t, 400, "not a run")
	h.post(fragment[:len(fragment)/2]).wantRefusal(t, 400, "cut short")
	h.post(fragment, "Sec-Fetch-Site", "cross-site").wantRefusal(t, 403, "own page")
	h.ask(http.MethodDelete, "api/links/000000000000", "").want(t, 405)

	largest := strings.Repeat(" ", limits.ShortLinkBytes-len(fragment)) + fragment
	h.post(largest).want(t, 201)
	h.post(" "+largest).wantRefusal(t, 413, "65,536 characters")
}

func (h host) takesAClass(t *testing.T) {
	var class sync.WaitGroup
	// With more in flight, workerd times some out unread on a busy machine.
	inFlight := make(chan struct{}, 16)
	// Every tenth student shares the same link as the teacher.
	links := fragments(t, "Class", 200)
	for seat, fragment := range links {
		if seat%10 == 0 {
			fragment = links[0]
		}
		inFlight <- struct{}{}
		class.Go(func() {
			defer func() { <-inFlight }()
			id := h.post(fragment).want(t, 201).field("id")
			if h.get("api/links/"+id).want(t, 200).body != fragment {
				t.Errorf("seat %d was given another's link", seat)
			}
		})
	}
	class.Wait()
}

// In the Worker this also shows that one Go program outlives its requests.
func (h host) limitsTheRate(t *testing.T) {
	a := h.post("")
	for sent := 0; a.status == 400 && sent < 2*limits.ShortLinkBurst; sent++ {
		a = h.post("")
	}
	a.wantRefusal(t, 429, "try again in")
	if a.header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	h.get("api/links/000000000000").want(t, 404)
}
