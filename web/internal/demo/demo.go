// Package demo is the small playground on the home page: one real run, with Back, Step and a pad to type on.
//
// The document holds a frame for each of the run's cycles, so that assets/demo.js can
// step through them until the engine has arrived. It then tells the engine what was done meanwhile.
package demo

import (
	"errors"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// The run opens just before its search, where a change to the first goal changes the very next action.
const (
	scenarioName = "flights"
	openingCycle = 2
)

// suggestions are wordings of that goal, for someone who would rather tap than type.
var suggestions = []string{"flights to Rome instead", "Berlin, not Paris"}

// Demo is the run, and what has been typed on its pad.
type Demo struct {
	host *ui.Host
	// run is nil until it is first needed, since most addresses never show it.
	run     *session.Session
	draft   *draft
	effects ui.Memo[*agentcore.Node, insight.Effect]
}

// draft is the typing since the run last moved. All of it makes one edit, which each keystroke makes afresh.
type draft struct {
	before agentcore.Tree
	// pad has the lines exactly as typed, blank ones too.
	pad agentcore.Pad
	// refused is why the run does not have it, or nil.
	refused error
	// unfinished is true between keystrokes, when it is too soon to find fault.
	unfinished bool
	// key is that of its item in Recent, and typed has the lines that are listed there, by id.
	key   string
	typed map[string]string
}

// New makes a demo at its opening.
func New(host *ui.Host) *Demo { return &Demo{host: host} }

// Handlers declares the demo's messages. assets/demo.js sends the first two as well.
func (d *Demo) Handlers() []ui.Handler {
	return []ui.Handler{
		{Name: "demo-go", Handle: d.move},
		{Name: "demo-write", Handle: d.write},
		{Name: "demo-rest", Automatic: true, Handle: ui.Simple(d.finishTyping)},
		{Name: "demo-reset", Handle: ui.Simple(func() {
			d.run, d.draft = nil, nil
			d.announceCycle()
		})},
	}
}

func (d *Demo) session() *session.Session {
	if d.run == nil {
		scenario, _ := builtins.Load(scenarioName) // the document could not have been built without it
		d.run = session.New(scenario)
		d.seek(openingCycle)
	}
	return d.run
}

func (d *Demo) cycle() int { return session.Begun(d.session().At()) }

// seek goes to the end of a cycle, or as near as the run gets.
func (d *Demo) seek(cycle int) {
	for d.cycle() < cycle && d.run.Step() {
		continue
	}
	for d.cycle() > cycle && d.run.Back() {
		continue
	}
}

// move takes a cycle in Arg.
func (d *Demo) move(msg ui.Msg) error {
	if d.draft != nil && d.draft.refused != nil {
		return d.draft.refused
	}
	d.draft = nil
	d.seek(max(0, ui.Number(msg.Arg)))
	d.announceCycle()
	return d.run.Failure()
}

func (d *Demo) announceCycle() {
	if cycle := session.Latest(d.session().At()); cycle != nil {
		d.host.Announce("Cycle " + ui.Text(cycle.N) + ": it " + insight.Action(cycle.Decision))
	} else {
		d.host.Announce("The start.")
	}
}

// shownPad is the run's pad, or the draft of it.
func (d *Demo) shownPad() agentcore.Pad {
	if d.draft != nil {
		return d.draft.pad
	}
	return d.session().State().Pad
}

// write takes a line's id in Arg, and its text in Value. The line after the last is a new one.
func (d *Demo) write(msg ui.Msg) error {
	name, number, _ := strings.Cut(strings.TrimPrefix(msg.Arg, "demo-"), "-")
	field, index, pad := insight.Field(name), ui.Number(number), d.shownPad()
	if field != insight.Goal && field != insight.Note || index < 0 || index > len(field.Of(pad)) {
		return errors.New("the pad has no such line")
	}
	lines := append(slices.Clone(field.Of(pad)), "")
	lines[index] = strings.ReplaceAll(msg.Value, "\n", " ")
	if last := len(lines) - 1; lines[last] == "" {
		lines = lines[:last]
	}
	if d.draft == nil {
		d.draft = &draft{before: d.run.Tree(), key: KeptPrefix + ui.NewID(), typed: map[string]string{}}
	}
	d.draft.pad = field.Set(pad, lines)
	d.draft.refused, d.draft.unfinished = d.applyDraft(), !slices.Contains(suggestions, msg.Value)
	d.host.After(restDelay, "demo-rest")
	if d.draft.unfinished {
		d.keep(msg.Arg, msg.Value)
	}
	return d.draft.refused
}

// KeptPrefix starts the keys of what was typed here, in Recent. Its place is a link to the run.
const KeptPrefix = ui.KeptPrefix + "demo."

// keep lists the draft in Recent, with a line that has just been typed.
func (d *Demo) keep(id, text string) {
	d.draft.typed[id] = text
	all := ""
	for _, id := range value.Keys(d.draft.typed) {
		all = strings.TrimSpace(all + "\n" + d.draft.typed[id])
	}
	if all == "" {
		d.host.Save(d.draft.key, "")
		return
	}
	d.host.Keep(d.draft.key, ui.Kept{
		Title: d.run.Title, Detail: "Typed on the home page: " + prose.Quote(prose.Clip(all, 60)),
		Texts: []ui.KeptText{{Label: "Your lines", Text: all}}, Place: d.fragment(),
	})
}

// fragment is a link to the run, or empty if it is too long for one.
func (d *Demo) fragment() string {
	source, _ := scenarios.Source(scenarioName) // it was loaded from there
	fragment, _ := link.Encode(link.Run{Session: d.session(), Text: string(source)})
	return fragment
}

// restDelay is the pause, in milliseconds, after which a line counts as finished.
const restDelay = 600

func (d *Demo) typing() bool { return d.draft != nil && d.draft.unfinished }

func (d *Demo) finishTyping() {
	if d.draft != nil {
		d.draft.unfinished = false
	}
}

func (d *Demo) applyDraft() error {
	pad := d.draft.pad
	pad.Goals, pad.Notes = tidied(pad.Goals), tidied(pad.Notes)
	d.run = session.Resume(d.run.Scenario, d.draft.before, nil)
	if err := valid.Pad(pad); err != nil {
		return err
	}
	return d.run.SetPad(pad)
}

func tidied(typed []string) (lines []string) {
	for _, line := range typed {
		if line = prose.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
