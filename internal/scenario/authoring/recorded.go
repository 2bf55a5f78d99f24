package authoring

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// Recorded is a scenario drafted from an imported run.
type Recorded struct {
	Text string
	// Remarks say what was left out or changed, and last how far the planner gets. The text opens with them too.
	Remarks []string
}

// recordedRoom leaves the author some of a file to add to.
const recordedRoom = limits.FileBytes * 7 / 8

// FromRecording drafts a scenario whose tools answer as they did in an imported run. It always loads.
// today is its date, if the transcript has none.
func FromRecording(s *session.Session, today string) (Recorded, error) {
	if !s.Imported() {
		return Recorded{}, errors.New("only an imported run has recorded answers")
	}
	r := &recording{Setup: s.Recording}
	r.gather(s.Tree())
	head := r.head(today)
	r.declare()
	// Long answers are cut first, then the tools that were never called go, and then the latest calls.
	fit := fitting{longest: limits.FileBytes, calls: len(r.calls), spare: true}
	for {
		switch drafted, err := r.draft(head, fit); {
		case err == nil:
			return drafted, nil
		case fit.longest > 1000:
			fit.longest = min(fit.longest/4, 32_000)
		case fit.spare:
			fit.spare = false
		case fit.calls > 0:
			fit.calls = fit.calls * 2 / 3
		default:
			return Recorded{}, fmt.Errorf("this run cannot be made a scenario: %w", err)
		}
	}
}

var errTooLong = errors.New("it is too long for a file")

func (r *recording) draft(head string, fit fitting) (Recorded, error) {
	// Writing YAML is slow, so what plainly cannot fit is not written.
	counted, least := map[string]bool{}, len(head)
	for _, call := range r.calls[:fit.calls] {
		busy.Check()
		args := value.JSON(call.Args)
		if counted[call.Tool+args] {
			continue
		}
		counted[call.Tool+args] = true
		reply, _ := imported.Shortened(call.Reply, fit.longest)
		if least += len(args) + len(value.JSON(reply)); least > recordedRoom {
			return Recorded{}, errTooLong
		}
	}
	tools, cuts := r.written(fit)
	body := head + blockPair(pair{"tools", tools}, 0) + "\n"
	if len(body) > recordedRoom {
		return Recorded{}, errTooLong
	}
	scenario, err := scenarios.Load(draftName, []byte(body))
	if err != nil {
		return Recorded{}, err
	}
	remarks := slices.Concat(r.remarks, cuts, []string{plannerReach(scenario)})
	return Recorded{recordedComment(remarks) + body, remarks}, nil
}

// recording is what a draft takes from an imported run.
type recording struct {
	*imported.Setup
	calls   []agentcore.Exchange
	said    []string
	tools   []*recordedTool
	remarks []string
}

func (r *recording) remark(format string, args ...any) {
	r.remarks = append(r.remarks, fmt.Sprintf(format, args...))
}

func (r *recording) leftOut(n int, noun, why string) {
	if n > 0 {
		r.remark("Left out: %s %s.", prose.Count(n, noun), why)
	}
}

// gather reads the branch that has most of the recording. The first is the one that was imported, unless it has been deleted.
func (r *recording) gather(tree agentcore.Tree) {
	var cycles []*agentcore.Cycle
	for _, branch := range tree.Branches() {
		recorded := slices.DeleteFunc(slices.Collect(branch.Tip.State.Trajectory.Cycles()), func(c *agentcore.Cycle) bool { return c.Decision.Driver != imported.Driver })
		if len(recorded) > len(cycles) {
			cycles = recorded
		}
	}
	var delegated, unanswered, refused int
	for _, cycle := range cycles {
		if cycle.Agent != "" {
			delegated++
			continue
		}
		for _, m := range cycle.Heard {
			if m.From == "user" && strings.TrimSpace(m.Text) != "" {
				r.said = append(r.said, m.Text)
			}
		}
		refused += len(cycle.Decision.Refused)
		for i, reply := range cycle.Replies {
			if reply.Error != nil && reply.Error.Code == imported.CodeUnanswered {
				unanswered++
			} else {
				r.calls = append(r.calls, agentcore.Exchange{Call: cycle.Decision.Calls[i], Reply: reply})
			}
		}
	}
	r.leftOut(delegated, "cycle", "of sub-agents. A call that handed work over gives the recorded report")
	r.leftOut(unanswered, "call", "with no result in the transcript")
	r.leftOut(refused, "call", "that could not be read, or was refused")
}

// head is all but the tools.
func (r *recording) head(today string) string {
	day, _, _ := strings.Cut(r.Totals.Started, "T")
	if _, isDate := dates.Parse(day); !isDate {
		day = today
	}
	request, instructions := valid.Tidy(r.Request), valid.Tidy(r.Instructions)
	if valid.Line(request) != nil {
		instructions = valid.Tidy(instructions + "\n\nThe user's request, in full:\n\n" + request)
		request = prose.Clip(request, limits.LineLength)
		r.remark("The request is cut to %s characters. The whole of it ends the instructions.", prose.Thousands(limits.LineLength))
	}
	if len(instructions) > limits.PromptBytes {
		instructions = strings.ToValidUTF8(instructions[:limits.PromptBytes], "")
		r.remark("The instructions are cut to %s bytes.", prose.Thousands(limits.PromptBytes))
	}
	var user []any
	long := 0
	for _, text := range r.said[:min(len(r.said), limits.Items)] {
		if user = append(user, prose.Clip(text, limits.LineLength)); valid.Line(prose.OneLine(text)) != nil {
			long++
		}
	}
	if long > 0 {
		r.remark("Cut short: %s from the user.", prose.Count(long, "long message"))
	}
	r.leftOut(len(r.said)-len(user), "message", "from the user, past the first "+fmt.Sprint(limits.Items))
	// The recorded agent had neither guard, and a repeat may be answered differently.
	rules := mapping{{"cycle_limit", float64(r.Start().Rules.CycleLimit)}, {"loop_guard", false}, {"check_trajectory", false}}
	var out strings.Builder
	for _, p := range (mapping{
		{"version", 2.0}, {"title", r.Title}, {"today", cmp.Or(r.Today, day)}, {"request", asLines(request)},
		{"instructions", asLines(instructions)}, {"rules", rules}, {"user", user},
	}) {
		if list, isList := p.value.([]any); p.value != "" && (!isList || len(list) > 0) {
			out.WriteString(blockPair(p, 0) + "\n")
		}
	}
	return out.String()
}

// plannerReach plays the draft, and says what came of it.
func plannerReach(scenario *scenarios.Scenario) string {
	const mostCycles = 20
	s := session.New(scenario)
	var answered, missed int
	for cycle := range s.Play(s.At(), mostCycles).State.Trajectory.Cycles() {
		for _, reply := range cycle.Replies {
			if reply.Error != nil && (reply.Error.Code == imported.CodeNotRecorded || reply.Error.Code == agentcore.CodeInvalidArguments) {
				missed++
			} else {
				answered++
			}
		}
	}
	made := "made no call"
	if answered+missed > 0 {
		made = fmt.Sprintf("made %s, and the recording answers %d", prose.Count(answered+missed, "call"), answered)
	}
	return "The rule-based planner is not the recorded agent: tried on this draft, it " + made + ". To try an edit, let a live model or your own code drive, or take over."
}

func recordedComment(remarks []string) string {
	const width = 74 // what the editor shows beside its dry run
	var out strings.Builder
	for _, text := range append([]string{
		"Drafted from a transcript. A call gets the answer that it got there, in order if it was repeated. Any other call fails with not_recorded. " +
			"There is no world, so a write changes no later answer.",
		"Which tools write is a guess from their names. There are no checks yet.",
	}, remarks...) {
		line := "#"
		for _, word := range strings.Fields(text) {
			if len(line)+len(word) >= width {
				out.WriteString(line + "\n")
				line = "#  "
			}
			line += " " + word
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}
