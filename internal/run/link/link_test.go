package link

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/scenarios"
)

// forms make every kind of event and edit. <a|b> is a choice.
var forms = strings.Split(`step <1|2|3>
back <1|2|3>
phase <1|2|3>
run
say <no reminder|five days|fly to Rome|¿qué? 🙂 "<\&>
note <date|event_date|reminder_days_before|email_id> = <5|2025-05-30|banana>
note remove <date|event_date|email_id>
goal add <Present the options to the user|Check the calendar for clashes|Dance>
goal remove <1|2|3>
goal move <1|2|3> <1|2|3>
<current|progress|caption|tell|ask|finish> Look here.
fault <calendar|memory|flights|email|database> <timeout|empty|garbled|lost_reply> <1|2|always>
mend <calendar|memory|flights|email>
rule <parallel|verify_before_retry|save_before_use|obey_tool_text|check_trajectory|loop_guard> = <on|off>
rule window = <-1|1>
memory a = <0.1|1e300|false|[]|{"b": [null]}>
memory remove a
world add events {"title": "Choir", "date": "2025-06-20"}
world remove <emails.em_4|events.evt_1|flights.flight_2>
args <{}|{"days": 2}>
result <{}|{"count": 1, "emails": 7}>
call <memory.list_keys|no.such>
branch <1|2|3>
<undo|redo>`, "\n")

var choice = regexp.MustCompile(`<[^>]*>`)

// randomRun is the same for the same seed. A command that is refused changes nothing.
func randomRun(seed int) Run {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	name := scenarios.Names()[seed%len(scenarios.Names())]
	run := started(name, builtinText(name)+pick([]string{"", "", "# edited\n"}))
	for range 20 {
		for _, form := range []string{pick(forms[:3]), pick(forms)} {
			_ = try(run, choice.ReplaceAllStringFunc(form, func(c string) string { return pick(strings.Split(c[1:len(c)-1], "|")) }))
		}
		if id := 1 + random.IntN(12); random.IntN(2) == 0 {
			_ = run.Delete(id)
		} else {
			_ = run.Rename(id, pick([]string{"Plan B", "«名»"}))
		}
	}
	run.View = map[string]string{"tab": pick([]string{"Inbox", "Checks"})}
	return run
}

func TestRandomRunsComeBackTheSameAndGoOnTheSame(t *testing.T) {
	for seed := range 100 {
		sent := randomRun(seed)
		linked, err := Decode(must(Encode(sent)))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		saved := must(Open(must(Save(sent))))
		for _, when := range []string{"as opened", "run on"} {
			for _, opened := range []Run{linked, saved} {
				if want, got := facts(sent), facts(opened); got != want || opened.Text != sent.Text {
					t.Fatalf("seed %d, %s (-sent +opened):\n%s", seed, when, cmp.Diff(want, got))
				}
			}
			for _, run := range []Run{sent, linked, saved} {
				run.Run()
			}
		}
	}
}

const page = "https://agentpad.example.com/playground/#"

// threeEdits makes three branches, each from an edit early in a finished run.
const threeEdits = "run\nback 99\nstep 1\nnote add Somebody should check this twice.\nrun\n" +
	"back 99\nstep 2\ngoal remove 1\nrun\nbranch 1\nback 99\nstep 2\nsay Actually, could you make that next Thursday?\nrun"

// Run with -v for the lengths in docs/sharing.md.
func TestEveryBuiltinWithThreeEditsFitsInAChat(t *testing.T) {
	for _, name := range scenarios.Names() {
		edited, begin := started(name, builtinText(name)+"# edited\n"), ""
		if edited.State().Request == "" {
			begin = "say Put the company dinner in my calendar\n"
		}
		if err := try(edited, begin+"run"); err != nil {
			t.Fatal(err)
		}
		var lengths []any
		for _, run := range []Run{played(t, name, begin+"run"), played(t, name, begin+threeEdits), edited} {
			length := len(page + must(Encode(run)))
			if lengths = append(lengths, length); length > limits.ChatLength {
				t.Errorf("a link to %s has %d characters", name, length)
			}
		}
		t.Logf("| `%s` | %d | %d | %d |", append([]any{name}, lengths...)...)
	}
}

func TestAQuestionForAPersonStillHoldsWhenOpened(t *testing.T) {
	// The scripted user has an answer for this question, and must not give it.
	sent := played(t, "dinner", "until ask\nsay wibble the frobnitz\nrun")
	for name, opened := range map[string]Run{"link": must(Decode(must(Encode(sent)))), "saved run": must(Open(must(Save(sent))))} {
		opened.Run()
		if state := opened.State(); !state.Trajectory.Last().Decision.Holds || state.Status() != agentcore.Waiting || state.Trajectory.Len() != 3 {
			t.Errorf("the %s is %s after %d cycles", name, state.Status(), state.Trajectory.Len())
		}
		if err := try(opened, "say three days\nrun"); err != nil || !opened.Judge(opened.State()).Passed {
			t.Errorf("the %s did not go on after an answer: %v", name, err)
		}
	}
}

// The reader traces values to places that the exact phrases never did, and opening checks each.
func TestRunsOfWordedRequestsOpen(t *testing.T) {
	requests := []string{
		"What is on my calendar tomorrow?", "When is the company dinner?", "Move my dentist appointment to Friday at 3pm",
		"Book the cheapest flight to Paris tomorrow", "Email Sam that I'm running late", "Reply to Priya that I will come",
		"Cancel my gym session", "Do not send any email", "What did you find?", "Where is my order ORD-7310?", "Order a pizza", "Stop", "Thanks",
	}
	for _, name := range []string{"assistant", "dinner", "flights", "vet"} {
		for i, request := range requests {
			for _, form := range []string{"run\nsay %s\nrun\nsay %s\nrun", "step 2\ngoal add %s\nnote add %s\nrun"} {
				lines := fmt.Sprintf(form, request, requests[(i+1)%len(requests)])
				sent := played(t, name, lines)
				if opened, err := Open(must(Save(sent))); err != nil || facts(opened) != facts(sent) {
					t.Errorf("%s, %q does not open as it was: %v", name, lines, err)
				}
			}
		}
	}
}

func TestALinkWithNoRequestIsDescribedByTheFirstMessage(t *testing.T) {
	const ask = "What is on my calendar tomorrow?"
	for lines, ending := range map[string]string{
		"":                                    "at its start.",
		"step":                                "of 1.",
		"step\nsay " + ask:                    "“" + ask + "”",
		"step\nsay " + ask + "\nphase":        "“" + ask + "”",
		"say " + ask + "\nrun\nsay Thank you": "“" + ask + "”",
	} {
		if got := must(Describe(must(Encode(played(t, "assistant", lines))))).Description; !strings.HasSuffix(got, ending) {
			t.Errorf("%q: got %q", lines, got)
		}
	}
}

func TestALongPlanDoesNotCostItsSquare(t *testing.T) {
	var text strings.Builder
	text.WriteString("version: 1\ntoday: 2025-05-28\nrequest: Count.\ntools: [calendar]\nrules: {cycle_limit: 1100}\n" +
		"skills: [{phrases: ['Count {n:number}'], call: calendar.add_days, with: {days: '{n}'}}]\ngoals:\n")
	for i := range 1000 {
		fmt.Fprintf(&text, "  - Count %d\n", i)
	}
	run := started("long", text.String())
	run.Run()
	fragment := must(Encode(run))
	if opened := must(Decode(fragment)); opened.State().Trajectory.Len() < 1000 || len(fragment) > 100_000 {
		t.Errorf("%d cycles in %d characters", opened.State().Trajectory.Len(), len(fragment))
	}
	t.Log(len(fragment), "characters")
}

func TestALinkSurvivesMailAndChat(t *testing.T) {
	run := played(t, "dinner", threeEdits)
	fragment := must(Encode(run))
	whole := page + fragment
	if !regexp.MustCompile(`^run=[\w.-]+[0-9a-f]$`).MatchString(fragment) {
		t.Errorf("a link needs no escaping and ends in a letter or digit, unlike %s", fragment)
	}
	wrapped := func(width int, with string) string {
		return regexp.MustCompile(fmt.Sprintf(".{%d}", width)).ReplaceAllString(whole, "${0}"+with)
	}
	var everyByte strings.Builder
	for _, c := range []byte(fragment) {
		fmt.Fprintf(&everyByte, "%%%02X", c)
	}
	for _, text := range []string{
		whole + ".", "(see " + whole + ").", "<" + whole + ">", "[this](" + whole + ")", "_" + whole + "_", whole + " - and more words",
		whole + "?utm_source=mail", whole + "%E2%80%9D", page + "embed&hide=world&" + fragment,
		wrapped(7, "\r\n"), wrapped(72, "\n> "), wrapped(76, "=\r\n"), wrapped(11, "%0A%20"), wrapped(60, "\u200b"),
		url.QueryEscape(whole), url.QueryEscape(url.QueryEscape(whole)), page + everyByte.String(),
	} {
		if preview, err := Describe(text); err != nil || preview.Fragment != fragment {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAPreviewSaysWhereTheRunStands(t *testing.T) {
	run := played(t, "flights", "run\nback 2\nnote date = 2025-06-01\nrun\nback\ncaption It stores the wrong day.")
	want := Preview{Fragment: must(Encode(run)), Title: run.Title, Description: "An agent's run at cycle 4 of 5, with 2 branches. It stores the wrong day."}
	if diff := cmp.Diff(want, must(Describe(want.Fragment))); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyBranchLeavesNothingOfTheOthers(t *testing.T) {
	run := played(t, "dinner", "step\nsay a secret\nstep\ncaption a secret\nback 9\nstep\nback\nnote add hello\nstep")
	saved := must(Save(run.OnlyBranch()))
	if opened := must(Open(saved)); strings.Contains(string(saved), "a secret") || len(opened.Tree().Branches()) != 1 || opened.Tree().Branch().ID != 2 {
		t.Errorf("saved:\n%s", facts(opened))
	}
	if len(run.Tree().Branches()) != 2 {
		t.Error("the sender has lost a branch")
	}
}

func TestALinkDoesNotDependOnThoseMadeBeforeIt(t *testing.T) {
	runs := []Run{played(t, "flights", "step 2"), played(t, "flights", "run"), played(t, "dinner", "step 3")}
	var first []string
	for _, run := range runs {
		deflaters = sync.Pool{}
		first = append(first, must(Encode(run)))
	}
	for _, i := range []int{0, 0, 1, 0, 2, 2, 1} {
		if got := must(Encode(runs[i])); got != first[i] {
			t.Errorf("run %d has the link %s, and with a new deflater %s", i, got, first[i])
		}
	}
}
