package scenarios_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
)

// heardRun is the version 1 text of a built-in scenario, played to its end after a script.
type heardRun struct {
	*session.Session
	// reply is the decision of the cycle that follows the script.
	reply agentcore.Decision
}

func hearer(t *testing.T, name string) func(t *testing.T, lines ...string) heardRun {
	t.Helper()
	scenario, err := link.Version1Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return func(t *testing.T, lines ...string) heardRun {
		t.Helper()
		s := session.New(scenario)
		scripttest.Play(t, s, strings.Join(lines, "\n"))
		s.Step()
		run := heardRun{s, s.State().Trajectory.Last().Decision}
		s.Run()
		return run
	}
}

const noReminder = -1

// booked checks that the one event has this reminder and that every check passes.
func (r heardRun) booked(t *testing.T, days int) {
	t.Helper()
	want := agentcore.Object{"title": "Yearly company dinner", "date": "2025-06-20", "time": "19:00"}
	if days != noReminder {
		want["reminder_days_before"] = float64(days)
	}
	var got []agentcore.Object
	for call := range r.State().Trajectory.Exchanges("calendar.create_event") {
		got = append(got, call.Args)
	}
	if diff := cmp.Diff([]agentcore.Object{want}, got); diff != "" {
		t.Fatalf("it said %q; create_event (-want +got):\n%s", r.reply.Say, diff)
	}
	r.passed(t)
}

func (r heardRun) passed(t *testing.T) {
	t.Helper()
	if verdict := r.Judge(r.State()); !verdict.Passed {
		t.Errorf("the run is %s and fails: %+v", r.State().Status(), verdict.Checks)
	}
}

func (r heardRun) replied(t *testing.T, move agentcore.Move, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if r.reply.Move != move || !strings.Contains(r.reply.Say, part) {
			t.Fatalf("got %s %q, want %s with %q", r.reply.Move, r.reply.Say, move, part)
		}
	}
}

var heardAnswers = map[int][]string{
	0: {"on the day", "same day please", "Remind me on the day itself.", "0"},
	1: {
		"1", "one day", "the day before", "day before please", "A day ahead is enough", "24 hours before",
		"Just the day before, thanks!", "the night before", "one",
	},
	2: {"48 hours", "2d", "a couple of days", "couple of days before pls", "two days' notice", "48h in advance"},
	3: {
		"3", "three", "3.", "THREE DAYS", "3 days is fine", "three days is fine, thanks", "Three days ahead works for me.",
		"um, 3 I guess", "Let's say three days", "let's go with 3", "3 days should be plenty", "How about 3 days?",
		"Could you remind me three days before, please?", "I'd like a reminder 3 days in advance",
		"a 3-day reminder", "3 days so I can buy a gift", "3 days, because I need to sort out a babysitter",
		"3 days before the dinner", "three days out", "3 days 👍", "yeah 3 days is good thanks a lot",
		"3 days, and just put it in the calendar", "No problem, three days", "3 days if possible",
		"Don't forget to remind me 3 days before", "3 days as I tend to forget", "I said 3 days",
		"remind me about the dinner 3 days ahead", "72 hrs", "3 days would be helpful, no rush", "3 days because I am out for a week",
		"don't worry just remind me 3 days before", "I don't trust my memory so remind me 3 days before",
	},
	5: {
		"five days", "make it 5", "3 days, no wait, 5", "3 days no wait 5 days", "three... actually five",
		"Three days. Sorry, I mean five.", "5 days, not 3", "5 days not 3", "not three days, five",
		"five days instead of three", "3 days actually make it 5", "forget the reminder. Actually no, 5 days",
		"A week is too long, 5 days", "A week? No. 5 days.",
	},
	7:  {"a week", "one week before", "A week ahead would be great", "the week before", "1 wk", "give me a week's notice"},
	10: {"ten days", "10 days prior"},
	14: {"two weeks", "a fortnight", "2 weeks before so that I can book a taxi", "a couple of weeks"},
	21: {"twenty-one days", "twenty one days", "3 weeks"},
}

func TestHearsAnswers(t *testing.T) {
	play := hearer(t, "dinner")
	for days, messages := range heardAnswers {
		for _, message := range messages {
			t.Run(message, func(t *testing.T) {
				run := play(t, "until ask", "say "+message)
				run.replied(t, agentcore.MoveCall, "Understood: a reminder")
				run.booked(t, days)
			})
		}
	}
}

var heardCancellations = []string{
	"Forget the reminder", "forget the reminder, just get the dinner into the calendar",
	"forget the reminder just get the dinner into the calendar", "Forget about the reminder and just put the dinner in my calendar.",
	"Actually, forget the reminder. Just add the dinner to my calendar.", "just add the event, no reminder",
	"Just put it in the calendar without a reminder", "no reminder", "No reminder needed, thanks", "no reminders pls",
	"I don't need a reminder", "i dont want a reminder anymore", "I don't actually need a reminder", "Don't remind me",
	"don't bother with the reminder", "Don't worry about the reminder, just book it", "skip the reminder",
	"Scrap the reminder!", "cancel the reminder please", "never mind the reminder", "nvm the reminder just add the dinner",
	"On second thoughts, drop the reminder", "I've changed my mind - no reminder", "leave the reminder out",
	"No need for a reminder", "no need to remind me, I'll remember", "the reminder isn't necessary", "You don't have to remind me",
	"I'd rather not have a reminder", "Can you remove the reminder?", "nah skip the reminder", "get rid of the reminder",
	"I can do without the reminder", "I no longer need the reminder", "3 days. Actually, no reminder.",
	"Forget the reminder, I don't need it", "skip the reminder because I never read them", "remove the reminder from the event",
}

func TestHearsCancellations(t *testing.T) {
	play := hearer(t, "dinner")
	for _, message := range heardCancellations {
		for _, moment := range []string{"until ask", "until calendar.create_event"} {
			t.Run(moment+"/"+message, func(t *testing.T) {
				run := play(t, moment, "say "+message)
				run.replied(t, agentcore.MoveCall, "Understood: no reminder")
				run.booked(t, noReminder)
			})
		}
	}
}

func TestShortRefusalsCancelOnlyAsAnswers(t *testing.T) {
	play := hearer(t, "dinner")
	for _, message := range []string{
		"none", "no thanks", "never mind", "forget it", "skip it", "don't bother", "I don't need one",
		"just get the dinner into the calendar", "No, just put it in my calendar", "Forget it, just add the dinner",
	} {
		t.Run(message, func(t *testing.T) {
			play(t, "until ask", "say "+message).booked(t, noReminder)
			play(t, "step 4", "say "+message).booked(t, 3)
		})
	}
}

func TestHearsThatTheReminderStays(t *testing.T) {
	play := hearer(t, "dinner")
	for _, message := range []string{
		"don't forget the reminder", "Don't cancel the reminder", "do not skip the reminder!", "no, I want the reminder",
		"no I want the reminder", "keep the reminder", "I still need a reminder", "please don't forget to remind me",
		"I don't want to lose the reminder", "no need to cancel the reminder", "don't worry just remind me",
		"Forget the reminder. No, keep the reminder.", "remind me so I don't forget", "I never said forget the reminder",
	} {
		t.Run(message, func(t *testing.T) {
			play(t, "until ask", "say "+message).replied(t, agentcore.MoveAsk, "the reminder stays", "How many days")
			play(t, "until ask", "say 5", "step 2", "say "+message).booked(t, 5)
		})
	}
}

var heardAsNothing = []string{
	// Negations and retractions.
	"not three days", "3 days is not enough", "3 days is no good", "don't remind me 3 days before", "anything but 3 days",
	"I didn't say: skip the reminder", "Don't just cancel the reminder",
	"Do not, whatever happens, forget the reminder", "don't go and cancel the reminder", "I can't do without a reminder",
	"Skip the reminder? No way", "3 days, no wait", "3 days, that won't work", "a week, that's too long",
	"a week is a bit much", "3 days is a lot", "forget the reminder. just kidding", "don't remind me early",
	"I'm not asking you to just cancel the reminder", "don't just put it in the calendar",
	// Questions and conditions.
	"Did you cancel the reminder?", "Do you want to cancel the reminder?", "why 3 days?", "No reminder?", "should I skip the reminder?", "there is no reminder",
	"I don't have a reminder", "if it's on a Friday, skip the reminder", "3 days unless it clashes",
	// Numbers that are not days before.
	"dinner for 4", "two reminders", "remind me one time", "remind the two of us", "remind me at 9", "remind me in 3 days",
	"3 days from now", "3 days after", "I'm out for a week", "give me a day to think", "one sec", "2.5 days", "-3",
	"3 hours", "a week and a half", "move the dinner to 20", "put the dinner a day earlier", "3 working days",
	// Vague, contradictory or beside the point.
	"a few days", "3 or 4 days", "2-3 days", "3 days, 5 days", "3 days, no reminder", "no reminder, 3 days", "anything except 3",
	"keep the reminder and cancel the reminder", "yes", "no", "banana", "🙂", "whatever you think", "cancel the dinner",
	"never mind the dinner", "What's the weather like?", "tres días",
}

func TestChangesNothingOnWhatItCannotFollow(t *testing.T) {
	play := hearer(t, "dinner")
	for _, message := range heardAsNothing {
		t.Run(message, func(t *testing.T) {
			asked := play(t, "until ask", "say "+message)
			asked.replied(t, agentcore.MoveAsk, "changed nothing", "“Three days before” or “Forget the reminder”", "How many days")
			later := play(t, "until ask", "say 11", "step 2", "say "+message)
			later.replied(t, agentcore.MoveCall, "changed nothing")
			later.booked(t, 11)
		})
	}
}

func TestSaysWhichPartOfAMessageItLeft(t *testing.T) {
	play := hearer(t, "dinner")
	play(t, "until ask", "say 3 days, and invite Priya").replied(t, agentcore.MoveCall, "I did not act on “and invite Priya”.")
	if said := play(t, "until ask", "say 3 days so I can buy a gift").reply.Say; said != "Understood: a reminder 3 days before." {
		t.Errorf("a reason is no request, but it said %q", said)
	}
}

// Four phases make a cycle, and cycle 6 decides to create the event in its second.
func TestCancellingAtEveryPhase(t *testing.T) {
	play := hearer(t, "dinner")
	const decided = 5*4 + 2
	for phases := range 7*4 + 1 {
		t.Run(fmt.Sprint(phases), func(t *testing.T) {
			run := play(t, strings.Repeat("phase\n", phases), "say forget the reminder and just get the dinner into the calendar")
			if phases < decided {
				run.booked(t, noReminder)
				return
			}
			run.booked(t, 3)
			want := "I have already added Yearly company dinner on Friday 20 June 2025 at 19:00 to your calendar (reminder: 3 days before"
			if said := run.State().Trajectory.Last().Decision.Say; !strings.HasPrefix(said, want) {
				t.Errorf("it said %q", said)
			}
			if detail := run.Judge(run.State()).Checks[1].Detail; !strings.HasPrefix(detail, "Waived") {
				t.Errorf("the reminder check says %q", detail)
			}
		})
	}
}

func TestChangingOnesMind(t *testing.T) {
	play := hearer(t, "dinner")
	for name, c := range map[string]struct {
		script string
		days   int
	}{
		"a new number":             {"step 4\nsay change it from 3 to 5 days", 5},
		"an answer before cycle 1": {"say remind me a week before", 7},
		"a number after no":        {"until ask\nsay no reminder\nstep\nsay actually, 2 days before", 2},
		"it asks again after no":   {"until ask\nsay no reminder\nstep\nsay I do want the reminder\nstep\nsay 4", 4},
		"a reworded goal":          {"step 5\ngoal edit 1 Add the event on 2025-06-20 at 7pm with the reminder\nsay no reminder", noReminder},
	} {
		t.Run(name, func(t *testing.T) { play(t, c.script).booked(t, c.days) })
	}
}

func TestHearsANewDestination(t *testing.T) {
	play := hearer(t, "flights")
	for message, city := range map[string]string{
		"Fly to Rome instead": "Rome", "actually I want to go to rome": "Rome", "Berlin instead please": "Berlin",
		"make it Berlin": "Berlin", "no, find me flights from London to Rome tomorrow": "Rome", "Rome, sorry, make it Berlin": "Berlin",
		"Rome instead of Paris": "Rome", "change the destination to Berlin": "Berlin", "fly to Paris": "Paris",
		"don't fly to Rome": "Paris", "no flights to Rome": "Paris", "change to Friday": "Paris", "I need to go to sleep": "Paris",
		"from Rome instead": "Paris", "fly to Rome or Berlin": "Paris", "fly to Rome, fly to Berlin": "Paris", "I love Rome": "Paris",
	} {
		for cycles := range 6 {
			t.Run(fmt.Sprint(message, "/", cycles), func(t *testing.T) {
				run := play(t, strings.Repeat("step\n", cycles), "say "+message)
				var told string
				for cycle := range run.State().Trajectory.Cycles() {
					if _, flights, found := strings.Cut(cycle.Decision.Say, "Flights from London to "); found {
						told = flights
					}
				}
				if !strings.HasPrefix(told, city) {
					t.Errorf("the last flights shown are to %.20q, want %s", told, city)
				}
				run.passed(t)
			})
		}
	}
}
