package eval

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/eval/probe"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// A journal is JSON Lines: a header, then one line for each answer. It only ever
// grows, so a kill can damage no more than its last line. Journals must keep
// opening: add fields freely, and raise the version for any other change.
const journalVersion = 1

// header gives each task's digest and each model's identity, by name.
type header struct {
	Version int               `json:"agentpad_eval_journal"`
	Tasks   map[string]string `json:"tasks"`
	Models  map[string]string `json:"models"`
}

// answer is one of five things: a model's Decision; the Fault that it made in place
// of one; the Summary that it wrote for a cut; a Judge's verdict; or, for the planner or code, which is played again, only its time.
type answer struct {
	Task  string `json:"task"`
	Model string `json:"model"`
	Trial int    `json:"trial"`
	// N counts the trial's answers from 1. A judge's has none.
	N int `json:"n,omitempty"`

	Decision *agentcore.Decision `json:"decision,omitempty"`
	Prose    bool                `json:"prose,omitempty"`
	Fault    string              `json:"fault,omitempty"`
	Judge    string              `json:"judge,omitempty"`
	Score    *int                `json:"score,omitempty"`
	Reason   string              `json:"reason,omitempty"`
	Micros   int64               `json:"micros,omitempty"`
	// Check marks a judge's opinion of a check that cannot tell: 100 if it passes, and 0 if it fails.
	Check string `json:"check,omitempty"`
	// Summary is set for a cut, and is empty if the model gave none, for the Reason.
	Summary *string `json:"summary,omitempty"`
	// Spent is what a fault, a summary or a verdict cost. A decision holds its own.
	Spent *agentcore.Inference `json:"spent,omitempty"`
}

func (s Setup) header() header {
	h := header{journalVersion, map[string]string{}, map[string]string{}}
	for _, task := range s.Tasks {
		h.Tasks[task.Name] = task.digest
	}
	for _, m := range s.Models {
		h.Models[m.Name] = m.Identity()
	}
	return h
}

// withoutRaw drops the raw request and reply, which are most of an answer's bytes.
func withoutRaw(inference agentcore.Inference) *agentcore.Inference {
	inference.Request, inference.Reply = "", ""
	return &inference
}

func (e *Evaluation) record(k Key, a answer) {
	a.Task, a.Model, a.Trial = e.Tasks[k.Task].Name, e.Models[k.Model].Name, k.Trial+1
	if a.Judge == "" {
		a.N = len(e.cell(k).answers) + 1
	}
	e.addAnswer(k, a)
	e.save(a)
}

// addAnswer ignores a repeated answer, and the verdict of a judge other than the current one.
func (e *Evaluation) addAnswer(k Key, a answer) {
	if c := e.cell(k); a.Judge == "" && a.N == len(c.answers)+1 {
		c.answers = append(c.answers, a)
	} else if e.Judge != nil && a.Judge == e.Judge.Identity() {
		c.judgements = append(c.judgements, a)
	}
}

func (e *Evaluation) save(line any) { e.unsaved = append(append(e.unsaved, value.JSON(line)...), '\n') }

// Digest is the same for evaluations that can share a journal.
func (s Setup) Digest() string { return digest([]byte(value.JSON(s.header()))) }

// Unsaved gives what the journal has grown by since the last call.
func (e *Evaluation) Unsaved() (lines []byte) {
	lines, e.unsaved = e.unsaved, nil
	return lines
}

// Resume starts an evaluation with the answers in a journal, whose tasks and models
// must be the same. Trials and judge may differ. It also says how many of the
// journal's bytes are whole lines: drop the rest before adding to it.
//
// If the journal was made with the version 1 built-ins, the evaluation has the tasks of [Setup.Version1].
func Resume(setup Setup, journal []byte) (e *Evaluation, whole int, err error) {
	if e, err = New(setup); err != nil || bytes.HasPrefix(e.unsaved, journal) && len(journal) < len(e.unsaved) {
		return e, 0, err // empty, or killed within its header
	}
	if len(journal) > limits.JournalBytes {
		return nil, 0, fmt.Errorf("a journal can have at most %s bytes", prose.Thousands(limits.JournalBytes))
	}
	first, rest, ended := bytes.Cut(journal, []byte("\n"))
	var h header
	if _ = json.Unmarshal(bytes.TrimPrefix(first, []byte("\ufeff")), &h); h.Version < 1 || !ended {
		return nil, 0, errors.New("it is not the journal of an evaluation")
	} else if h.Version > journalVersion {
		return nil, 0, fmt.Errorf("it has version %d, and this agentpad reads up to %d; use a newer agentpad", h.Version, journalVersion)
	}
	now := setup.header()
	if old := setup.Version1(); !maps.Equal(h.Tasks, now.Tasks) && maps.Equal(h.Tasks, old.header().Tasks) {
		if e, err = New(old); err != nil {
			return nil, 0, err
		}
		now = old.header()
	}
	if err := errors.Join(mismatch("task", "has changed since", h.Tasks, now.Tasks), mismatch("model", "had another endpoint or other settings", h.Models, now.Models)); err != nil {
		return nil, 0, fmt.Errorf("it is the journal of another evaluation: %w", err)
	}
	rest, e.unsaved = rest[:bytes.LastIndexByte(rest, '\n')+1], nil
	return e, len(first) + 1 + len(rest), e.load(rest)
}

func mismatch(kind, differs string, then, now map[string]string) error {
	for _, name := range slices.Concat(value.Keys(now), value.Keys(then)) {
		quoted := prose.Quote(prose.Clip(name, 60))
		switch {
		case then[name] == "":
			return fmt.Errorf("it does not have the %s %s", kind, quoted)
		case now[name] == "":
			return fmt.Errorf("it also has the %s %s", kind, quoted)
		case then[name] != now[name]:
			return fmt.Errorf("the %s %s %s", kind, quoted, differs)
		}
	}
	return nil
}

func (e *Evaluation) load(lines []byte) error {
	tasks, models, number := map[string]int{}, map[string]int{}, 1
	for i, task := range e.Tasks {
		tasks[task.Name] = i + 1
	}
	for i, m := range e.Models {
		models[m.Name] = i + 1
	}
	for line := range bytes.Lines(lines) {
		busy.Check()
		var a answer
		err := json.Unmarshal(line, &a)
		k := Key{tasks[a.Task] - 1, models[a.Model] - 1, a.Trial - 1}
		onScale := a.Score == nil || slices.Contains([]int{probe.Wrong, probe.Half, probe.Right}, *a.Score)
		if number++; err != nil || min(k.Task, k.Model, k.Trial) < 0 || !onScale {
			return fmt.Errorf("line %d is damaged; remove it to ask that question again", number)
		}
		if k.Trial < e.Trials {
			e.addAnswer(k, a)
		}
	}
	return nil
}
