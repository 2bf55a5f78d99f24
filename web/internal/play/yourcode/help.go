package yourcode

import (
	"cmp"
	"regexp"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/agentcode"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// helpDialog says what to return, and shows the context of the next cycle as the code will get it.
type helpDialog struct {
	cycle  int
	values map[string]string
}

// longestValue is in characters. print shows any part of a longer one.
const longestValue = 20_000

func (p *Pane) help() helpDialog {
	at := p.run.At()
	if turn, err := p.run.Turn(); err == nil {
		at = turn
	}
	d := helpDialog{at.State.Trajectory.Len() + 1, map[string]string{}}
	for key, v := range agentcode.Context(at.State.Context(p.run.Agent().Tools)) {
		d.values[key] = prose.Shorten(asPython(value.Indented(v)), longestValue)
	}
	return d
}

func (helpDialog) Topic() ui.Topic { return ui.AboutYourAgent }

func (helpDialog) Title() string { return "Writing decide(context)" }

func (d helpDialog) Body(ui.Form) templ.Component { return helpBody(d) }

var jsonWords = regexp.MustCompile(`"(?:\\.|[^"\\])*"|null|true|false`)

func asPython(json string) string {
	spelling := map[string]string{"null": "None", "true": "True", "false": "False"}
	return jsonWords.ReplaceAllStringFunc(json, func(word string) string { return cmp.Or(spelling[word], word) })
}
