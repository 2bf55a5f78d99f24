package planner

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/repair"
	"github.com/agentpad/agentpad/internal/reader/research"
	"github.com/agentpad/agentpad/internal/reader/resolve"
	"github.com/agentpad/agentpad/internal/text/phrase"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Name labels the cycles that the planner decides.
const Name = "planner"

// Planner is an agentcore.Driver and Writer. It is safe for concurrent use.
type Planner struct {
	plan   []string
	skills []*skill
	hears  []*hearing
	ignore []string
	others func(agentcore.Context) *Planner
	// reading and resolver are nil if the scenario has no reader.
	reading  *Reading
	resolver *resolve.Resolver
	// library is nil unless a tool is a ranked search.
	library *research.Library
	// mender is nil unless it has the built-in tools for files or tests.
	mender *repair.Mender
	// specs are the tools as the reader has them described. redescribed is the planner for the latest edit to those.
	tools       []agentcore.Tool
	specs       []agentcore.ToolSpec
	redescribed atomic.Pointer[Planner]

	// matches only saves time: progress needs every goal matched in every cycle.
	mutex      sync.Mutex
	matches    map[string][]match
	remembered int
}

// workspace is the context that the planner works in for one phase, with the
// budget for all that it builds there.
type workspace struct {
	agentcore.Context
	budget value.Budget
	// reading is the planner's.
	reading *Reading
	// seen is made when the reader is first needed.
	seen *resolve.View
	// brief is a sub-agent's, in its parts.
	brief brief.Brief
}

// limitPassed names the limit that the work has passed, or is nil. before is the
// pad that it began with.
func (w *workspace) limitPassed(before agentcore.Pad) error {
	grown := func(was, now []string) bool { return len(now) > max(len(was), limits.PadLines) }
	// A pending call may stand on the pad beside its goal.
	if goals := w.Pad.Goals; grown(before.Goals, goals[min(1, len(goals)):]) || grown(before.Notes, w.Pad.Notes) {
		return fmt.Errorf("the pad would have more than %s goals or notes (the limit PadLines)", prose.Thousands(limits.PadLines))
	}
	return w.budget.Err()
}

// shareUnchanged returns the pad with the lists of before where they read the same. A
// run keeps every pad, and its size counts only the lists that changed.
func shareUnchanged(before, pad agentcore.Pad) agentcore.Pad {
	if slices.Equal(before.Goals, pad.Goals) {
		pad.Goals = before.Goals
	}
	if slices.Equal(before.Notes, pad.Notes) {
		pad.Notes = before.Notes
	}
	return pad
}

type skill struct {
	Skill
	patterns []*phrase.Pattern
	shared   bool
	// plain marks a skill made up for a tool that has none. shrugsAtEmpty takes an empty result as an answer with nothing to note.
	plain, shrugsAtEmpty bool
	// line is set for a skill made up for a goal about documents.
	line *research.Line
	// ofCode is set for a skill made up for a goal about code.
	ofCode *repair.Line
}

type hearing struct {
	Hearing
	phrases, answers, drop, reword []*phrase.Pattern
	reading                        *Reading
}

// Problem is a mistake in a [Config].
type Problem struct {
	// Path locates it, as in "skills.2.with.date".
	Path, Message string
}

func (p Problem) Error() string { return p.Path + ": " + p.Message }

// New makes a planner, or lists every mistake in its configuration. Skills are
// checked against the tools; a shared skill may name a tool that is absent.
func New(config Config, tools []agentcore.Tool) (*Planner, []Problem) {
	c := compiler{tools: agentcore.State{}.Context(tools).Tools}
	if config.Reading != nil {
		c.reading = new(*config.Reading)
	}
	p := &Planner{plan: config.Plan, others: config.Others, reading: c.reading, tools: tools, specs: agentcore.State{Tools: config.Only}.Context(tools).Tools, matches: map[string][]match{}}
	for i, s := range config.Skills {
		p.skills = append(p.skills, c.skill(at("skills", i), s, false))
	}
	for i, s := range config.Shared {
		p.skills = append(p.skills, c.skill(at("shared", i), s, true))
	}
	for i, h := range config.Hears {
		p.hears = append(p.hears, c.hearing(at("hears", i), h))
		for _, words := range h.Ignore {
			p.ignore = append(p.ignore, phrase.Goal(words).Words()...)
		}
	}
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	if config.Reading != nil {
		p.resolver = p.newResolver()
		p.library, p.mender = p.newLibrary(), repair.New(p.resolver.Reader, p.specs, tools)
	}
	return p, nil
}

// Vocabulary lists goals that the planner can act on with these tools: the
// plan's own, then an example of each skill.
func (p *Planner) Vocabulary(tools []agentcore.ToolSpec) []string {
	var goals []string
	seen := map[string]bool{"": true}
	add := func(goal string) {
		if !seen[goal] {
			goals, seen[goal] = append(goals, goal), true
		}
	}
	for _, goal := range p.plan[:min(len(p.plan), mostPlanExamples)] {
		if len(p.match(goal)) == 1 || p.resolver != nil {
			add(goal)
		}
	}
	for _, s := range p.skills {
		if _, available := toolspec.Find(tools, s.Call); available || s.Call == "" {
			add(s.Example)
		}
	}
	return goals
}

const mostPlanExamples = 50

// of returns the planner for a context's agent and conversation.
func (p *Planner) of(ctx *agentcore.Context) *Planner {
	if p.others != nil && (ctx.Agent != "" || ctx.Conversation > 1) {
		return cmp.Or(p.others(*ctx), p)
	}
	return p
}

// in returns the planner whose reader has the descriptions in a context.
// The reader takes its words for a declared tool from the description, so an edited one needs a reader of its own.
func (p *Planner) in(ctx *agentcore.Context) *Planner {
	p = p.of(ctx)
	alike := func(a, b agentcore.ToolSpec) bool { return a.Description == b.Description }
	sameTool := func(a, b agentcore.ToolSpec) bool { return a.Name == b.Name }
	if p.resolver == nil || slices.EqualFunc(p.specs, ctx.Tools, alike) || !slices.EqualFunc(p.specs, ctx.Tools, sameTool) {
		return p
	}
	other := p.redescribed.Load()
	if other == nil || !slices.EqualFunc(other.specs, ctx.Tools, alike) {
		other = &Planner{
			plan: p.plan, skills: p.skills, hears: p.hears, ignore: p.ignore, reading: p.reading,
			tools: p.tools, specs: slices.Clone(ctx.Tools), matches: map[string][]match{},
		}
		other.resolver = other.newResolver()
		other.library, other.mender = other.newLibrary(), p.mender
		p.redescribed.Store(other)
	}
	return other
}
