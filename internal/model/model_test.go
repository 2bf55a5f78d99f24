package model

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model/reply"
)

func TestProseAsksTellsOrFinishes(t *testing.T) {
	planned := agentcore.Context{Pad: agentcore.Pad{Goals: []string{"Search"}}}
	for _, c := range []struct {
		text string
		ctx  agentcore.Context
		want agentcore.Move
	}{
		{"**Which day?**", planned, agentcore.MoveAsk},
		{"Looking now.", planned, agentcore.MoveTell},
		{"Here you are.", agentcore.Context{}, agentcore.MoveFinish},
		{`finish(message="Enough.")`, planned, agentcore.MoveFinish},
		{`{"scratch_pad": {"notes": ["x"]}}`, planned, agentcore.MovePlan},
		{`ask_user(question="Which day", options=["Mon"])`, planned, agentcore.MoveAsk},
		{`{"action": "ask_user"}`, planned, agentcore.MoveCall},
	} {
		if d, err := FromText(c.text, c.ctx); err != nil || d.Move != c.want {
			t.Errorf("%s: %s, %v", c.text, d.Move, err)
		}
	}
	for _, text := range []string{"", "<think>Hm.</think>", strings.Repeat("x", limits.ReplyText+1)} {
		if _, err := FromText(text, planned); err == nil {
			t.Errorf("%.20q decided something", text)
		}
	}
}

func TestAReplyCutOffInUnmarkedReasoningDoesNotAct(t *testing.T) {
	const call = `<tool_call>{"name": "ask_user", "arguments": {"question": "Which day?"}}</tool_call>`
	const weighed = "Okay, I could send\n" + call + "\nBut wait, the"
	for _, c := range []struct {
		reply Reply
		acts  bool
	}{
		{Reply{Text: weighed, Cut: true}, false},
		{Reply{Text: "Hm. <reflection>Half is used.</reflection>\n" + weighed, Cut: true}, false},
		{Reply{Text: weighed}, true},
		{Reply{Text: weighed, Thinking: "Hm.", Cut: true}, true},
		{Reply{Text: "Hm.\n</think>\n" + weighed, Cut: true}, true},
		{Reply{Text: "<think>Hm.</think>" + weighed, Cut: true}, true},
		{Reply{Text: call + "\nAnd then", Cut: true}, true},
	} {
		for _, e := range []Endpoint{{}, {TextMode: true}} {
			if d, err := Decide(e, agentcore.Context{}, c.reply); (d.Move == agentcore.MoveAsk) != c.acts || errors.Is(err, ErrOutputLimit) == c.acts {
				t.Errorf("%+v gave %q, %v", c.reply, d.Move, err)
			}
		}
	}
}

func TestACostIsNeverRoundedToNothing(t *testing.T) {
	for want, costs := range map[string][]*float64{
		"unknown": {nil}, "free": {new(0.0)}, "$0.0000031": {new(3.1e-6)}, "$12.50": {new(12.0), new(0.5)}, "≥ $0.020": {new(0.02), nil},
	} {
		var totals Totals
		for _, cost := range costs {
			totals.Add(&agentcore.Inference{Cost: cost})
		}
		if got := totals.Price(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPastedSettingsAreTidiedOrRefused(t *testing.T) {
	e, err := Endpoint{BaseURL: " http://127.0.0.1:11434/v1/chat/completions/ ", Key: "\u200bsk-abc\n"}.Tidied()
	if err != nil || e.BaseURL != "http://127.0.0.1:11434/v1" || e.Key != "sk-abc" || e.Provider().ID != "ollama" {
		t.Errorf("%+v, %v", e, err)
	}
	for _, e := range []Endpoint{
		{BaseURL: "localhost:1"}, {BaseURL: "http://me:sk-abc@127.0.0.1"}, {BaseURL: "http://127.0.0.1?key=sk-abc"},
		{BaseURL: "http://127.0.0.1", Key: "sk-abc…"}, {BaseURL: "http://127.0.0.1", Temperature: new(math.NaN())},
	} {
		if _, err := e.Tidied(); err == nil || strings.Contains(err.Error(), "sk-abc") {
			t.Errorf("%+v: %v", e, err)
		}
	}
}

func TestTheOutcomeOfAFinishIsReadLeniently(t *testing.T) {
	seen := agentcore.Context{WantsEnding: true}
	for text, want := range map[string]agentcore.Ending{
		`{"tool_name": "finish", "parameters": {"message": "So.", "outcome": "not_done"}}`:              agentcore.EndNotDone,
		`{"action": "finish", "message": "So.", "outcome": "Partly done"}`:                              agentcore.EndPartly,
		`{"tool_name": "finish", "parameters": {"message": "So.", "success": false}}`:                   agentcore.EndNotDone,
		`{"tool_name": "finish", "parameters": {"message": "So."}, "status": "completed"}`:              agentcore.EndDone,
		`{"tool_name": "finish", "parameters": {"message": "So.", "outcome": "…"}}`:                     "",
		`{"tool_name": "finish", "parameters": "So."}`:                                                  "",
		`{"tool_name": "tell_user", "parameters": {"message": "So.", "outcome": "done"}}`:               "",
		`finish("So.", "could not be done")`:                                                            agentcore.EndNotDone,
		`finish(outcome="So.")`:                                                                         "",
		`<tool_call>{"name": "finish", "arguments": {"message": "So.", "outcome": "DONE"}}</tool_call>`: agentcore.EndDone,
	} {
		if d, err := FromText(text, seen); err != nil || d.Ending != want || d.Say != "So." {
			t.Errorf("%s: says %q and ends %q, %v", text, d.Say, d.Ending, err)
		}
		if d, _ := FromText(text, agentcore.Context{}); d.Ending != "" {
			t.Errorf("%s: an outcome was taken where none is wanted", text)
		}
	}
	d, err := Decide(Endpoint{}, seen, Reply{Calls: []reply.Call{{Name: "finish", Arguments: `{"outcome": "done"}`}}})
	if err != nil || d.Ending != agentcore.EndDone || d.Say != "" {
		t.Errorf("a native call says %q and ends %q, %v", d.Say, d.Ending, err)
	}
}

func TestTheOutcomeIsOfferedOnlyWhereItIsWanted(t *testing.T) {
	for _, wanted := range []bool{false, true} {
		for _, textMode := range []bool{false, true} {
			sent := value.JSON(Build(Endpoint{TextMode: textMode}, agentcore.Context{WantsEnding: wanted}, ""))
			if strings.Contains(sent, "partly_done") != wanted {
				t.Errorf("wanted is %t, and the request is %s", wanted, sent)
			}
		}
	}
}

func FuzzOdds(f *testing.F) {
	f.Add(Odds{{"flights.search", 80}, {"ask the user", 20}}.Note())
	f.Fuzz(func(t *testing.T, note string) {
		if odds := ReadOdds(note); odds != nil && (len(odds) > MostOdds || ReadOdds(odds.Note()).Note() != odds.Note()) {
			t.Errorf("%q is read as %v, which does not read back", note, odds)
		}
	})
}
