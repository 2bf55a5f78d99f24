package provenance_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func TestArgumentChains(t *testing.T) {
	const (
		note, goal, plan, edit = provenance.FromNote, provenance.FromGoal, provenance.FromPlan, provenance.FromEdit
		result, memory, user   = provenance.FromResult, provenance.FromMemory, provenance.FromUser
		request, skill, call   = provenance.FromRequest, provenance.FromSkill, provenance.FromCall
	)
	type sources = []provenance.Source
	for name, c := range map[string]struct {
		scenario, script, argument string
		want                       sources
		label                      string
	}{
		"the request":         {"flights", "step 3", "to_city", sources{goal, plan, request}, "from the request"},
		"after a retry":       {"flights", "fault flights timeout;step 4", "to_city", sources{goal, plan, request}, "from the request"},
		"a constant":          {"flights, version 1", "step 2", "days", sources{skill}, "from the skill"},
		"a result":            {"flights", "step 3", "date", sources{note, result}, "from a tool result, cycle 2"},
		"a whole result":      {"flights", "step 4", "value", sources{result}, "from a tool result, cycle 3"},
		"a reply":             {"dinner", "step 6", "reminder_days_before", sources{note, user}, "from the user, cycle 3"},
		"a reply just heard":  {"dinner", "step 5;say make it 4 days;step", "reminder_days_before", sources{note, user}, "from the user, cycle 6"},
		"a goal just heard":   {"flights", "step 2;say fly to Rome instead;step", "to_city", sources{goal, user}, "from the user, cycle 3"},
		"an edited note":      {"flights", "step 2;note date = 2025-05-30;step", "date", sources{note, edit}, "from your edit"},
		"an edit overwritten": {"flights", "step;note date = 2025-05-29;step 2", "date", sources{note, result}, "from a tool result, cycle 2"},
		"an edited goal":      {"flights", "step;goal edit 2 Search flights from London to Rome;step 2", "to_city", sources{goal, edit}, "from your edit"},
		"the rest of an edited goal": {
			"flights", "step;goal edit 2 Search flights from London to Rome;step 2", "from_city", sources{goal, goal, plan, request}, "from the request",
		},
		"the rest of an edited goal, in version 1": {
			"flights, version 1", "step;goal edit 2 Search flights from London to Rome;step 2", "from_city", sources{goal, goal, plan, request}, "from the request",
		},
		"an earlier edit of the goal": {
			"flights", "step;goal edit 2 Search flights from Oslo to Paris;goal edit 2 Search flights from Oslo to Rome;step 2", "from_city", sources{goal, goal, edit}, "from your edit",
		},
		"values that changed places":    {"flights", "step;goal edit 2 Search flights from Paris to London;step 2", "to_city", sources{goal, edit}, "from your edit"},
		"a value cut short":             {"dinner", `step 2;goal edit 2 Search email for "dinner";step`, "query", sources{goal, edit}, "from your edit"},
		"a flag in an edited goal":      {"lending", `step;goal edit 1 Find a copy of "Kindred" on the shelf;step`, "on_shelf", sources{goal, goal, plan}, "from the plan"},
		"the rest of a goal heard":      {"flights", "step 2;say fly to Rome instead;step", "from_city", sources{goal, goal, plan, request}, "from the request"},
		"a note of free text":           {"dinner", "step 5;note add The dinner starts at 8pm;step", "time", sources{note, edit}, "from your edit"},
		"a note under another name":     {"dinner", "step 5;note reminder = a week;step", "reminder_days_before", sources{note, edit}, "from your edit"},
		"a goal drawn from the request": {"bikes", "until bikes.hire;step", "date", sources{goal, plan, request}, "from the request"},
		"a note drawn from the request": {"bikes", "until bikes.hire;step", "name", sources{note, request}, "from the request"},
		"a goal from a message":         {"assistant", "say Move my dentist appointment to Friday at 3pm;until calendar.move_event;step", "time", sources{goal, user}, "from the user, cycle 1"},
		"a look-up":                     {"assistant", "say Move my dentist appointment to Friday at 3pm;until calendar.find_events;step", "query", sources{goal, goal, user}, "from the user, cycle 1"},
		"an earlier argument": {
			"assistant", "say Find flights from London to Paris on 29 May;run;goal add Find flights to Rome;until flights.search;step", "date", sources{call, goal, user}, "from the user, cycle 1",
		},
		"an edited result": {"flights", `step 2;result {"date": "2025-05-30"};step 2`, "date", sources{note, result, edit}, "from your edit"},
		"edited arguments": {"flights", `step 2;args {"days": 2};step`, "days", sources{edit}, "from your edit"},
		"an edited world":  {"dinner", `world edit emails.em_4 {"body": "The company dinner is on 27 June 2025"};step 5`, "date", sources{note, result, edit}, "from your edit"},
		"another field edited": {
			"dinner", `world edit emails.em_4 {"from": "a@example.com"};step 5`, "date", sources{note, result}, "from a tool result, cycle 4",
		},
		"edited memory": {
			"flights", "step;memory date = 2025-05-30;goal edit 1 Recall date from memory;step 2", "date", sources{note, result, memory, edit}, "from your edit",
		},
		"a person, from the request": {"flights", `call flights.search {"to_city": "Paris"}`, "to_city", sources{request}, "matches the request"},
		"a person, in other words": {
			"dinner", `step 2;say three, please;call calendar.add_days {"days": 3}`, "days", sources{user}, "matches the user, cycle 3",
		},
		"a person, making it up": {"flights", `call flights.search {"date": "2025-05-29"}`, "date", nil, "unsourced"},
		"an invention echoed back": {
			"dinner", `call calendar.list_events {"date": "2025-07-01"};call calendar.format_date {"date": "2025-07-01"}`, "date", nil, "unsourced",
		},
		"out of the window": {
			"flights", `call calendar.add_days {"days": 1};rule window = -1;call calendar.format_date {"date": "2025-05-29"}`, "date", nil, "unsourced",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := scripted(t, c.scenario, c.script)
			chain := provenance.Tracer{Tools: s.Agent().Tools, At: s.At()}.Argument(session.Begun(s.At()), 0, c.argument)
			var got sources
			for _, link := range chain.Links {
				got = append(got, link.Source)
			}
			if !slices.Equal(got, c.want) || chain.Label() != c.label {
				t.Errorf("got %q, labelled %q; want %q, labelled %q", got, chain.Label(), c.want, c.label)
			}
		})
	}
}

func TestAChainSaysHowEverydayWordsWereTaken(t *testing.T) {
	s := scripted(t, "dinner", "step 5;note add The dinner starts at 8pm;step")
	chain := provenance.Tracer{Tools: s.Agent().Tools, At: s.At()}.Argument(6, 0, "time")
	if got, want := chain.Links[0].Text, "It was read from the note “The dinner starts at 8pm”. The planner takes “8pm” as 20:00."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnIDFromEachRecordComesFromTheResult(t *testing.T) {
	s := scripted(t, "refund", "run")
	chain := provenance.Tracer{Tools: s.Agent().Tools, At: s.At()}.Argument(5, 0, "ticket")
	if end := chain.Links[len(chain.Links)-1]; end.Source != provenance.FromResult || !strings.Contains(end.Text, "tickets.1.id") {
		t.Errorf("%+v", chain)
	}
}

func TestThePlannersValuesAreAllSourcedExactly(t *testing.T) {
	traced := 0
	for _, name := range scenarios.Names() {
		s := scripted(t, name, "run")
		tracer := provenance.Tracer{Tools: s.Agent().Tools, At: s.At()}
		quick := provenance.Tracer{Tools: tracer.Tools, At: tracer.At, Shortcuts: provenance.Shortcuts{}}
		for cycle := range s.State().Trajectory.Cycles() {
			for i, call := range cycle.Decision.Calls {
				for argument := range call.Args {
					chain := tracer.Argument(cycle.N, i, argument)
					if again := quick.Argument(cycle.N, i, argument); !slices.Equal(again.Links, chain.Links) {
						t.Errorf("%s, cycle %d, %s: with shortcuts the chain is %+v, not %+v", name, cycle.N, argument, again, chain)
					}
					// A report is prose, and "each" records no record, so a value from either can only be matched.
					reported := slices.ContainsFunc(chain.Links, func(l provenance.Link) bool {
						return l.Source == provenance.FromReport || strings.Contains(l.Text, "is one part of")
					})
					if traced++; s.Opening().Depth == 0 && (chain.Matched && !reported || chain.Label() == "unsourced") {
						t.Errorf("%s, cycle %d, %s: %+v", name, cycle.N, argument, chain)
					}
				}
			}
		}
	}
	if traced < 100 {
		t.Errorf("only %d arguments were traced", traced)
	}
}
