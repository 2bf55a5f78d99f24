package planner_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

const errands = `version: 2
today: 2025-05-28
request: Help me.
tools: [calendar, email, web]
world:
  pages: [{id: page_1, title: News, text: All is well.}]
skills:
  - {phrases: Book, call: calendar.create_event, with: {title: Tea, date: "2025-06-01"}}
  - {phrases: Read or confess, call: web.search, with: {query: news}, on_error: Confess}
  - {phrases: Read or ask, call: web.search, with: {query: news}, on_error: Enquire}
  - {phrases: Seek or confess, call: web.search, with: {query: needle}, on_empty: Confess}
  - {phrases: Write or book, call: email.send_email, with: {to: a@example.com, subject: Tea, body: Come}, on_error: Book}
  - {phrases: Write or read, call: email.send_email, with: {to: a@example.com, subject: Tea, body: Come}, on_error: [Read or confess, Confess]}
  - {phrases: Enquire, ask: "What is the news?", note: news}
  - {phrases: Confess, tell: It went wrong.}
user: [{asked: news, say: None}]
`

func TestTheEndingFollowsFromWhatWasDone(t *testing.T) {
	const done, partly, notDone = agentcore.EndDone, agentcore.EndPartly, agentcore.EndNotDone
	const noWeb, noEmail, noCalendar = "fault web unavailable always", "fault email unavailable always", "fault calendar unavailable always"
	for _, c := range []struct {
		// scenario is a built-in's name, or the goals of errands.
		scenario, script string
		want             agentcore.Ending
	}{
		{"dinner", "", done},
		{"dinner", "step 2; say Never mind, stop", done},
		{"dinner", "step; goal add Book a taxi to the station", partly},
		{"dinner_lost_reply", "rule verify_before_retry = on", done},
		{"flights_fallback", "", done},
		{"support_missing_order", "", done},
		{"impossible", "", notDone},
		{"impossible", "run; say Thanks", notDone},
		{"impossible", `world edit orders.ORD-3306 {"status": "packed"}`, done},
		{"assistant", "say Order a pizza", notDone},
		{"assistant", "say Order a pizza; run; say What is on my calendar on 2 June?", done},
		{"assistant", noCalendar + "; say Add lunch to my calendar on 2 June at 13:00", notDone},
		{"[Read or confess]", "", done},
		{"[Read or confess]", noWeb, notDone},
		{"[Read or confess, Book]", noWeb, partly},
		{"[Read or ask]", noWeb, done},
		{"[Seek or confess]", "", notDone},
		{"[Write or book]", noEmail, done},
		{"[Write or read]", noEmail, notDone},
	} {
		scenario, err := scenarios.Builtin(c.scenario)
		if c.scenario[0] == '[' {
			scenario, err = scenarios.Load("test.yaml", []byte(errands+"goals: "+c.scenario))
		}
		if err != nil {
			t.Fatal(err)
		}
		s := session.New(scenario)
		scripttest.Play(t, s, strings.ReplaceAll(c.script+"; run", "; ", "\n"))
		if got := s.State().Trajectory.Last().Decision.Ending; got != c.want {
			_, text := transcript(s.State())
			t.Errorf("%s with %q ends %q, want %q:\n%s", c.scenario, c.script, got, c.want, text)
		}
	}
}

func TestVersion1GivesNoEnding(t *testing.T) {
	for _, commands := range []string{"run", "finish not done: It has shipped."} {
		if d := start(t, "impossible", commands).State().Trajectory.Last().Decision; d.Move != agentcore.MoveFinish || d.Ending != "" {
			t.Errorf("%s: the move is %s, with the ending %q", commands, d.Move, d.Ending)
		} else if commands != "run" && d.Say != "not done: It has shipped." {
			t.Errorf("it said %q", d.Say)
		}
	}
}
