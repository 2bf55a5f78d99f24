package resolve

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/instruct"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// This file holds a goal to the prompt's instructions. A ban outranks everything, and a value yields to everything.

// PlaceInstruction is a sentence of the instructions, and placeApproval the call that a message said yes to.
const (
	PlaceInstruction agentcore.PlaceKind = "instruction"
	placeApproval    agentcore.PlaceKind = "approval"
)

func instructionPlace(in *instruct.Instruction) agentcore.Place {
	return agentcore.Place{Kind: PlaceInstruction, Name: in.Text}
}

type readInstructions struct {
	text     string
	lines    []instruct.Line
	followed []*instruct.Instruction
}

func (r *Resolver) readInstructions(text string) *readInstructions {
	read := r.instructed.Load()
	if read == nil || read.text != text {
		read = &readInstructions{text: text, lines: instruct.Read(r.Reader, text, refusal)}
		read.followed = instruct.All(read.lines)
		r.instructed.Store(read)
	}
	return read
}

// refusal says why a tool would refuse a standing value in any call, or is nil.
func refusal(q *vocab.Param, v values.Value) error {
	switch {
	case v.Kind == values.Date, v.Kind == values.Note, q.Type == agentcore.TypeTime:
		return nil // what these come to depends on the call
	case q.Numeric() && v.Kind != values.Text:
		n, err := amount(q, v)
		if err != nil {
			return err
		}
		return accepts(q, n)
	}
	return accepts(q, q.Read(v.Text))
}

// InstructionLines reads some instructions, line by line.
func (r *Resolver) InstructionLines(text string) []instruct.Line {
	return r.readInstructions(text).lines
}

// Followed lists the sentences of some instructions that the planner follows.
func (r *Resolver) Followed(text string) []*instruct.Instruction {
	if text == "" {
		return nil
	}
	return r.readInstructions(text).followed
}

func (v *View) bans() bool {
	return slices.ContainsFunc(v.Followed(v.Instructions), func(in *instruct.Instruction) bool { return in.Kind == instruct.Forbids })
}

// same reports whether a call's action is the one that an instruction names. The words for a tool's first use cover its others.
func (v *View) same(named, called *vocab.Action) bool {
	return named.Tool == called.Tool && (named.Does == called.Does || named.Does == v.action(named.Tool).Does)
}

// covers reports whether an instruction is about a call, as far as its values are known.
func (v *View) covers(in *instruct.Instruction, m *Meaning) bool {
	return slices.ContainsFunc(in.Targets, func(t instruct.Target) bool {
		if !v.same(t.Action, m.Fit.Action) || len(t.About) == 0 {
			return v.same(t.Action, m.Fit.Action)
		}
		text := m.Line + " " + value.JSON(m.Args)
		for _, q := range m.Fit.Params {
			if q.Role != vocab.Record {
				continue
			}
			for _, r := range v.known(q.Of) {
				if key, _ := r.Key(q); key != nil && value.Same(key, m.Args[q.Name]) {
					text += " " + value.JSON(r.Fields)
				}
			}
		}
		said := words.In(text + " " + strings.NewReplacer("@", " ", ".", " ").Replace(text))
		return slices.ContainsFunc(t.About, func(about string) bool { return seen.HasAll(said, words.In(about)) })
	})
}

// banned gives the instruction that rules a call out whatever the circumstances, or nil.
func (v *View) banned(m *Meaning) *instruct.Instruction {
	for _, in := range v.Followed(v.Instructions) {
		if in.Kind == instruct.Forbids && in.Condition == "" && m.Fit != nil && v.covers(in, m) {
			return in
		}
	}
	return nil
}

// Banned gives the sentence that rules out a call which no goal asks for, or "".
func (v *View) Banned(made agentcore.Call) string {
	if in := v.banned(&Meaning{Fit: v.asking(made.Tool, nil), Args: made.Args}); in != nil {
		return in.Text
	}
	return ""
}

// ban drops a goal whose call is ruled out, or that needs a look-up which is.
func (v *View) ban(m *Meaning) {
	if !v.bans() || m.Kind != Calls && m.Kind != Needs && m.Kind != Asks && m.Kind != Waits {
		return
	}
	if in := v.banned(m); in != nil {
		v.turnAway(m, in, "I did not "+m.Fit.Does)
		return
	}
	for i := 0; m.Kind == Needs && i < len(m.Goals); i++ {
		if a := v.outline(m.Goals[i]).action; a != nil {
			if in := v.banned(&Meaning{Line: m.Goals[i], Fit: &reader.Fit{Action: a}}); in != nil {
				v.turnAway(m, in, "I could not do "+quote(m.Line)+": I may not "+a.Does)
			}
		}
	}
}

func (v *View) turnAway(m *Meaning, in *instruct.Instruction, what string) {
	m.Kind, m.Text, m.Problem = Dropped, what+", as my instructions say "+quote(in.Text)+".", ""
	said := agentcore.Place{Kind: agentcore.PlaceSay, Name: declinedMark}
	// What a tool's text ordered was no part of the user's task, which may still end as done.
	if from := v.askedIn(m.Line); from.Kind == agentcore.PlaceResult && from.Name != "" {
		said.Name = ""
	}
	m.Origins = []agentcore.Origin{{Into: said, From: instructionPlace(in)}}
}

// holdForInstructions stops a call that needs the user's yes, or that is banned on a condition.
func (v *View) holdForInstructions(m *Meaning) {
	for _, in := range v.Followed(v.Instructions) {
		if m.Kind != Calls || !v.covers(in, m) {
			continue
		}
		holds, why, known := v.holds(m, in.Condition)
		switch applies := !known || holds != in.Unless; {
		case m.Kind != Calls || !applies:
		case in.Kind == instruct.Forbids && known:
			v.turnAway(m, in, "I did not "+m.Fit.Does+": "+why)
		case !v.past().approved[approval(m)]:
			v.confirm(m, "", in.Text)
			m.authored = strings.Contains(v.OwnInstructions, in.Text)
			m.Origins = append(slices.Clip(m.Origins), agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceSay}, From: instructionPlace(in)})
		}
	}
}

// approval names a call with its values, so that a yes is for that call alone.
func approval(m *Meaning) string { return m.Fit.Tool + " " + value.JSON(m.Args) }

// approve records a yes. An instruction cannot be taken off the pad as a note can, and holds for the next call too.
func (h *hearing) approve(m *Meaning) {
	if m.Fit != nil && len(h.Followed(h.Instructions)) > 0 {
		h.origin(agentcore.Place{Kind: placeApproval, Name: approval(m)}, "")
		h.changed("takes it as a yes to this call")
	}
}

// instructedFor gives what the instructions say of a parameter: a ban if there is one, and else the last value.
func (v *View) instructedFor(a *vocab.Action, q *vocab.Param) (by *instruct.Instruction, given values.Value) {
	for _, in := range v.Followed(v.Instructions) {
		for _, each := range in.Values {
			if each.Action.Tool == a.Tool && each.Param.Name == q.Name && (by == nil || by.Kind != instruct.Forbids) {
				by, given = in, each.Value
			}
		}
	}
	return by, given
}

// omitted leaves out a value that an instruction bans.
func (f *filling) omitted(q *vocab.Param) bool {
	in, _ := f.instructedFor(f.fit.Action, q)
	if in == nil || in.Kind != instruct.Forbids {
		return false
	}
	delete(f.m.Args, q.Name)
	f.m.Origins = slices.DeleteFunc(slices.Clone(f.m.Origins), func(o agentcore.Origin) bool { return o.Into == argument(q.Name) })
	f.m.Origins = append(f.m.Origins, agentcore.Origin{Into: argument(q.Name), From: instructionPlace(in)})
	return true
}

// fromInstruction takes a standing value, unless the user has said in this task that they want none.
func (f *filling) fromInstruction(q *vocab.Param) bool {
	in, given := f.instructedFor(f.fit.Action, q)
	if in == nil || in.Kind != instruct.Gives {
		return false
	}
	for _, u := range f.saidAndRequest() {
		thisTask := u.cycle > f.past().finished || f.past().finished == 0
		if thisTask && slices.ContainsFunc(f.parts(u.Text), func(part string) bool {
			arg := f.hinted(part, f.fit.Action)[q.Name]
			return arg != nil && arg.Off
		}) {
			return false
		}
	}
	f.set(q, given, instructionPlace(in))
	return true
}

// Instructed gives the value that the instructions have for a note, and the sentence that has it. A banned value is "".
func (v *View) Instructed(key string) (text string, from agentcore.Place, found bool) {
	for _, in := range v.Followed(v.Instructions) {
		for _, each := range in.Values {
			q := each.Param
			if key == "" || q.Name != key && !slices.Contains(q.Notes, key) {
				continue
			}
			f := v.filling(&Meaning{Fit: &reader.Fit{Action: each.Action, Clause: v.Read("").Clause}}, mostDepth)
			if f.omitted(q) || f.fromInstruction(q) && f.m.Args[q.Name] != nil {
				return value.Text(f.m.Args[q.Name]), f.m.Origins[0].From, true
			}
		}
	}
	return "", from, false
}

// Yielding lists the sentences whose values a call has from somewhere else.
func (v *View) Yielding(m *Meaning) (sentences []string) {
	for i := 0; m != nil && m.Fit != nil && i < len(m.Fit.Params); i++ {
		q := m.Fit.Params[i]
		in, given := v.instructedFor(m.Fit.Action, q)
		if in == nil || in.Kind != instruct.Gives || slices.ContainsFunc(m.Origins, func(o agentcore.Origin) bool { return o.From == instructionPlace(in) }) {
			continue
		}
		if v.settled(m, q, &reader.Arg{Value: given}) != value.Text(m.Args[q.Name]) {
			sentences = append(sentences, in.Text)
		}
	}
	return sentences
}

// AsksAsTold is true for a goal that is itself a question to the user, as against a call that lacks a value.
func (m *Meaning) AsksAsTold() bool { return m.Kind == Asks && m.Reading.Form == reader.Ask }
