package web

import (
	"cmp"
	"encoding/json"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/transcript/formats"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/secrets"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/ui"
)

const testHost = "https://example.com/play/"

// tab stands in for the bridge and the browser: its panes, history, storage, timers and worker.
// It fails the test at any panic that the engine contains.
type tab struct {
	testing.TB
	app           App
	panes, stored map[string]string
	// ahead has the panes that were drawn ahead, and tookAhead counts those that came to be shown.
	ahead     map[string]string
	tookAhead int
	// session is the storage that only this tab has. intercept, if set, stands in for saves to the other.
	session   map[string]string
	intercept func(key, content string) []ui.Msg
	// answers wait their turn, in the order of the effects that asked for them.
	answers []ui.Msg
	// history has each entry's fragment, up to the current one.
	history []string
	// timers has the delay of each that is due, and last the latest effect of each type.
	timers map[string]int
	last   map[string]ui.Effect
	// jobs are the requests that the worker has, by id.
	jobs map[string]model.Job
	// transcripts answers its jobs at once.
	transcripts formats.Worker
	// slowSecrets leaves a search for secrets among the jobs.
	slowSecrets bool
	// heard has the type of every message that has been sent.
	heard map[string]bool
	// watch, if set, sees every effect.
	watch        func(ui.Effect)
	expectsPanic bool
	// mayStop is set while a test presses Stop, which leaves panes undrawn.
	mayStop bool
}

// openTab opens the page at a fragment, with nothing stored.
func openTab(t testing.TB, fragment string) *tab {
	return openTabWith(t, fragment, map[string]string{})
}

func openTabWith(t testing.TB, fragment string, stored map[string]string) *tab {
	return openTabAgain(t, fragment, stored, map[string]string{})
}

// reload closes the page, and opens it again in the same tab.
func (b *tab) reload() *tab {
	b.tell("flush")
	return openTabAgain(b.TB, b.bar(), b.stored, b.session)
}

func openTabAgain(t testing.TB, fragment string, stored, session map[string]string) *tab {
	t.Helper()
	fragment = fragment[strings.Index(fragment, "#")+1:]
	b := &tab{
		TB: t, panes: map[string]string{}, ahead: map[string]string{}, stored: stored, session: session, history: []string{fragment},
		timers: map[string]int{}, last: map[string]ui.Effect{}, jobs: map[string]model.Job{}, heard: map[string]bool{},
	}
	b.tell("start", "#"+fragment, stored["agentpad.prefs"])
	b.tell("page", "", testHost)
	b.timers["prepare"] = 100 // as the bridge does once the engine is whole
	return b
}

// openSource plays a scenario's text, by way of the editor.
func openSource(t testing.TB, source string) *tab {
	t.Helper()
	b := openTab(t, "")
	b.pick("open-file", "own.yaml", source)
	b.tell("draft-play")
	return b
}

// reloaded opens a new page that has a copy of this one's storage.
func (b *tab) reloaded(fragment string) *tab {
	return openTabWith(b.TB, fragment, maps.Clone(b.stored))
}

// run is the run on show, or else the playground's.
func (b *tab) run() *play.Model { return b.app.screens.runInHand() }

// deliver sends a message as the bridge does, and then those that its effects answer with at once.
func (b *tab) deliver(msg ui.Msg) {
	b.Helper()
	// A person is slower than the work that is done ahead.
	if _, due := b.timers["prepare"]; due && msg.Type == "step" {
		b.tell("prepare")
	}
	delete(b.timers, msg.Type)
	b.heard[msg.Type] = true
	var out ui.Output
	if err := json.Unmarshal([]byte(b.app.Handle(value.JSON(msg))), &out); err != nil {
		b.Fatal(err)
	}
	for _, pane := range out.Ahead {
		b.ahead[pane.ID] = pane.HTML
	}
	tookBefore := b.tookAhead
	for _, pane := range out.Panes {
		if pane.Ready {
			pane.HTML = b.ahead[pane.ID]
			b.tookAhead++
		}
		b.panes[pane.ID] = pane.HTML
		if !b.expectsPanic && strings.Contains(pane.HTML, "Your run is unchanged") {
			b.Fatalf("after %s %q %q, %s shows: %s", msg.Type, msg.Arg, prose.Clip(msg.Value, 80), pane.ID, prose.Clip(b.text(pane.ID), 400))
		}
	}
	if b.tookAhead > tookBefore || b.app.screens != nil && b.app.screens.handlers[msg.Type].Light && msg.Type != "prepare" {
		b.checkSparedPanes(msg)
	}
	for _, e := range out.Effects {
		b.answers = append(b.answers, b.perform(e)...)
	}
	for len(b.answers) > 0 {
		answer := b.answers[0]
		b.answers = b.answers[1:]
		b.deliver(answer)
	}
	// The address of a short run follows at once.
	if delay, due := b.timers["keep"]; due && delay == 0 {
		b.tell("keep")
	}
}

// checkSparedPanes compares the panes that may have been left undrawn, or drawn ahead, with a fresh draw.
func (b *tab) checkSparedPanes(msg ui.Msg) {
	b.Helper()
	for _, pane := range b.app.screens.page.Screen().Panes() {
		if pane.Of == nil && msg.Type != "step" || b.expectsPanic || b.mayStop {
			continue
		}
		var fresh strings.Builder
		if err := pane.Draw().Render(b.Context(), &fresh); err != nil || fresh.String() != b.panes[pane.ID] {
			b.Fatalf("after %s, %s is stale (%v):\n%s\nwant\n%s", msg.Type, pane.ID, err, b.panes[pane.ID], &fresh)
		}
	}
}

func (b *tab) perform(e ui.Effect) (answers []ui.Msg) {
	if b.last[e.Type] = e; b.watch != nil {
		b.watch(e)
	}
	switch e.Type {
	case "timer":
		if !b.app.screens.handlers[e.Arg].Automatic {
			b.Errorf("a timer is set for %q, which is not declared as automatic", e.Arg)
		}
		b.timers[e.Arg] = e.Delay
	case "address":
		if e.Arg == "push" {
			b.history = append(b.history, "")
		}
		b.history[len(b.history)-1] = e.Value
	case "store":
		b.stored["agentpad.prefs"] = e.Value
	case "save":
		if strings.HasPrefix(e.Arg, ui.TabPrefix) {
			b.session[e.Arg] = e.Value
			return nil
		} else if b.intercept != nil {
			return b.intercept(e.Arg, e.Value)
		}
		if b.stored[e.Arg] = e.Value; e.Value == "" {
			delete(b.stored, e.Arg)
		}
		return []ui.Msg{{Type: "saved", Arg: e.Arg}}
	case "read-stored":
		stored := maps.Clone(b.stored)
		maps.Copy(stored, b.session)
		maps.DeleteFunc(stored, func(key, _ string) bool { return !strings.HasPrefix(key, e.Value) })
		return []ui.Msg{{Type: e.Arg, Value: value.JSON(stored)}}
	case "model":
		var job model.Job
		if delete(b.jobs, e.Arg); json.Unmarshal([]byte(e.Value), &job) == nil {
			if job.Transcript != nil {
				return []ui.Msg{{Type: "model-news", Arg: e.Arg, Value: value.JSON(model.News{Transcript: b.transcripts.Do(job.Transcript)})}}
			}
			if job.Secrets != nil && !b.slowSecrets {
				return []ui.Msg{{Type: "model-news", Arg: e.Arg, Value: value.JSON(model.News{Secrets: secrets.Do(job.Secrets)})}}
			}
			b.jobs[e.Arg] = job
		}
	}
	return nil
}

// tell sends a message with an optional arg and value.
func (b *tab) tell(name string, rest ...string) {
	b.Helper()
	rest = append(slices.Clone(rest), "", "")
	b.deliver(ui.Msg{Type: name, Arg: rest[0], Value: rest[1]})
}

// send tells several messages, each written "name", "name:arg" or "name:arg=value".
func (b *tab) send(messages ...string) {
	b.Helper()
	for _, written := range messages {
		written, typed, _ := strings.Cut(written, "=")
		name, arg, _ := strings.Cut(written, ":")
		b.tell(name, arg, typed)
	}
}

func (b *tab) steps(n int) {
	b.Helper()
	for range n {
		b.tell("step")
	}
}

// wait lets each timer that is due go off once.
func (b *tab) wait() {
	b.Helper()
	for _, name := range value.Keys(b.timers) {
		b.tell(name)
	}
}

// finishWork waits until no work is being done a slice at a time.
func (b *tab) finishWork() {
	b.Helper()
	for slices.Contains(slices.Collect(maps.Values(b.timers)), 0) {
		b.wait()
	}
}

// pick gives a file to the element that has message in data-file.
func (b *tab) pick(message, name, content string) {
	b.Helper()
	b.deliver(ui.Msg{Type: message, Arg: name, Bytes: []byte(content)})
	b.finishWork()
}

func (b *tab) drop(content string) { b.pick("open-file", "dropped.txt", content) }

func (b *tab) bar() string { return b.history[len(b.history)-1] }

func (b *tab) visit(fragment string) {
	b.Helper()
	b.history = append(b.history, strings.TrimPrefix(fragment, "#"))
	b.tell("address", "#"+b.bar())
}

func (b *tab) goBack() {
	b.Helper()
	b.history = b.history[:len(b.history)-1]
	b.tell("address", "#"+b.bar())
}

// answer replies to the latest fetch, which it uses up.
func (b *tab) answer(status int, body string) {
	b.Helper()
	asked, made := b.last["fetch"]
	if !made {
		b.Fatal("nothing was fetched")
	}
	delete(b.last, "fetch")
	b.deliver(ui.Msg{Type: asked.Arg, Arg: cmp.Or(asked.Value, asked.Name), Status: status, Value: body})
}

// hear answers the worker's oldest job, and returns it.
func (b *tab) hear(news model.News) model.Job {
	b.Helper()
	if len(b.jobs) == 0 {
		b.Fatal("no model is being asked")
	}
	id := slices.MinFunc(value.Keys(b.jobs), func(a, b string) int { return ui.Number(a) - ui.Number(b) })
	job := b.jobs[id]
	if news.Progress == nil {
		delete(b.jobs, id)
	}
	b.tell("model-news", id, value.JSON(news))
	return job
}

var tags = regexp.MustCompile(`<[^>]*>`)

func (b *tab) text(pane string) string {
	return prose.OneLine(html.UnescapeString(tags.ReplaceAllString(b.panes[pane], " ")))
}

func (b *tab) shows(pane string, wanted ...string) {
	b.Helper()
	for _, want := range wanted {
		if !strings.Contains(b.text(pane), want) {
			b.Errorf("%s lacks %q in: %s", pane, want, b.text(pane))
		}
	}
}

func (b *tab) hides(pane string, unwanted ...string) {
	b.Helper()
	for _, text := range unwanted {
		if strings.Contains(b.text(pane), text) {
			b.Errorf("%s has %q in: %s", pane, text, b.text(pane))
		}
	}
}

// hasMarkup is shows for tags and attributes.
func (b *tab) hasMarkup(pane, want string) {
	b.Helper()
	if !strings.Contains(html.UnescapeString(b.panes[pane]), want) {
		b.Errorf("%s lacks %q in: %s", pane, want, b.panes[pane])
	}
}

var valueAttribute = regexp.MustCompile(` value="([^"]*)"`)

// field is the value of an input in a pane.
func (b *tab) field(pane, id string) string {
	b.Helper()
	found := valueAttribute.FindStringSubmatch(regexp.MustCompile(`<input[^>]* id="` + id + `"[^>]*>`).FindString(b.panes[pane]))
	if found == nil {
		b.Fatalf("no field %s in: %s", id, b.panes[pane])
	}
	return html.UnescapeString(found[1])
}

// playing reports whether Run is on.
func (b *tab) playing() bool { return strings.Contains(b.text("toolbar"), "Pause") }
