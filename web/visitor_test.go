package web

import (
	"cmp"
	"html"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// control is something on show that sends a message, or a link within the page, whose message is "address".
type control struct {
	event, message, arg string
	// values are those that the control itself offers. With none, a visitor types.
	values []string
}

var (
	controlTag  = regexp.MustCompile(`<(\w+)\b([^>]* (?:data-(?:click|submit|input|change|focus|blur|drop|file)=|href="#)[^>]*)>`)
	attribute   = regexp.MustCompile(` ([\w-]+)(?:="([^"]*)")?`)
	optionValue = regexp.MustCompile(`<option value="([^"]*)"`)
)

func controlsIn(markup string) (controls []control) {
	for _, at := range controlTag.FindAllStringSubmatchIndex(markup, -1) {
		tag, has := markup[at[2]:at[3]], map[string]string{}
		for _, pair := range attribute.FindAllStringSubmatch(markup[at[4]:at[5]], -1) {
			has[pair[1]] = cmp.Or(html.UnescapeString(pair[2]), ui.Either(pair[0] == " "+pair[1], "true", ""))
		}
		var values []string
		switch {
		case has["disabled"] == "true", has["aria-disabled"] == "true", has["readonly"] == "true":
			continue
		case tag == "a" && has["target"] == "" && strings.HasPrefix(has["href"], "#"):
			controls = append(controls, control{"click", "address", has["href"], []string{""}})
		case tag == "select":
			options, _, _ := strings.Cut(markup[at[1]:], "</select>")
			for _, option := range optionValue.FindAllStringSubmatch(options, -1) {
				values = append(values, html.UnescapeString(option[1]))
			}
		case has["type"] == "checkbox":
			values = []string{ui.Text(has["checked"] == "")}
		case tag == "button", tag == "form":
			values = []string{has["value"]}
		}
		for _, event := range []string{"click", "submit", "input", "change", "focus", "blur", "drop", "file"} {
			if message := has["data-"+event]; message != "" {
				controls = append(controls, control{event, message, has["data-arg"], values})
			}
		}
	}
	return controls
}

// visitor uses only what is on show, and notes what all its walks have reached. tab.tell fails on any panic.
type visitor struct {
	messages, screens map[string]bool
	// panes has those of each screen, and whether they ever had content.
	panes map[string]bool
	// parsed spares reading a pane that has not changed.
	parsed ui.Memo[string, []control]
}

// onShow has the controls by their message. An open dialog covers the rest.
func (v *visitor) onShow(b *tab) map[string][]control {
	controls := map[string][]control{}
	for _, id := range value.Keys(b.panes) {
		if markup := b.panes[id]; markup != "" && (b.panes["dialog"] == "" || id == "dialog") {
			for _, c := range v.parsed.Get(markup, func() []control { return controlsIn(markup) }) {
				controls[c.message] = append(controls[c.message], c)
			}
		}
	}
	screen := b.app.screens.page.Screen()
	v.screens[screen.Name()] = true
	for _, pane := range screen.Panes() {
		v.panes[pane.ID] = v.panes[pane.ID] || b.panes[pane.ID] != ""
	}
	maps.Copy(v.messages, b.heard)
	return controls
}

var typings = []string{
	"", "1", "2", "always", "date = 2025-05-30", "Get today's date", `{"a": 1}`, "<b>é", "forget it", "yes", "Ask before booking.",
	"Book the cheapest flight to Paris tomorrow", "What did you find?", "shop.refund",
}

// use works a control, and lets timers and a model answer.
func (b *tab) use(c control, random *rand.Rand) {
	b.Helper()
	values := c.values
	if len(values) == 0 {
		values = typings
	}
	switch typed := values[random.IntN(len(values))]; {
	case c.message == "address":
		b.visit(c.arg)
	case c.event == "file":
		b.pick(c.message, "picked.txt", typed)
	default:
		b.tell(c.message, c.arg, typed)
	}
	if b.wait(); len(b.jobs) > 0 && random.IntN(2) == 0 {
		b.hear(calling("email_search_emails", `{"query": "dinner"}`))
	}
	if strings.Contains(b.panes["notice"], "did not expect") {
		b.Fatalf("a control sends %q, which nothing handles", c.message)
	}
}

// wander takes random steps, as a restless visitor would.
func (v *visitor) wander(b *tab, random *rand.Rand, actions int) {
	b.Helper()
	for range actions {
		controls := v.onShow(b)
		kinds := value.Keys(controls)
		kind := kinds[random.IntN(len(kinds))]
		if controls["step"] != nil && random.IntN(3) == 0 {
			kind = "step"
		}
		b.use(controls[kind][random.IntN(len(controls[kind]))], random)
	}
}

// explore uses every kind of control that a place has, or that those lead to, unless it has been used before.
// It comes back to the place as often as it must, so what it reaches does not depend on luck.
func (v *visitor) explore(t *testing.T, place func(*testing.T) *tab) {
	t.Helper()
	// ways has, for each kind that has been seen, the kinds that led there.
	ways, tried := map[string][]string{}, map[string]bool{}
	var b *tab
	var way []string
	take := func(kind string) {
		if controls := v.onShow(b)[kind]; controls != nil {
			b.use(controls[0], rand.New(rand.NewPCG(1, 1)))
		}
		way = append(slices.Clip(way), kind)
	}
	isNew := func(kind string) bool { return !v.messages[kind] && !tried[kind] }
	for b = place(t); ; {
		here := value.Keys(v.onShow(b))
		for _, kind := range here {
			if _, seen := ways[kind]; !seen {
				ways[kind] = way
			}
		}
		// Only a dialog, or a control that has just appeared, is followed up at once. The rest start from the place as it was.
		next := slices.IndexFunc(here, func(kind string) bool { return isNew(kind) && len(ways[kind]) == len(way) })
		if next < 0 {
			here = value.Keys(ways)
			if next = slices.IndexFunc(here, isNew); next < 0 {
				return
			}
			b, way = place(t), nil
			for _, kind := range ways[here[next]] {
				take(kind)
			}
		}
		tried[here[next]] = true
		take(here[next])
	}
}
