package relay

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/client"
	"github.com/agentpad/agentpad/internal/model/modeltest"
)

// replying is a relay whose provider always gives one reply.
func replying(t *testing.T, status int, body string) *classroom {
	return open(t, configFor(modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request, _ int) {
		for _, name := range []string{"X-Key", "Set-Cookie", "Retry-After", "Content-Type"} {
			w.Header().Set(name, providerKey)
		}
		w.Header().Set("Location", "/"+providerKey)
		w.WriteHeader(status)
		// In two reads.
		_, _ = io.WriteString(w, body[:len(body)/2])
		_ = http.NewResponseController(w).Flush()
		_, _ = io.WriteString(w, body[len(body)/2:])
	}).URL), nil)
}

func TestTheKeyNeverLeaves(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	escaped := strings.NewReplacer("/", `\/`, "k", `\u006b`).Replace(providerKey)
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{401, `{"error":{"message":"Incorrect API key provided: sk-te****abcdef"}}`, "refused your teacher's key"},
		{400, `[{"error":{"message":"API key not valid: abcdef"}}]`, "refused your teacher's key"},
		{200, `data: {"error":{"code":401,"message":"abcdef"}}` + "\n\n", "refused your teacher's key"},
		{429, `{"error":{"code":"insufficient_quota","message":"abcdef"}}`, "out of credit"},
		{403, `{"error":{"message":"Your input was flagged"}}`, "was flagged"},
		{302, providerKey, "not where the server looks"},
		{200, "<html>" + providerKey, "not where the server looks"},
		{500, "Bearer " + providerKey, "Bearer [key]"},
		{400, `{"error":"` + escaped + `"}`, "[key]"},
		{200, modeltest.Says(providerKey), "[key]"},
		{200, ": " + providerKey + "\n" + says(escaped) + ends, "[key]"},
		{200, says(providerKey[:9]) + says(providerKey[9:]) + ends, "withheld"},
	} {
		class := replying(t, c.status, c.body)
		a := class.ask("ann", "Hi")
		seen := a.rest() + fmt.Sprint(a.head().Header) + class.usage() + class.post("api/relay", "", class.code).rest() //nolint:bodyclose // rest has
		has(t, seen, c.want)
		lacks(t, seen+logged.String(), "abcdef")
	}
	has(t, logged.String(), "refused the key")
}

func TestWhatEachKindOfReplyIsCharged(t *testing.T) {
	prompt := len(`{"messages":[{"content":"Hi","role":"user"}],"model":"tiny","stream":true}`) / 3
	thirty := says(strings.Repeat("abc", 30))
	for name, c := range map[string]struct {
		status int
		body   string
		want   int
	}{
		"a count":              {200, thirty + ends, 110},
		"a whole reply":        {200, strings.ReplaceAll(modeltest.Says("Hello."), ",", ",\r\n"), 110},
		"thinking in a total":  {200, `{"usage":{"prompt_tokens":100,"completion_tokens":10,"total_tokens":400}}`, 400},
		"the Responses API":    {200, `data: {"type":"response.completed","response":{"usage":{"input_tokens":70,"output_tokens":7}}}`, 77},
		"no count":             {200, thirty + "data: [DONE]\n\n", prompt + 30},
		"a cut stream":         {200, thirty, prompt + 30},
		"an early count":       {200, `data: {"usage":{"prompt_tokens":100,"completion_tokens":1}}` + "\n\n" + thirty, 130},
		"an error after text":  {200, thirty + `data: {"error":"no"}` + "\n\n", prompt + 30},
		"an error at once":     {200, `data: {"error":"no"}` + "\n\n", 0},
		"a refusal":            {429, "Slow down", 0},
		"an outage":            {503, "", 0},
		"a limit that is lost": {200, strings.Repeat(thirty, 500) + strings.Replace(ends, "10}", "15000}", 1), prompt + 1000},
	} {
		class := replying(t, c.status, c.body)
		if class.ask("ann", "Hi").rest(); class.used("ann") != c.want {
			t.Errorf("%s took %d tokens, want %d", name, class.used("ann"), c.want)
		}
	}
}

func TestASilentProviderLosesItsSlot(t *testing.T) {
	upstream, calls := startProvider(t)
	config := configFor(upstream)
	config.Upstream.IdleSeconds = 1
	has(t, open(t, config, nil).ask("ann", "Hi").rest(), "took too long")
	<-(<-calls).gone
}

// asLearner asks as the page does.
func (c *classroom) asLearner(code string, report func(model.Progress)) (model.Reply, error) {
	asker := client.Native()
	asker.Sleep = func(wait time.Duration) { report(model.Progress{Note: "waits " + wait.Round(time.Second).String()}) }
	e := model.Endpoint{BaseURL: c.address + model.RelayPath + "/v1", Model: "tiny", Relay: "other", Key: code + ".bob", Temperature: new(0.0)}
	return asker.Ask(c.Context(), e, model.Plain("Be brief.", "Hi"), report)
}

func TestTheClientShowsItsPlaceAndLearnsFromALateRefusal(t *testing.T) {
	entered, queued := make(chan bool), make(chan bool, 10)
	upstream := modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request, n int) {
		switch {
		case n == 0:
			close(entered)
			<-queued
		case n == 1:
			w.Header().Set("Retry-After", "7")
			http.Error(w, "Slow down", http.StatusTooManyRequests)
		case r.At("temperature") != "":
			http.Error(w, `{"error":{"message":"Unsupported value: temperature"}}`, http.StatusBadRequest)
		default:
			_, _ = io.WriteString(w, modeltest.Says("Hello."))
		}
	})
	c, notes := open(t, configFor(upstream.URL), nil), ""
	c.ask("ann", "first")
	<-entered
	reply, err := c.asLearner(c.code, func(p model.Progress) {
		if notes += p.Note + "\n"; strings.Contains(p.Note, "queue") {
			queued <- true
		}
	})
	must(t, err)
	has(t, notes+reply.Text, "You are number 1 in the queue.\n\n", "limiting requests (HTTP 429): “Slow down", "waits 7s", "no temperature", "Hello.")
}

func TestEachRefusalReadsPlainly(t *testing.T) {
	config := configFor(modeltest.Start(t, modeltest.InTurn(strings.Replace(modeltest.Says("Hello."), "100", "3000", 1))).URL)
	config.Budget = 4000
	c := open(t, config, nil)
	fails := func(code string, kind model.Kind, want string) {
		t.Helper()
		_, err := c.asLearner(code, func(model.Progress) {})
		if err == nil || model.AsFailure(err).Kind != kind || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	c.ask("ann", "Hi").rest()
	fails(c.code, model.Quota, "The class's budget has too little left for this request: 990 of 4,000 tokens are left, and it needs 1,6")
	c.press("close")
	fails(c.code, model.Setup, "Your teacher has closed the class's model. Try again when they reopen it.")
	old := c.code
	c.press("new-code")
	fails(old, model.Key, "The class's code is wrong, or has been changed. Ask your teacher")
	c.address += "nothing/"
	fails(c.code, model.Setup, "This server no longer shares a model")
}

// Whatever the upstream sends, the key does not pass, and no reply earns its learner tokens.
func FuzzUpstreamEvent(f *testing.F) {
	f.Add(`{"choices":[{"delta":{"content":"Hi"},"finish_reason":"stop"}],"usage":{"prompt_tokens":3,"total_tokens":5}}`)
	f.Add(`{"type":"response.completed","output":["sk-test\/0123456789abcdef"],"response":{"usage":{"input_tokens":1e30,"output_tokens":-2}}}`)
	r := &Relay{config: configFor("")}
	f.Fuzz(func(t *testing.T, data string) {
		clean, event := r.scrubbed(data)
		lacks(t, clean, providerKey)
		m := &meter{request: request{outputLimit: 100}, taken: true}
		if m.take(event); m.charge().Input < 0 || m.charge().Output < 0 {
			t.Errorf("it is charged %+v", m.charge())
		}
	})
}
