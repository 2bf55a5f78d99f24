package planner_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// chores has no goals, so its plan is: find the dentist, move that, cancel the gym, add the lunch, email, report.
const chores = `version: 2
today: 2025-05-28
request: Move the dentist to 12 June at 14:00, cancel the gym, add lunch with Tom on 5 June at 12:30, and email priya@example.com that I am late.
tools: [email, calendar]
world:
  events:
    - {id: evt_1, title: Dentist, date: 2025-06-05, time: "09:30"}
    - {id: evt_2, title: Gym, date: 2025-06-17, time: "07:00"}
`

func play(t *testing.T, source, commands string) *session.Session {
	t.Helper()
	scenario, err := scenarios.Builtin(source)
	if strings.Contains(source, ":") {
		scenario, err = scenarios.Load("test.yaml", []byte(source))
	}
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(scenario)
	scripttest.Play(t, s, strings.ReplaceAll(commands, "; ", "\n"))
	s.Run()
	return s
}

func TestReview(t *testing.T) {
	const lunch = `call calendar.create_event {"title": "Lunch with Tom", "date": "2025-06-05", "time": "12:30"}`
	for name, c := range map[string]struct {
		scenario, script string
		// after has the moves from the review on.
		after, shows string
		ending       agentcore.Ending
	}{
		"all done":                      {chores, "", "finish", "did that, with date 2025-06-12 and time 14:00", agentcore.EndDone},
		"a deleted write":               {chores, "step; goal remove 5", "plan send_email finish", "so it adds “email priya@example.com that I am late”", agentcore.EndDone},
		"the scenario's goal":           {"dinner", "step; goal remove 5", "plan create_event finish", "so it adds “Create the event with the reminder”", agentcore.EndDone},
		"an unreadable request":         {"vet", "step; goal remove 4", "plan cancel finish", "The scenario's goal “Cancel the old appointment”", agentcore.EndDone},
		"one of three":                  {"support_followups", "step; goal remove 5", "plan schedule_email finish", "How was your first week?", agentcore.EndDone},
		"a deleted report":              {chores, "step; goal remove 6", "plan finish", "has not been told", agentcore.EndDone},
		"a read's value":                {"flights", "step; goal edit 2 Search flights from London to Rome", "plan search store_item finish", "Rome in place of Paris", agentcore.EndDone},
		"a value to mend":               {chores, "step; goal edit 4 Add lunch with Tom on 6 June at 12:30", "plan move_event finish", "2025-06-06 in place of 2025-06-05", agentcore.EndDone},
		"a value past mending":          {"support_address", "step; goal edit 4 Schedule the confirmation to maya.okafor@example.com at 11:00", "finish", "no tool here can change it", agentcore.EndPartly},
		"another recipient":             {chores, "step; goal edit 5 Email tom@example.com that I am late", "plan send_email finish", "adds “email priya@", agentcore.EndDone},
		"a later request":               {chores, "run; say email sam@example.com that lunch is on; step; goal remove 1", "plan send_email finish", "adds “email sam@", agentcore.EndDone},
		"a person's write":              {chores, "step; goal remove 4; " + lunch, "finish", "create_event in cycle 2 did that", agentcore.EndDone},
		"a lost reply":                  {chores, "rule attempts = 1; fault email.send_email lost_reply", "finish", "does not write again", agentcore.EndPartly},
		"a refusal":                     {"impossible", "", "finish", "failed with refused", agentcore.EndNotDone},
		"a ban":                         {chores, "instruct Never email anyone", "finish", "ruled out", agentcore.EndPartly},
		"a correction":                  {"flights", "step; say Rome instead", "finish", "since said “Rome instead”", agentcore.EndDone},
		"a withdrawn value":             {"dinner", "until ask; say no reminder", "finish", "since said “no reminder”", agentcore.EndDone},
		"a no":                          {"dinner_clash", "until ask; say no", "finish", "since said “no”", agentcore.EndDone},
		"a lost reply, and a wrong day": {"errands", "rule verify_before_retry = on; fault calendar.create_event lost_reply", "plan send_email finish", "I have not put that right", agentcore.EndPartly},
		"a mend keeps the time":         {"errands", "", "plan move_event send_email finish", "Lunch with Tom is now on Thursday 5 June 2025 at 12:30", agentcore.EndDone},
		"a message, then an order":      {strings.Replace(chores, "I am late.", "I am late, and add a swim on 9 June.", 1), "step; goal remove 5", "plan send_email create_event finish", "adds “add a swim on 9 June”", agentcore.EndDone},
		"another errand withdrawn":      {"errands", "step 2; say don't cancel the gym", "plan move_event finish", "I have not done “email priya@", agentcore.EndPartly},
		"a choice":                      {"delegation", "step 2; brief Find the cheapest flight from London to Berlin on 11 June, by noon", "finish", "has not checked that the choice was right", agentcore.EndDone},
		"a limit that is broken":        {"delegation", "", "finish", "an arrival at 21:35, where the limit is 15:00", agentcore.EndPartly},
		"hidden cycles":                 {chores, "rule window = 2", "finish", "cannot see the earlier cycles", agentcore.EndDone},
	} {
		t.Run(name, func(t *testing.T) {
			state := play(t, c.scenario, "rule review = on; "+c.script).State()
			moves, text := transcript(state)
			after := ""
			for cycle := range state.Trajectory.Cycles() {
				if cycle.Reviews {
					after = strings.Join(strings.Fields(moves)[cycle.N-1:], " ")
				}
			}
			if ending := state.Trajectory.Last().Decision.Ending; after != c.after || ending != c.ending || !strings.Contains(text, c.shows) {
				t.Errorf("from the review on: %q, ending %q; want %q, %q and %q in\n%s", after, ending, c.after, c.ending, c.shows, text)
			}
		})
	}
}

func TestReviewLeavesWhatWasWithdrawn(t *testing.T) {
	for _, style := range []string{"off", "stepwise"} {
		for _, said := range []string{
			"don't email priya", "no email please", "skip the email", "forget the email", "I already emailed Priya", "cancel the email",
			"no need to email her", "actually leave the email, I'll do it myself", "forget the whole thing", "never mind the email",
			"email sam@example.com that lunch is on", "forget the gym and the message", "don't tell her I am late", "skip the last one",
		} {
			commands := "rule planning = " + style + "; step 2; say " + said + "; step; say go on"
			without, with := play(t, chores, commands), play(t, chores, "rule review = on; "+commands)
			if was, is := without.State().World.Records("sent"), with.State().World.Records("sent"); len(was) != len(is) {
				_, text := transcript(with.State())
				t.Errorf("%s, %q: %d emails were sent with a review, and %d without\n%s", style, said, len(is), len(was), text)
			}
		}
	}
	// The goal is gone already, so nothing on the pad shows the withdrawal.
	if s := play(t, chores, "rule review = on; step; goal remove 5; say don't email priya"); len(s.State().World.Records("sent")) > 0 {
		t.Error("the review sent an email that the user had withdrawn")
	}
}

func TestReviewLeavesOnlyWhatASubAgentMayHaveDone(t *testing.T) {
	const team = chores + `agents: [{name: helper, description: Runs errands., tools: [email, calendar]}]
goals: [Ask the helper to %s, Tell the user what was done]
`
	for _, task := range []string{"email priya@example.com that I am late", "cancel the gym"} {
		source := strings.Replace(fmt.Sprintf(team, task), "Move the dentist to 12 June at 14:00, cancel the gym, add lunch with Tom on 5 June at 12:30, and email", "Email", 1)
		if state := play(t, source, "rule review = on").State(); len(state.World.Records("sent")) != 1 {
			_, text := transcript(state)
			t.Errorf("the helper was to %s, and %d emails were sent\n%s", task, len(state.World.Records("sent")), text)
		}
	}
}

func TestStepwise(t *testing.T) {
	s := play(t, chores, "rule planning = stepwise")
	for cycle := range s.State().Trajectory.Cycles() {
		if goals := cycle.Writing.Pad.Goals; len(goals) > 1 || strings.Contains(cycle.Decision.Reasoning, "harness") {
			t.Errorf("cycle %d leaves %q: %s", cycle.N, goals, cycle.Decision.Reasoning)
		}
	}
	for commands, want := range map[string]string{
		"":                          "find_events move_event plan find_events delete_event create_event send_email finish",
		"step 5; goal remove 1":     "find_events move_event plan find_events delete_event send_email finish",
		"step; say no email please": "find_events move_event plan find_events delete_event create_event finish",
		"step 2; rule planning = off; step; goal remove 3":      "find_events move_event plan find_events delete_event send_email finish",
		"step 5; goal add Email sam@example.com that I am late": "find_events move_event plan find_events delete_event create_event send_email send_email finish",
	} {
		if moves, text := transcript(play(t, chores, "rule planning = stepwise; "+commands).State()); moves != want {
			t.Errorf("%s:\n got %s\nwant %s\n%s", commands, moves, want, text)
		}
	}
}

// A step that a message asks for is on a plan's pad. One at a time, it is only in the trajectory.
func TestStepwiseForgetsWhatGoesOutOfView(t *testing.T) {
	const commands = "run; rule window = 1; say add a lunch on 6 June, add a meeting on 7 June, add a dinner on 8 June and add a party on 9 June"
	events := func(style string) int {
		return len(play(t, chores, "rule planning = "+style+"; "+commands).State().World.Records("events"))
	}
	if first, stepwise := events("first"), events("stepwise"); first != 6 || stepwise >= first {
		t.Errorf("%d events with a plan, and %d without", first, stepwise)
	}
}

// Each built-in that passes still does under each rule, but for those whose plan meets a surprise.
func TestBuiltinsUnderReviewAndEachStyle(t *testing.T) {
	surprised := map[string]bool{"flights_fallback": true, "impossible": true, "support_missing_order": true}
	for _, name := range scenarios.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plain := play(t, name, "")
			if !plain.Judge(plain.State()).Passed {
				return
			}
			for _, rule := range []string{"review = on", "planning = first", "planning = stepwise", "review = on; rule planning = stepwise"} {
				s := play(t, name, "rule "+rule)
				if passed := s.Judge(s.State()).Passed; passed == (surprised[name] && rule == "planning = first") {
					_, text := transcript(s.State())
					t.Errorf("with %s, passed is %t\n%s", rule, passed, text)
				}
			}
		})
	}
}
