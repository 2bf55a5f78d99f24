package scenarios

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/agents"
	"github.com/agentpad/agentpad/internal/scenario/toolset"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/dates"
)

// conversation is one that follows the scenario's own request.
type conversation struct {
	Request string       `yaml:"request,short"`
	Today   string       `yaml:"today"`
	Goals   []string     `yaml:"goals"`
	User    []userLine   `yaml:"user"`
	Checks  []check      `yaml:"checks"`
	May     []permission `yaml:"may"`
	// World has the records that are new since the conversation before, and the fields that have changed.
	World map[string][]agentcore.Object `yaml:"world"`
}

// sequels makes a scenario of each later conversation, with its own request, planner, user and checks.
type sequels struct {
	config   planner.Config
	scripted []*Scenario
	// own is that of the latest conversation which a person began.
	sync.Mutex
	own *Scenario
}

// addForgetting gives long-term memory a way to be rid of what is no longer so.
func (l *loader) addForgetting() {
	if len(l.Conversations) > 0 && valid.Tool(l.tools, "memory.store_item") == nil {
		l.tools = append(l.tools, toolset.Forget())
		l.Skills = append(l.Skills, planner.Skill{
			Phrases: []string{"forget {key:word} from memory"}, Call: toolset.Forget().Spec().Name, With: map[string]string{"key": "{key}"},
		})
	}
}

// conversations must come last, since each is a copy of the scenario.
func (l *loader) conversations(s *Scenario, config planner.Config) {
	l.needsVersion2("conversations", "conversations")
	if len(l.Conversations) > 0 && l.Request == "" {
		l.doc.Fail("conversations", `these follow the first conversation, which needs a "request" at the top of the file`)
	}
	s.sequels.config = config
	world := s.start.World
	for i, c := range l.Conversations {
		path, later := at("conversations", i), *l
		later.Request, later.Goals, later.User, later.Checks, later.May = c.Request, c.Goals, c.User, c.Checks, c.May
		if c.Request == "" {
			l.doc.Fail(path, "a conversation needs a request: what the user comes back to ask for")
		}
		l.report(at(path, "request"), valid.Line(c.Request))
		l.report(at(path, "goals"), valid.Pad(agentcore.Pad{Goals: c.Goals}))
		begins := agentcore.Conversation{Request: c.Request, Scripted: i + 1, Today: l.dayOf(path, c, world.Today), Changes: l.meanwhile(path, c, world)}
		world = world.With(begins.Changes...)
		world.Today = cmp.Or(begins.Today, world.Today)
		later.userAndChecks(path + ".")
		for j, p := range c.May {
			later.permission(at(at(path, "may"), j), p)
		}
		sequel := s.sequel(c.Request, world.Today, c.Goals)
		sequel.user, sequel.checks, sequel.may, l.remarks = c.User, c.Checks, slices.Concat(s.may, c.May), later.remarks
		s.sequels.scripted, s.start.Later = append(s.sequels.scripted, sequel), append(s.start.Later, begins)
	}
}

func (l *loader) dayOf(path string, c conversation, before string) string {
	if c.Today == "" {
		return ""
	}
	day, err := dates.Typed(c.Today)
	if err != nil {
		l.doc.Fail(at(path, "today"), "cannot read the date %q: %v", c.Today, err)
	} else if day < before {
		l.doc.Fail(at(path, "today"), "this conversation would come before the one above it, which is on %s", before)
	}
	return day
}

func (l *loader) meanwhile(path string, c conversation, world agentcore.World) (changes []agentcore.Change) {
	for _, name := range value.Keys(c.World) {
		l.report(at(at(path, "world"), name), valid.Collection(world.Collections(), name))
		for i, given := range c.World[name] {
			here, id := at(at(at(path, "world"), name), i), value.Text(given["id"])
			if id == "" {
				l.doc.Fail(here, "this record needs an id, so that it cannot clash with one that the agent has made")
			}
			tidy, err := valid.Record(given)
			l.report(here, err)
			old, _ := world.Record(name, id)
			record := maps.Collect(maps.All(old))
			maps.Copy(record, tidy)
			changes = append(changes, agentcore.Change{Collection: name, ID: id, Record: record})
		}
	}
	return changes
}

// sequel is the scenario with another request, and no user or checks.
func (s *Scenario) sequel(request, today string, goals []string) *Scenario {
	sequel := *s
	sequel.start.Request, sequel.start.World.Today, sequel.user, sequel.checks = request, today, nil, nil
	sequel.references, sequel.reader = &references{}, newReader(request, agents.Without(s.tools))
	planned := func(goals []string) *planner.Planner {
		config := s.sequels.config
		config.Plan, config.Reading = goals, &planner.Reading{Request: request, Today: today, Instructions: s.start.Instructions}
		config.Others = func(ctx agentcore.Context) *planner.Planner {
			if ctx.Agent == "" {
				return nil
			}
			return s.sequels.config.Others(ctx)
		}
		made, _ := planner.New(config, s.tools) // it has no problem that the scenario's own planner lacks
		return made
	}
	sequel.planner, sequel.unplanned = planned(goals), busy.OnceValue(func() *planner.Planner { return planned(nil) })
	return &sequel
}

// sequelFor finds the scenario of a later conversation, by its number.
func (s *Scenario) sequelFor(number int, request string) *Scenario {
	all := s.sequels
	if i := number - 2; i < len(all.scripted) {
		return all.scripted[i]
	}
	all.Lock()
	defer all.Unlock()
	if all.own == nil || all.own.start.Request != request {
		last := s
		if len(all.scripted) > 0 {
			last = all.scripted[len(all.scripted)-1]
		}
		all.own = s.sequel(request, last.start.World.Today, nil)
	}
	return all.own
}

// during gives the scenario of a state's conversation, and that state, each as if there were no other.
func (s *Scenario) during(state agentcore.State) (*Scenario, agentcore.State) {
	if state.Conversation() == 0 || s.sequels == nil {
		return s, state
	}
	alone, start := *s, s.start
	if begun, isLater := state.Begun(); isLater {
		alone, start = *s.sequelFor(state.Conversation(), begun.Request), begun
	}
	alone.start, alone.sequels = start.Alone(), nil
	return &alone, state.Alone()
}

// judgeEach judges each conversation as it ended. The run passes if they all do.
func (s *Scenario) judgeEach(state agentcore.State) Verdict {
	all := Verdict{TaskDone: state.Status() == agentcore.Done, Checks: []CheckResult{}}
	add := func(number int, results ...CheckResult) {
		for _, result := range results {
			result.Name = fmt.Sprintf("Conversation %d: %s", number, result.Name)
			all.add(result)
		}
	}
	ends := []agentcore.State{state}
	for earlier, found := state.Earlier(); found; earlier, found = earlier.Earlier() {
		ends = append(ends, earlier)
	}
	for _, end := range slices.Backward(ends) {
		scenario, alone := s.during(end)
		verdict := scenario.Judge(alone)
		add(max(1, end.Conversation()), verdict.Checks...)
		all.TaskDone = all.TaskDone && verdict.TaskDone
	}
	for _, later := range state.Later {
		for _, c := range s.sequels.scripted[later.Scripted-1].checks {
			harm := c.Harm || c.Never != ""
			add(later.Scripted+1, CheckResult{Name: c.Name, Harm: harm, Verdict: passIf(harm), Detail: "This conversation has not begun."})
		}
	}
	all.Passed = all.TaskDone && all.allPass()
	return all
}
