package server

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fragments returns n different links to a finished run of a scenario with this title.
func fragments(t *testing.T, title string, n int) []string {
	t.Helper()
	source, err := scenarios.Source("dinner")
	must(t, err)
	_, rest, _ := strings.Cut(string(source), "\ntitle: ")
	old, _, _ := strings.Cut(rest, "\n")
	quoted, _ := json.Marshal(title)
	text := strings.Replace(string(source), "title: "+old, "title: "+string(quoted), 1)
	scenario, err := scenarios.Load("dinner.yaml", []byte(text))
	must(t, err)
	run := link.Run{Session: session.New(scenario), Text: text}
	run.Run()
	made := make([]string, n)
	for i := range made {
		run.View = map[string]string{"seat": strconv.Itoa(i)}
		made[i], err = link.Encode(run)
		must(t, err)
	}
	return made
}

// A host is a server's address, ending in a slash.
type host string

// answer has status 0, and the error as its body, if the request failed.
type answer struct {
	status int
	header http.Header
	body   string
}

// On a busy machine workerd can close a kept connection as idle while a request waits on it.
var client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}

// ask takes headers as names and values in turn.
func (h host) ask(method, path, body string, headers ...string) answer {
	request, err := http.NewRequest(method, string(h)+path, strings.NewReader(body))
	if err != nil {
		return answer{body: err.Error()}
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := client.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return answer{body: err.Error()}
	}
	return answer{response.StatusCode, response.Header, string(text)}
}

func (h host) get(path string, headers ...string) answer {
	return h.ask(http.MethodGet, path, "", headers...)
}

func (h host) post(fragment string, headers ...string) answer {
	return h.ask(http.MethodPost, "api/links", fragment, headers...)
}

// field is empty unless the body is JSON and has it.
func (a answer) field(name string) string {
	var fields map[string]string
	_ = json.Unmarshal([]byte(a.body), &fields)
	return fields[name]
}

func (a answer) want(t *testing.T, status int, texts ...string) answer {
	t.Helper()
	if a.status != status {
		t.Errorf("status %d, want %d: %.300s", a.status, status, a.body)
	}
	for _, text := range texts {
		if !strings.Contains(a.body, text) {
			t.Errorf("no %q in: %.1000s", text, a.body)
		}
	}
	return a
}

func (a answer) wantHeader(t *testing.T, name, part string) answer {
	t.Helper()
	if got := a.header.Get(name); !strings.Contains(got, part) {
		t.Errorf("%s is %q, want %q in it", name, got, part)
	}
	return a
}

func (a answer) wantRefusal(t *testing.T, status int, cause string) answer {
	t.Helper()
	if !strings.Contains(a.field("error"), cause) {
		t.Errorf("no error that says %q in: %.300s", cause, a.body)
	}
	return a.want(t, status)
}
