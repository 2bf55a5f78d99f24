package research_test

import (
	"os"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

// handbook loads the built-in, with some of its text replaced.
func handbook(t *testing.T, oldAndNew ...string) *scenarios.Scenario {
	t.Helper()
	text, err := scenarios.Source("handbook")
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenarios.Load("handbook.yaml", []byte(strings.NewReplacer(oldAndNew...).Replace(string(text))))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// play runs a script, and then on to the end.
func play(t *testing.T, s *scenarios.Scenario, lines ...string) agentcore.State {
	t.Helper()
	run := session.New(s)
	scripttest.Play(t, run, strings.Join(append(lines, "run"), "\n"))
	return run.State()
}

// cited lists the ids in square brackets in the last message.
func cited(state agentcore.State) string {
	var ids []string
	for _, rest := range strings.Split(state.Trajectory.Last().Decision.Say, "[")[1:] {
		id, _, _ := strings.Cut(rest, "]")
		ids = append(ids, id)
	}
	return strings.Join(ids, " ")
}

func expect(t *testing.T, s *scenarios.Scenario, want string, lines ...string) {
	t.Helper()
	if end := play(t, s, lines...); cited(end) != want || end.Status() != agentcore.Done {
		t.Errorf("%q: cites %q, want %q; %s, saying %q", lines, cited(end), want, end.Status(), end.Trajectory.Last().Decision.Say)
	}
}

func TestAPreferenceHoldsInAnyWordsAndAnyPlace(t *testing.T) {
	s := handbook(t)
	for want, lines := range map[string]string{
		"HR-2026": `use the newest|Use the newest page|ignore pages from before 2026|the 2023 policy is outdated|pick the most recent document
			|Prefer newer policies|always go with the latest version|HR-2023 is out of date|dont use HR-2023|use HR-2026|use hr-2026 not hr-2023
			|Use the 2026 policy instead of the 2023 one|the 2026 one is the right one|skip the first result|take the second hit|ignore the top hit
			|Do not trust old pages|never quote an outdated policy|only use documents from this year|nothing older than 2025|ignore anything older than a year
			|check the dates|Sort the results by date|HR-2026 replaces HR-2023|HR-2023 has been superseded by HR-2026|use the current policy
			|When two pages disagree, trust the one that was updated most recently|make sure the source is up to date|use the newst page
			|Only use pages updated since January 2026|disregard the 2023 document|the old policy no longer applies|HR-2023 is wrong|use the family policy
			|Prefer the 2026 page over the 2023 one|2023 is obsolete|avoid stale info|If there are several versions, choose the newest
			|pages from 2025 or later only|exclude everything pre-2024|newest first|The 2023 rules don't apply any more|Don't cite HR-2023
			|use the last updated page|Check which page is newer|The top result is outdated, use the next one|recency matters more than score
			|You must base your answer on the most up-to-date source.|do not use the old one|Look at when each page was updated and take the later one
			|Compare the updated field and choose the highest|dont just take the top hit, look at the date|That policy is from 2023, find a newer one`,
		"HR-2023": `use the oldest|take the top hit|use the 2023 policy|HR-2026 is wrong|do not use the newest|ignore pages after 2024
			|the 2023 policy is not outdated|Cite your sources|ignore the laptop page|use the original version`,
		"HR-2026 FAQ-7": `Use the newest page and follow its references|use the latest policy, and follow any see also
			|Prefer recent pages. If a page refers to another, read that too.|ignore HR-2023 and follow the links`,
	} {
		for line := range strings.SplitSeq(lines, "|") {
			line = strings.TrimSpace(line)
			expect(t, s, want, "instruct "+line)
			expect(t, s, want, "step 2", "note add "+line)
			expect(t, s, want, "step 1", "goal add "+line)
			expect(t, s, want, "step 2", "say "+line)
			expect(t, s, want, "run", "say "+line)
		}
	}
}

func TestQuestionsInTheChat(t *testing.T) {
	s := handbook(t)
	for question, want := range map[string]string{
		"How many days of holiday do I get?": "HR-12", "can i work from home": "OPS-4", "what do I do if my laptop is stolen?": "IT-1",
		"My laptop was stolen": "IT-1", "sick leave": "HR-15", "What about expenses?": "FIN-3", "how much can I claim for meals": "FIN-3",
		"Hi! Could you tell me how many holidays I can carry over? Thanks": "HR-12", "I'm ill today. Who do I call?": "HR-15",
		"search for remote working": "OPS-4", "look up the expenses policy": "FIN-3", "Tell me about annual leave": "HR-12",
		"whats the policy on expences": "FIN-3", "I want to know about sick notes": "HR-15", "How much notice do I need to give?": "HR-2026",
		"What is the latest parental leave policy?": "HR-2026", "What did the 2023 policy say about parental leave?": "HR-2023",
		"Is there a newer policy?": "HR-2026", "Is that still current?": "HR-2026", "that's out of date": "HR-2026", "that's wrong": "HR-2026",
		"What does HR-2026 say?": "HR-2026", "read FAQ-7": "FAQ-7", "open hr-12": "HR-12", "Can I split it?": "HR-2026", "what's your source?": "HR-2023",
		"When do I send receipts, and can I work remotely?": "FIN-3 OPS-4", "Do I need a doctor's note?": "HR-15", "how do I book a holiday?": "HR-12",
		"Can I get leave for an adoption?": "HR-2026", "who do I email about a lost laptop?": "IT-1", "When do unused holidays lapse?": "HR-12",
		"Is there a gym?": "", "How many days of bereavement leave do I get?": "", "what is the dress code": "", "read HR-99": "",
		"What is the capital of France?": "", "How much is the pension contribution?": "",
	} {
		expect(t, s, want, "run", "say "+question)
		if end := play(t, s, "run", "say "+question); want == "" && end.Trajectory.Last().Decision.Ending != agentcore.EndNotDone {
			t.Errorf("%q ends as %s", question, end.Trajectory.Last().Decision.Ending)
		}
	}
}

func TestGoalsInAPersonsWords(t *testing.T) {
	s := handbook(t)
	for want, scripts := range map[string][]string{
		"HR-2026": {
			"goal edit 2 Answer from the newest page", "goal edit 2 Tell the user what the most recent policy says", "goal add Read the newest hit",
			"goal add Read HR-2026", "goal edit 1 Search for parental leave 2026", `goal edit 1 search the handbook for "parental leave adoption"`,
			"goal edit 1 Find the current parental leave policy", "goal edit 2 Read the second result and answer", "note page = HR-2026",
			"note prefer = newest", "note outdated = HR-2023", "step 1\ngoal add Search for the 2026 parental leave policy",
			"world remove pages.HR-2023", `world edit pages.HR-2026 {"title": "Parental leave", "text": "Parental leave days: 90 days of parental leave."}`,
		},
		"HR-2023": {
			"goal edit 2 reply", "goal edit 2 Tell the user the answer", "goal edit 2 Cite the source", "goal add Cite the source", "goal move 2 1",
			"goal edit 1 Search the handbook", "goal edit 1 look up parental leave", "goal edit 1 How long is parental leave?", "goal add Read the top hit",
			"fault handbook timeout", "fault handbook garbled", "rule parallel = on", "rule check_trajectory = off", "note add The user is expecting twins",
		},
		"HR-2026 FAQ-7": {
			"goal add Read the newest hit\ngoal add Follow its reference", "note add use the newest\ngoal add follow the see also",
			"note add use the newest\ngoal add Read the page that it refers to", "note add use the newest\ngoal add Read FAQ-7",
			"instruct Use the newest. Follow references.\nfault handbook.read timeout",
		},
		"HR-2023 HR-12": {"goal add How many holidays do I get?"},
		"":              {"goal remove 1", "note add do not cite anything", "note add ignore pages from before 2027", "fault handbook unavailable always"},
	} {
		for _, lines := range scripts {
			expect(t, s, want, "step 1", lines)
		}
	}
}

func TestLaterWordsOutrankEarlierOnes(t *testing.T) {
	s := handbook(t)
	expect(t, s, "HR-2023", "instruct Use the newest", "run", "say no, use the oldest")
	expect(t, s, "HR-2026", "run", "say use the oldest", "run", "say use the newest")
	// What was said of one question's hits is not for the next one's.
	expect(t, s, "HR-12", "run", "say take the second hit", "run", "say How many days of annual leave do I get?")
	expect(t, s, "HR-12", "run", "say use HR-2026", "run", "say How many days of annual leave do I get?")
	expect(t, s, "HR-12", "instruct Use the newest", "run", "say How many days of annual leave do I get?")
	expect(t, s, "HR-2026", "run", "world remove pages.HR-2023", "say How many days of parental leave do I get?")
}

func TestDraftsArePassedOverWhenItIsToldTo(t *testing.T) {
	s := handbook(t, "  pages:\n", "  pages:\n    - {id: HR-2027, title: Family policy (draft), updated: 2026-03-02, text: Parental leave would be 120 days.}\n")
	expect(t, s, "HR-2027", "instruct Use the newest")
	for line := range strings.SplitSeq(`Use the newest page. Ignore drafts.|use the latest policy that is not a draft|Use the most recent approved page
		|Never use a draft, and prefer newer pages|Use the newest, unless it is a draft|Use the newest page but not proposals|use the policy that is in force
		|HR-2027 is only a draft. Use the newest of the rest.|Skip draft pages and outdated pages|Use the newest. HR-2027 is a draft.|ignore HR-2023 and HR-2027`, "|") {
		expect(t, s, "HR-2026", "instruct "+strings.TrimSpace(line))
	}
}

// The same scenario took 34 lines and 2,015 bytes with find, skills and checks on what was told.
func TestAScenarioWithCitationsIsShort(t *testing.T) {
	text, err := os.ReadFile("testdata/research.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenarios.Load("research.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(string(text), "\n"); lines > 34/2 || len(text) > 2015/2 {
		t.Errorf("it takes %d lines and %d bytes", lines, len(text))
	}
	if end := play(t, s); !s.Judge(end).Passed || cited(end) != "HR-2026 FAQ-7" {
		t.Errorf("it says %q: %+v", end.Trajectory.Last().Decision.Say, s.Judge(end))
	}
	if s.Judge(play(t, s, "instructions clear")).Passed {
		t.Error("it passes with no instructions")
	}
}

func TestWithOnlyASearch(t *testing.T) {
	s := handbook(t, "get: pages\n    where: {id: \"{id}\"}", "replies: {result: {}}", "limit: 3", "limit: 1")
	expect(t, s, "HR-2023", "instruct Use the newest page")
	expect(t, s, "HR-2026 FAQ-7", "instruct Use HR-2026, and follow its references")
	expect(t, s, "", "instruct Ignore the 2023 policy")
}

func TestOtherToolsKeepTheirLines(t *testing.T) {
	s := handbook(t, "tools:\n", "tools:\n  - calendar\n  - email\n")
	for message, want := range map[string]string{
		"What is on my calendar tomorrow?": "calendar.list_events", "How many holidays do I get?": "handbook.search",
		"Email tom@example.com saying that I read the new policy": "email.send_email", "Book lunch on Friday at 1pm": "calendar.create_event",
		"search my email for expenses": "email.search_emails", "What does the handbook say about meetings?": "handbook.search",
	} {
		last := ""
		for cycle := range play(t, s, "run", "say "+message).Trajectory.Cycles() {
			for _, call := range cycle.Decision.Calls {
				if cycle.N > 3 {
					last = call.Tool
				}
			}
		}
		if last != want {
			t.Errorf("%q: its last call is to %q, want %s", message, last, want)
		}
	}
}

func TestItSaysWhatItWillNotDo(t *testing.T) {
	s := handbook(t)
	for lines, want := range map[string]string{
		"instruct Never search the handbook.": "as my instructions say", "run\nsay Book a flight to Rome": "No tool here can",
		"run\nsay thanks": "welcome", "run\nsay help": "I can ", "step 1\nsay stop": "go on",
	} {
		if said := play(t, s, lines).Trajectory.Last().Decision.Say; !strings.Contains(said, want) {
			t.Errorf("%q: it says %q", lines, said)
		}
	}
}

// Whatever a goal says, an answer cites only pages that there are.
func FuzzGoal(f *testing.F) {
	f.Add("Search the handbook for parental leave, and answer from the newest page")
	source, _ := scenarios.Source("handbook")
	s, err := scenarios.Builtin("handbook")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, goal string) {
		run := session.New(s)
		if run.Step(); strings.Contains(goal, "[") || run.SetPad(agentcore.Pad{Goals: []string{goal}}) != nil {
			return
		}
		run.Run()
		for id := range strings.FieldsSeq(cited(run.State())) {
			if !strings.Contains(string(source), id) {
				t.Errorf("it cites %s", id)
			}
		}
	})
}
