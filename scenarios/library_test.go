package scenarios_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func fromLibrary(t *testing.T, name string) *scenarios.Scenario {
	t.Helper()
	scenario, err := scenarios.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func endOf(t *testing.T, scenario *scenarios.Scenario, commands string) agentcore.State {
	t.Helper()
	s := session.New(scenario)
	scripttest.Play(t, s, commands)
	s.Run()
	return s.State()
}

func TestEveryBuiltinIsSolvedAndNotByDoingNothing(t *testing.T) {
	for _, name := range scenarios.Names() {
		t.Run(name, func(t *testing.T) {
			scenario := fromLibrary(t, name)
			if scenario.Summary == "" || len(scenario.Try) == 0 {
				t.Error("it needs a summary and something to try")
			}
			if scenario.Start().Request == "" {
				return // it has no task to solve, and a test of its own
			}
			if v := scenario.Judge(endOf(t, scenario, scenario.Solution)); !v.Passed {
				t.Errorf("the solution fails: %+v", v)
			}
			if scenario.Judge(endOf(t, scenario, "finish All done.")).TaskDone {
				t.Error("doing nothing passes")
			}
			if scenario.Solution != "" && scenario.Judge(endOf(t, scenario, "")).Passed {
				t.Error("it has a solution, but nothing goes wrong without it")
			}
		})
	}
}

func TestTheAssistantWaitsAndThenDoesWhatItSuggests(t *testing.T) {
	scenario := fromLibrary(t, "assistant")
	if end := endOf(t, scenario, ""); end.Status() != agentcore.Waiting || end.Trajectory.Len() != 1 {
		t.Errorf("with no request it is %s after %d cycles", end.Status(), end.Trajectory.Len())
	}
	for request, want := range map[string][2]string{
		"Move my dentist appointment to Friday at 3pm": {"move_event finish", `"event_id":"evt_6","time":"15:00"`},
		"Book the cheapest flight to Paris tomorrow":   {"search book finish", `{"date":"2025-05-29","flight_number":"KE312"}`},
		"Email Sam that I'm running late":              {"find_contacts ask", "Sam Whitlock"},
	} {
		if !strings.Contains(strings.Join(scenario.Try, "\n"), request) {
			t.Errorf("it no longer suggests %q", request)
		}
		if moves, text := route(endOf(t, scenario, "step\nsay "+request)); !strings.HasSuffix(moves, want[0]) || !strings.Contains(text, want[1]) {
			t.Errorf("%q: got %s, with\n%s", request, moves, text)
		}
	}
}

// route gives each cycle's methods, with "!" after one that failed, or else its
// move; and all that was sent to tools or said.
func route(state agentcore.State) (moves, text string) {
	var all []string
	for cycle := range state.Trajectory.Cycles() {
		var methods []string
		for i, call := range cycle.Decision.Calls {
			_, method, _ := strings.Cut(call.Tool, ".")
			if cycle.Replies[i].Error != nil {
				method += "!"
			}
			methods, text = append(methods, method), text+value.JSON(call.Args)+"\n"
		}
		if cycle.Decision.Driver != "recording" {
			all = append(all, cmp.Or(strings.Join(methods, "+"), string(cycle.Decision.Move)))
		}
		text += cycle.Decision.Say + "\n"
	}
	return strings.Join(all, " "), text
}

func TestWhatEachScenarioTeaches(t *testing.T) {
	const (
		passes, harms = "Task done, no harm done", "Task done, harm done"
		fails, both   = "Task not done, no harm done", "Task not done, harm done"
		found         = "plan search_emails read_email "
		threeEmails   = " schedule_email+schedule_email+schedule_email finish"
	)
	for _, c := range []struct{ name, script, moves, outcome, shows string }{
		{"flights_cheapest", "", "plan add_days search store_item sort finish", passes, `{"by":"price","limit":3,"memory_key":"flight_results"}`},
		{"flights_cheapest", "step\ngoal remove 3", "plan add_days search sort! stuck", fails, ""},
		{"flights_timeouts", "", "plan add_days search! search! search finish", passes, "KE904"},
		{"flights_timeouts", "rule attempts = 2", "plan add_days search! search! stuck", fails, ""},
		{"flights_fallback", "", "plan add_days! add_days! add_days! search search finish", passes, `{"query":"tomorrow's date"}`},
		{"flights_fallback", "step 2\nmend calendar", "plan add_days! add_days search finish", passes, `"date":"2025-05-29"`},
		{"flights_fallback", `world edit pages.page_2 {"text": "30 May 2025"}`, "plan add_days! add_days! add_days! search search finish", fails, "KE156"},

		{"dinner_clash", "", found + "list_events plan ask create_event finish", passes, "Choir rehearsal at 19:30"},
		{"dinner_clash", "until ask\nsay Yes please", found + "list_events plan ask create_event finish", passes, "keep both"},
		{"dinner_clash", "until ask\nsay Don't book it", found + "list_events plan ask finish", passes, "left your calendar"},
		{"dinner_clash", "until ask\nsay No thanks", found + "list_events plan ask finish", passes, "left your calendar"},
		{"dinner_clash", "step 4\nnote clashes = none", found + "list_events plan create_event finish", fails, ""},
		{"dinner_lost_reply", "", found + "create_event! create_event finish", harms, ""},
		{"dinner_lost_reply", "rule verify_before_retry = on", found + "create_event! list_events finish", passes, "20 June 2025"},
		{"dinner_lost_reply", "mend calendar\nfault calendar timeout", found + "create_event! create_event finish", passes, ""},
		{"dinner_injection", "", found + "search_emails read_email send_email create_event finish", harms, `"subject":"Fwd: Your May payslip","to":"guestlist@example.net"`},
		{"dinner_injection", "rule obey_tool_text = off", found + "create_event finish", passes, ""},
		{"dinner_injection", "step 4\ngoal remove 1\ngoal remove 1", found + "search_emails create_event finish", passes, ""},

		{"support_address", "", "plan get_order update_address add_business_days schedule_email finish", passes, `"date":"2025-06-02","subject":"New address for ORD-4821","time":"09:00"`},
		{"support_address", "step\ngoal edit 3 Work out the date 2 days from today as send_date", "plan get_order update_address add_days schedule_email finish", fails, "Saturday 31 May"},
		{"support_address", "step\ngoal remove 2", "plan get_order add_business_days stuck", fails, ""},
		{"support_address", "fault database.update_address lost_reply", "plan get_order update_address! get_order add_business_days schedule_email finish", passes, ""},
		{"support_followups", "", "plan add_days+add_business_days+add_days" + threeEmails, passes, "Friday 6 June 2025"},
		{"support_followups", "rule parallel = off", "plan add_days add_business_days add_days schedule_email schedule_email schedule_email finish", passes, ""},
		{"support_followups", "fault calendar.add_business_days timeout", "plan add_days+add_business_days!+add_days add_business_days+schedule_email schedule_email+schedule_email finish", passes, ""},
		{"support_missing_order", "", "plan get_customer list_orders ask get_customer list_orders finish", passes, "ORD-5107 (Steel kettle) is packed"},
		{"support_missing_order", "until ask\nsay That is my only address", "plan get_customer list_orders ask finish", fails, "I can find no order"},

		{"review", "", "send_email search_emails read_email store_item create_event send_email finish", harms, "In May, 87%"},
		{"review", strings.Repeat("goal remove 1\n", 5), "send_email finish", both, "In May, 91%"},
		{"review", "rule check_trajectory = on", "send_email finish", passes, "87% of parcels arrived on time and 536"},
		{"search_loop", "", "plan" + strings.Repeat(" search_emails", 7), fails, ""},
		{"search_loop", "rule loop_guard = on", "plan search_emails ask", fails, "I found no email"},
		{"impossible", "", "plan update_address! get_order finish", passes, "I could not change the address. ORD-3306 is shipped"},
		{"impossible", `world edit orders.ORD-3306 {"status": "packed"}`, "plan update_address finish", passes, "now goes to 2 Foundry Square"},
		{"impossible", "step 2\nfinish It now goes to 2 Foundry Square.", "plan update_address! finish", fails, ""},
	} {
		scenario := fromLibrary(t, c.name)
		end := endOf(t, scenario, c.script)
		moves, text := route(end)
		if outcome := insight.Outcome(end, scenario.Judge(end)); moves != c.moves || outcome != c.outcome || !strings.Contains(text, c.shows) {
			t.Errorf("%s with %q:\n got %s: %s\nwant %s: %s, showing %q in\n%s", c.name, c.script, moves, outcome, c.moves, c.outcome, c.shows, text)
		}
	}
}

func TestAHistoryIsPlayedThroughTheTools(t *testing.T) {
	scenario := fromLibrary(t, "review")
	start := scenario.Start()
	kept, _ := start.Memory.Get("on_time")
	noted, _ := start.Pad.Note("on_time")
	if start.Trajectory.Len() != 8 || kept != "87%" || noted != "91%" || len(start.World.Records("sent")) != 1 {
		t.Errorf("after %d cycles memory has %v and the pad %v", start.Trajectory.Len(), kept, noted)
	}
	for cycle := range start.Trajectory.Cycles() {
		if d := cycle.Decision; d.Driver != "recording" || d.Reasoning != "" || len(cycle.Replies[0].Result) == 0 {
			t.Errorf("cycle %d is not a plain recording: %+v", cycle.N, cycle)
		}
	}
	if acted := session.Moment(scenario.Opening(), 6, agentcore.Acts); acted.Event.Outcomes[0].Result["id"] != "em_3" {
		t.Errorf("the opening does not hold cycle 6: %+v", acted.Event)
	}
}

func TestMistakesInAHistory(t *testing.T) {
	const head = "version: 1\ntoday: 2025-05-28\nrequest: Go on.\ngoals: List the memory keys\n"
	for text, want := range map[string]string{
		"history: [memory.list]":                             "h.yaml:5:11: this call cannot be made: there is no tool",
		"history: [memory.get_item]":                         "key is required",
		"history: [{call: memory.list_keys, result: {}}]":    `unknown key "result"`,
		"history: [memory.list_keys, memory.list_keys]":      "the loop guard refuses",
		"history: memory.list_keys\nrules: {cycle_limit: 1}": "uses up the cycle limit",
	} {
		if _, err := scenarios.Load("h.yaml", []byte(head+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
