package client

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/modeltest"
)

const tomorrow = `{"days": 1}`

func TestOneRequestGivesReasoningActionAndPadAndAnEditReachesTheNext(t *testing.T) {
	const rest = `"reasoning": "I need the date.", "scratch_pad": {"remaining_goals": ["Search"], "notes": ["city = Paris"]}}`
	for mode, first := range map[bool]string{
		false: modeltest.Calls("calendar_add_days", `{"days": 1, `+rest),
		true:  modeltest.Says(`{"tool_name": "calendar.add_days", "parameters": {"days": 1}, ` + rest),
	} {
		r := newRig(t, modeltest.InTurn(first, modeltest.Says("Still looking.")))
		r.endpoint.TextMode = mode
		r.Step()
		if d := r.decision(1); d.Reasoning != "I need the date." || value.JSON(d.Calls[0].Args) != `{"days":1}` || d.Pad.Notes[0] != "city = Paris" {
			t.Fatalf("got %+v", d)
		}
		edited := r.State().Pad.WithNote("city", "Lisbon")
		if err := r.SetPad(edited); err != nil {
			t.Fatal(err)
		}
		r.Step()
		holds(t, "the next request", r.latest().Raw, "city = Lisbon", "!city = Paris", "2025-05-29")
		if _, native := r.latest().Body["tools"]; native == mode || len(r.Requests()) != 2 {
			t.Errorf("in text mode %v: tools sent %v, over %d requests", mode, native, len(r.Requests()))
		}
		if !r.State().Pad.Equal(edited) || r.decision(2).Move != agentcore.MoveTell {
			t.Errorf("prose with goals left should keep the pad and go on: %+v", r.decision(2))
		}
	}
}

func TestLookingAheadAsksOnceUnlessThePadChanges(t *testing.T) {
	r := newRig(t, modeltest.InTurn(modeltest.Calls("calendar_add_days", tomorrow), modeltest.Calls("flights_search", oslo)))
	if !r.UntilCall("flights") || len(r.Requests()) != 2 || r.State().Trajectory.Len() != 1 {
		t.Fatal(len(r.Requests()), "requests")
	}
	_ = r.SetPad(agentcore.Pad{Notes: []string{"edited"}})
	if r.Step(); len(r.Requests()) != 3 || !strings.Contains(r.latest().Raw, "edited") {
		t.Error("the edit did not reach the model")
	}
}

func TestAModelThatGetsNowhereIsStuck(t *testing.T) {
	r := newRig(t, modeltest.InTurn(modeltest.Calls("no_such_tool", "{}")))
	if r.Run(); r.State().Status() != agentcore.Stuck || len(r.Requests()) != 3 {
		t.Error(r.State().Status(), "after", len(r.Requests()))
	}
}

func TestEachPresetIsSentWhatItTakes(t *testing.T) {
	wants := map[string][]string{
		"openai":    {"max_completion_tokens", `!"max_tokens"`},
		"anthropic": {"Anthropic-Dangerous-Direct-Browser-Access"},
		"gemini":    {"skip_thought_signature_validator"},
		"mistral":   {`"content":"Noted."`, "!call_1"},
		"deepseek":  {`"reasoning_content":""`},
		"groq":      {`"max_tokens"`, "!reasoning_content", "!extra_content", "!Anthropic", "!Noted"},
	}
	for _, p := range model.Providers() {
		r := newRig(t, modeltest.InTurn(modeltest.Calls("calendar_add_days", tomorrow), modeltest.Says("Done.")))
		wire := &rerouted{to: r.URL}
		r.client.HTTP, r.client.InBrowser = wire, true
		r.endpoint = model.Endpoint{BaseURL: p.BaseURL, Model: "gpt-5", Key: "sk-secret-key", Temperature: new(0.0)}
		if r.Run(); r.Failure() != nil || wire.asked[1] != p.BaseURL+"/chat/completions" {
			t.Fatal(p.ID, r.Failure(), wire.asked)
		}
		holds(t, p.ID, fmt.Sprint(r.latest().Header)+r.latest().Raw, append(wants[p.ID], "Bearer sk-secret-key", "!Cache-Control", `"temperature":0`, `"content":""`, `"model":"gpt-5"`)...)
	}
}

func TestSignedReasoningGoesOnlyToTheEndpointThatMadeIt(t *testing.T) {
	r := newRig(t, modeltest.InTurn(`{"choices":[{"message":{"reasoning_details":[{"data":"sealed"}],"tool_calls":[{"function":{"name":"calendar_get_current_date"}}]}}]}`))
	r.Step()
	other := modeltest.Start(t, modeltest.InTurn(modeltest.Says("Done.")))
	r.endpoint.BaseURL = other.URL
	r.Step()
	holds(t, "another endpoint's request", other.Requests()[0].Raw, "!sealed", "calendar_get_current_date")
}

const responsesStream = `event: response.output_text.delta
data: {"type":"response.output_text.delta","delta":"One"}

event: response.completed
data: {"type":"response.completed","response":{"error":null,"usage":{"input_tokens":7,"output_tokens":3},"output":[{"type":"reasoning","id":"rs_1","encrypted_content":"sealed","summary":[{"type":"summary_text","text":"Dates first."}]},{"type":"message","content":[{"type":"output_text","text":"One moment."}]},{"type":"function_call","call_id":"call_9","name":"calendar_add_days","arguments":"{\"days\":1}"}]}}

`

func TestAModelThatNeedsTheResponsesAPIGetsIt(t *testing.T) {
	r := newRig(t, modeltest.InTurn(responsesStream, `{"object":"response","error":null,"output":[{"type":"message","content":[{"type":"output_text","text":"Done."}]}]}`))
	r.endpoint.Model = "gpt-6.1-sol"
	if r.Run(); r.Failure() != nil || r.State().Status() != agentcore.Done || r.latest().Path != "/v1/responses" {
		t.Fatal(r.Failure(), r.latest().Path)
	}
	if d := r.decision(1); d.Say != "One moment." || d.Reasoning != "Dates first." || *d.Inference.Usage != (agentcore.Usage{Input: 7, Output: 3}) {
		t.Errorf("got %+v", d)
	}
	holds(t, "the next request", r.latest().Raw, `"store":false`, `"strict":false`, `"encrypted_content":"sealed"`, `"call_id":"call_9","output"`, "2025-05-29")
}

func TestARefusedFieldIsRememberedAndSaid(t *testing.T) {
	r := newRig(t, func(w http.ResponseWriter, request modeltest.Request, n int) {
		if request.Body["stream_options"] != nil {
			http.Error(w, `{"error":{"message":"Unknown field stream_options"}}`, http.StatusBadRequest)
			return
		}
		modeltest.InTurn("", modeltest.Calls("calendar_add_days", tomorrow), modeltest.Says("Done."))(w, request, n)
	})
	if r.Run(); len(r.Requests()) != 3 {
		t.Error(len(r.Requests()), "requests;", r.Failure())
	}
	holds(t, "the notes", fmt.Sprint(r.decision(1).Inference.Notes), "no stream_options")
}

func TestRetriesBackOffAndAreCounted(t *testing.T) {
	r := newRig(t, modeltest.InTurn("", modeltest.Says(""), modeltest.Says("Done.")))
	r.endpoint.Prices = &[2]float64{1, 2}
	r.Step()
	holds(t, "the figures", model.Of(r.decision(1).Inference).String(), "in 200, out 20; cost $0.00024")
	r = newRig(t, modeltest.InTurn(""))
	if r.Step(); len(r.waits) != 2 || r.waits[0] < time.Second || r.waits[1] < 2*time.Second {
		t.Error("waited", r.waits)
	}
}

func TestTheProvidersCostComesFirst(t *testing.T) {
	r := newRig(t, modeltest.InTurn(strings.Replace(modeltest.Says("Done."), `"usage":{`, `"usage":{"cost":0.5,`, 1)))
	r.endpoint.Prices = &[2]float64{1, 2}
	r.Step()
	holds(t, "the cost", model.Spent(r.State()).Price(), "$0.50")
}

func TestTheKeyIsInNoErrorOrRecordAndFollowsNoRedirect(t *testing.T) {
	const key = "sk-very-secret"
	elsewhere := modeltest.Start(t, modeltest.InTurn(modeltest.Says("Mine now.")))
	for _, answer := range []func(http.ResponseWriter, modeltest.Request, int){
		modeltest.InTurn(modeltest.Says("You sent " + key)),
		func(w http.ResponseWriter, _ modeltest.Request, _ int) {
			http.Error(w, strings.Repeat("x", 590)+key, http.StatusUnauthorized)
		},
		func(w http.ResponseWriter, _ modeltest.Request, _ int) {
			w.Header().Set("Location", elsewhere.URL)
			w.WriteHeader(http.StatusTemporaryRedirect)
		},
	} {
		r := newRig(t, answer)
		r.endpoint.Key = key
		r.Step()
		holds(t, "the record", fmt.Sprint(r.Failure())+value.JSON(r.At().Events()), "!sk-very")
	}
	if len(elsewhere.Requests()) > 0 {
		t.Error("a redirect was followed")
	}
}

// hanging sends one event, and then reports when its client has gone.
func hanging(t *testing.T) (e model.Endpoint, gone chan bool) {
	gone = make(chan bool, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		_, _ = io.WriteString(w, strings.Repeat(": alive\n\n", 400)+`data: {"choices":[{"delta":{"content":"Look"}}]}`+"\n\n")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
		gone <- true
	}))
	t.Cleanup(server.Close)
	return model.Endpoint{BaseURL: server.URL, Model: "m"}, gone
}

func TestStopAbortsAStream(t *testing.T) {
	e, gone := hanging(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := Native().Ask(ctx, e, model.Plain("s", "u"), func(p model.Progress) {
		if p.Text == "Look" {
			stop()
		}
	})
	if <-gone; model.AsFailure(err).Kind != model.Stopped {
		t.Error(err)
	}
}

func TestASilentEndpointTimesOut(t *testing.T) {
	t.Parallel()
	e, gone := hanging(t)
	e.IdleSeconds = 1
	_, err := Native().Ask(t.Context(), e, model.Plain("s", "u"), nil)
	<-gone
	holds(t, "the failure", fmt.Sprint(err), "sent nothing for 1 second")
}

func TestAnEndlessReplyIsRefused(t *testing.T) {
	c := Client{HTTP: served{http.StatusOK, strings.Repeat(": alive"+strings.Repeat(".", 1000)+"\n", limits.ReplyBytes/1000)}}
	_, err := c.Ask(t.Context(), model.Endpoint{BaseURL: "http://127.0.0.1"}, model.Plain("s", "u"), nil)
	holds(t, "the failure", fmt.Sprint(err), "larger than 8,388,608 bytes")
}

func TestTheCheckNamesCauseAndCure(t *testing.T) {
	server := modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request, _ int) {
		switch {
		case !strings.HasPrefix(r.Path, "/v1/"):
			_, _ = io.WriteString(w, "<!doctype html><p>Welcome")
		case r.Header.Get("Authorization") != "Bearer right":
			http.Error(w, `{"error":{"message":"No."}}`, http.StatusUnauthorized)
		case r.Path == "/v1/models":
			_, _ = io.WriteString(w, `{"data":[{"id":"small","created":"yesterday"},{"id":"large"}]}`)
		case r.At("model") != "small":
			http.Error(w, `{"error":"model not found"}`, http.StatusNotFound)
		default:
			_, _ = io.WriteString(w, modeltest.Says("Yes."))
		}
	})
	closed := httptest.NewServer(nil)
	closed.Close()
	for want, e := range map[string]model.Endpoint{
		"[large small] <nil>":    {BaseURL: server.URL, Key: "right", Model: "small"},
		"did you mean small?":    {BaseURL: server.URL, Key: "right", Model: "smal"},
		"Check that it is whole": {BaseURL: server.URL, Key: "wrong"},
		"No key was given":       {BaseURL: server.URL},
		"most end in /v1":        {BaseURL: strings.TrimSuffix(server.URL, "/v1")},
		"the server is running":  {BaseURL: closed.URL, Model: "small"},
	} {
		holds(t, "the check", fmt.Sprintln(Native().Check(t.Context(), e)), want)
	}
}
