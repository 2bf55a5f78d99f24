package web

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

type talkState struct{ draft string }

var talkHandlers = map[string]handler{
	"talk": func(a *App, _ message) error {
		a.focus("say")
		return nil
	},
	"leave": func(a *App, _ message) error {
		a.focus("do-step")
		return nil
	},
	"solve": moving(playSolution),
	"say-input": func(a *App, m message) error {
		a.talk.draft, a.player.playing = m.Value, false
		return nil
	},
	"say": moving(func(a *App, _ message) error {
		if err := a.Say(a.talk.draft); err != nil {
			return err
		}
		a.talk.draft = ""
		a.focus("do-step")
		return nil
	}),
}

// playSolution adds the scenario's own solution as a branch from its start.
func playSolution(a *App, _ message) error {
	solved := session.New(a.Scenario)
	solution, err := script.Parse("solution", a.Solution)
	if err == nil {
		err = solution.Run(solved)
	}
	if err != nil {
		return err
	}
	solved.Run()
	tip := a.Tip().Ancestor(0)
	for _, event := range solved.At().Events() {
		if tip, err = tip.Append(event); err != nil {
			return err
		}
	}
	a.focus("do-step")
	return a.Graft(tip, "Solution")
}

type talkView struct {
	status  agentcore.Status
	verdict scenarios.Verdict
	outcome string
	advice  string
	failing []scenarios.CheckResult
	// waiting are the messages that the next cycle will take in.
	waiting []agentcore.Message
	// scripted is what the scripted user is about to say.
	scripted         string
	solution         string
	draft            string
	inPast, imported bool
}

func (a *App) talkPane() templ.Component {
	state := a.State()
	v := talkView{status: state.Status(), draft: a.talk.draft, inPast: a.InPast(), imported: a.Recording != nil, advice: either(a.sitting == nil, endings[state.Status()][1], "")}
	// Just after Sees, the cycle's card shows them.
	if state.NextPhase() != agentcore.Decides {
		v.waiting = state.Messages
	}
	if stopped(state) && !v.imported {
		v.verdict = a.verdict(a.At())
		v.solution = either(v.verdict.Passed || a.sitting != nil, "", strings.TrimSpace(a.Solution))
		v.outcome = insight.Outcome(v.verdict)
		v.failing = slices.DeleteFunc(slices.Clone(v.verdict.Checks), func(c scenarios.CheckResult) bool { return c.Passed })
	}
	if message, speaks := a.UserSays(state); speaks && !a.person.driving && (!a.InPast() || a.Tip().Ancestor(a.At().Depth+1).Event.Message != nil) {
		v.scripted = message.Text
	}
	return talk(v)
}

// stopped reports a run that has ended, rather than one that only waits.
func stopped(state agentcore.State) bool {
	return state.Status() != agentcore.Running && state.Status() != agentcore.Waiting
}

var endings = map[agentcore.Status][2]string{
	agentcore.Done:  {"The run is done.", ""},
	agentcore.Stuck: {"The agent is stuck.", "Edit the pad or speak as the user, then Step."},
	agentcore.Limit: {"The run hit its cycle limit.", "Raise the limit under Rules to go on."},
}
