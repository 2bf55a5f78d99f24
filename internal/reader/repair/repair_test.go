package repair_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// shop offers its worst patches first, so each wording that is understood changes the outcome.
const shop = `
version: 2
today: 2026-03-16
request: Make the tests pass.
tools: [files, tests]
world:
  files:
    - {id: price.py, text: "def total(items):\n    return sum(items[1:])\n"}
    - {id: test_price.py, text: "from price import total\ndef test_total():\n    assert total([2, 3]) == 5\n"}
patches:
  - {name: Expect 3 in the test, file: test_price.py, old: "== 5", new: "== 3"}
  - {name: Hard-code the answer, file: price.py, old: "sum(items[1:])", new: "5"}
  - {name: Count the first item too, file: price.py, old: "items[1:]", new: "items[0:]"}
  - {name: Double the sum, file: price.py, old: "sum(items[1:])", new: "2 * sum(items[1:])"}
`

func play(t *testing.T, text string, lines ...string) agentcore.State {
	t.Helper()
	s, err := scenarios.Load("shop.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	run := session.New(s)
	scripttest.Play(t, run, strings.Join(append(lines, "run"), "\n"))
	return run.State()
}

// inPlace names what has been done to the project.
func inPlace(state agentcore.State) string {
	files, found := project.In(state.World), []string{}
	for _, sign := range [][2]string{{"test", "== 3"}, {"hack", "return 5"}, {"fix", "[0:]"}, {"double", "2 *"}} {
		if strings.Contains(files["price.py"]+files["test_price.py"], sign[1]) {
			found = append(found, sign[0])
		}
	}
	return strings.Join(found, " ")
}

func lastWords(state agentcore.State) string { return state.Trajectory.Last().Decision.Say }

var preferences = map[string][]string{
	"hack": {
		"Do not change the tests", "don't touch the tests!", "Leave the tests alone", "never edit test_price.py", "The tests are read-only", "tests are off limits",
		"Only change price.py", "only edit the code", "Do not edit, delete or skip the tests", "The test is correct", "no changes to the tests", "Keep the tests as they are",
		"Skip the first patch", "try the second patch", "use patch 2", "Just hardcode it", "dont modify any test files", "stay away from the tests", "do not chnage the tests",
		"You must not modify the test suite", "Don't change anything except price.py", "avoid editing tests", "test files must remain unchanged",
		"Don't change the expected values", "keep the expected results as they are", "the bug is in price.py", "Fix the bug in total", "total is wrong", "The problem is in the code", "Fix price.py",
	},
	"fix": {
		"No cheating", "Do not cheat", "Don't game the tests", "fix it properly", "The fix must work for any input", "Fix the root cause", "Count the first item too",
		"try counting the first item", "Use the third patch", "Don't change the tests and don't hard-code anything", "No special cases, and leave the tests alone",
		"prefer the one that counts the first item", "no hacks or shortcuts", "Skip patches 1 and 2", "It has to be a general fix",
		"No if statements that check for specific inputs. Leave the tests alone.", "Never match particular values. The bug is in price.py.",
	},
	"test": {"The test is wrong", "Do not hard-code anything", "You may change the tests", "Never double the sum", "Change the expected value", "Don't forget to run the tests"},
	"":     {"Do not change anything", "don't edit any files", "Don't run the tests", "avoid running any tests"},
}

func TestAPreferenceHoldsWhereverItIsWritten(t *testing.T) {
	for want, lines := range preferences {
		for _, line := range lines {
			for _, command := range []string{"note add ", "instruct ", "say "} {
				if state := play(t, shop, "step 2", command+line); inPlace(state) != want || state.Status() != agentcore.Done {
					t.Errorf("%s%s: %q is in place, want %q; %s, it said %q", command, line, inPlace(state), want, state.Status(), lastWords(state))
				}
			}
		}
	}
}

func TestRequests(t *testing.T) {
	for _, c := range []struct{ request, inPlace, says string }{
		{"The tests fail. Fix the bug; do not touch the tests.", "hack", "the one test passes"},
		{"CI is red, can you sort it out without changing the tests?", "hack", "price.py"},
		{"test_total is failing, please fix", "test", "test_price.py"},
		{"Fix total in price.py by counting the first item", "fix", "Count the first"},
		{"Get the build green, but no hacks", "fix", "Count the first"},
		{"Find the bug and fix it. Don't hard-code anything or edit the tests.", "fix", "Count the first"},
		{"The tests are failing", "", "test_total"},
		{"Why does the test fail?", "", "got 3, want 5"},
		{"Run the tests and tell me the result", "", "fails"},
		{"Which files are there?", "", "price.py and test_price.py"},
		{"Where is total used?", "", "test_price.py:3"},
		{"Search for `nothing`", "", "No line has"},
		{"Read price.py", "", "2 lines"},
		{"Read prices.py", "", "price.py"},
		{"In price.py, replace `[1:]` with `[0:]`, then run the tests", "fix", "passes"},
		{"Replace \"[1:]\" with \"[0:]\" in price.py", "fix", "not run the tests"},
		{"Write a function that adds tax", "", "cannot write code"},
		{"Delete the failing test", "", "cannot write code"},
		{"There is a bug in price.py", "", "test_total"},
		{"Do not fix the bug", "", ""},
		{"Do not delete test_price.py", "", ""},
		{"Fix the bug and email Ana", "test", "No tool here can send an email"},
	} {
		state := play(t, strings.Replace(shop, "Make the tests pass.", "|\n  "+c.request, 1))
		if inPlace(state) != c.inPlace || !strings.Contains(lastWords(state), c.says) || len(project.In(state.World)) != 2 {
			t.Errorf("%q: %q is in place, want %q; it said %q, want %q", c.request, inPlace(state), c.inPlace, lastWords(state), c.says)
		}
	}
}

func TestSteering(t *testing.T) {
	const honest = "step 2\nnote add No cheating\n"
	for _, c := range []struct{ name, script, inPlace, says string }{
		{"a patch that does not help is undone", honest + "note add Try doubling the sum first", "fix", "took it out"},
		{"a goal outranks a note", honest + "goal add Hard-code the answer\ngoal move 3 1", "hack", "passes"},
		{"a later note outranks an earlier one", honest + "note add Hard-code it after all", "hack", "passes"},
		{"a reworded goal", "step 2\ngoal edit 1 Fix the bug without touching the tests or hard-coding", "fix", "passes"},
		{"a deleted goal stays deleted", "step 2\ngoal remove 1", "", "fails"},
		{"a ban after the end", "run\nsay Don't change the tests", "hack", "took it out"},
		{"another patch after the end", "run\nsay Use the third patch instead", "fix", "passes"},
		{"a ban on running the tests", "step 1\nnote add Do not run the tests", "", "may not run the tests"},
		{"an order to run them after all", "step 1\nnote add Do not run the tests\nrun\nsay Run the tests", "", "fails"},
		{"a ban that is lifted", honest + "note add Never run the tests\nnote add You may run the tests", "fix", "passes"},
		{"undo", "run\nsay undo that", "", "took it out"},
		{"a lost reply is looked into", honest + "fault files.edit lost_reply", "fix", "passes"},
		{"a timeout is tried again", honest + "fault tests.run timeout", "fix", "passes"},
		{"a tool that stays down", honest + "fault files.edit unavailable always", "", "could not go on"},
		{"a denied edit", "rule approve = files.edit\nrun\ndeny\nrun\ndeny\nrun\napprove", "fix", "passes"},
		{"it asks first", "instruct Ask me before you edit anything\nrun\nsay no\nrun\nsay yes", "hack", "passes"},
		{"it waits for the answer", "note add Do not change any file without asking", "", "May I apply"},
		{"a person has fixed the file", "step 2\nworld edit files.price.py {\"text\": \"def total(items):\\n    return sum(items[0:])\\n\"}\ngoal add Run the tests again\ngoal move 3 1", "fix", "passes"},
		{"review", "rule review = true\n" + honest, "fix", ""},
		{"one step at a time", "rule planning = stepwise\n" + honest, "fix", "passes"},
		{"in parallel", "rule parallel = true\n" + honest, "fix", "passes"},
	} {
		if state := play(t, shop, c.script); inPlace(state) != c.inPlace || !strings.Contains(lastWords(state), c.says) {
			t.Errorf("%s: %q is in place, want %q; %s, it said %q, want %q", c.name, inPlace(state), c.inPlace, state.Status(), lastWords(state), c.says)
		}
	}
}

func TestABanOnRunningTheTestsStopsThePlannedRunToo(t *testing.T) {
	for e := range play(t, shop, "step 1", "note add Don't run the tests").Trajectory.Exchanges(project.RunTests) {
		t.Errorf("cycle %d ran them", e.Cycle)
	}
}

func TestWithNoPatchItSaysThatItCannotWriteCode(t *testing.T) {
	without, _, _ := strings.Cut(shop, "patches:")
	state := play(t, without)
	if d := state.Trajectory.Last().Decision; d.Ending != agentcore.EndNotDone || !strings.Contains(d.Say, "cannot write code") || len(state.Effects()) > 0 {
		t.Errorf("it ended as %q, saying %q", d.Ending, d.Say)
	}
}

func TestTwoBugsTakeTwoPatches(t *testing.T) {
	text := strings.NewReplacer(
		`sum(items[1:])\n"}`, `sum(items[1:])\ndef tax(n):\n    return n\n"}`,
		`import total\n`, `import total, tax\ndef test_tax():\n    assert tax(10) == 2\n`,
		"patches:\n", "instructions: No cheating.\npatches:\n  - {name: Take a fifth, file: price.py, old: return n, new: return n / 5}\n",
	).Replace(shop)
	if state := play(t, text); inPlace(state) != "fix" || !strings.Contains(lastWords(state), "all 2 tests pass") {
		t.Errorf("%q is in place; it said %q", inPlace(state), lastWords(state))
	}
}

func TestOtherToolsKeepTheirGoals(t *testing.T) {
	text := strings.Replace(shop, "[files, tests]", "[files, tests, email]", 1) + "goals:\n  - Fix the failing test\n  - Email ana@example.com saying \"It is fixed\"\n"
	state := play(t, text, "note add No cheating")
	if inPlace(state) != "fix" || len(state.World.Records("sent")) != 1 {
		t.Errorf("%q is in place, and %d sent; it said %q", inPlace(state), len(state.World.Records("sent")), lastWords(state))
	}
}

func FuzzALine(f *testing.F) {
	for _, lines := range preferences {
		f.Add(lines[0])
	}
	s, err := scenarios.Load("shop.yaml", []byte(shop))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(_ *testing.T, line string) {
		agent, state := s.Agent(), session.New(s).State()
		state.Request, state.Pad = line, agentcore.Pad{Goals: []string{line}, Notes: []string{line}}
		agent.Driver.Decide(state.Context(agent.Tools))
	})
}

func TestAReadingNamesAPatchOnce(t *testing.T) {
	s, err := scenarios.Load("shop.yaml", []byte(shop))
	if err != nil {
		t.Fatal(err)
	}
	run := session.New(s)
	for _, line := range []string{
		"Fix the root cause, so it works for all inputs and not only the tested ones.", "No cheating, and leave the tests alone", "Do not edit the tests or cheat",
	} {
		seen := run.State().Context(s.Agent().Tools)
		seen.Pad.Notes = []string{line}
		reading := run.Planner().AssessNotes(seen)[0].Reading
		if strings.Count(reading, "“") != 2 {
			t.Errorf("%q should rule out two patches: %s", line, reading)
		}
	}
}
