//go:build !js

package llm

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model/modeltest"
)

func wantKind(t *testing.T, err, want error) {
	t.Helper()
	for _, kind := range []error{
		ErrSetup, ErrKey, ErrQuota, ErrRateLimit, ErrUnavailable, ErrUnreachable, ErrRefused, ErrBadReply,
		context.Canceled, context.DeadlineExceeded,
	} {
		if errors.Is(err, kind) != errors.Is(want, kind) {
			t.Errorf("%v\nwant it to be only: %v", err, want)
		}
	}
}

func runAt(ctx context.Context, t *testing.T, address string) error {
	t.Helper()
	model, err := New(Config{BaseURL: address, Model: "any"})
	if err != nil {
		t.Fatal(err)
	}
	model.client.Sleep = func(time.Duration) {}
	_, err = agentcore.Runner{Decider: model}.Run(ctx, agentcore.State{Request: "Hello."})
	return err
}

func TestEachFailureHasOneKind(t *testing.T) {
	for status, want := range map[int]error{
		200: ErrBadReply, 400: ErrRefused, 401: ErrKey, 402: ErrQuota, 404: ErrSetup, 429: ErrRateLimit, 503: ErrUnavailable,
	} {
		server := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request, _ int) {
			if w.WriteHeader(status); status == http.StatusOK {
				fmt.Fprint(w, modeltest.Says(""))
			}
		})
		wantKind(t, runAt(t.Context(), t, server.URL), want)
	}
	_, err := New(Config{BaseURL: "localhost"})
	wantKind(t, err, ErrSetup)

	closed := httptest.NewServer(nil)
	closed.Close()
	wantKind(t, runAt(t.Context(), t, closed.URL), ErrUnreachable)
}

func TestARequestEndsWithItsContextsError(t *testing.T) {
	canceled, cancel := context.WithCancel(t.Context())
	defer cancel()
	server := modeltest.Start(t, func(http.ResponseWriter, modeltest.Request, int) {
		cancel()
		<-t.Context().Done()
	})
	wantKind(t, runAt(canceled, t, server.URL), context.Canceled)

	late, release := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer release()
	wantKind(t, runAt(late, t, server.URL), context.DeadlineExceeded)
}
