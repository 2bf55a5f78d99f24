// Package relay lets a class share one model. Learners hold the class's code, and the
// server holds the key. docs/hosting.md describes it for teachers.
//
// A request is rebuilt from the fields that are allowed (request.go), waits its turn
// (queue.go), has the most that it could cost set aside (ledger.go), is sent on
// (upstream.go), and is charged what it took (meter.go).
package relay

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"io"
	"log"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
)

// Relay is one class's way to one model. It is safe for concurrent use.
type Relay struct {
	config Config
	store  Store
	// mends is the set of changes that the upstream has been found to need.
	mends   atomic.Uint32
	origins http.CrossOriginProtection

	mu     sync.Mutex
	ledger ledger
	queue  queue
	// trouble is the upstream's latest failure that only the teacher can mend. A reply clears it.
	trouble  string
	stopping bool
	tickets  sync.WaitGroup
}

// New reads the class from the store, or starts one there.
func New(config Config, store Store) (*Relay, error) {
	if err := config.Check(); err != nil {
		return nil, err
	}
	config.Upstream.MaxTokens = cmp.Or(config.Upstream.MaxTokens, model.DefaultMaxTokens)
	r := &Relay{config: config, store: store}
	return r, r.load()
}

// Secrets gives the class's code, and the key to the teacher's page.
func (r *Relay) Secrets() (code, teacher string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ledger.Code, cmp.Or(r.config.TeacherKey, r.ledger.Teacher)
}

// Closed reports whether the teacher has closed the relay.
func (r *Relay) Closed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ledger.Closed
}

// Stop ends every request, and returns once each has been charged.
func (r *Relay) Stop() {
	r.mu.Lock()
	r.stopping = true
	r.abortAll(errStopping)
	r.mu.Unlock()
	r.tickets.Wait()
}

// Before answers the relay's routes, and passes every other request to next.
func (r *Relay) Before(next http.Handler) http.Handler {
	const api = "/" + model.RelayPath
	mux := http.NewServeMux()
	for pattern, handle := range map[string]http.HandlerFunc{
		"POST " + api:                          r.offer,
		"GET " + api + "/v1/models":            r.listModels,
		"POST " + api + "/v1/chat/completions": func(w http.ResponseWriter, q *http.Request) { r.ask(w, q, readChat) },
		"POST " + api + "/v1/responses":        r.askResponses,
		"GET /relay":                           func(w http.ResponseWriter, _ *http.Request) { redirect(w, "relay/") },
		"GET /relay/{$}":                       r.showUsage,
		"POST /relay/{$}":                      r.command,
		"GET /relay/usage.css":                 serveStyle,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, q *http.Request) {
			w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Referrer-Policy", "same-origin")
			w.Header().Set("Cache-Control", "no-store")
			handle(w, q)
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, q *http.Request) {
		if _, pattern := mux.Handler(q); pattern != "" {
			mux.ServeHTTP(w, q)
			return
		}
		// This tells For teachers that there is a relay, so a page from any other host need never ask.
		// It lasts only until the page has read it, because the next server here may have none.
		if q.URL.Path == "/" || q.URL.Path == "/index.html" {
			w.Header().Add("Set-Cookie", "agentpad_relay=on; Max-Age=5; SameSite=Lax")
		}
		next.ServeHTTP(w, q)
	})
}

var learnerID = regexp.MustCompile(`^[a-z0-9-]{1,40}$`)

// noID is the one learner that all requests with the code alone count as.
const noID = "no-id"

// learner reads "CODE.ID". The ID is whatever the browser made up: there are no accounts.
func (r *Relay) learner(pass string) (id string, why *refusal) {
	code, id, _ := strings.Cut(strings.ToLower(strings.TrimSpace(pass)), ".")
	wanted, _ := r.Secrets()
	if id = cmp.Or(id, noID); !same(code, wanted) {
		return "", errWrongCode
	} else if !learnerID.MatchString(id) {
		return "", badRequest("A learner's ID is up to 40 letters, digits and hyphens.")
	}
	return id, nil
}

func same(given, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}

func bearer(q *http.Request) string {
	return strings.TrimPrefix(q.Header.Get("Authorization"), "Bearer ")
}

// offer tells the page which model there is. It asks nothing of the model.
func (r *Relay) offer(w http.ResponseWriter, q *http.Request) {
	pass, _ := io.ReadAll(io.LimitReader(q.Body, 200)) // a part of it is a wrong code
	id, why := r.learner(string(pass))
	if why != nil {
		why.write(w)
		return
	}
	e := r.config.Upstream
	// The learner gets the settings that shape a request. How the upstream is reached stays here.
	e.Relay = cmp.Or(e.Provider().ID, "other")
	e.BaseURL, e.Key, e.Workspace, e.NoStream, e.IdleSeconds = "", "", "", false, 0
	offer := model.RelayOffer{Endpoint: e, Learner: nameOf(id), Budget: r.config.LearnerBudget}
	r.mu.Lock()
	offer.Closed, offer.Used = r.ledger.Closed, r.ledger.accounts[id].spent()
	r.mu.Unlock()
	writeJSON(w, http.StatusOK, value.JSON(offer))
}

func (r *Relay) listModels(w http.ResponseWriter, q *http.Request) {
	if _, why := r.learner(bearer(q)); why != nil {
		why.write(w)
		return
	}
	writeJSON(w, http.StatusOK, `{"object":"list","data":[{"object":"model","id":`+value.JSON(r.config.Upstream.Model)+`}]}`)
}

func (r *Relay) askResponses(w http.ResponseWriter, q *http.Request) {
	if !r.config.Upstream.Responses && !r.config.isOpenAI() {
		// At a 404, the client goes back to Chat Completions.
		(&refusal{http.StatusNotFound, model.Fail(model.Setup, "", "This class does not use the Responses API.")}).write(w)
		return
	}
	r.ask(w, q, readResponses)
}

// ask is the life of one request.
func (r *Relay) ask(w http.ResponseWriter, q *http.Request, read func([]byte, model.Endpoint) (request, *refusal)) {
	id, why := r.learner(bearer(q))
	if why != nil {
		why.write(w)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, q.Body, limits.RelayRequestBytes))
	asked, why := read(body, r.config.Upstream)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		why = errTooLarge
	}
	if why != nil {
		why.write(w)
		return
	}

	ctx, cancel := context.WithCancelCause(q.Context())
	defer cancel(nil)
	t := &ticket{learner: id, need: asked.mostTokens(), outputLimit: asked.outputLimit, cancel: cancel, moved: make(chan struct{}, 1)}
	if why := r.enter(t); why != nil {
		why.write(w)
		return
	}
	out := startReply(w, asked.streams || strings.Contains(q.Header.Get("Accept"), eventStream), cancel)
	defer out.close()
	// The reply ends after the charge is made, so whoever has all of it sees the true figures.
	out.end(r.carryOut(ctx, t, asked, out))
}

func (r *Relay) carryOut(ctx context.Context, t *ticket, asked request, out *reply) ending {
	m := &meter{request: asked}
	defer func() { r.leave(t, m.charge()) }()
	if !t.wait(ctx, out.place) {
		return endedBy(ctx)
	}
	return r.forward(ctx, m, out)
}

// report logs a failure that is the teacher's to mend, and keeps it for their page.
func (r *Relay) report(trouble string) {
	trouble = r.config.Upstream.Scrub(trouble)
	r.mu.Lock()
	defer r.mu.Unlock()
	if trouble != r.trouble && trouble != "" {
		log.Print("relay: ", trouble)
	}
	r.trouble = trouble
}
