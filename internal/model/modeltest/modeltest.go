// Package modeltest is an OpenAI-compatible server on loopback, for tests.
package modeltest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
)

// Request is what the server was sent.
type Request struct {
	Path   string
	Header http.Header
	Raw    string
	Body   map[string]any
}

// At is the text at a path in the body, such as "messages.0.role".
func (r Request) At(path string) string {
	v, _ := value.At(r.Body, path)
	return value.Text(v)
}

// Server records its requests.
type Server struct {
	URL      string
	mutex    sync.Mutex
	requests []Request
}

// Start serves until the test ends. answer gets each request with its number, from 0.
func Start(t testing.TB, answer func(w http.ResponseWriter, r Request, n int)) *Server {
	s := &Server{}
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		raw, _ := io.ReadAll(r.Body)
		request := Request{Path: r.URL.Path, Header: r.Header, Raw: string(raw)}
		_ = json.Unmarshal(raw, &request.Body) // a GET has none
		s.mutex.Lock()
		s.requests = append(s.requests, request)
		n := len(s.requests) - 1
		s.mutex.Unlock()
		answer(w, request, n)
	}))
	t.Cleanup(listener.Close)
	s.URL = listener.URL + "/v1"
	return s
}

// Requests lists what has been sent so far.
func (s *Server) Requests() []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}

// Says is a whole reply of text, which took 100 tokens in and 10 out.
func Says(text string) string { return reply(map[string]any{"content": text}) }

// Calls is such a reply with one call.
func Calls(name, arguments string) string {
	return reply(map[string]any{"tool_calls": []any{map[string]any{"id": "call_1", "function": map[string]any{"name": name, "arguments": arguments}}}})
}

func reply(message map[string]any) string {
	return `{"choices":[{"message":` + value.JSON(message) + `,"finish_reason":"stop"}],"usage":{"prompt_tokens":100,"completion_tokens":10}}`
}

// InTurn answers with each reply in turn, and then keeps to the last.
func InTurn(replies ...string) func(http.ResponseWriter, Request, int) {
	return func(w http.ResponseWriter, _ Request, n int) {
		_, _ = io.WriteString(w, replies[min(n, len(replies)-1)])
	}
}
