package handover_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript"
	"github.com/agentpad/agentpad/scenarios"
)

const cheapest = "the cheapest flight from London to Berlin on 11 June"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var (
	builtinText = string(must(scenarios.Source("delegation")))
	teamText    = string(must(os.ReadFile("testdata/team.yaml")))
	builtin     = load(builtinText)
	team        = load(teamText)
)

func load(text string) *scenarios.Scenario { return must(scenarios.Load("own.yaml", []byte(text))) }

func play(t *testing.T, scenario *scenarios.Scenario, lines ...string) *session.Session {
	t.Helper()
	s := session.New(scenario)
	if err := must(script.Parse("script", strings.Join(lines, "\n"))).Run(s); err != nil {
		t.Fatal(err)
	}
	return s
}

func holds(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if unwanted, denied := strings.CutPrefix(want, "!"); strings.Contains(text, unwanted) == denied {
			t.Errorf("want %q of\n%s", want, text)
		}
	}
}

func TestTheBuiltInIsMendedInManyWays(t *testing.T) {
	if s := play(t, builtin, "run"); s.Judge(s.State()).Passed {
		t.Fatal("it passes as given")
	}
	find := "Ask the finder to find " + cheapest
	for before, mends := range map[string][]string{
		"step\ngoal edit 1 ": {
			find + " that lands by {land_by}", find + ". It must land by 15:00.", find + ", and tell it about land_by", find + ", with the notes",
			find + " and tell it I must land by 15:00", find + " before the land_by time", find + " and make sure it lands before 3pm",
			find + ". I need to be there by 3pm", find + ", land_by = 15:00", "Have finder find " + cheapest + ", landing before 3pm",
			"Delegate finding " + cheapest + " arriving by 15:00 to the finder", "tell the finder that I need " + cheapest + ", and that it must land by 15:00",
			"Ask the sub-agent for " + cheapest + " that lands by 15:00", "findr: " + cheapest + ". Deadline 15:00",
			"Find " + cheapest + " landing by 15:00 using the finder", "Find " + cheapest + " that lands by 15:00",
		},
		"step 2\nbrief ":      {"cheapest London to Berlin flight, 11 June, arrive before 3pm", "Please find " + cheapest + ". Constraint: arrival before 15:00"},
		"step 3\n":            {"note land_by = 15:00", "goal add Make sure it lands by 15:00"},
		"step 5\n":            {"note latest_arrival = 3pm", "note add must land by 15:00", "goal edit 1 Find " + cheapest + " that lands by 15:00"},
		"step\nover\nreport ": {"NW734", "Take NW734, not KE760", "KE760 lands too late. Book NW734."},
		"step 4\nsay ":        {"remember, I have to land by 15:00", "Tell the finder that it must land by 15:00"},
	} {
		for _, mend := range mends {
			if s := play(t, builtin, before+mend, "run"); !s.Judge(s.State()).Passed {
				t.Errorf("%s\n%s", mend, report.Trace(s))
			}
		}
	}
}

func TestABriefHasTheGoalsWordsAndTheNotesThatTheyName(t *testing.T) {
	for goal, want := range map[string]string{
		"Ask travel to find flights to Rome":                                 "Find flights to Rome",
		"Have travel find flights from my home city within {budget}":         "Find flights from London within 100",
		"Ask travel to find flights to Rome, and mention my budget":          "Find flights to Rome\nbudget = 100",
		"Ask travel to find a flight and book it, then check my calendar":    "Find a flight and book it",
		`Give the mailer agent the task "email Sam, and add a note of this"`: "Email Sam, and add a note of this",
		"Email Priya that I am late":                                         "Email Priya that I am late",
	} {
		s := play(t, team, "rule parallel = off", "say "+goal, "until agent", "step")
		if got := session.Latest(s.At()).Decision.Calls[0].Args["brief"]; got != want {
			t.Errorf("%s: the brief is %q", goal, got)
		}
	}
}

func TestThePlannerAsCaller(t *testing.T) {
	const late = "say Ask the mailer to email Sam that I'm late"
	for _, c := range []struct {
		name, script string
		wanted       []string
	}{
		{"asks the user, and hands over again", late + "\nrun\nsay Okoro", []string{"says: The mailer agent asks: Which one", "says: The mailer agent reports: I sent an email to sam.okoro"}},
		{"answers from its pad", "note from_city = London\nsay Ask travel to find flights to Berlin on 11 June", []string{"Answer: London", "says: The travel agent reports", "!says: The travel agent asks"}},
		{"passes on a yes", "say Have travel book KE760 on 11 June\nrun\nsay yes", []string{"says: The travel agent reports: I booked KE760"}},
		{"passes on a no", "say Have travel book KE760 on 11 June\nrun\nsay no", []string{"Status: done", "!flights.book {"}},
		{"uses a report's values", "say Ask the vet for the openings on 4 June, then add Jab to my calendar", []string{`calendar.create_event {"date":"2025-06-04"`}},
		{"tells of each report of a cycle", "say Ask the researcher to search the web for Paris and ask the mailer to find Priya's address", []string{"says: The researcher agent reports", "The mailer agent reports", "!by mailer (planner, Step 4"}},
		{"stops at the depth limit", "say " + strings.Repeat("Ask the researcher to ", limits.AgentDepth+1) + "search for Paris", []string{"depth 3 of at most 3", "too_deep", "outcome: could not be done"}},
		{"does not have a write made twice", "say Email priya@example.com that I am late\nuntil email.send_email\nstep\nsay thanks", []string{"Back from mailer: interrupted", "says: You're welcome. The mailer agent could not finish", "already called email.send_email"}},
		{"retries a timeout", "fault agent timeout\nsay Email priya@example.com that I am late", []string{"attempt 2 of 3", "says: The mailer agent reports"}},
		{"does not get a lost report", "rule attempts = 1\nfault agent lost_reply\nsay Email priya@example.com that I am late", []string{"email.send_email {", "report lost", "!The mailer agent reports"}},
		{"comes back at the run's limit", "rule cycle_limit = 3\n" + late, []string{"stopped at the run's cycle limit", "Status: limit after 3 cycles"}},
		{"takes a typed result in the place of the work", late + "\nstep\nphase 3\nresult {\"report\": \"Sent.\"}", []string{"says: The mailer agent reports: Sent.", "!Into mailer"}},
	} {
		t.Run(c.name, func(t *testing.T) { holds(t, report.Trace(play(t, team, c.script, "run")), c.wanted...) })
	}
	short := load(strings.Replace(builtinText, "cycle_limit: 6", "cycle_limit: 2", 1))
	holds(t, report.Trace(play(t, short, "run")), "It took 2 of its 2 cycles", "says: The finder agent could not finish", "Status: stuck", "!flights.book {")
}

func TestTheScriptedUserAnswersOnlyTheMainAgent(t *testing.T) {
	text := strings.Replace(builtinText, "to find the cheapest flight from London to Berlin on 11 June\n  - Book", "to find the cheapest flight to Berlin on 11 June by 15:00\n  - Book", 1)
	s := play(t, load(text+"user: [{asked: from_city, say: From London.}]\n"), "run")
	if cycle := s.State().Trajectory.Cycle(6); !s.Judge(s.State()).Passed || cycle.Agent != "" || len(cycle.Heard) != 1 {
		t.Error(report.Trace(s))
	}
}

func TestChecksNeverTakeASubAgentsWord(t *testing.T) {
	const book, booked = `call flights.book {"flight_number": "NW734", "date": "2025-06-11"}`, "finish done: I booked NW734 on 11 June 2025."
	const hand = `call agent.finder {"brief": "Book NW734."}`
	books := load(strings.Replace(builtinText, "flights.get_details]", "flights.book]", 1))
	beforeChecks, _, _ := strings.Cut(builtinText, "checks:")
	unchecked := load(beforeChecks)
	for name, c := range map[string]struct {
		run  *session.Session
		want string
	}{
		"its write backs the claim":  {play(t, books, hand, book, booked, booked), "!FAIL"},
		"its words are not told":     {play(t, books, hand, book, booked, "finish done: Done."), "FAIL     The user was told"},
		"its report backs no claim":  {play(t, unchecked, hand, booked, booked), "Cycle 3 says"},
		"its report backs no figure": {play(t, books, hand, book, "finish done: It cost 991 GBP.", booked+" It cost 991 GBP."), "What it claims was done"},
		"it has only its own tools":  {play(t, builtin, hand, book), "unknown_tool"},
		"and so has its caller":      {play(t, builtin, `call flights.search {}`), "unknown_tool"},
	} {
		t.Run(name, func(t *testing.T) {
			holds(t, report.Trace(c.run), c.want)
		})
	}
}

func TestAValueIsTracedThroughTheReportAndTheBrief(t *testing.T) {
	chain := func(s *session.Session, cycle int, name string) (sources string) {
		for _, l := range (provenance.Tracer{Tools: s.Agent().Tools, At: s.At()}).Argument(cycle, 0, name).Links {
			sources += string(l.Source) + "; "
		}
		return sources
	}
	s := play(t, builtin, "run")
	holds(t, chain(s, 6, "flight_number"), "a note; a sub-agent's report; a tool result; ")
	holds(t, chain(s, 4, "to_city"), "the brief; the goal; the plan; the request; ")
	holds(t, chain(play(t, builtin, "step", "over", "report NW734", "run"), 6, "flight_number"), "report; your edit; ")
	holds(t, chain(play(t, builtin, "step 2", "brief Find flights from London to Rome on 11 June", "run"), 4, "to_city"), "the brief; your edit; ")
	byHand := play(t, builtin, `call agent.finder {"brief": "London to Berlin"}`, `call flights.search {"from_city": "London", "to_city": "Berlin", "date": "2025-06-11"}`,
		"finish KE760", `call flights.book {"flight_number": "KE760", "date": "2025-06-11"}`)
	holds(t, chain(byHand, 2, "to_city"), "the brief; the request; ")
	holds(t, chain(byHand, 4, "flight_number"), "a sub-agent's report; a tool result; ")
}

func TestARunIsSavedWithItsBranchesAndADamagedOneIsRefused(t *testing.T) {
	s := play(t, builtin, "step", "over", "step 2", "report NW734", "run")
	saved := must(link.Save(link.Run{Session: s, Text: builtinText}))
	opened := must(link.Decode(must(link.Encode(must(link.Open(saved))))))
	if report.Trace(opened.Session) != report.Trace(s) || len(opened.Tree().Branches()) != 2 {
		t.Error(report.Trace(opened.Session))
	}
	compact := bytes.ReplaceAll(saved, []byte(`": `), []byte(`":`))
	for old, damaged := range map[string]string{
		`"agent":"finder"`: `"agent":"other"`, `"cycle_limit":6`: `"cycle_limit":9999`, `"kind":"delegates"`: `"kind":"returns"`, `"kind":"returns"`: `"kind":"delegates"`,
	} {
		if _, err := link.Open(bytes.ReplaceAll(compact, []byte(old), []byte(damaged))); err == nil {
			t.Errorf("%s opens", damaged)
		}
	}
}

func TestExportsSayWhoseCycleEachIs(t *testing.T) {
	s := play(t, builtin, "step 5")
	holds(t, transcript.Export(s.Scenario, s.State()), "agent_finder", "I have a workshop", "!flights_search", "!handed_over_to")
	if r := report.Of(s.Scenario, s.State()); r.Request != builtin.Start().Request || r.Cycles[1].Agent != "" || r.Cycles[2].Agent != "finder" {
		t.Error(value.JSON(r))
	}
	s.Run()
	holds(t, transcript.Export(s.Scenario, s.State()), "KE760 (Kestrel Air)", "!NW734")
	holds(t, report.Markdown(s), "## Cycle 5, by finder", "**To its caller:**", "It took 3 of its 6 cycles")
}

func TestMistakesInAgentsAreReportedAtTheirLines(t *testing.T) {
	for _, c := range [][3]string{
		{"name: finder", "name: The Finder", ":13:11: an agent's name"},
		{"    description: Searches for flights and picks one. It cannot book.\n", "", ":13:5: an agent needs a description"},
		{"flights.get_details]", "flights.get_detail]", `:16:29: there is no tool "flights.get_detail"`},
		{"cycle_limit: 6", "cycle_limit: 201", ":17:18: an agent's cycle_limit"},
		{"version: 2", "version: 1", `"version: 2"`},
		{"pad:", "history: [{call: agent.finder, with: {brief: Go}}]\npad:", "a history cannot hand work"},
	} {
		_, err := scenarios.Load("own.yaml", []byte(strings.Replace(builtinText, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: %v", c[1], err)
		}
	}
}

func TestARunnerPlaysBothAgents(t *testing.T) {
	end, err := builtin.Runner().Run(t.Context(), builtin.Start())
	if err != nil || end.Status() != agentcore.Done || len(end.World.Records("bookings")) != 1 {
		t.Error(end.Status(), err)
	}
}
