package demo

import (
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// view is one moment of the run.
type view struct {
	request string
	number  int
	// cycle is nil at the start.
	cycle        *agentcore.Cycle
	goals, notes []line
	// next follows the word "Next", and nextCalls are the calls in it.
	next      string
	nextCalls []agentcore.Call
	guide     guide
	canStep   bool
	// address opens this run in the playground. It is empty if the run is too long for a link.
	address templ.SafeURL
}

type line struct {
	id, label, placeholder, text string
	// invited marks the line that the guide asks to have rewritten.
	invited          bool
	reading, problem string
}

// View draws the demo as it stands.
func (d *Demo) View() templ.Component { return frame(d.view()) }

// frames plays the run with no edit, and gives a view for the start and for each cycle.
func frames() (views []view) {
	for cycle := 0; cycle == 0 || views[cycle-1].canStep; cycle++ {
		d := New(nil)
		d.seek(cycle)
		views = append(views, d.view())
	}
	return views
}

func (d *Demo) view() view {
	run := d.session()
	at := run.At()
	v := view{request: at.State.Request, number: d.cycle(), cycle: session.Latest(at), canStep: run.CanStep()}
	var readings []insight.Reading
	if at.Event.Edit != nil {
		readings = insight.Readings(run.Player, at, at)
	}
	v.guide = d.guide(readings)
	v.goals, v.notes = d.lines(insight.Goal, readings), d.lines(insight.Note, readings)
	v.goals[0].invited = v.guide.invites
	v.next = ui.Either(at.State.Status() == agentcore.Waiting, "waits for you.", "nothing: the run has stopped.")
	if next := run.Forecast(); next != nil {
		v.next, v.nextCalls = insight.Action(*next.Event.Decision), next.Event.Decision.Calls
	}
	if fragment := d.fragment(); fragment != "" {
		v.address = templ.SafeURL("#" + fragment)
	}
	return v
}

// lines ends with the blank line that adds one.
func (d *Demo) lines(field insight.Field, readings []insight.Reading) (lines []line) {
	texts := field.Of(d.shownPad())
	for i, text := range append(slices.Clone(texts), "") {
		l := line{id: lineID(field, i), label: prose.Capital(string(field)) + " " + ui.Text(i+1), text: text}
		if i == len(texts) {
			l.label, l.placeholder = "Add a "+string(field), "+ Add a "+string(field)
		}
		for _, r := range readings {
			if r.Field == field && r.Line == prose.OneLine(text) {
				l.reading, l.problem = r.As, ui.Either(d.typing(), "", r.Problem)
			}
		}
		lines = append(lines, l)
	}
	return lines
}

func lineID(field insight.Field, i int) string { return "demo-" + string(field) + "-" + ui.Text(i) }

// arguments words a call's arguments as names and values. A record is too long to spell out.
func arguments(call agentcore.Call) (pairs [][2]string) {
	for _, name := range parts.OrderedKeys(call.Args) {
		text := prose.Clip(value.Text(call.Args[name]), 60)
		pairs = append(pairs, [2]string{name, ui.Either(strings.HasPrefix(text, "{"), "{…}", text)})
	}
	return pairs
}

// flightsIn is the flights that a reply lists, if it lists any.
func flightsIn(reply agentcore.Reply) parts.Table {
	var records []agentcore.Object
	list, _ := reply.Result["flights"].([]any)
	for _, item := range list {
		if flight, is := item.(agentcore.Object); is {
			records = append(records, flight)
		}
	}
	return parts.TableOf("Flights found", records, ui.MostRows)
}
