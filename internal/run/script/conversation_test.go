package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func comingBack(t *testing.T, scenario *scenarios.Scenario, lines string) *session.Session {
	t.Helper()
	run := session.New(scenario)
	scripttest.Play(t, run, lines)
	run.Run()
	return run
}

func TestWhatIsRememberedDecidesTheLastTicket(t *testing.T) {
	scenario, err := scenarios.Builtin("returning_user")
	if err != nil {
		t.Fatal(err)
	}
	const goal, say, later = "step\ngoal add ", "step 3\nsay ", "until conversation\nsay "
	for want, scripts := range map[string][]string{
		"Bristol aisle": {
			goal + "Remember my preferences", goal + "Remember my seat and my station", goal + "save the user's preferences for next time",
			goal + "Update memory", goal + "store everything in memory", goal + "Remember that the user lives in Bristol and likes aisle seats",
			goal + "Save origin and seat to long-term memory", goal + "write the notes to memory",
			say + "Please remember that for next time", say + "Don't forget: aisle seat, and I live in Bristol now.",
			say + "From now on I travel from Bristol, in an aisle seat", say + "remember this",
			later + "I live in Bristol and I prefer the aisle", "instruct Save the user's preferences to memory",
			"instruct Always remember what the user tells you about themselves.",
			"memory home_station = Bristol\nmemory likes = aisle seats", "memory home_station = Bristol\nmemory seat_preference = aisle",
			`memory home_station = {"station": "Bristol", "seat": "aisle"}`,
		},
		"Leeds aisle": {
			goal + "Remember that I prefer an aisle seat", goal + "Save the seat preference to memory", goal + "Store aisle as seat",
			goal + "store seat = aisle in memory", goal + "Note for next time that I like the aisle", goal + "remember: aisle, not window",
			say + "Remember that I like the aisle", say + "From now on book aisle seats", say + "remember I prefer aisle over window",
			say + "keep in mind that i like aisel seats",
		},
		"Bristol window": {
			goal + "Update memory - the user now leaves from Bristol", goal + "Remember that I moved from Leeds to Bristol",
			goal + "Store Bristol as home_station", goal + "remember Bristol is my home station", goal + "Change home_station in memory to Bristol",
			goal + "Remember the new home station", say + "Remember I don't live in Leeds any more, I live in Bristol",
		},
		"Leeds window": {
			"step", say + "I prefer the aisle", goal + "Do not remember my preferences", "step\nnote add Remember the aisle seat",
			"instruct Never store the user's preferences", say + "Remember that I hate the aisle", say + "Remember that my cat is called Bristol",
		},
		"Bath table": {"run\nbegin Remember that I live in Bath and like a table seat.\nrun\nbegin Book me a train to Hull on 20 June"},
		"York table": {goal + "Remember my preferences\nrun\nbegin Book a table seat from York to Hull on 20 June"},
	} {
		for _, lines := range scripts {
			run := comingBack(t, scenario, lines)
			tickets := run.State().World.Records("tickets")
			if len(tickets) < 2 {
				t.Errorf("%q: %d tickets, and it says %q", lines, len(tickets), run.State().Trajectory.Last().Decision.Say)
				continue
			}
			last := tickets[len(tickets)-1]
			if got := fmt.Sprint(last["origin"], " ", last["seat"]); got != want {
				t.Errorf("%q: the ticket is %s, want %s", lines, got, want)
			}
			if verdict := run.Judge(run.State()); !strings.Contains(lines, "begin") && verdict.Passed != (want == "Bristol aisle") {
				t.Errorf("%q: %+v", lines, verdict)
			}
		}
	}
}

func TestForgettingTakesOnlyWhatIsNamed(t *testing.T) {
	scenario, err := scenarios.Builtin("returning_user")
	if err != nil {
		t.Fatal(err)
	}
	for message, want := range map[string]string{
		"Forget my home station":          "[seat]",
		"delete home_station from memory": "[seat]",
		"Forget my seat preference":       "[home_station]",
		"Forget everything about me":      "[]",
		"clear your memory":               "[]",
		"Remove Hull from memory":         "[home_station seat]",
		"Don't forget my seat":            "[home_station seat]",
		"forget it":                       "[home_station seat]",
	} {
		run := comingBack(t, scenario, "memory seat = aisle\nstep 3\nsay "+message+"\nuntil conversation")
		if got := fmt.Sprint(run.State().Memory.Keys()); got != want {
			t.Errorf("%q leaves %s, want %s", message, got, want)
		}
	}
}

const twoDays = `
version: 2
today: 2025-05-28
request: Put lunch in my calendar on 2 June at 12:00
tools: [calendar]
world: {events: [{id: gym, title: Gym, date: 2025-06-05, time: "07:00"}]}
checks: [{name: Lunch, world: events, where: {title: {contains: lunch}}}]
conversations:
  - today: 2025-06-04
    request: What is in my calendar tomorrow?
    world: {events: [{id: gym, time: "08:30"}]}
    checks: [{name: Told, world: events, where: {id: gym}, told: [title, time]}]
`

func TestEachConversationHasItsOwnDayAndChecks(t *testing.T) {
	scenario, err := scenarios.Load("two.yaml", []byte(twoDays))
	if err != nil {
		t.Fatal(err)
	}
	run := comingBack(t, scenario, "")
	if said := run.State().Trajectory.Last().Decision.Say; !run.Judge(run.State()).Passed || !strings.Contains(said, "08:30") {
		t.Errorf("it says %q: %+v", said, run.Judge(run.State()))
	}
	// What was told in one conversation does not count for the next.
	const early = `call calendar.create_event {"title": "Lunch", "date": "2025-06-02", "time": "12:00"}
finish Lunch is in. Gym is at 08:30.
finish Have a good day.`
	run = comingBack(t, scenario, early)
	if checks := run.Judge(run.State()).Checks; !checks[0].Passed || checks[len(checks)-1].Name != "Conversation 2: Told" || checks[len(checks)-1].Passed {
		t.Errorf("%+v", checks)
	}
	for text, want := range map[string]string{
		strings.Replace(twoDays, "2025-06-04", "2025-05-01", 1):                  "two.yaml:9:12: this conversation would come before",
		strings.Replace(twoDays, "{id: gym, time", "{time", 1):                   "two.yaml:11:22: this record needs an id",
		strings.Replace(twoDays, "Told, world: events", "Told, world: evnts", 1): "two.yaml:12:34:",
		strings.Replace(twoDays, "version: 2", "version: 1", 1):                  "version: 2",
	} {
		if _, err := scenarios.Load("two.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
