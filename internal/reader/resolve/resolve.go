// Package resolve gives a line its meaning in a context. It chooses among the reader's fits,
// and finds the values that the line leaves out: in notes, then earlier results, then the request.
//
// It sees what the agent sees and keeps no state, so whatever it has to remember, such as a
// look-up or a pause, is a line on the pad.
package resolve

import (
	"strings"
	"sync/atomic"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Resolver is what stays the same throughout a scenario.
type Resolver struct {
	*reader.Reader
	// Today stands in for a missing year, and shows a day to be past. "Tomorrow" needs the calendar tool, if there is one.
	Today time.Time
	// Plan is the goals that the scenario's author wrote.
	Plan []string
	// Driver is the name on the planner's own decisions.
	Driver string
	// OwnInstructions are those that the scenario's author wrote.
	OwnInstructions string

	// Lasting, if set, reads a goal that is about long-term memory, and is nil for any other.
	Lasting func(*View, string) *Meaning

	// instructed is the latest reading of a run's instructions, which seldom change.
	instructed atomic.Pointer[readInstructions]
}

// Skills is what the planner's skills add to the reader.
type Skills interface {
	// Exact describes the scenario's own skill whose phrase is the whole goal, or is nil.
	Exact(goal string) *Exact
	// Phrased names the tool of any skill, even a shared one, whose phrase is the whole goal.
	Phrased(goal string) string
	// Saves lists the notes that a goal's call will write.
	Saves(goal string, a *vocab.Action) []string
	// Presets gives the arguments that the scenario's own skill for an action has.
	Presets(goal string, a *vocab.Action) map[string]Preset
	// Bind fills the call of the skill that Exact describes. ready is false if it lacks a note.
	Bind(goal string) (made agentcore.Call, origins []agentcore.Origin, ready bool)
	// Fill fills a template with an {item}, or gives "" if a value is missing.
	Fill(template string, item any) string
	// Wrote reports whether a skill wrote a note of free text.
	Wrote(note string) bool
}

// Exact is a goal that one of the scenario's own skills matches.
type Exact struct {
	// One of these says what the skill does. Asks is the note that the answer becomes.
	Tool, Asks     string
	Tells, Expands bool
	Question       string
	Saves          []string
	// Slots has the text that the goal gives for a parameter, and Notes the note that it is read from.
	Slots, Notes map[string]string
}

// Preset is an argument from a skill's template. Lacks names a note that the template needs and the pad has not.
type Preset struct {
	Value   any
	Origins []agentcore.Origin
	Lacks   string
}

// View is a context, as the reader sees it. It follows changes to the context's pad.
type View struct {
	*Resolver
	*agentcore.Context
	skills Skills
	seen   *past
	// recalled are the earlier calls that have settled a goal in this cycle.
	recalled []*agentcore.Exchange
	// correcting is true while it takes in a message that takes something back.
	correcting bool
	// outlines saves reading the pad afresh for each goal on it.
	outlines map[string]*outline
	kept     *memo
}

// In looks at a context.
func (r *Resolver) In(ctx *agentcore.Context, skills Skills) *View {
	return &View{Resolver: r, Context: ctx, skills: skills, outlines: map[string]*outline{}}
}

// Kind is what a goal comes to.
type Kind uint8

// The kinds of meaning.
const (
	Unsure  Kind = iota // Text asks what was meant, with any Choices
	Calls               // the tool can be called with Args
	Waits               // for what another goal supplies, which Text names
	Needs               // Goals must be done first
	Splits              // into Goals
	Asks                // the user the question in Text
	Tells               // the user Text
	Guides              // other goals, and needs no action of its own
	Dropped             // for the reason in Text
	NoWay               // no tool can do it, as Text says
	Settled             // by what the pad holds
)

// Meaning is a goal read in its context.
type Meaning struct {
	Kind    Kind
	Line    string
	Reading *reader.Reading
	// Fit is the action that it asks for, if any.
	Fit     *reader.Fit
	Args    agentcore.Object
	Origins []agentcore.Origin
	// Results are the earlier results that it works on.
	Results []*agentcore.Exchange
	Goals   []string
	Text    string
	Choices []string
	// Moot is true for a goal that is dropped because its write has been made already.
	Moot bool
	// Note is the key of the note that would answer the question.
	Note string
	// Problem says why a value cannot be used, and Outranks which notes the goal's own words overrule.
	Problem  string
	Outranks []string
	// Confirms is true if the question is whether to go ahead.
	Confirms bool

	// param is what the question is about, and options the records that it offers.
	param   *vocab.Param
	options []seen.Record
	picked  []seen.Record
	// passed are the words that a read has passed over.
	passed []string
	// fresh is true if the goal is about a new thing, of which the notes say nothing.
	fresh bool
	// guide is the line that made it ask first.
	guide string
	// authored is true if that line is one of the scenario's own instructions.
	authored bool
}

// Goal reads a goal that no skill of the scenario's own matches.
func (v *View) Goal(line string) *Meaning {
	if v.Lasting != nil {
		if m := v.Lasting(v, line); m != nil {
			return m
		}
	}
	reading := v.Read(line)
	m := &Meaning{Line: line, Reading: reading}
	switch reading.Form {
	case reader.Several:
		m.Goals = v.steps(reading)
		if len(m.Goals) > 0 {
			m.Kind = Splits
		}
	case reader.Withdraw, reader.Confirm, reader.Abandon, reader.No:
		m.Kind = Guides
	case reader.Wait, reader.Pause:
		m.Kind, m.Text, m.Confirms = Asks, "I am waiting. Say “go on” when you want me to.", true
	case reader.Say:
		m.Kind, m.Text = Tells, v.withNotes(m, reading.Text)
	case reader.Help:
		m.Kind, m.Text = Tells, v.Abilities()
	case reader.Ask:
		v.askFor(m)
	case reader.Report:
		v.report(m)
	case reader.Query:
		v.query(m)
	case reader.Order, reader.Statement:
		switch {
		case v.presents(reading):
			v.report(m)
		case v.Questions(line):
			v.query(m)
		default:
			v.order(m)
		}
	}
	if v.ban(m); m.Kind == Unsure && m.Text == "" {
		m.Text = "I did not understand " + quote(line) + ". Could you put it another way?"
	}
	return m
}

// order reads a line that may ask for an action.
func (v *View) order(m *Meaning) {
	saysDone := m.Reading.Has("already cancelled canceled") && m.Reading.HasSubject()
	if m.Reading.Form == reader.Statement && (v.guides(m.Line) || saysDone) || v.onlyLimits(m.Line) {
		m.Kind = Guides
		return
	}
	switch c := v.choose(m.Line); {
	case c.sure == nil:
		v.unsure(m, c)
	case c.sure.Absent:
		m.Kind, m.Text = NoWay, "No tool here can "+c.sure.Does+"."
	default:
		v.act(m, c.sure)
	}
}

// act finds the values for a fit, and then what stands in the way of its call.
func (v *View) act(m *Meaning, fit *reader.Fit) {
	m.Fit = fit
	m.passed, _ = v.leftOver(m.Line, fit)
	if each := fit.Alternatives(); len(each) > 1 {
		m.Kind, m.Goals = Splits, each
		return
	}
	// A read needs no leave, so "… and ask me before booking" is a goal of its own.
	if first := fit.Clause.AskFirst; first.Start > 0 && !fit.Writes {
		m.Kind, m.Goals = Splits, []string{strings.TrimRight(m.Line[:first.Start], ", "), "Ask the user first"}
		return
	}
	if fit.Agent != "" {
		v.handOver(m)
	} else {
		v.fill(m)
	}
	v.guard(m)
}

// handOver writes the brief for a sub-agent, unless that has to wait for a note, or for the answer to the sub-agent's question.
func (v *View) handOver(m *Meaning) {
	var earlier *agentcore.Exchange
	if c := v.past().latest(func(c *seen.Call) bool { return c.Goal == m.Line && c.Cycle > v.past().finished }); c != nil {
		earlier = c.Exchange
	}
	switch h := brief.Compose(v.Reader, v.Pad, m.Fit, earlier); {
	case h.Brief == "":
		m.Kind, m.Text = Unsure, "What should I "+m.Fit.Does+" to do?"
	case h.Lacks != "":
		m.Kind, m.Text = Waits, "the note "+h.Lacks
	case h.Question != "":
		m.Kind, m.Text, m.Note = Asks, h.Question, h.Note
		m.Origins = h.Origins
	default:
		m.Kind, m.Args, m.Origins = Calls, agentcore.Object{brief.Param: h.Brief}, h.Origins
	}
}

// withNotes fills each {note} in something to say.
func (v *View) withNotes(m *Meaning, text string) string {
	if filled := v.skills.Fill(text, nil); filled != "" {
		return filled
	}
	m.Kind = Waits
	return "a note that it names"
}

// action finds the first action of a tool that the scenario has.
func (v *View) action(tool string) *vocab.Action { return actionWith[any](v, tool, nil) }

// actionOf finds the first that fits a call, or else the first of its tool.
func (v *View) actionOf(made agentcore.Call) *vocab.Action {
	if a := actionWith(v, made.Tool, made.Args); a != nil {
		return a
	}
	return v.action(made.Tool)
}

// actionWith finds the first that has all these arguments.
func actionWith[V any](v *View, tool string, args map[string]V) *vocab.Action {
	for _, a := range v.Actions() {
		if a.Tool != tool || a.Absent {
			continue
		}
		hasAll := true
		for name := range args {
			hasAll = hasAll && a.Param(name) != nil
		}
		if hasAll {
			return a
		}
	}
	return nil
}

const longestQuoted = 120

func quote(text string) string { return prose.Quote(prose.Clip(text, longestQuoted)) }

func goalPlace(goal string) agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceGoal, Name: goal}
}

func notePlace(name string) agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceNote, Name: name}
}

func messagePlace(text string) agentcore.Place {
	return agentcore.Place{Kind: agentcore.PlaceMessage, Name: text}
}
