package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/scenario/agents"
	"github.com/agentpad/agentpad/internal/scenario/coded"
	"github.com/agentpad/agentpad/internal/scenario/harness"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/scenario/shape"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
	"github.com/agentpad/agentpad/internal/text/dates"
)

// formatVersion is the newest scenario format. A version also pins the built-in tools
// and the shared skills, so a phrase added later goes in a new version's skill file.
const formatVersion = 2

// file is a scenario as it is written.
type file struct {
	Version      int                           `yaml:"version"`
	Title        string                        `yaml:"title"`
	Summary      string                        `yaml:"summary"`
	Try          []string                      `yaml:"try"`
	Today        string                        `yaml:"today"`
	Request      string                        `yaml:"request"`
	Instructions []string                      `yaml:"instructions"`
	Tools        []yamltool.Declaration        `yaml:"tools"`
	Agents       []agents.Declaration          `yaml:"agents"`
	Rules        agentcore.Rules               `yaml:"rules"`
	Goals        []string                      `yaml:"goals"`
	Pad          agentcore.Pad                 `yaml:"pad"`
	Memory       map[string]any                `yaml:"memory"`
	World        map[string][]agentcore.Object `yaml:"world"`
	Faults       []fault                       `yaml:"faults"`
	User         []userLine                    `yaml:"user"`
	Skills       []planner.Skill               `yaml:"skills"`
	Hears        []planner.Hearing             `yaml:"hears"`
	Checks       []check                       `yaml:"checks"`
	May          []permission                  `yaml:"may"`
	Synonyms     map[string][]string           `yaml:"synonyms"`

	Patches []project.Patch `yaml:"patches"`

	Conversations []conversation `yaml:"conversations"`

	History  []pastCall `yaml:"history"`
	Solution string     `yaml:"solution"`
}

type fault struct {
	Tool  string `yaml:"tool"`
	Kind  string `yaml:"kind"`
	Times string `yaml:"times"`
}

var sharedSkills = busy.OnceValues(func() ([]planner.Skill, error) {
	const name = "skills/v1.yaml"
	text, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var shared struct {
		Skills []planner.Skill `yaml:"skills"`
	}
	doc, err := yamldoc.Decode(name, text, &shared)
	if err != nil {
		return nil, err
	}
	return shared.Skills, doc.Err()
})

// Load reads a scenario from YAML or JSON, as any editor saves them. The error
// lists every mistake, each on a line that starts with filename, line and column:
// see [LoadError].
func Load(filename string, text []byte) (*Scenario, error) { return LoadWithTools(filename, text) }

// LoadWithTools is [Load] for a scenario that also has tools written in Go. Its
// skills, faults and checks may name them. Each replaces any tool of the same name.
func LoadWithTools(filename string, text []byte, tools ...agentcore.Tool) (*Scenario, error) {
	if err := checkOwn(tools); err != nil {
		return nil, err
	}
	if imported.Is(text) {
		return loadRecording(baseName(filename), text, tools)
	}
	s, err := loadFile(filename, text, tools)
	if err != nil && imported.IsTranscript(text) {
		return nil, fmt.Errorf(`%s: this is another program's JSON, and not a scenario; if it is a transcript, drop its file on the page, or give it to "agentpad import"`, filename)
	}
	return s, err
}

func loadFile(filename string, text []byte, tools []agentcore.Tool) (*Scenario, error) {
	f := file{Rules: agentcore.DefaultRules()}
	doc, err := yamldoc.Decode(filename, text, &f)
	if err != nil {
		return nil, err
	}
	if f.Version > formatVersion {
		return nil, fmt.Errorf("%s: this scenario has version %d, and this agentpad reads up to %d; use a newer agentpad", filename, f.Version, formatVersion)
	}
	shared, err := sharedSkills()
	if err != nil {
		return nil, err
	}
	l := loader{file: f, doc: doc, own: tools}
	if l.tooLarge() {
		return nil, doc.Err()
	}
	s := l.scenario(baseName(filename), shared)
	if doc.Err() == nil && len(s.checks) > 0 && s.Judge(s.start).allPass() {
		doc.Fail("checks", "every check passes before the agent does anything; add one that needs the task done")
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

type loader struct {
	file
	doc *yamldoc.Document
	// own are the caller's tools, and tools all that the scenario has.
	own, tools []agentcore.Tool
	// shapes has the fields of each collection.
	shapes  shape.World
	remarks remarks
	team    agents.Team
}

func at(path string, key any) string { return fmt.Sprint(path, ".", key) }

func (l *loader) report(path string, err error) {
	if err != nil {
		l.doc.Fail(path, "%v", err)
	}
}

func (l *loader) scenario(name string, shared []planner.Skill) *Scenario {
	l.essentials()
	l.gatherAgentsTools()
	l.selectTools()
	l.respell()
	l.tidyFiles()
	l.declareTools()
	l.offerPatches()
	l.addForgetting()
	l.tools = withOwn(l.tools, l.own)
	l.declareAgents()
	l.reviewSkills(shared)
	l.boundSubgoals()
	l.gate()
	s := &Scenario{
		Name: name, Title: cmp.Or(l.Title, name), Summary: l.Summary, Try: l.Try, Solution: l.Solution,
		version: l.Version, start: l.start(), tools: l.tools, user: slices.DeleteFunc(slices.Clone(l.User), userLine.rules), questions: usualQuestions(l.Skills), checks: l.Checks, sequels: &sequels{},
	}
	var problems []planner.Problem
	config := planner.Config{Plan: l.Goals, Skills: l.Skills, Shared: shared, Hears: l.Hears}
	if l.Version > 1 {
		config.Reading = &planner.Reading{Request: l.Request, Today: s.start.World.Today, Goals: l.Pad.Goals, Instructions: s.start.Instructions}
	}
	config.Others = s.otherPlanner
	l.planAgents(&config)
	s.planner, problems = planner.New(config, l.tools)
	for _, problem := range problems {
		l.doc.Fail(problem.Path, "%s", problem.Message)
	}
	l.userAndChecks("")
	l.forJudging(s, config)
	l.conversations(s, config)
	l.playHistory(s)
	s.remarks = l.remarks
	return s
}

// otherPlanner gives the planner of a later conversation.
func (s *Scenario) otherPlanner(ctx agentcore.Context) *planner.Planner {
	return s.sequelFor(ctx.Conversation, ctx.Request).planner
}

// userAndChecks reviews one conversation's, whose paths start with prefix.
func (l *loader) userAndChecks(prefix string) {
	for i, line := range l.User {
		l.userLine(at(prefix+"user", i), line)
	}
	for i, c := range l.Checks {
		l.check(at(prefix+"checks", i), c)
		if c.Code != "" {
			l.Checks[i].source = l.code(at(at(prefix+"checks", i), "code"), c.Code, coded.OfCheck)
		}
		l.Checks[i].consent = l.asksConsent(c)
		l.reviewCheck(at(prefix+"checks", i), l.Checks[i])
	}
}

// forJudging gives a scenario what the checks of version 2 need.
func (l *loader) forJudging(s *Scenario, config planner.Config) {
	l.needsVersion2("may", "may")
	l.needsVersion2("synonyms", "synonyms")
	for i, p := range l.May {
		l.permission(at("may", i), p)
	}
	s.may, s.synonyms, s.references, s.reader = l.May, map[string][]string{}, &references{}, newReader(l.Request, agents.Without(l.tools))
	for word, others := range l.Synonyms {
		s.synonyms[strings.ToLower(word)] = others
	}
	s.unplanned = busy.OnceValue(func() *planner.Planner {
		if len(config.Plan)+len(s.start.Pad.Goals) == 0 {
			return s.planner
		}
		config.Plan, config.Reading = nil, &planner.Reading{Request: s.start.Request, Today: s.start.World.Today}
		unplanned, _ := planner.New(config, s.tools) // it has no problem that the scenario's own planner lacks
		return unplanned
	})
}

func (l *loader) essentials() {
	if l.Version < 1 {
		l.doc.Fail("version", "a scenario needs \"version: %d\"", formatVersion)
	}
	if l.Version == 1 && l.Request == "" {
		l.doc.Fail("request", "a scenario needs a request: what the user asks for")
	}
	if l.Version == 1 && len(l.Goals)+len(l.Pad.Goals) == 0 {
		l.doc.Fail("goals", "a scenario needs goals, or a starting pad that has some")
	} else if len(l.Goals) > 0 && len(l.Pad.Goals) > 0 {
		l.doc.Fail("pad.remaining_goals", "give goals or a starting pad's remaining_goals, not both")
	}
	l.budget()
	l.report("request", valid.Line(l.Request))
	l.needsVersion2("instructions", "instructions")
	l.report("instructions", valid.PromptText("the instructions", l.instructions()))
	l.report("goals", valid.Pad(agentcore.Pad{Goals: l.Goals}))
	l.report("pad", valid.Pad(l.Pad))
	l.needsVersion2("rules.review", "the rule review")
	l.needsVersion2("rules.planning", "the rule planning")
	style, err := valid.PlanningNamed(l.Rules.Planning)
	l.Rules.Planning = style
	l.report("rules.planning", err)
	l.report("rules", valid.Rules(l.Rules))
}

// budget reads the rules context_budget and compaction. A mistake in one is reported at its own line, and only there.
func (l *loader) budget() {
	l.needsVersion2("rules.context_budget", "the rule context_budget")
	l.needsVersion2("rules.compaction", "the rule compaction")
	strategy, err := valid.CompactionNamed(l.Rules.Compaction)
	l.Rules.Compaction = strategy
	l.report("rules.compaction", err)
	if err := valid.Budget(l.Rules.ContextBudget); err != nil {
		l.Rules.ContextBudget = 0
		l.report("rules.context_budget", err)
	}
}

// instructions may be written as one text, or as a list of lines.
func (l *loader) instructions() string { return valid.Tidy(strings.Join(l.Instructions, "\n")) }

func (l *loader) start() agentcore.State {
	s := agentcore.State{Instructions: l.instructions(), Request: l.Request, Rules: l.Rules, Pad: l.Pad, WantsEnding: l.Version > 1, Tools: l.team.Main}
	s.Harness = &harness.Harness{Tools: l.tools, Rulings: l.rulings()}
	var err error
	if s.World.Today, err = dates.Typed(l.Today); errors.Is(err, dates.ErrNotADate) {
		l.doc.Fail("today", "a scenario needs today's date, such as \"today: 2025-05-28\"; got %q", l.Today)
	} else if err != nil {
		l.doc.Fail("today", "cannot read the date %q: %v", l.Today, err)
	}
	for _, name := range value.Keys(l.World) {
		s.World = l.collection(s.World, name)
	}
	for _, key := range value.Keys(l.Memory) {
		s.Memory = s.Memory.With(agentcore.Item{Key: key, Value: l.Memory[key]})
	}
	for i, f := range l.Faults {
		parsed, err := valid.Fault(l.tools, f.Tool, f.Kind, f.Times)
		l.report(at("faults", i), err)
		s.Faults = append(s.Faults, parsed)
	}
	return s
}

func (l *loader) collection(world agentcore.World, name string) agentcore.World {
	records := l.World[name]
	world = world.WithCollection(name)
	given, numeric := map[string]bool{}, map[string]bool{}
	for i, record := range records {
		id := value.Text(record["id"])
		if id != "" && given[id] {
			l.doc.Fail(at(at("world", name), i), "two records in %s have the id %q", name, id)
		}
		given[id] = true
		for field, v := range record {
			if _, isNumber := v.(float64); isNumber {
				numeric[field] = true
			}
		}
	}
	next := 0
	for i, record := range records {
		path, id := at(at("world", name), i), value.Text(record["id"])
		for unnamed := id == ""; unnamed && given[id]; {
			next++
			id = fmt.Sprint(valid.IDPrefix(name, l.Version == 1), "_", next)
		}
		tidy := agentcore.Object{}
		for _, field := range value.Keys(record) {
			var err error
			tidy[field], err = valid.Field(field, record[field])
			l.report(at(path, field), err)
			// A quoted number is a number where other records have one.
			if n, ok := yamldoc.Quantity(value.Text(tidy[field])); ok && numeric[field] {
				tidy[field] = n
			}
		}
		world = world.With(agentcore.Change{Collection: name, ID: id, Record: tidy})
	}
	return world
}
