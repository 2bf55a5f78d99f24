package play

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/picture"
	"github.com/agentpad/agentpad/web/internal/play/compare"
	"github.com/agentpad/agentpad/web/internal/ui"
)

func (m *Model) pictureHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "picture", Shares: ui.Always, Handle: ui.Simple(func() {
			m.slide().Save(m.host, ui.Either(m.policy.HidesGuidance, "exercise", m.Name)+"-cycle-"+ui.Text(session.Begun(m.At())))
		})},
		{Name: "picture-failed", Handle: func(ui.Msg) error { return errors.New("the browser would not draw the picture") }},
	}
}

// slide is the moment on show. It is made from the panes' own views, so that it withholds what they do.
func (m *Model) slide() picture.Slide {
	// A title such as "Dinner with a lost reply" would give an exercise away.
	s := picture.Slide{Title: ui.Either(m.policy.HidesGuidance, "An exercise", m.Title), Request: m.State().Main().Request, Caption: m.caption()}
	if stop, on := m.stopOnShow(); on {
		if stop.Against != nil {
			left, right := m.comparedAt(stop)
			s = compare.SlideAtStop(&m.verdicts, left, right)
		}
		if s.Caption = cmp.Or(stop.Caption, s.Caption); s.Paired {
			return s
		}
	}
	if m.Shows("stage") {
		s.Columns[0] = []picture.Card{m.cycleCardOfSlide()}
	}
	if m.Shows("world") && !m.blind() {
		s.Columns[0] = append(s.Columns[0], m.worldCardOfSlide())
		if session.Stopped(m.State()) {
			s.Aside = prose.Capital(m.verdicts.Standing(m.At()))
		}
	}
	if m.Shows("pad") {
		s.Columns[1] = padCardsOfSlide(m.padView())
	}
	return s
}

var phaseTones = []picture.Tone{picture.Soft, picture.Decides, picture.Acts, picture.Warn}

func (m *Model) cycleCardOfSlide() picture.Card {
	card, cycle := picture.Card{Title: "Before the first cycle"}, session.Latest(m.At())
	var v cycleView
	if cycle != nil {
		v = m.cycleView(cycle)
		card.Title = "Cycle " + ui.Text(v.N) + ui.Either(v.driver == "", "", " · "+v.driver)
	}
	for i, kind := range phases {
		rows := []picture.Row{{Text: ui.Either(cycle == nil, phaseHelp[kind], "Not yet."), Tone: picture.Soft}}
		if i < v.done || kind == agentcore.Acts && v.done == 2 {
			rows = v.rowsOfPhase(kind)
		}
		card.Rows = append(card.Rows, labelled(phaseNames[kind], phaseTones[i], rows)...)
	}
	return card
}

// labelled makes a list of some rows. When room is short, a person's edits are kept longest, then what else is marked.
func labelled(label string, tone picture.Tone, rows []picture.Row) []picture.Row {
	if len(rows) == 0 {
		rows = []picture.Row{{Text: "Nothing.", Tone: picture.Soft}}
	}
	rows[0].Label, rows[0].LabelTone = label, tone
	rank := 0
	for pass := range 3 {
		for i, row := range rows {
			if row.Rank == 0 && [...]bool{row.Tone == picture.Accent, row.Marked, true}[pass] {
				rank++
				rows[i].Rank = rank
			}
		}
	}
	return rows
}

func (v cycleView) rowsOfPhase(kind agentcore.EventKind) (rows []picture.Row) {
	say := func(text string, tone picture.Tone) {
		if text != "" {
			rows = append(rows, picture.Row{Text: text, Tone: tone})
		}
	}
	switch kind {
	case agentcore.Sees:
		for _, message := range v.heard {
			say(cmp.Or(message.From, "User")+": "+prose.Quote(message.Text), picture.Plain)
		}
		say(prose.Capital(parts.AboutTokens(prompt.Tokens(v.sizes.Total())))+" of context.", picture.Soft)
	case agentcore.Decides:
		say(cmp.Or(v.Decision.Reasoning, "No reasoning was given."), picture.Plain)
	case agentcore.Acts:
		if v.Decision.Say != "" {
			say(ui.Either(v.done < 3, "About to say: ", ui.Either(v.Agent != "", v.Agent+" says to its caller: ", "Says: "))+prose.Quote(v.Decision.Say), picture.Plain)
		}
		for _, call := range v.calls {
			rows = append(rows, v.rowsOfCall(call)...)
		}
		for _, refusal := range v.Decision.Refused {
			say(refusal.Reason, picture.Bad)
		}
	default:
		// The lines that it wrote are marked on the pad.
		say(cmp.Or(v.Writing.Pad.CurrentStep, "The cycle joins the record of the run."), picture.Plain)
	}
	return rows
}

func (v cycleView) rowsOfCall(call callView) []picture.Row {
	rows := []picture.Row{{Text: call.tool + ui.Either(call.reply == nil, " (pending)", ""), Tone: picture.Acts, Bold: true}}
	args := v.Decision.Calls[call.index].Args
	if len(args) > 0 {
		rows = append(rows, picture.Row{Text: parts.Brief(args)})
	}
	switch reply := call.reply; {
	case reply == nil:
	case reply.Error != nil:
		rows = append(rows, picture.Row{Text: "✗ " + reply.Error.Error(), Tone: picture.Bad, Marked: true})
	default:
		news := maps.Clone(reply.Result)
		maps.DeleteFunc(news, func(name string, v any) bool { return value.JSON(v) == value.JSON(args[name]) })
		text := ui.Either(reply.Empty(), "Empty result", ui.Either(len(news) == 0, "Done", parts.Brief(news)))
		rows = append(rows, picture.Row{Text: "✓ " + ui.Either(reply.edited, "Edited: ", "") + text, Tone: picture.Good})
	}
	return rows
}

// worldCardOfSlide lists what has changed since the start, with the latest cycle's changes first and marked.
func (m *Model) worldCardOfSlide() picture.Card {
	start := m.At().Ancestor(0)
	before := start
	if cycle := session.Begun(m.At()); cycle > 0 {
		before = session.Before(m.At(), cycle, agentcore.Decides)
	}
	latest := insight.WorldDiff(before.State, m.State())
	earlier := slices.DeleteFunc(insight.WorldDiff(start.State, m.State()), func(d insight.Difference) bool {
		return slices.ContainsFunc(latest, func(other insight.Difference) bool { return other.Where == d.Where && other.Name == d.Name })
	})
	var rows []picture.Row
	for i, d := range slices.Concat(latest, earlier) {
		text := "Changed " + d.Name + " in " + d.Where + " · " + parts.Brief(d.Right)
		if record, isRecord := d.Right.(agentcore.Object); d.Left == nil && isRecord && d.Where != "memory" {
			text = "Added to " + d.Where + " · " + parts.Brief(record)
		} else if d.Where == "memory" && d.Right != nil {
			text = "Stored " + d.Name + " in memory · " + parts.Brief(d.Right)
		} else if d.Right == nil {
			text = "Removed " + d.Name + " from " + d.Where
		}
		row := picture.Row{Text: text}
		if i < len(latest) {
			row.Tone, row.Marked = picture.Good, true
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		rows = []picture.Row{{Text: "Nothing has changed.", Tone: picture.Soft}}
	}
	return picture.Card{Rows: labelled("World", picture.Good, rows)}
}

func padCardsOfSlide(v padView) []picture.Card {
	list := func(label string, folded int, lines ...lineView) []picture.Row {
		var rows []picture.Row
		for _, line := range lines {
			switch {
			case line.text == "":
			case line.edit != nil:
				rows = append(rows, picture.Row{Text: "Edited: " + line.text, Tone: picture.Accent, Marked: true, Bold: true})
			case line.fresh:
				rows = append(rows, picture.Row{Text: line.text, Tone: picture.Good, Marked: true})
			default:
				rows = append(rows, picture.Row{Text: line.text})
			}
		}
		rows = append(rows, make([]picture.Row, folded)...) // these rank too high to be drawn, and are only counted
		return labelled(label, picture.Warn, rows)
	}
	cards := []picture.Card{{
		Title: "Scratch pad" + ui.Either(v.progress.text == "", "", " · "+v.progress.text), Tone: picture.Pad,
		Rows: slices.Concat(list("Step", 0, v.step), list("Goals", v.goals.folded, v.goals.lines...), list("Notes", v.notes.folded, v.notes.lines...)),
	}}
	var next []picture.Row
	if v.next != nil {
		next = append(next, picture.Row{Label: "Next", LabelTone: picture.Decides, Text: v.next.action + ui.Either(v.next.detail == "", "", ": "+v.next.detail)})
	}
	// A line that was removed has no place on the pad to be marked.
	if v.effect != nil {
		next = append(next, picture.Row{Label: "Edit", LabelTone: picture.Accent, Text: v.effect.Change})
	}
	if len(next) > 0 {
		cards = append(cards, picture.Card{Tone: picture.Decides, Rows: next})
	}
	return cards
}
