package client

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/modeltest"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/mocktools"
)

const (
	oslo           = `{"date":"2027-03-14","from_city":"Oslo","to_city":"Rome"}`
	osloAsDeclared = `{"from_city":"Oslo","to_city":"Rome","date":"2027-03-14"}`
	search         = "flights.search" + oslo
	andBack        = search + ` flights.search{"date":"2027-03-21","from_city":"Rome","to_city":"Oslo"}`
	today          = "calendar.get_current_date{}"
)

// expected is a case's "expect" in a form that can be checked. A text that starts with ! must be absent.
type expected struct {
	calls, say, reasoning, refused string
	// failure is in the error if the endpoint keeps answering so, after this many requests.
	failure  []string
	requests int
	wait     time.Duration
	// next is in the request that follows, and notes in the cycle's notes.
	next, notes []string
}

func fails(requests int, parts ...string) expected {
	return expected{failure: parts, requests: requests}
}

var wireCases = map[string]expected{
	"args-object":                       {calls: search, next: []string{`"arguments":` + value.JSON(osloAsDeclared)}},
	"args-double-encoded":               {calls: search, next: []string{`"arguments":` + value.JSON(osloAsDeclared)}},
	"args-empty-string":                 {calls: today, next: []string{`"arguments":"{}"`}},
	"args-empty-stream":                 {calls: today},
	"args-null-first-delta":             {calls: search},
	"args-invalid-json":                 {refused: "not valid JSON", next: []string{"not valid JSON", "!cut", "!Oslo", `"tool_call_id":"call_a1"`}},
	"args-braces-inside-string":         {calls: strings.Replace(search, "Oslo", "Os}{lo", 1)},
	"args-cut-by-length":                {refused: "output limit", next: []string{"!Oslo"}},
	"args-whole-object-resent":          {calls: search},
	"args-cumulative":                   {calls: search},
	"id-empty":                          {calls: today},
	"index-always-zero":                 {calls: andBack},
	"index-zero-second-call-without-id": {calls: andBack},
	"last-fragment-on-wrong-index":      {calls: search},
	"name-in-fragments":                 {calls: search},
	"name-with-channel-token":           {calls: search, next: []string{"!channel"}},
	"name-unknown":                      {refused: "flights_search, ", next: []string{"there is no tool named"}},
	"finish-stop-with-calls":            {calls: search},
	"gemini-signature":                  {calls: search, next: []string{`[{"extra_content":{"google":{"thought_signature":"c2lnLTE="}},"function"`}},
	"deepseek-empty-reasoning":          {calls: today, next: []string{`"reasoning_content":""`}},
	"reasoning-field":                   {calls: today, reasoning: "I need the date.", next: []string{"!reasoning_content", `"reasoning":"I need the date."`}},
	"reasoning-details":                 {calls: search, next: []string{`"reasoning_details":[{"data":"b3BhcXVl","id":"call_a1","index":0,"type":"reasoning.encrypted"}]`}},
	"content-array-stream":              {calls: today, reasoning: "I need the date.", say: "One moment."},
	"think-tags-split":                  {calls: today, reasoning: "I need the date.", say: "One moment."},
	"think-closing-tag-only":            {reasoning: "The user wants a flight.", say: "Which day do you fly?"},
	"think-unclosed-before-call":        {calls: today, reasoning: "I need the date", next: []string{"!<think>"}},
	"reasoning-only-empty-answer":       fails(3, "empty"),
	"reasoning-used-whole-budget":       fails(1, "output limit", "thinking"),
	"text-tool-call-tag-json":           {calls: search, notes: []string{"recovered"}},
	"text-tool-call-tag-xml":            {calls: search, notes: []string{"recovered"}},
	"text-fenced-json":                  {calls: search},
	"text-lmstudio-markers":             {calls: search},
	"text-marker-beside-real-call":      {calls: search, say: "One moment."},
	"keepalive-comments":                {calls: search},
	"blank-lines-before-json":           {calls: search},
	"blank-lines-then-close":            fails(3, "empty response", "!EOF"),
	"empty-stream":                      fails(3, "empty response"),
	"stream-ends-without-finish":        fails(3, "interrupted"),
	"usage-after-finish":                {calls: search, notes: []string{"tokens in 40, out 12; cost unknown"}},
	"sse-when-json-requested":           {calls: search},
	"json-with-trailing-done":           {calls: search},
	"200-error-object":                  fails(3, "429", "Upstream is busy"),
	"200-error-string-wrong-path":       fails(1, "No route for POST", "/v1"),
	"stream-error-first-key":            fails(3, "Backend failed", "!Look"),
	"stream-error-empty-choices":        fails(3, "502", "No capacity"),
	"stream-error-after-comment":        fails(3, "Upstream dropped"),
	"stream-event-error":                fails(3, "The model made a tool call"),
	"finish-malformed-function-call":    fails(3, "malformed", "!empty"),
	"finish-insufficient-resource":      fails(3, "incomplete", "insufficient_system_resource"),
	"gemini-array-error":                fails(1, "“Call flights_search lacks a thought_signature.”"),
	"gemini-429-delay-in-body":          {failure: []string{"Quota used up"}, requests: 3, wait: 1500 * time.Millisecond},
	"429-retry-after":                   {failure: []string{"Slow down"}, requests: 3, wait: 2 * time.Second},
	"429-insufficient-quota":            fails(1, "out of credit"),
	"openai-tools-need-effort-none":     {failure: []string{"Function tools need"}, requests: 2, next: []string{`"store":false`, "!reasoning_effort"}},
	"groq-tool-use-failed":              fails(3, "The model wrote: flights_search{"),
	"groq-rejects-reasoning-content":    {failure: []string{"unsupported property"}, requests: 2, next: []string{"!reasoning_content"}},
	"deepseek-needs-reasoning-content":  {failure: []string{"is missing reasoning_content"}, requests: 2, next: []string{`"reasoning_content":"earlier"`}},
	"deepseek-plain-text-422":           fails(1, "missing field `content`", "!invalid character"),
	"mistral-422-message-object":        {failure: []string{"body.max_completion_tokens: Field not allowed"}, requests: 2, next: []string{`"max_tokens"`, "!max_completion_tokens"}},
	"422-detail-stream-options":         {failure: []string{"Field not allowed"}, requests: 2, next: []string{"!stream_options"}},
	"mistral-bad-id":                    {failure: []string{"must be 9 letters"}, requests: 2, next: []string{"!call_a1", `"tool_call_id":"` + model.CallID("call_a1")}},
	"ollama-500-tool-parse":             fails(3, "The model made a tool call"),
	"llamacpp-503-loading":              fails(3, "still loading"),
	"vllm-tools-not-enabled":            fails(1, "--enable-auto-tool-choice and --tool-call-parser"),
	"anthropic-browser-header":          fails(1, "opt-in header", "!key was refused"),
	"details-in-fragments":              {calls: today, reasoning: "I need the date.", next: []string{`"reasoning_details":[{"format":"anthropic-claude-v1","index":0,"signature":"c2ln","text":"I need the date.","type":"reasoning.text"}]`}},
	"details-two-signed-blocks":         {calls: today, reasoning: "One. Two.", next: []string{`"signature":"YQ","text":"One. "`, `"signature":"Yg","text":"Two."`}},
	"details-summary-in-fragments":      {calls: today, reasoning: "Dates first.", next: []string{`"summary":"Dates first."`, `"data":"YQ"`, `"data":"Yg"`}},
	"details-never-signed":              {calls: today, reasoning: "I need the date.", next: []string{"!I need the date"}},
	"details-empty-list":                {calls: today, next: []string{`"reasoning_details":[]`}},
	"cost-own-key":                      {calls: today, notes: []string{"cost $0.21"}},
	"cost-own-key-unstated":             {calls: today, notes: []string{"cost $0.20"}},
	"cost-own-key-no-figure":            {calls: today, notes: []string{"cost unknown"}},
	"cost-upstream-is-a-part":           {calls: today, notes: []string{"cost $0.20"}},
	"openrouter-raw-json":               fails(1, "“Acme: A text block is empty.”"),
	"openrouter-raw-text":               fails(3, "“Acme: The shared pool is busy.”"),
	"openrouter-raw-object":             fails(3, "“Acme: No replica is up.”"),
	"openrouter-moderation":             fails(1, "content filter", "harassment", "!key"),
	"openrouter-guardrail":              fails(1, "content filter", "!key"),
	"openrouter-no-permission":          fails(1, "Access was refused", "!filter"),
	"thinking-bound-to-prefix":          fails(2, "different conversation"),
	"reasoning-limit-400":               fails(1, "Raise the output limit"),
	"groq-413-output-limit":             {failure: []string{"Lower the output limit"}, requests: 2, next: []string{`"max_tokens":2032`}},
	"groq-413-input":                    fails(1, "in a minute", "last few cycles"),
	"openai-429-too-large":              fails(1, "in a minute", "last few cycles"),
	"413-body":                          fails(1, "too large", "last few cycles", "!output limit"),
	"groq-429-wait-in-message":          {failure: []string{"limiting requests"}, requests: 3, wait: 4500 * time.Millisecond},
	"tools-need-effort-none-only":       {failure: []string{"Function tools need"}, requests: 2, next: []string{`"reasoning_effort":"none"`}},
	"anthropic-workspace":               {failure: []string{"needs the id of a workspace", "ANTHROPIC_WORKSPACE_ID"}, requests: 1},
	"schema-untyped":                    {failure: []string{"one type is needed"}, requests: 2, next: []string{`!"type":[`, "!additionalProperties"}},
	"schema-template-500":               fails(4, "chat template"),
}

type wireCase struct {
	Name, Kind, Body string
	Status           int
	Headers          map[string]string
}

func readWireCases(t testing.TB) (cases []wireCase) {
	file, err := os.ReadFile("testdata/wire-cases.jsonl")
	for line := range bytes.Lines(file) {
		var c wireCase
		err = errors.Join(err, json.Unmarshal(line, &c))
		cases = append(cases, c)
	}
	if err != nil || len(cases) != len(wireCases) {
		t.Fatal(len(cases), "cases;", err)
	}
	return cases
}

func (c wireCase) serve(w http.ResponseWriter) {
	for name, content := range c.Headers {
		w.Header().Set(name, content)
	}
	w.WriteHeader(c.Status)
	_, _ = io.WriteString(w, c.Body)
}

func TestEveryWireCase(t *testing.T) {
	for _, c := range readWireCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			if want := wireCases[c.Name]; want.failure != nil {
				checkFailure(t, c, want)
			} else {
				checkDecision(t, c, want)
			}
		})
	}
}

func checkDecision(t *testing.T, c wireCase, want expected) {
	r := newRig(t, func(w http.ResponseWriter, _ modeltest.Request, n int) {
		if n == 0 {
			c.serve(w)
		} else {
			_, _ = io.WriteString(w, modeltest.Says("Done."))
		}
	})
	r.endpoint.NoStream = c.Kind == "json"
	if r.Step(); r.Failure() != nil || r.Say("Go on") != nil || !r.Step() {
		t.Fatal(r.Failure())
	}
	d := r.decision(1)
	var calls []string
	for _, call := range d.Calls {
		calls = append(calls, call.Tool+value.JSON(call.Args))
	}
	if got := strings.Join(calls, " "); got != want.calls || d.Say != want.say || d.Reasoning != want.reasoning || (len(d.Refused) > 0) != (want.refused != "") {
		t.Fatalf("got calls %s, say %q, reasoning %q, refused %v", got, d.Say, d.Reasoning, d.Refused)
	}
	holds(t, "the refusal", fmt.Sprint(d.Refused), want.refused)
	holds(t, "the notes", fmt.Sprint(d.Inference.Notes, model.Of(d.Inference)), want.notes...)
	next := r.latest()
	holds(t, "the next request", value.JSON(next.Body["messages"].([]any)[1:]), want.next...)
	ids, answered := next.At("messages.2.tool_calls.id"), next.At("messages.tool_call_id")
	if ids != answered || strings.Count(ids, "call_a1") > 1 || c.Name == "id-empty" && !regexp.MustCompile(`^[0-9a-z]{9}$`).MatchString(ids) {
		t.Errorf("the calls %q have the results %q", ids, answered)
	}
}

// A good cycle comes first, so that there is a history to mend and to keep.
func checkFailure(t *testing.T, c wireCase, want expected) {
	r := newRig(t, func(w http.ResponseWriter, _ modeltest.Request, n int) {
		if n > 0 {
			c.serve(w)
			return
		}
		_, _ = io.WriteString(w, `{"choices":[{"message":{"reasoning_content":"earlier","tool_calls":[{"id":"call_a1","function":{"name":"calendar_get_current_date"}}]}}]}`)
	})
	r.endpoint.NoStream = c.Kind == "json"
	if r.Run(); r.Failure() == nil || r.State().Trajectory.Len() != 1 || len(r.Requests())-1 != want.requests {
		t.Fatalf("%d cycles after %d requests: %v", r.State().Trajectory.Len(), len(r.Requests())-1, r.Failure())
	}
	holds(t, "the failure", r.Failure().Error(), want.failure...)
	holds(t, "the last request", r.latest().Raw, want.next...)
	if want.wait > 0 && r.waits[0] != want.wait {
		t.Errorf("waited %v", r.waits)
	}
}

// served answers every request with one body, with no socket.
type served struct {
	status int
	body   string
}

func (s served) Do(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: s.status, Body: io.NopCloser(iotest.HalfReader(strings.NewReader(s.body)))}, nil
}

func FuzzStream(f *testing.F) {
	for _, c := range readWireCases(f) {
		f.Add(c.Body, c.Status == http.StatusOK)
	}
	f.Add(responsesStream, true)
	seen := agentcore.State{}.Context(mocktools.All())
	e := model.Endpoint{BaseURL: "http://127.0.0.1/v1", Model: "m"}
	f.Fuzz(func(t *testing.T, body string, ok bool) {
		c := Client{HTTP: served{map[bool]int{true: 200, false: 400}[ok], body}, Sleep: func(time.Duration) {}}
		reply, err := c.Ask(t.Context(), e, model.Plain("s", "u"), nil)
		if err != nil {
			if model.AsFailure(err).Cause == "" {
				t.Fatal("a failure has no cause")
			}
			return
		}
		if d, err := model.Decide(e, seen, reply); err == nil && (d.Move == "" || valid.Pad(d.Pad) != nil) {
			t.Fatalf("an impossible decision: %+v", d)
		}
	})
}

// A guided model gives this answer to every question.
func FuzzGuidedAnswer(f *testing.F) {
	f.Add(`{"action": "flights.search", "from_city": "London", "to_city": "Paris", "date": "2025-05-29"}`)
	f.Add(`<think>Hm.</think>{"action": "finish", "message": "Done."}`)
	seen := agentcore.State{Request: "Find flights to Paris."}.Context(mocktools.All())
	e := model.Endpoint{BaseURL: "http://127.0.0.1/v1", Model: "m", Guided: true, NoStream: true}
	f.Fuzz(func(t *testing.T, answer string) {
		c := Client{HTTP: served{200, modeltest.Says(answer)}, Sleep: func(time.Duration) {}}
		if reply, err := c.Ask(t.Context(), e, model.Build(e, seen, ""), nil); err == nil {
			if d, err := model.Decide(e, seen, reply); err == nil && (d.Move == "" || valid.Pad(d.Pad) != nil) {
				t.Fatalf("an impossible decision: %+v", d)
			}
		}
	})
}
