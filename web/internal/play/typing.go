package play

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// messageKey is the key of a link's view that holds a message not yet sent.
const messageKey = "message"

// CopyWithTyping is [Model.Copy] with what is being typed: a line of the pad as an edit,
// and a message as still in its box. It reports whether there is any such thing.
func (m *Model) CopyWithTyping() (run link.Run, typing bool) {
	pad := m.tidied(m.shownPad())
	run = m.Copy()
	_ = run.SetPad(pad) // a line that is refused here has been refused on the pad too
	if m.userDraft != "" {
		run.View[messageKey] = prose.Shorten(m.userDraft, limits.LineLength)
	}
	return run, m.userDraft != "" || !pad.Equal(m.State().Pad)
}

// Typing is what has been typed into a run's panes and is not yet in its log. It is stored, so fields may only be added.
type Typing struct {
	Message string     `json:"message,omitempty"`
	Line    *typedLine `json:"line,omitempty"`
	// Reason is for denying a held call.
	Reason string `json:"reason,omitempty"`
	// Pads and Decision are those of a person being the model.
	Pads     []typedPad         `json:"pads,omitempty"`
	Decision parts.DecisionForm `json:"decision,omitempty"`
	Results  ui.Form            `json:"results,omitempty"`
}

// typedLine is a line of the pad, at a depth of the current branch.
type typedLine struct {
	Depth int           `json:"depth"`
	Field insight.Field `json:"field"`
	Index int           `json:"index"`
	Text  string        `json:"text"`
}

// typedPad is at a depth of a branch, which is given by its place in the list.
type typedPad struct {
	Branch int           `json:"branch"`
	Depth  int           `json:"depth"`
	Pad    agentcore.Pad `json:"pad"`
}

// Typing is a copy of what is being typed.
func (m *Model) Typing() Typing {
	t := Typing{Message: m.userDraft, Reason: m.gate.Reason(), Results: maps.Clone(m.results)}
	if m.pad.typing {
		t.Line = &typedLine{m.At().Depth, m.pad.line.Field, m.pad.line.Index, m.pad.draft}
	}
	if p := m.person(); p != nil {
		t.Decision = maps.Clone(p.form)
	}
	for at, pad := range m.personPads {
		holds := func(b agentcore.Branch) bool { return b.Tip.Ancestor(at.Depth) == at }
		if branch := slices.IndexFunc(m.Tree().Branches(), holds); branch >= 0 {
			t.Pads = append(t.Pads, typedPad{branch, at.Depth, pad})
		}
	}
	slices.SortFunc(t.Pads, func(a, b typedPad) int { return cmp.Or(a.Branch-b.Branch, a.Depth-b.Depth) })
	return t
}

// Texts lists what was written, for a person to read. It leaves out what was only chosen.
func (t Typing) Texts() (texts []ui.KeptText) {
	add := func(label, text string) {
		if strings.TrimSpace(text) != "" {
			texts = append(texts, ui.KeptText{Label: label, Text: text})
		}
	}
	add("Message", t.Message)
	add("Reason", t.Reason)
	if t.Line != nil {
		add("Line of the pad", t.Line.Text)
	}
	for _, p := range t.Pads {
		add("Scratch pad", strings.Join(slices.Concat([]string{p.Pad.CurrentStep}, p.Pad.Goals, p.Pad.Notes, []string{p.Pad.Progress}), "\n"))
	}
	for _, form := range []ui.Form{ui.Form(t.Decision), t.Results} {
		for _, name := range value.Keys(form) {
			add(prose.Capital(name[strings.Index(name, "/")+1:]), ui.Either(strings.HasSuffix(name, "/"), "", form[name]))
		}
	}
	return texts
}

// Retype puts back what [Model.Typing] gave. It leaves out anything that has no place in this run.
func (m *Model) Retype(t Typing) {
	m.userDraft, m.results = cmp.Or(t.Message, m.userDraft), t.Results
	m.gate.SetReason(t.Reason)
	if p := m.person(); p != nil {
		maps.Copy(p.form, t.Decision)
	}
	branches := m.Tree().Branches()
	for _, p := range t.Pads {
		if min(p.Branch, p.Depth) >= 0 && p.Branch < len(branches) && p.Depth <= branches[p.Branch].Tip.Depth && valid.Pad(p.Pad) == nil {
			m.personPads[branches[p.Branch].Tip.Ancestor(p.Depth)] = p.Pad
		}
	}
	if l := t.Line; l != nil && l.Depth == m.At().Depth && l.Index >= 0 && l.Index <= len(l.Field.Of(m.basePad())) {
		m.setDraft(insight.Line{Field: l.Field, Index: l.Index}, l.Text)
		m.pad.completing = false
	}
}
