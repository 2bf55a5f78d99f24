package web

import (
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// unreached says why no walk sends a message. Other tests do, and so does TestEveryMessageIsSafeAtAnyMoment.
var unreached = reasons(map[string]string{
	"only a key sends it":                    "pad-cancel pad-choose pad-enter leave",
	"the code editor's widget sends it":      "agent-complete agent-failed code-complete code-failed",
	"the browser or its storage sends it":    "flush stored overwrote lasting copied course-copied picture-failed models-failed",
	"it is a server's answer":                "class-model-offered short-ask short-found short-made",
	"it needs a very long run or pad":        "pad-unfold marks-page weigh-more",
	"it needs an item of Recent that is bad": "recent-save",
})

func reasons(messagesByReason map[string]string) map[string]string {
	byMessage := map[string]string{}
	for reason, messages := range messagesByReason {
		for message := range strings.FieldsSeq(messages) {
			byMessage[message] = reason
		}
	}
	return byMessage
}

func newVisitor() *visitor {
	return &visitor{messages: map[string]bool{}, screens: map[string]bool{}, panes: map[string]bool{}}
}

func TestAVisitorReachesEverything(t *testing.T) {
	v := newVisitor()
	for _, p := range places {
		t.Run(p.name, func(t *testing.T) { v.explore(t, p.open) })
	}
	s := openTab(t, "").app.screens
	for _, message := range value.Keys(s.handlers) {
		if reason := unreached[message]; v.messages[message] == (reason != "") {
			t.Errorf("the message %q: reached is %v, and the reason why not is %q", message, v.messages[message], reason)
		}
	}
	for message := range unreached {
		if s.handlers[message].Name == "" {
			t.Errorf("there is no message %q", message)
		}
	}
	for _, item := range s.nav() {
		if !v.screens[item.name] {
			t.Errorf("no place leads to the screen %q", item.label)
		}
	}
	for _, id := range value.Keys(v.panes) {
		if !v.panes[id] {
			t.Errorf("the pane %q is empty everywhere", id)
		}
	}
}

func TestARandomVisitorBreaksNothing(t *testing.T) {
	v := newVisitor()
	for seed := range uint64(walks() / 2) {
		actions := 12
		if seed > 0 {
			actions = 60
		}
		for i, p := range places {
			t.Run(p.name, func(t *testing.T) { v.wander(p.open(t), rand.New(rand.NewPCG(seed, uint64(i))), actions) })
		}
		for i, name := range scenarios.Names() {
			t.Run(name, func(t *testing.T) {
				v.wander(openTab(t, "scenario="+name), rand.New(rand.NewPCG(seed, uint64(i))), actions)
			})
		}
	}
}

// Unlike a visitor, this sends every message at any moment, whether or not its control is on show.
func TestEveryMessageIsSafeAtAnyMoment(t *testing.T) {
	args := []string{
		"", "", "0", "1", "2", "-1", "99999", "end", "other", "line-goal-0", "line-note-0", "0/date", "note/date", "emails/em_1", "0 0 0", "request",
		"pasted", "which-email", "template", "probe", "checks", "person", "code", "evaluate", "editor", "json", "<b>",
	}
	values := []string{"", "1", "true", "date = 2025-05-30", "dinner", "{}", value.JSON(calling("calendar_add_days", `{"days": 1}`))}
	kinds := value.Keys(openTab(t, "").app.screens.handlers)
	for seed := range uint64(walks()) {
		random, m := rand.New(rand.NewPCG(seed, 2)), connected(t, "scenario=dinner")
		if seed%2 == 0 {
			m.tell("driver", planner.Name)
		}
		if seed >= 2 {
			m = places[int(seed)%len(places)].open(t)
		}
		for range 3 {
			for _, i := range random.Perm(len(kinds)) {
				m.tell(kinds[i], args[random.IntN(len(args))], values[random.IntN(len(values))])
				if random.IntN(4) == 0 {
					m.tell("step")
				}
				if len(m.jobs) > 0 && random.IntN(2) == 0 {
					m.hear(calling("email_search_emails", `{"query": "dinner"}`))
				}
			}
		}
	}
}

// walks is few, unless AGENTPAD_WALKS asks for a longer search.
func walks() int { return max(2, ui.Number(os.Getenv("AGENTPAD_WALKS"))) }

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestADraftThatIsNotOpenKeepsNoLoadedScenario(t *testing.T) {
	b := openTab(t, "")
	heapAfter := func(drafts int) int64 {
		for range drafts {
			b.pick("open-file", "picnic.yaml", uncheckedPicnic)
		}
		return liveHeap()
	}
	before := heapAfter(2)
	if grown := heapAfter(10) - before; grown > 300_000 {
		t.Errorf("ten short drafts kept %d bytes", grown)
	}
	runtime.KeepAlive(b)
}

func TestLookingAroundKeepsNoMemory(t *testing.T) {
	b := openTab(t, "scenario=dinner")
	b.steps(7)
	heapAfter := func(rounds int) int64 {
		for range rounds {
			for _, kind := range []string{"back", "context", "close", "step", "weigh", "weigh", "share", "close"} {
				b.tell(kind)
			}
			b.tell("pad-input", "line-note-0", "typed = "+ui.Text(rounds))
			b.tell("pad-cancel")
		}
		return liveHeap()
	}
	before := heapAfter(3)
	if grown := heapAfter(40) - before; grown > 300_000 {
		t.Errorf("400 messages that changed nothing kept %d bytes", grown)
	}
	runtime.KeepAlive(b)
}

// An answer to an effect may come unasked, so none can rely on what the asking set up.
func TestEveryMessageIsSafeAsThePagesFirst(t *testing.T) {
	for kind := range openTab(t, "").app.screens.handlers {
		openTab(t, "scenario=flights").tell(kind)
	}
}
