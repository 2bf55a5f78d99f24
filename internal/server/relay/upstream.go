package relay

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// longestRequest frees the slot of an upstream that sends keep-alives and never answers.
const longestRequest = 30 * time.Minute

// forward asks the upstream. No header passes through, in either direction.
func (r *Relay) forward(ctx context.Context, m *meter, out *reply) ending {
	ctx, release := context.WithTimeoutCause(ctx, longestRequest, errSilent)
	defer release()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	timeout := time.Duration(min(cmp.Or(r.config.Upstream.IdleSeconds, model.DefaultIdleSeconds), int(longestRequest/time.Second))) * time.Second
	idle := time.AfterFunc(timeout, func() { cancel(errSilent) })
	defer idle.Stop()

	for mends := mend(r.mends.Load()); ; {
		response, err := r.send(ctx, m.request, mends)
		if err != nil && ctx.Err() != nil {
			m.taken = true
			return endedBy(ctx)
		} else if err != nil {
			r.report(fmt.Sprintf("%s cannot be reached: %v", r.config.Upstream.Host(), err))
			return ending{why: errUnreachable}
		}
		body := io.LimitReader(watched{response.Body, func() { idle.Reset(timeout) }}, limits.ReplyBytes)
		if response.StatusCode/100 == 2 {
			defer response.Body.Close()
			// Only a change that worked is kept, so no learner can teach the relay one by provoking an error.
			r.mends.Or(uint32(mends))
			m.taken = true
			end := r.pass(bufio.NewReader(body), m, out)
			if !m.ended && ctx.Err() != nil {
				return endedBy(ctx)
			}
			return end
		}
		text, _ := io.ReadAll(body) // the status is enough to go on
		response.Body.Close()
		if asked := mendAskedFor(string(text)); response.StatusCode/100 == 4 && asked&^mends != 0 {
			mends |= asked
			continue
		}
		return r.failed(response, string(text), m)
	}
}

func (r *Relay) send(ctx context.Context, q request, mends mend) (*http.Response, error) {
	e := r.config.Upstream
	sent, err := http.NewRequestWithContext(ctx, http.MethodPost, e.BaseURL+q.path, strings.NewReader(q.body(r.config.isOpenAI(), mends)))
	if err != nil {
		return nil, err
	}
	sent.Header.Set("Accept", "application/json, "+eventStream)
	sent.Header.Set("Content-Type", "application/json")
	if e.Key != "" {
		sent.Header.Set("Authorization", "Bearer "+e.Key)
	}
	if e.Workspace != "" {
		sent.Header.Set("Anthropic-Workspace-Id", e.Workspace)
	}
	return r.config.HTTP.Do(sent)
}

func mendAskedFor(refusal string) mend {
	switch {
	case mentions(refusal, "max_tokens") && mentions(refusal, "max_completion_tokens") && mentions(refusal, "instead"):
		return otherLimitName
	case mentions(refusal, "stream_options"):
		return noStreamOptions
	}
	return 0
}

func mentions(text string, phrases ...string) bool {
	return prose.ContainsAny(strings.ToLower(text), phrases...)
}

// failed passes on a refusal of this request, from which the client may learn to ask another way.
func (r *Relay) failed(response *http.Response, text string, m *meter) ending {
	if why := r.teachersFault(response.StatusCode, text, m.path); why != nil {
		return ending{why: why}
	}
	// Groq refuses a bad tool call after the model has written it.
	if m.taken = mentions(text, "failed_generation"); m.taken {
		m.takeText(text)
	}
	clean, decoded := r.scrubbed(text)
	if decoded == nil {
		clean = value.JSON(map[string]any{"error": map[string]any{"message": clean}})
	}
	end := ending{status: response.StatusCode, body: clean}
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		end.retryAfter = strconv.Itoa(seconds)
	}
	return end
}

// teachersFault finds a failure that no learner can mend. Its text goes nowhere, not even to the log, as it often quotes part of the key.
func (r *Relay) teachersFault(status int, text, path string) (why *refusal) {
	var trouble string
	switch {
	case status == http.StatusForbidden && mentions(text, "moderation", "flagged", "guardrail", `"patterns"`, `"refusal"`):
		return nil // a content filter's refusal of this one request
	case status == http.StatusUnauthorized, status == http.StatusForbidden, mentions(text, "invalid_api_key", "api_key_invalid", "api key not valid", "valid api key", "incorrect api key"):
		why, trouble = errBadKey, "refused the key; check it, and what it may do"
	case status == http.StatusPaymentRequired, mentions(text, "insufficient_quota", "insufficient balance", "credit balance"):
		why, trouble = errNoCredit, "says that the account is out of credit"
	case mentions(text, "anthropic-workspace-id"):
		why, trouble = errBadKey, "needs the id of a workspace with this key; set ANTHROPIC_WORKSPACE_ID"
	case status/100 == 3:
		why, trouble = errNoModel, "redirects, and the key is not sent on; use the address that it redirects to"
	case status == http.StatusNotFound && path == chatPath && !mentions(text, "v1/responses"):
		why, trouble = errNoModel, "has no model "+r.config.Upstream.Model+", or no API at this address"
	default:
		return nil
	}
	r.report(fmt.Sprintf("%s %s (HTTP %d)", r.config.Upstream.Host(), trouble, status))
	return why
}

// pass sends on a stream a line at a time, so that the key cannot slip through in two reads. A whole reply is its ending.
func (r *Relay) pass(body *bufio.Reader, m *meter, out *reply) ending {
	for first := true; ; {
		line, err := body.ReadString('\n')
		line = strings.Trim(line, "\ufeff \t\r\n")
		if first && line != "" && strings.ContainsAny(line[:1], "{[<") {
			rest, _ := io.ReadAll(body) // a part of it is not JSON
			return r.whole(line+string(rest), m)
		}
		first = first && line == ""
		name, data, _ := strings.Cut(line, ":")
		if data = strings.TrimSpace(data); data == "[DONE]" {
			m.ended = true
			return ending{done: true}
		} else if name == "data" || name == "error" {
			clean, event := r.scrubbed(data)
			if why := r.inspect(event, clean, m); why != nil {
				return ending{why: why}
			}
			line = name + ": " + clean
		}
		switch {
		case errors.Is(err, io.EOF) && line == "":
			m.ended = m.ended || m.finished
			return ending{} // whether that was too soon is for the client to say
		case err != nil && !errors.Is(err, io.EOF):
			return ending{why: errCut}
		case !first:
			out.send(r.config.Upstream.Scrub(line) + "\n")
		}
	}
}

func (r *Relay) whole(text string, m *meter) ending {
	clean, event := r.scrubbed(text)
	if text[0] == '<' {
		m.taken = false
		r.report(r.config.Upstream.Host() + " answered with a web page; most base URLs end in /v1")
		return ending{why: errNoModel}
	} else if event == nil {
		return ending{why: errCut}
	}
	m.ended = true
	if why := r.inspect(event, clean, m); why != nil {
		return ending{why: why}
	}
	return ending{status: http.StatusOK, body: clean}
}

// inspect meters an event, and says why it must not be sent on.
func (r *Relay) inspect(event any, text string, m *meter) *refusal {
	before, key := m.written.Len(), r.config.Upstream.Key
	if m.take(event); event == nil {
		m.takeText(text)
	}
	if fields, _ := event.(map[string]any); fields["error"] != nil {
		m.taken = m.written.Len()+m.input > 0
		status, _ := value.At(fields, "error.code")
		code, _ := value.Number(value.Text(status))
		return r.teachersFault(cmp.Or(int(code), http.StatusOK), text, m.path)
	}
	m.taken = true
	switch latest := m.written.String()[max(0, before-len(key)):]; {
	case r.config.Upstream.Scrub(latest) != latest:
		return errWithheld // the key, in several pieces
	case m.runaway():
		return errRunaway
	case m.pieces == 1:
		r.report("")
	}
	return nil
}

// scrubbed takes the key out of text, however JSON has escaped it, and decodes it if it can. Only the whole
// key is looked for: a learner who saw parts of it masked could guess the rest, a character at a time.
func (r *Relay) scrubbed(text string) (clean string, decoded any) {
	scrub := r.config.Upstream.Scrub
	if clean = scrub(text); json.Unmarshal([]byte(clean), &decoded) != nil {
		return clean, nil
	}
	if plain := value.JSON(decoded); scrub(plain) != plain {
		clean = scrub(plain)
	}
	// Between JSON's tokens a line break means nothing, and an event can have none.
	return strings.ReplaceAll(strings.ReplaceAll(clean, "\r", ""), "\n", ""), decoded
}

// watched calls seen after each read.
type watched struct {
	io.Reader
	seen func()
}

func (w watched) Read(p []byte) (int, error) {
	defer w.seen()
	return w.Reader.Read(p)
}
