package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func TestPastTheLimitShareOffersWaysOut(t *testing.T) {
	b, random := openTab(t, "scenario=flights"), rand.New(rand.NewPCG(1, 2))
	b.send("step", "share")
	b.hasMarkup("dialog", fmt.Sprintf("<b>%d characters.</b> It fits", len(b.field("dialog", "full-link"))))
	b.send("close")
	for range 20 {
		text := ""
		for range 20 {
			text += fmt.Sprintf("%x", random.Uint64())
		}
		b.send("say-input="+text, "say")
	}
	b.send("seek:0", "say-input=hello", "say", "share")
	b.shows("dialog", "Send this branch only, a short link or a file instead")
	b.send("share-tab:qr")
	b.shows("dialog", "too long for a QR code")

	b.send("share-set:branch-only=true")
	b.hasMarkup("dialog", "QR code of the link")
	b.send("share-tab", "share-copy:full-link", "copied", "save-file")
	b.shows("dialog", "Copied.")
	linked, filed := openTab(t, strings.TrimPrefix(b.last["copy"].Value, testHost+"#")), openTab(t, "")
	filed.drop(b.last["download"].Value)
	for _, other := range []*tab{linked, filed} {
		if other.shows("timeline", "hello"); len(other.run().Tree().Branches()) != 1 {
			t.Error("other branches came too")
		}
	}
}

func TestMakingAShortLink(t *testing.T) {
	b := branchedTab(t)
	b.send("share")
	for _, c := range []struct {
		status     int
		body, says string
	}{
		{405, "Method Not Allowed", "This host has no short links"},
		{501, "", "This host has no short links"},
		{200, "<!doctype html>", "This host has no short links"},
		{0, "", "the host did not answer"},
		{429, `{"error":"try again in 3 s"}`, "No short link was made: try again in 3 s."},
		{201, `{"id":"abc"}`, testHost + "s/abc"},
	} {
		if b.send("shorten"); b.last["fetch"].Name != "api/links" || b.last["fetch"].Value != b.bar() {
			t.Errorf("posted %+v", b.last["fetch"])
		}
		b.answer(c.status, c.body)
		b.hasMarkup("dialog", c.says)
	}
	if b.send("share-set:branch-only=true"); strings.Contains(b.panes["dialog"], "s/abc") {
		t.Error("the short link of the whole run is offered for one branch")
	}
}

func TestOpeningAShortLink(t *testing.T) {
	const missing = `{"error":"no such link"}`
	link := branchedTab(t).bar()

	late := openTab(t, "s=abc.")
	late.answer(404, missing)
	late.shows("notice", "still trying")
	if late.send("short-ask"); late.bar() != "s=abc." || late.last["fetch"].Name != "api/links/abc" {
		t.Errorf("at %q it fetched %q", late.bar(), late.last["fetch"].Name)
	}
	late.send("step")
	if late.answer(200, link); late.bar() != link || len(late.history) != 2 {
		t.Errorf("the link should follow the work done meanwhile: %q", late.history)
	}

	never, waited := openTab(t, "s=abc"), 0
	for never.answer(404, missing); never.timers["short-ask"] > 0; never.answer(404, missing) {
		waited += never.timers["short-ask"]
		never.send("short-ask")
	}
	if never.shows("notice", "no such short link"); waited < 60_000 || waited > 70_000 {
		t.Errorf("it asked for %d ms in all", waited)
	}

	abandoned := openTab(t, "s=abc")
	abandoned.send("scenario=flights")
	if abandoned.answer(200, link); abandoned.run().Name != "flights" {
		t.Error("a late answer took the page away")
	}
}

func TestAutoplayTellsTheStoryFromTheStart(t *testing.T) {
	author := openTab(t, "scenario=flights")
	author.send("step", "step", "caption", "field:caption=It asks a tool for the date.", "submit", "step", "step", "step",
		"share", "share-tab:embed", "share-set:autoplay=true", "share-set:hide-pad=true")
	fragment := "embed&autoplay&hide=branches,pad,world&" + author.bar()
	if want := testHost + "#" + strings.ReplaceAll(fragment, "&", "&amp;"); !strings.Contains(author.field("dialog", "snippet"), `src="`+want+`"`) {
		t.Errorf("no %s in %s", want, author.field("dialog", "snippet"))
	}
	b := openTab(t, fragment)
	usualDelay := b.timers["tick"]
	for cycle := 0; cycle < 5; cycle++ {
		if session.Begun(b.run().At()) != cycle || (b.timers["tick"] > usualDelay) != (cycle == 2) || (b.panes["caption"] != "") != (cycle == 2) {
			t.Fatalf("cycle %d is shown as %d for %d ms", cycle, session.Begun(b.run().At()), b.timers["tick"])
		}
		b.send("tick")
	}
	if b.hasMarkup("tools", `href="#`+author.bar()+`"`); b.playing() {
		t.Error("it plays on past the end")
	}
}

func TestACaptionIsTextAndCanBeDeleted(t *testing.T) {
	b := branchedTab(t)
	if !strings.Contains(b.panes["caption"], "Mind &lt;b&gt;this") || !strings.Contains(b.text("announcer"), "Mind <b>this") {
		t.Errorf("shown as %s, and read as %s", b.panes["caption"], b.text("announcer"))
	}
	if b.send("caption", "delete-caption"); b.panes["caption"] != "" || openTab(t, b.bar()).panes["caption"] != "" {
		t.Error("the caption is still there")
	}
}

// tamper replaces one value, somewhere in a saved run's events.
func tamper(random *rand.Rand, v any) any {
	switch v := v.(type) {
	case []any:
		if len(v) > 0 && random.IntN(12) > 0 {
			i := random.IntN(len(v))
			v[i] = tamper(random, v[i])
			return v
		}
		return [][]any{{}, append(v, v...), {nil}}[random.IntN(3)]
	case map[string]any:
		if keys := value.Keys(v); len(keys) > 0 && random.IntN(12) > 0 {
			key := keys[random.IntN(len(keys))]
			v[key] = tamper(random, v[key])
			return v
		}
		return []any{nil, map[string]any{}}[random.IntN(2)]
	case float64:
		return []any{0, -1, v + 1, 1e9}[random.IntN(4)]
	}
	return []any{"", "x", 7, "result", "argument", "goal", "say", "memory", "call", "ask", "stuck"}[random.IntN(11)]
}

// The tab fails the test at any panic.
func TestATamperedFileIsRefusedOrDrawnAtEveryMoment(t *testing.T) {
	sender := openTab(t, "scenario=dinner")
	sender.send("step", "step", "step", "back", "say-input=five days", "say", "step", "step", "step", "step", "step", "save-file")
	opened := 0
	for seed := range 40 {
		var saved map[string]any
		if err := json.Unmarshal([]byte(sender.last["download"].Value), &saved); err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for range 3 {
			branch := saved["branches"].([]any)[random.IntN(2)].(map[string]any)
			if events, _ := branch["events"].([]any); len(events) > 0 {
				event := events[random.IntN(len(events))].(map[string]any)
				if key := value.Keys(event); len(key) > 1 {
					payload := ui.Either(key[0] == "kind", key[1], key[0])
					event[payload] = tamper(random, event[payload])
				}
			}
		}
		b := openTab(t, "")
		if b.drop(value.JSON(saved)); strings.Contains(b.panes["notice"], "bad") {
			continue
		}
		opened++
		for depth := range b.run().Tip().Depth + 1 {
			b.tell("seek", ui.Text(depth))
		}
		b.send("compare", "context", "close", "save-markdown", "back", "weigh", "weigh-more", "step")
	}
	if opened < 5 {
		t.Errorf("only %d files opened, so little was drawn", opened)
	}
}

func TestALinkMadeAtALocalAddressSaysWhoCanOpenIt(t *testing.T) {
	const note = "This link opens only on this computer"
	for page, local := range map[string]bool{testHost: false, "http://127.0.0.1:8080/": true} {
		b := openTab(t, "scenario=flights")
		b.tell("page", "", page)
		says := b.hides
		if local {
			says = b.shows
		}
		b.tell("share")
		for _, way := range []string{"", "embed", "qr"} {
			b.tell("share-tab", way)
			says("dialog", note, "How to publish")
		}
		b.tell("share-tab", "files")
		b.hides("dialog", note)
		b.tell("close")
		b.visit("teach")
		says("sheet", note, "How to publish")
	}
}
