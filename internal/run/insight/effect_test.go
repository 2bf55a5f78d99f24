package insight_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

const expandingScenario = `
version: 1
today: 2025-05-28
request: Greet the guests.
pad: {remaining_goals: [Greet everyone], notes: ["guests = Al, Bo"]}
skills:
  - phrases: [Greet everyone]
    expand: [{each: guests, text: 'Tell the user "Hello {item}"'}]
`

// bikesScenario has no goals, so its plan is drawn from the request.
//
//go:embed testdata/bikes.yaml
var bikesScenario string

const version1 = ", version 1"

// load takes the name of a built-in, with or without [version1] after it, or of a scenario above.
func load(t *testing.T, name string) *scenarios.Scenario {
	t.Helper()
	open := scenarios.Builtin
	if text := map[string]string{"expanding": expandingScenario, "bikes": bikesScenario}[name]; text != "" {
		open = func(name string) (*scenarios.Scenario, error) { return scenarios.Load(name, []byte(text)) }
	} else if strings.HasSuffix(name, version1) {
		open = link.Version1Builtin
	}
	scenario, err := open(strings.TrimSuffix(name, version1))
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

// afterEdit plays a script whose last line is an edit.
func afterEdit(t *testing.T, name, text string) *session.Session {
	t.Helper()
	s := session.New(load(t, name))
	return scripttest.Play(t, s, text)
}

func TestEffectSentences(t *testing.T) {
	for name, c := range map[string]struct {
		scenario, script string
		want             []string
	}{
		"changed argument": {"dinner", "step 3\nnote reminder_days_before = 5", []string{
			"In cycle 6 it now calls calendar.create_event with reminder_days_before 3 → 5."}},
		"changed action": {"dinner, version 1", "step 3\ngoal remove 1", []string{
			"In cycle 4 it is now stuck. Without the edit it calls email.read_email."}},
		"used": {"dinner", "step 6\nnote reminder_days_before = 5", []string{
			"Cycle 6 already used reminder_days_before = 3; now it is 5. That does not undo what the cycle did."}},
		"overwritten by a result": {"dinner", "step 3\nnote event_date = 2025-07-01", []string{
			"Cycle 4 overwrites event_date with 2025-06-20, from a tool's result, before anything reads it."}},
		"expanded": {"expanding", "step\nnote guests = Cy", []string{
			"A goal expanded in cycle 1, using guests = Al, Bo; now it is Cy. The goals that it wrote do not follow the note."}},
		"not yet expanded": {"expanding", "note guests = Cy, Bo", []string{
			"In cycle 2 it now tells the user: “Hello Cy”"}},
		"pending": {"flights", "step 2\nphase 2\nnote date = 2025-05-30", []string{
			"The call to flights.search was decided with date = 2025-05-29; now it is 2025-05-30. Editing the pad does not change a pending call."}},
		"never read": {"flights", "step 2\nnote mood = sunny", []string{"No remaining goal reads the note mood."}},
		"free text that is read": {"dinner", "step 4\nnote add The dinner starts at 8pm", []string{
			"In cycle 6 it now calls calendar.create_event with time 19:00 → 20:00."}},
		"free text that is not": {"dinner", "step 4\nnote add I like cats", []string{"No remaining goal reads the note “I like cats”."}},
		"another name": {"dinner", "step 4\nnote reminder = a week", []string{
			"In cycle 6 it now calls calendar.create_event with reminder_days_before 3 → 7."}},
		"outranked": {"dinner", "step 4\ngoal edit 2 Create the event at 9pm\nnote time = 8pm", []string{
			"The goal “Create the event at 9pm” gives its own value, which outranks this note."}},
		"the current step": {"dinner", "step\ncurrent Having tea.", []string{
			"A model would read the current step, but the planner does not: it reads only the goals and the notes."}},
		"reported anyway": {"dinner_clash", "step 5\ngoal remove 3", []string{
			"The planner tells the user what it has done before it finishes, even without “Tell the user what was added”."}},
		"free text in version 1": {"flights, version 1", "step\nnote add Prefer mornings.", []string{
			"A model would read a free-text note, but the planner does not: it reads only the goals and the notes written as key = value."}},
		"blocked": {"flights", "step\ngoal move 2 1", []string{
			"“Search flights from London to Paris” waits for the note date, so the planner passes over it and acts in the same order as before."}},
		"reworded": {"flights", "step 2\ngoal edit 1 Look for flights from London to Paris", []string{
			"The new wording means the same to the planner as “Search flights from London to Paris”."}},
		"the plan's own goal": {"flights", "goal add Present the options to the user", []string{
			"Cycle 1 writes “Present the options to the user” as part of the plan anyway."}},
		"world, too late": {"dinner", "step 4\nworld edit emails.em_4 {\"body\": \"It is off.\"}", []string{
			"The agent sees the world only through tools. email.read_email would answer differently now, but it was called in cycle 4, before this edit."}},
		"idle fault": {"flights", "step 3\nfault flights.search timeout", []string{"No later cycle calls a broken tool."}},
	} {
		t.Run(name, func(t *testing.T) {
			s := afterEdit(t, c.scenario, c.script)
			if diff := cmp.Diff(c.want, insight.EffectOf(s.Player, s.At()).Sentences()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestAUsedNoteOffersABranchWhereItCounts(t *testing.T) {
	s := afterEdit(t, "dinner", "run\nnote reminder_days_before = 5")
	offer := insight.EffectOf(s.Player, s.At()).Reasons[0]
	if err := s.NoteBefore(offer.Cycle, offer.Key, offer.Value); err != nil {
		t.Fatal(err)
	}
	s.Run()
	if reminders := s.State().World.Records("reminders"); len(reminders) != 1 || reminders[0]["days_before"] != 5.0 {
		t.Errorf("reminders = %v, want one 5 days before", reminders)
	}
}

func TestEditWordsWhatChanged(t *testing.T) {
	for edit, want := range map[string]string{
		"note email_id = em_1":                     "email_id em_4 → em_1",
		"note mood = sunny":                        "noted mood = sunny",
		"note add I like cats":                     "noted “I like cats”",
		"note remove email_id":                     "removed the note email_id",
		"goal remove 2":                            "removed “Check the calendar for clashes”",
		"goal edit 1 Read the email":               "reworded a goal to “Read the email”",
		"goal move 2 4":                            "moved “Check the calendar for clashes”",
		"progress Step 1 of 1":                     "changed the progress",
		"rule attempts = 1":                        "rule attempts 3 → 1",
		"fault email timeout 2":                    "broke email: timeout, 2 calls",
		"memory seat = aisle":                      "set seat in memory",
		"world remove events.evt_1":                "deleted evt_1 from events",
		`world edit events.evt_2 {"title": "Run"}`: "evt_2: title Gym → Run",
	} {
		got := insight.Edit(afterEdit(t, "dinner", "step 3\n"+edit).At())
		if diff := cmp.Diff([]string{want}, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", edit, diff)
		}
	}
}
