package client

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/modeltest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// rig is a flights run that a client drives, with its waits noted and not taken.
type rig struct {
	*session.Session
	*modeltest.Server
	client   *Client
	endpoint model.Endpoint
	waits    []time.Duration
}

func newRig(t testing.TB, answer func(http.ResponseWriter, modeltest.Request, int)) *rig {
	scenario, err := scenarios.Builtin("flights")
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Session: session.New(scenario), Server: modeltest.Start(t, answer), client: Native()}
	r.endpoint = model.Endpoint{BaseURL: r.URL, Model: "m"}
	r.client.Sleep = func(wait time.Duration) { r.waits = append(r.waits, wait) }
	r.DriveWith(session.Model(func(seen agentcore.Context) (agentcore.Decision, error) {
		return r.client.Decide(t.Context(), r.endpoint, seen, nil)
	}))
	return r
}

func (r *rig) latest() modeltest.Request { return r.Requests()[len(r.Requests())-1] }

func (r *rig) decision(cycle int) agentcore.Decision {
	if c := r.State().Trajectory.Cycle(cycle); c != nil {
		return c.Decision
	}
	return agentcore.Decision{}
}

func holds(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if absent, negated := strings.CutPrefix(part, "!"); strings.Contains(text, absent) == negated {
			t.Errorf("%s: want %q in %s", what, part, text)
		}
	}
}

// rerouted sends what is meant for any host to a server on loopback.
type rerouted struct {
	to    string
	asked []string
}

func (r *rerouted) Do(request *http.Request) (*http.Response, error) {
	r.asked = append(r.asked, request.URL.String())
	local, _ := url.Parse(r.to)
	request.URL.Scheme, request.URL.Host, request.Host = local.Scheme, local.Host, local.Host
	return http.DefaultClient.Do(request)
}
