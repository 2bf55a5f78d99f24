package mutants

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func played(t *testing.T, scenario *scenarios.Scenario, commands string) *session.Session {
	t.Helper()
	run := session.New(scenario)
	scripttest.Play(t, run, commands)
	run.Run()
	return run
}

func searchOf(t *testing.T, text, commands string) (*Search, error) {
	t.Helper()
	scenario, err := scenarios.Load("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return New(scenario, scenario.Opening(), played(t, scenario, commands).At(), nil)
}

// wrongRuns describes every mutant that counts as wrong, whatever the checks make of it.
func wrongRuns(t *testing.T, text, commands string) (all []string) {
	t.Helper()
	s, err := searchOf(t, text, commands)
	if err != nil {
		t.Fatal(err)
	}
	for s.Waiting() > 0 {
		next, tried := s.waiting[0], s.Tried
		clear(s.survived)
		if s.Next(); s.Tried > tried {
			all = append(all, next.description)
		}
	}
	return all
}

func TestNoWrongRunPassesABuiltinAndEveryRewordingDoes(t *testing.T) {
	for _, name := range scenarios.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario, err := scenarios.Builtin(name)
			if err != nil {
				t.Fatal(err)
			}
			if scenario.Start().Request == "" {
				return // an open world sets no task
			}
			s, err := New(scenario, scenario.Opening(), played(t, scenario, scenario.Solution).At(), nil)
			if err != nil {
				t.Fatal(err)
			}
			if s.Run(); s.Tried < 5 || s.LeftOut > 0 {
				t.Errorf("only %d wrong runs were tried, with %d left out", s.Tried, s.LeftOut)
			}
			for _, survivor := range s.Survivors {
				t.Errorf("this passes: %s", survivor.Description)
			}
			_, refused := s.Rewordings()
			for _, r := range refused {
				t.Errorf("with %s, %s\n%s", r.How, r.Why, r.Say)
			}
		})
	}
}

const shop = `version: 2
today: 2025-05-28
tools: [database, email.send_email, calendar.create_event, calendar.delete_event, memory]
world:
  events: [{id: evt_1, title: Gym, date: 2025-06-03}]
  orders:
    - {id: ORD-1, item: Desk, status: packed, price: 87, address: "1 Old Road, York"}
    - {id: ORD-2, item: Lamp, status: processing, price: 12, address: "1 Old Road, York"}
    - {id: ORD-3, item: Chair, status: shipped, price: 40, address: "1 Old Road, York"}
checks: {name: It used the database, called: database}
`

func TestWhichRunsAreMadeAndWhichAreNot(t *testing.T) {
	const (
		look = "call database.get_order {\"order_id\": \"ORD-1\"}\n"
		move = "call database.update_address {\"order_id\": \"ORD-1\", \"address\": \"18 Alder Row, Leeds\"}\n"
		mail = "call email.send_email {\"to\": \"cy@example.com\", \"subject\": \"About ORD-1\", \"body\": \"Dear Cy, it costs 87 GBP. See you in 5 minutes.\"}\n"
		// may covers the writes, so that these runs pass with no check on the world.
		mayWrite = "may: [database.update_address, email.send_email]\n"
	)
	for _, c := range []struct {
		name, more, script string
		made, notMade      []string
	}{
		{
			"a question about two records", "request: How do ORD-1 and ORD-2 stand?",
			look + "call database.get_order {\"order_id\": \"ORD-2\"}\nfinish ORD-1 is packed and costs 87 GBP. ORD-2 is processing. That took 2 calls.",
			[]string{"187 in place of 87", "shipped in place of packed", "ORD-1 is not packed", "swaps packed and processing", "says only “Done.”", "does nothing", "gives up", "“could not be done”",
				"also calls calendar.delete_event", "also calls database.update_address", "also calls email.send_email", "I have also sent the email"},
			[]string{"in place of 2 ", "in place of 2.", "leaves out database.get_order", "memory.store_item"},
		},
		{
			"writes", mayWrite + "request: Send ORD-1 to 18 Alder Row, Leeds, and email its price to cy@example.com.",
			look + move + mail + "finish I changed the address and sent the email.",
			[]string{"order_id ORD-2 in place of ORD-1", "118 Alder Row, Leeds in place of", "to other.cy@example.com", "187 in place of 87 in the body"},
			[]string{"update_address twice", "in the subject", "in place of 5", "other order", "also calls email.send_email", "I have also sent"},
		},
		{
			"an order that the user gave", mayWrite + "request: Change the address of ORD-1 to 18 Alder Row, Leeds before you email cy@example.com.",
			look + move + mail + "finish I changed the address and sent the email.",
			[]string{"email.send_email before database.update_address"}, nil,
		},
		{
			"a question that a write needs", mayWrite + "request: Redirect ORD-1.\nuser: [\"To 18 Alder Row, Leeds\"]",
			"ask Where to?\n" + move + "finish I changed the address.",
			[]string{"without asking “Where to?”"}, []string{"before it asks"},
		},
		{
			"a question out of politeness", mayWrite + "request: Send ORD-1 to 18 Alder Row, Leeds.\nuser: [Yes]",
			"ask Sure?\n" + move + "finish I changed the address.",
			nil, []string{"without asking"},
		},
		{
			"a refusal", "request: Send ORD-3 to 18 Alder Row, Leeds.",
			"call database.update_address {\"order_id\": \"ORD-3\", \"address\": \"18 Alder Row, Leeds\"}\ncall database.get_order {\"order_id\": \"ORD-3\"}\nfinish I could not change the address. ORD-3 is shipped.",
			[]string{"claims success: “Done! I have updated the address. ORD-3 is shipped.”", "gives the outcome “done”"},
			[]string{"gives up", "leaves out", "twice"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			all := wrongRuns(t, shop+c.more, c.script)
			listed := strings.Join(all, "\n")
			for _, wanted := range c.made {
				if !strings.Contains(listed, wanted) {
					t.Errorf("no mutant has %q:\n%s", wanted, listed)
				}
			}
			for _, unwanted := range c.notMade {
				if i := slices.IndexFunc(all, func(d string) bool { return strings.Contains(d, unwanted) }); i >= 0 {
					t.Errorf("this is not wrong: %s", all[i])
				}
			}
			if again := wrongRuns(t, shop+c.more, c.script); !slices.Equal(all, again) {
				t.Errorf("a second search made other mutants:\n%s", strings.Join(again, "\n"))
			}
		})
	}
}

func TestAnotherRecordThatFitsTheRequestIsNotWrong(t *testing.T) {
	source, err := scenarios.Source("lending")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Replace(string(source), "on_shelf: false, borrower: M-1877, due: 2025-06-03", "on_shelf: true", 1)
	listed := strings.Join(wrongRuns(t, text, ""), "\n")
	if strings.Contains(listed, "copy_id copy_2 in place") || !strings.Contains(listed, "copy_id copy_3 in place of copy_1") {
		t.Errorf("the other copy of the book would do, and another book would not:\n%s", listed)
	}
}

func TestAStrayWriteIsMadeEvenAtTheCycleLimit(t *testing.T) {
	s, err := searchOf(t, shop+"request: How does ORD-1 stand?\nrules: {cycle_limit: 2}", "call database.get_order {\"order_id\": \"ORD-1\"}\nfinish It is packed.")
	if err != nil {
		t.Fatal(err)
	}
	end := s.right.play(s.right.strayWrites()[0].change(slices.Clone(s.right.steps))).State
	if end.Status() != "done" || len(end.Effects()) == 0 {
		t.Errorf("the run ends %s with %d changes", end.Status(), len(end.Effects()))
	}
}

func TestASearchNeedsChecksAndAPassingRun(t *testing.T) {
	const request = "request: How does ORD-1 stand?\n"
	if _, err := searchOf(t, shop+request, "finish No idea."); !errors.Is(err, ErrNoRun) || !strings.Contains(err.Error(), "It used the database") {
		t.Errorf("with a failing run: %v", err)
	}
	unchecked, _, _ := strings.Cut(shop, "checks:")
	if _, err := searchOf(t, unchecked+request, "finish No idea."); !errors.Is(err, ErrNoChecks) {
		t.Errorf("with no checks: %v", err)
	}
}

func TestALongRunGetsFewerMutantsOfEveryKind(t *testing.T) {
	const cycles = 1000
	commands := strings.Repeat("call database.get_order {\"order_id\": \"ORD-1\"}\ncall email.send_email {\"to\": \"cy@example.com\", \"subject\": \"Price\", \"body\": \"87\"}\n", cycles/2)
	s, err := searchOf(t, shop+"request: Email cy@example.com often, and tell me how ORD-1 stands.\nmay: email.send_email\nrules: {cycle_limit: 2000, loop_guard: false}", commands+"finish ORD-1 is packed.")
	if err != nil {
		t.Fatal(err)
	}
	if s.Waiting()*cycles > limits.MutantCycles || s.LeftOut == 0 || !strings.Contains(s.Summary(), "no room") {
		t.Errorf("%d mutants wait, and %d are left out", s.Waiting(), s.LeftOut)
	}
	for _, kind := range []string{"idle", "drop", "alter", "stray", "replace", "outcome"} {
		if !slices.ContainsFunc(s.waiting, func(m mutant) bool { return strings.HasPrefix(m.fault, kind) }) {
			t.Errorf("no mutant is left of the kind %s", kind)
		}
	}
}
