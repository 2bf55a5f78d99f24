package client

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/sashabaranov/go-openai"
)

type object = agentcore.Object

// exchange is one request, as go-openai's HTTPDoer.
type exchange struct {
	*Client
	model.Endpoint
	ctx  context.Context
	idle *time.Timer
	end  func()
	// patch mends the body that the library wrote.
	patch func(body object)
	// followed has the quirks that shaped the request.
	followed    map[quirk]bool
	onResponses bool

	sent     string
	received strings.Builder
	// whole is true once the reply is known not to have been cut: it was one JSON value, or had [DONE].
	whole bool
}

var errIdle = errors.New("idle")

func (c *Client) begin(ctx context.Context, e model.Endpoint) *exchange {
	x := &exchange{Client: c, Endpoint: e, followed: map[quirk]bool{}}
	ctx, release := context.WithTimeoutCause(ctx, longestRequest, errIdle)
	ctx, cancel := context.WithCancelCause(ctx)
	x.ctx, x.idle = ctx, time.AfterFunc(x.patience(), func() { cancel(errIdle) })
	x.end = func() {
		x.idle.Stop()
		release()
	}
	return x
}

// follows notes the answer, so that a refusal is judged by what this request did,
// whatever another has learned meanwhile.
func (x *exchange) follows(q quirk) bool {
	x.followed[q] = x.has(x.Endpoint, q)
	return x.followed[q]
}

func (x *exchange) patience() time.Duration {
	return time.Duration(min(cmp.Or(x.IdleSeconds, model.DefaultIdleSeconds), int(longestRequest/time.Second))) * time.Second
}

// library is configured by hand: its default would link an http.Client, and TLS, into the worker.
func (x *exchange) library() *openai.Client {
	return openai.NewClientWithConfig(openai.ClientConfig{BaseURL: x.BaseURL, APIType: openai.APITypeOpenAI, HTTPClient: x, EmptyMessagesLimit: 2})
}

// Do sends only the headers that every provider's CORS list allows.
func (x *exchange) Do(r *http.Request) (*http.Response, error) {
	r.Header = http.Header{"Accept": {"application/json, text/event-stream"}}
	if x.Key != "" {
		r.Header.Set("Authorization", "Bearer "+x.Key)
	}
	if x.Provider().ID == "anthropic" {
		if r.Method == http.MethodGet { // its list of models is not part of its compatible API
			r.Header.Set("X-Api-Key", x.Key)
			r.Header.Set("Anthropic-Version", "2023-06-01")
		}
		if x.InBrowser {
			r.Header.Set("Anthropic-Dangerous-Direct-Browser-Access", "true")
		}
	}
	if x.patch != nil {
		var body object
		if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
			return nil, err
		}
		body["model"], body["stream"] = x.Model, !x.NoStream
		if x.Temperature != nil && !x.follows(without("temperature")) {
			body["temperature"] = *x.Temperature // the library leaves out a zero
		}
		x.patch(body)
		x.sent = value.JSON(body)
		r.Header.Set("Content-Type", "application/json")
		r.Body, r.GetBody, r.ContentLength = io.NopCloser(strings.NewReader(x.sent)), nil, int64(len(x.sent))
	}
	response, err := x.HTTP.Do(r)
	if err != nil {
		return nil, err
	}
	body := response.Body
	content := bufio.NewReader(watched{body, x})
	if response.StatusCode/100 == 2 && x.patch != nil {
		response.Body = &frames{content: content, Closer: body, whole: &x.whole}
		return response, nil
	}
	defer body.Close()
	text, err := io.ReadAll(content)
	if response.StatusCode/100 != 2 {
		return nil, refusal(response.StatusCode, response.Header, x.Scrub(string(text)))
	} else if err != nil {
		return nil, err
	}
	list, err := modelList([]byte(x.Scrub(string(text))))
	response.Body = io.NopCloser(strings.NewReader(list))
	return response, err
}

// modelList keeps only the ids, since one field of another type would fail the library's decoding.
func modelList(text []byte) (string, error) {
	var v any
	if json.Unmarshal(text, &v) != nil {
		return "", notAnAPI(string(text))
	}
	if fields, _ := v.(object); fields["error"] != nil {
		return "", refusal(http.StatusOK, nil, string(text))
	} else if fields != nil {
		v = fields["data"]
	}
	var models []object
	for _, m := range objects(v) {
		models = append(models, object{"id": strings.TrimPrefix(value.Text(m["id"]), "models/")})
	}
	return value.JSON(object{"data": models}), nil
}

// watched keeps what arrives, bounds it, and holds off the idle timeout.
type watched struct {
	body io.Reader
	x    *exchange
}

func (w watched) Read(p []byte) (int, error) {
	n, err := w.body.Read(p)
	w.x.idle.Reset(w.x.patience())
	if w.x.received.Write(p[:n]); w.x.received.Len() > limits.ReplyBytes {
		return 0, fail(model.Refused, "Lower the output limit.", "The reply is larger than %s bytes.", prose.Thousands(limits.ReplyBytes))
	}
	return n, err
}
