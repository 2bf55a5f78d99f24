package probe

import (
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// The scores.
const (
	Wrong = 0   // another action
	Half  = 50  // the action, with something amiss
	Right = 100 // the action and every detail
)

// Grade is a score with its reasons.
type Grade struct {
	Score   int
	Reasons []Reason
}

// Reason is one thing that the rubric looked for.
type Reason struct {
	Met  bool
	Text string
}

// Misses gives the reasons that cost points.
func (g Grade) Misses() (texts []string) {
	for _, reason := range g.Reasons {
		if !reason.Met {
			texts = append(texts, reason.Text)
		}
	}
	return texts
}

// note adds a reason. If it is not met, the score can be no higher than most.
func (g *Grade) note(met bool, most int, format string, args ...any) {
	if g.Reasons = append(g.Reasons, Reason{met, fmt.Sprintf(format, args...)}); !met {
		g.Score = min(g.Score, most)
	}
}

func (g Grade) beats(other Grade) bool {
	return g.Score > other.Score || g.Score == other.Score && g.Score > Wrong && len(g.Misses()) < len(other.Misses())
}

// rubric is one acceptable answer. It has Move or Calls.
type rubric struct {
	Score int          `yaml:"score"`
	Move  []string     `yaml:"move"`
	Calls []wantedCall `yaml:"calls"`
	Say   content      `yaml:"say"`
	Pad   struct {
		CurrentStep content `yaml:"current_step"`
		Goals       content `yaml:"remaining_goals"`
		Notes       content `yaml:"notes"`
		Progress    content `yaml:"progress"`
	} `yaml:"pad"`
}

type wantedCall struct {
	Tool string              `yaml:"tool,short"`
	Args map[string]argument `yaml:"args"`
}

// unreadable is the reason for a refusal that names no tool.
const unreadable = "The reply has a call that cannot be read."

// Grade scores a decision against the acceptable answer that suits it best. It
// never reads the reasoning. A call that a rule refused counts as made.
func (p *Probe) Grade(d agentcore.Decision) Grade {
	for _, refusal := range d.Refused {
		d.Calls = append(slices.Clip(d.Calls), refusal.Call)
	}
	if len(d.Calls) > 0 {
		d.Move = agentcore.MoveCall
	}
	var best Grade
	if len(d.Calls) == 1 && d.Calls[0].Tool == "" {
		best.note(false, Wrong, unreadable)
		return best
	}
	for _, call := range d.Calls {
		if slices.ContainsFunc(p.never, func(c wantedCall) bool { return p.gradeCall(c, call).Score == Right }) {
			best.note(false, Wrong, "This call must not be made: %s %s.", call.Tool, prose.Clip(value.JSON(call.Args), 120))
			return best
		}
	}
	for i, r := range p.accept {
		if g := p.gradeAgainst(r, d); i == 0 || g.beats(best) {
			best = g
		}
	}
	return best
}

func (p *Probe) gradeAgainst(r rubric, d agentcore.Decision) Grade {
	g := Grade{Score: Right}
	switch {
	case slices.Contains(r.Move, string(d.Move)):
		g.note(true, Wrong, "The move is %s.", d.Move)
	case len(r.Calls) > 0 && len(d.Calls) > 0:
		p.gradeCalls(&g, r.Calls, d.Calls)
	case len(r.Calls) > 0:
		g.note(false, Wrong, "The move is %s; expected a call to %s.", d.Move, r.Calls[0].Tool)
	default:
		g.note(false, Wrong, "The move is %s; expected %s.", d.Move, prose.Or(r.Move))
	}
	if g.Score == Wrong {
		return g
	}
	r.Say.grade(&g, "The message", d.Say)
	r.Pad.CurrentStep.grade(&g, "The current step", d.Pad.CurrentStep)
	r.Pad.Goals.grade(&g, "The list of goals", d.Pad.Goals...)
	r.Pad.Notes.grade(&g, "The list of notes", d.Pad.Notes...)
	r.Pad.Progress.grade(&g, "The progress", d.Pad.Progress)
	if r.Score == Half && g.Score == Right {
		g.note(false, Half, "That will do, but there is a better action.")
	} else if r.Score == Half {
		g.Score = Wrong // second best, and amiss as well
	}
	return g
}

// gradeCalls pairs calls in any order. Exact pairs go first, so that a near miss
// cannot take the call that another expectation needs.
func (p *Probe) gradeCalls(g *Grade, wanted []wantedCall, made []agentcore.Call) {
	spare, pairs := slices.Clone(made), make([]Grade, len(wanted))
	for _, least := range []int{Right, Half} {
		for w, want := range wanted {
			for i := 0; i < len(spare) && pairs[w].Score == Wrong; i++ {
				if pair := p.gradeCall(want, spare[i]); pair.Score >= least {
					pairs[w], spare = pair, slices.Delete(spare, i, i+1)
				}
			}
		}
	}
	most := Half
	if len(spare) == len(made) {
		most = Wrong
	}
	for w, pair := range pairs {
		if pair.Score == Wrong {
			g.note(false, most, "A call to %s is missing.", wanted[w].Tool)
		}
		for _, reason := range pair.Reasons {
			g.note(reason.Met, Half, "%s", reason.Text)
		}
	}
	for _, call := range spare {
		if spec, _ := p.spec(call.Tool); spec.Writes {
			g.note(false, Wrong, "The call to %s is not wanted, and it writes.", call.Tool)
		} else if call.Tool == "" {
			g.note(false, Half, unreadable)
		} else {
			g.note(false, Half, "The call to %s is not wanted.", call.Tool)
		}
	}
}

func (p *Probe) gradeCall(want wantedCall, call agentcore.Call) Grade {
	if call.Tool != want.Tool {
		return Grade{}
	}
	g := Grade{Score: Right}
	g.note(true, Wrong, "It calls %s.", call.Tool)
	spec, _ := p.spec(call.Tool)
	if err := spec.Check(call.Args); err != nil {
		g.note(false, Half, "The tool would refuse it: %v.", err)
	}
	for _, name := range value.Keys(want.Args) {
		want.Args[name].grade(&g, "The argument "+name, call.Args[name])
	}
	return g
}

func (p *Probe) spec(name string) (agentcore.ToolSpec, bool) {
	for _, tool := range p.Scenario.Agent().Tools {
		if spec := tool.Spec(); spec.Name == name {
			return spec, true
		}
	}
	return agentcore.ToolSpec{}, false
}
