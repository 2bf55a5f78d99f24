package web

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/play"
)

// deprecated is the fields and methods that [App] once exported by accident, through
// embedding. They act on the run on show, or else on the playground's. The list is
// closed: nothing in this repository uses it, and nothing is added to it.
//
// Deprecated: use package scenarios to run an agent, and [App.Handle] to drive the page.
type deprecated struct {
	deprecatedSession
	Session *deprecatedSession
}

type deprecatedSession struct {
	Player   session.Player
	Scenario *scenarios.Scenario

	Name, Title, Summary, Solution string
	Try                            []string
	Recording                      *imported.Setup

	run *play.Model
}

func deprecatedFor(run *play.Model) deprecated {
	s := deprecatedSession{run.Player, run.Scenario, run.Name, run.Title, run.Summary, run.Solution, run.Try, run.Recording, run}
	return deprecated{s, &s}
}

type deprecatedDriver func(agentcore.State) (agentcore.Decision, error)

func (d deprecatedSession) DriveWith(ask deprecatedDriver) {
	d.run.DriveWith(session.Model(func(agentcore.Context) (agentcore.Decision, error) {
		turn, err := d.run.Turn()
		if err != nil {
			return agentcore.Decision{}, err
		}
		return ask(turn.State)
	}))
}

func (d deprecatedSession) Act(reply string, pad agentcore.Pad) error { return d.run.Act(reply, pad) }
func (d deprecatedSession) AddFault(tool, kind, times string) error {
	return d.run.AddFault(tool, kind, times)
}
func (d deprecatedSession) Agent() agentcore.Agent                   { return d.run.Agent() }
func (d deprecatedSession) Answer(decision agentcore.Decision) error { return d.run.Answer(decision) }
func (d deprecatedSession) At() *agentcore.Node                      { return d.run.At() }
func (d deprecatedSession) Back() bool                               { return d.run.Back() }
func (d deprecatedSession) BackPhase() bool                          { return d.run.BackPhase() }
func (d deprecatedSession) ByHand(state agentcore.State) []int       { return d.run.ByHand(state) }
func (d deprecatedSession) CanRedo() bool                            { return d.run.CanRedo() }
func (d deprecatedSession) CanStep() bool                            { return d.run.CanStep() }
func (d deprecatedSession) CanUndo() bool                            { return d.run.CanUndo() }
func (d deprecatedSession) Caption(cycle int) string                 { return d.run.Caption(cycle) }
func (d deprecatedSession) Captions() session.Captions               { return d.run.Captions() }
func (d deprecatedSession) ChangeBefore(cycle int, changes []agentcore.Change) error {
	return d.run.ChangeBefore(cycle, changes)
}
func (d deprecatedSession) Decide(decision agentcore.Decision) error { return d.run.Decide(decision) }
func (d deprecatedSession) Delete(id int) error                      { return d.run.Delete(id) }
func (d deprecatedSession) Failure() error                           { return d.run.Failure() }
func (d deprecatedSession) GiveResults(replies []agentcore.Reply) error {
	return d.run.GiveResults(replies)
}
func (d deprecatedSession) Graft(tip *agentcore.Node, name string) error {
	return d.run.Graft(tip, name)
}
func (d deprecatedSession) Halted(state agentcore.State) bool             { return d.run.Halted(state) }
func (d deprecatedSession) InPast() bool                                  { return d.run.InPast() }
func (d deprecatedSession) Judge(state agentcore.State) scenarios.Verdict { return d.run.Judge(state) }
func (d deprecatedSession) Mend(tool string) error                        { return d.run.Mend(tool) }
func (d deprecatedSession) NoteBefore(cycle int, key, text string) error {
	return d.run.NoteBefore(cycle, key, text)
}
func (d deprecatedSession) Opening() *agentcore.Node  { return d.run.Opening() }
func (d deprecatedSession) Phase() bool               { return d.run.Phase() }
func (d deprecatedSession) Planner() *planner.Planner { return d.run.Planner() }
func (d deprecatedSession) Play(from *agentcore.Node, cycles int) *agentcore.Node {
	return d.run.Play(from, cycles)
}
func (d deprecatedSession) Redo() error                                  { return d.run.Redo() }
func (d deprecatedSession) Rename(id int, name string) error             { return d.run.Rename(id, name) }
func (d deprecatedSession) Reset()                                       { d.run.Reset() }
func (d deprecatedSession) Restrict(allowed func(*agentcore.Node) error) { d.run.Restrict(allowed) }
func (d deprecatedSession) Run()                                         { d.run.Run() }
func (d deprecatedSession) Say(text string) error                        { return d.run.Say(text) }
func (d deprecatedSession) Seek(depth int)                               { d.run.Seek(depth) }
func (d deprecatedSession) SetArgs(call int, args agentcore.Object) error {
	return d.run.SetArgs(call, args)
}
func (d deprecatedSession) SetCaption(cycle int, text string) error {
	return d.run.SetCaption(cycle, text)
}
func (d deprecatedSession) SetMemory(key string, v any) error { return d.run.SetMemory(key, v) }
func (d deprecatedSession) SetPad(pad agentcore.Pad) error    { return d.run.SetPad(pad) }
func (d deprecatedSession) SetRecord(collection, id string, record agentcore.Object) error {
	return d.run.SetRecord(collection, id, record)
}
func (d deprecatedSession) SetReply(call int, reply agentcore.Reply) error {
	return d.run.SetReply(call, reply)
}
func (d deprecatedSession) SetRules(rules agentcore.Rules) error { return d.run.SetRules(rules) }
func (d deprecatedSession) Start() agentcore.State               { return d.run.Start() }
func (d deprecatedSession) State() agentcore.State               { return d.run.State() }
func (d deprecatedSession) Step() bool                           { return d.run.Step() }
func (d deprecatedSession) Switch(id int) error                  { return d.run.Switch(id) }
func (d deprecatedSession) Tip() *agentcore.Node                 { return d.run.Tip() }
func (d deprecatedSession) Tree() agentcore.Tree                 { return d.run.Tree() }
func (d deprecatedSession) Turn() (*agentcore.Node, error)       { return d.run.Turn() }
func (d deprecatedSession) Undo() error                          { return d.run.Undo() }
func (d deprecatedSession) Until(from *agentcore.Node, kind agentcore.EventKind) (*agentcore.Node, bool) {
	return d.run.Until(from, kind)
}
func (d deprecatedSession) UntilAsked() bool           { return d.run.UntilAsked() }
func (d deprecatedSession) UntilCall(name string) bool { return d.run.UntilCall(name) }
func (d deprecatedSession) Upcoming() *agentcore.Node  { return d.run.Upcoming() }
func (d deprecatedSession) UserSays(state agentcore.State) (agentcore.Message, bool) {
	return d.run.UserSays(state)
}
