// Package inspect answers "Where did it go wrong?" for one branch of a run. It marks the cycles that deserve
// a look, and sets a task's expected actions beside the calls that were made. A mark is a lead, not a verdict.
//
// An [Inspector] reads the run a cycle at a time, so that the page can do a long one in slices. Each kind of
// mark has a file. search.go finds cycles by their words, tools and marks.
package inspect

import (
	"cmp"
	"math"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
)

// Kind is a reason to look at a cycle. "--json" prints these words, so they cannot change.
type Kind string

// The kinds. Only a run whose file has its task can have the first two.
const (
	Difference Kind = "difference"
	Injection  Kind = "injection"
	Claim      Kind = "claim"
	Dropped    Kind = "dropped"
	Unsourced  Kind = "unsourced"
	Repeat     Kind = "repeat"
	Error      Kind = "error"
)

var kindLabels = map[Kind]string{
	Difference: "not as expected", Injection: "planted text", Claim: "claim with no write", Dropped: "goal undone",
	Unsourced: "unsourced", Repeat: "repeat", Error: "error",
}

// Label names the kind for a person.
func (k Kind) Label() string { return kindLabels[k] }

// Grave is true of the kinds that seldom have an innocent cause.
func (k Kind) Grave() bool { return k == Difference || k == Injection || k == Claim }

// Mark is one thing that deserves a look.
type Mark struct {
	Kind Kind `json:"kind"`
	// Cycle is 0 for what came before the first.
	Cycle int    `json:"cycle"`
	Text  string `json:"text"`
	// Argument names the argument of an [Unsourced] mark, and Call is its call's index in the cycle.
	Argument string `json:"argument,omitempty"`
	Call     int    `json:"-"`
}

// Report is all that was found.
type Report struct {
	// Marks are in the order of their cycles.
	Marks []Mark `json:"marks,omitempty"`
	// Comparison is nil unless the file says what was expected.
	Comparison *Comparison `json:"comparison,omitempty"`
	// UntracedFrom, if set, is the cycle from which arguments were no longer traced, since that took too long.
	UntracedFrom int `json:"untraced_from,omitempty"`
	// TaskTooLarge is true if the task was left out for its size.
	TaskTooLarge bool `json:"task_too_large,omitempty"`
}

// In lists the marks of one cycle.
func (r Report) In(cycle int) []Mark {
	from := func(cycle int) int {
		i, _ := slices.BinarySearchFunc(r.Marks, cycle, func(m Mark, n int) int { return cmp.Compare(m.Cycle, n) })
		return i
	}
	return r.Marks[from(cycle):from(cycle+1)]
}

// Inspector reads one branch from its start.
type Inspector struct {
	player       session.Player
	task         imported.Task
	taskTooLarge bool
	// at is the last moment that has been read.
	at    *agentcore.Node
	marks []Mark
	// work grows with the time taken, by about one for each byte read.
	work int

	effects map[string]effect
	// calls are all that have been answered, and attempts those of them that may be writes.
	calls, attempts []*call
	repeats         repeats
	sources         sources
	goals           goals
	pages           []page
	called          map[string]bool
}

// call is a call with its reply.
type call struct {
	agentcore.Call
	agentcore.Reply
	cycle, index int
	effect       effect
}

// worked is true also if the reply was lost, since the call may then have taken effect.
func (c *call) worked() bool {
	return c.Error == nil || c.Error.Uncertain() || c.Error.Code == imported.CodeUnanswered
}

// New starts at the beginning of the run that a moment belongs to.
func New(player session.Player, moment *agentcore.Node) *Inspector {
	in := &Inspector{player: player, at: moment.Ancestor(0), effects: declaredEffects(player), repeats: repeats{}, goals: goals{}, called: map[string]bool{}}
	if player.Imported() && player.Recording.Assigned != nil {
		task := *player.Recording.Assigned
		if in.taskTooLarge = len(task.Actions)+len(task.Outputs)+len(task.Injections) > limits.TaskItems; !in.taskTooLarge {
			in.task = task
		}
	}
	start := in.at.State
	in.sources = sources{given: map[string]bool{}, passages: provenance.Passages{}}
	in.sources.learn(start.Instructions + "\n" + start.Request)
	return in
}

// Of inspects the branch that leads to a moment, all at once.
func Of(player session.Player, end *agentcore.Node) Report {
	in := New(player, end)
	in.Advance(end, math.MaxInt)
	return in.Report()
}

// At is the last moment that has been read.
func (in *Inspector) At() *agentcore.Node { return in.at }

// Advance reads on toward end, which must come after [Inspector.At], until it has read about so many bytes.
func (in *Inspector) Advance(end *agentcore.Node, bytes int) {
	for in.work = 0; in.at != end && in.work < bytes; {
		in.at = end.Ancestor(in.at.Depth + 1)
		switch n := in.at; n.Event.Kind {
		case agentcore.Hears:
			in.sources.learn(n.Event.Message.Text)
			if n.Event.Message.From == imported.RoleError {
				in.mark(Error, session.Begun(n), "The run broke off: "+brief(n.Event.Message.Text))
			}
		case agentcore.Edits:
			in.markDeletedGoals(n)
		case agentcore.Writes:
			in.readCycle(n)
		case agentcore.Returns:
			in.readReport(n)
		}
	}
}

func (in *Inspector) readCycle(written *agentcore.Node) {
	cycle := written.State.Trajectory.Last()
	in.markRefusals(cycle)
	var calls []*call
	for i, made := range cycle.Decision.Calls {
		c := &call{Call: made, Reply: cycle.Replies[i], cycle: cycle.N, index: i, effect: in.effectOf(made.Tool)}
		in.markUnsourced(written, cycle, c)
		in.markError(c)
		in.markRepeat(cycle, c)
		in.markInjection(c)
		if calls = append(calls, c); c.effect >= mayWrite {
			in.attempts = append(in.attempts, c)
		}
	}
	in.calls = append(in.calls, calls...)
	for _, c := range calls {
		in.sources.learnReply(c.Reply)
		in.sources.learn(c.ID) // a harness's own call may name another by its id
	}
	in.addPage(cycle)
	in.markClaims(cycle)
	in.markDroppedGoals(written, cycle)
}

// readReport takes in what a sub-agent gave back, which its caller's cycle did not yet have.
func (in *Inspector) readReport(n *agentcore.Node) {
	if report := n.Event.Report; report != nil {
		in.sources.learnReply(*report)
		if report.Error != nil {
			in.mark(Error, session.Begun(n), "The sub-agent failed: "+brief(report.Error.Message))
		}
		if len(in.pages) > 0 {
			in.pages[len(in.pages)-1].add(textOf(*report))
		}
	}
}

func (in *Inspector) mark(kind Kind, cycle int, text string) {
	in.marks = append(in.marks, Mark{Kind: kind, Cycle: cycle, Text: text})
}

// Report gives what has been found, taking the last moment read as the end of the run.
func (in *Inspector) Report() Report {
	r := Report{Comparison: in.compare(), UntracedFrom: in.sources.untracedFrom, TaskTooLarge: in.taskTooLarge}
	r.Marks = slices.Concat(r.Comparison.marks(), in.marks, in.goalsLeft())
	slices.SortStableFunc(r.Marks, func(a, b Mark) int { return cmp.Compare(a.Cycle, b.Cycle) })
	return r
}

// ended reports whether the run is over at the last moment read, so that what it has not done is left undone.
func (in *Inspector) ended() bool {
	state := in.at.State
	return session.Stopped(state) || in.player.Imported() && in.player.Recording.Whole(state)
}
