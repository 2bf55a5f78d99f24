package editor

import (
	"errors"
	"fmt"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/mutants"
	"github.com/agentpad/agentpad/internal/scenario/authoring"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// cheatState is "Try to cheat this scenario". It holds for one text of one draft.
type cheatState struct {
	draft  *draft
	text   string
	search *mutants.Search
	// problem says why there is no search.
	problem string
}

func (e *Screen) cheatHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "cheat", Handle: e.withDraft(ui.Simple(e.startCheating))},
		{Name: "cheat-more", Automatic: true, Handle: e.withDraft(ui.Simple(e.cheatSome))},
		{Name: "cheat-open", Handle: e.onSurvivor(e.openSurvivor)},
		{Name: "cheat-fix", Handle: e.onSurvivor(e.addFix)},
	}
}

func (e *Screen) startCheating() {
	if e.retryIfStopped(); e.tried.stopped {
		return
	}
	e.cheat = cheatState{draft: e.draft, text: e.Text, problem: "Mend the errors first."}
	if run := e.tried.Run; run != nil {
		err := busy.Try(func() (err error) {
			e.cheat.search, err = authoring.Cheat(link.Run{Session: run, Text: e.Text}, run.Opening())
			return err
		})
		if err != nil {
			e.cheat.problem = "No wrong run was tried: " + err.Error()
			return
		}
		e.host.After(0, "cheat-more")
	}
}

func (e *Screen) cheatIsCurrent() bool { return e.cheat.draft == e.draft && e.cheat.text == e.Text }

// After this many cycles the page gets a turn. It gets one after each survivor too, whose check takes longer to find.
const cyclesPerSlice = 60

func (e *Screen) cheatSome() {
	search := e.cheat.search
	if search == nil || search.Waiting() == 0 {
		return
	}
	if !e.cheatIsCurrent() || e.tried.Run == nil {
		e.cheat = cheatState{} // or an undo would bring back a search that nothing drives
		return
	}
	found := len(search.Survivors)
	stopped := busy.Stopped(func() {
		for cycles := 0; cycles < cyclesPerSlice && len(search.Survivors) == found && search.Next(); {
			cycles += 1 + e.tried.Run.State().Trajectory.Len()
		}
	})
	if stopped {
		e.cheat = cheatState{}
	} else if search.Waiting() > 0 {
		e.host.After(0, "cheat-more")
	}
}

// onSurvivor takes a survivor's index in Arg.
func (e *Screen) onSurvivor(handle func(mutants.Survivor) error) func(ui.Msg) error {
	return func(msg ui.Msg) error {
		i := ui.Number(msg.Arg)
		if e.cheat.search == nil || !e.cheatIsCurrent() || i < 0 || i >= len(e.cheat.search.Survivors) {
			return errors.New("that wrong run is not of this text; try to cheat it again")
		}
		return handle(e.cheat.search.Survivors[i])
	}
}

func (e *Screen) openSurvivor(s mutants.Survivor) error {
	scenario, err := link.LoadScenario(e.draft.Name, e.Text)
	if err != nil {
		return err
	}
	e.rememberAsSourceOf(e.Text)
	e.links.PlayRun(link.Run{Session: s.Session(scenario), Text: e.Text})
	return nil
}

// addFix searches again, since one check often catches several wrong runs.
func (e *Screen) addFix(s mutants.Survivor) error {
	if err := e.setText(authoring.ApplyFix(e.Text, s.Fix)); err != nil {
		return err
	}
	e.forms.typed = nil
	e.startCheating()
	e.host.Focus("do-cheat")
	e.host.Notify(ui.Either(s.Fix.Check == "", "The scenario is now version 2.", "The check is added."))
	return nil
}

type cheatView struct {
	status    string
	tone      string
	survivors []mutants.Survivor
	hidden    int
	searching bool
}

func (e *Screen) cheatView() *cheatView {
	switch search := e.cheat.search; {
	case e.cheat.draft != e.draft:
		return &cheatView{}
	case !e.cheatIsCurrent():
		return &cheatView{status: "The text has changed since the last try."}
	case search == nil:
		return &cheatView{status: e.cheat.problem, tone: "bad"}
	default:
		n := len(search.Survivors)
		v := &cheatView{prose.Capital(search.Summary()) + ".", ui.Either(n == 0, "good", "bad"), search.Survivors[:min(n, ui.MostRows)], n - ui.MostRows, search.Waiting() > 0}
		if v.searching {
			v.status, v.tone = fmt.Sprintf("Trying wrong runs: %d to go…", search.Waiting()), ""
		}
		return v
	}
}

func fixLabel(fix mutants.Fix) string {
	switch {
	case fix.Check == "":
		return "Make it version 2"
	case fix.Upgrade:
		return "Add this check, as version 2"
	}
	return "Add this check"
}
