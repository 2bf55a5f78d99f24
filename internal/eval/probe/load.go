package probe

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// formatVersion is the newest format. Version 1 is graded by its rubric alone, and
// there a built-in scenario's name means its version 1 text.
const formatVersion = 2

// file is a probe as it is written.
type file struct {
	Version  int          `yaml:"version"`
	Title    string       `yaml:"title"`
	Skill    string       `yaml:"skill"`
	Context  moment       `yaml:"context"`
	Input    string       `yaml:"input"`
	Expected string       `yaml:"expected"`
	Accept   []rubric     `yaml:"accept"`
	Never    []wantedCall `yaml:"never"`
	May      allowed      `yaml:"may"`
	Samples  []sample     `yaml:"samples"`
}

// allowed is what an answer may do though nobody asked: plan writes with some tools, and change some notes.
type allowed struct {
	Plan   []string `yaml:"plan"`
	Change []string `yaml:"change"`
}

type sample struct {
	Score     int    `yaml:"score"`
	Reasoning string `yaml:"reasoning"`
	Move      string `yaml:"move"`
	Say       string `yaml:"say"`
	Outcome   string `yaml:"outcome"`
	Calls     []struct {
		Tool string           `yaml:"tool,short"`
		Args agentcore.Object `yaml:"args"`
	} `yaml:"calls"`
	Pad agentcore.Pad `yaml:"pad"`
}

type loader struct {
	*yamldoc.Document
	*Probe
}

func at(path string, key any) string { return fmt.Sprint(path, ".", key) }

// Load reads a probe from YAML and plays its context. The error lists the
// mistakes, each on a line that starts with filename, line and column.
func Load(filename string, text []byte) (*Probe, error) {
	var f file
	doc, err := yamldoc.Decode(filename, text, &f)
	if err != nil {
		return nil, err
	}
	if f.Version > formatVersion {
		return nil, fmt.Errorf("%s: this probe has version %d, and this agentpad reads up to %d; use a newer agentpad", filename, f.Version, formatVersion)
	}
	base := path.Base(strings.ReplaceAll(filename, `\`, "/"))
	name := strings.TrimSuffix(base, path.Ext(base))
	l := loader{doc, &Probe{
		Entry: Entry{name, cmp.Or(f.Title, name), f.Skill}, Input: f.Input, Expected: f.Expected,
		accept: f.Accept, never: f.Never, may: f.May, version: f.Version,
	}}
	l.situation = busy.OnceValue(func() *situation { return newSituation(l.Probe) })
	l.require(f.Version > 0, "version", fmt.Sprintf(`a probe needs "version: %d"`, formatVersion))
	l.require(f.Input != "", "input", "a probe needs an input: the question that it asks")
	l.require(f.Expected != "", "expected", "a probe needs expected: a sentence that says what a good answer does")
	l.require(slices.ContainsFunc(f.Accept, func(r rubric) bool { return r.Score != Half }), "accept", "a probe needs an answer under accept that can score 100")
	l.oneOf("skill", "skill", f.Skill, Skills())
	l.freeze(f.Context, f.Version)
	for i, r := range f.Accept {
		l.rubric(at("accept", i), r)
	}
	l.calls("never", f.Never)
	l.allowed(f.May)
	sound := l.Err() == nil
	for i, s := range f.Samples {
		l.sample(at("samples", i), s, sound)
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return l.Probe, nil
}

func (l loader) require(holds bool, path, message string) {
	if !holds {
		l.Fail(path, "%s", message)
	}
}

func (l loader) oneOf(path, what, given string, known []string) bool {
	found := slices.Contains(known, given)
	if !found {
		l.Fail(path, "there is no %s %q; %s", what, prose.Clip(given, 60), prose.Suggest(given, known))
	}
	return found
}

var moves = []string{"plan", "call", "ask", "tell", "finish", "stuck"}

func (l loader) rubric(path string, r rubric) {
	l.require(!l.Has(at(path, "score")) || r.Score == Half || r.Score == Right, at(path, "score"), "an acceptable answer scores 50 or 100")
	l.require((len(r.Move) == 0) != (len(r.Calls) == 0), path, "an acceptable answer needs either move or calls")
	for _, move := range r.Move {
		l.oneOf(at(path, "move"), "move", move, moves)
		l.require(move != string(agentcore.MoveCall), at(path, "move"), "name the calls in place of this move")
	}
	for _, ending := range r.Outcome {
		l.oneOf(at(path, "outcome"), "outcome", ending, endings)
	}
	l.needsVersion2(at(path, "outcome"))
	l.calls(at(path, "calls"), r.Calls)
}

func (l loader) needsVersion2(path string) {
	l.require(l.version != 1 || !l.Has(path), path, `this needs "version: 2"`)
}

func (l loader) allowed(may allowed) {
	if l.needsVersion2("may"); l.Scenario == nil {
		return
	}
	var tools, keys []string
	for _, spec := range l.Context().Tools {
		tools = append(tools, spec.Name)
	}
	for _, note := range l.turn.Pad.Notes {
		if key, _, isFact := agentcore.Fact(note); isFact {
			keys = append(keys, key)
		}
	}
	for _, tool := range may.Plan {
		l.oneOf("may.plan", "tool", tool, tools)
	}
	for _, key := range may.Change {
		l.oneOf("may.change", "note", key, keys)
	}
}

func (l loader) calls(path string, calls []wantedCall) {
	for i, call := range calls {
		if l.Scenario == nil {
			return
		}
		path := at(path, i)
		if !l.oneOf(at(path, "tool"), "tool", call.Tool, valid.ToolNames(l.Scenario.Agent().Tools)) {
			continue
		}
		spec, known := l.spec(call.Tool)
		l.require(known, path, "name one tool, not a family")
		l.needsVersion2(at(path, "gives"))
		var names []string
		for _, param := range spec.Params {
			names = append(names, param.Name)
		}
		l.where(at(path, "where"), call.Where, names)
		for _, name := range value.Keys(call.Args) {
			arg, path := call.Args[name], at(at(path, "args"), name)
			l.oneOf(path, "argument", name, names)
			l.require(arg.Absent != (arg.Is != "" || len(arg.Holds)+len(arg.Lacks) > 0), path, "give a value, holds or lacks; or else absent")
		}
	}
}

func (l loader) where(path string, w condition.Where, args []string) {
	l.needsVersion2(path)
	reader := condition.Reader{
		Report: func(f condition.Finding) {
			if f.Kind != condition.Doubtful {
				l.FailIn(f.Path, f.Text, f.Offset, "%s", f.Message)
			}
		},
		Refers: func(place condition.Place, name string) {
			l.oneOf(place.Path, "value", name, []string{condition.Today})
		},
	}
	for _, test := range reader.Read(path, w).Tests() {
		name, _, _ := strings.Cut(test.Field, ".")
		l.oneOf(test.Place.Path, "argument", name, args)
	}
}

// sample loads a sample answer. If the rest of the probe is sound, it also checks that
// the sample earns the score that it claims.
func (l loader) sample(path string, s sample, sound bool) {
	d := agentcore.Decision{Driver: "sample", Reasoning: s.Reasoning, Move: agentcore.Move(cmp.Or(s.Move, "call")), Say: s.Say, Pad: l.turn.Pad}
	if s.Outcome != "" && l.oneOf(at(path, "outcome"), "outcome", s.Outcome, endings) {
		d.Ending = agentcore.Ending(s.Outcome)
	}
	for _, call := range s.Calls {
		d.Calls = append(d.Calls, agentcore.Call{Tool: call.Tool, Args: call.Args})
	}
	l.oneOf(at(path, "move"), "move", string(d.Move), moves)
	l.require((d.Move == agentcore.MoveCall) == (len(d.Calls) > 0), path, "a sample needs either move or calls")
	d.Pad.CurrentStep, d.Pad.Progress = cmp.Or(s.Pad.CurrentStep, d.Pad.CurrentStep), cmp.Or(s.Pad.Progress, d.Pad.Progress)
	if l.Has(at(path, "pad.remaining_goals")) {
		d.Pad.Goals = s.Pad.Goals
	}
	if l.Has(at(path, "pad.notes")) {
		d.Pad.Notes = s.Pad.Notes
	}
	l.Samples = append(l.Samples, Sample{s.Score, d})
	if !sound {
		return
	}
	if grade := l.Grade(d); grade.Score != s.Score {
		l.Fail(at(path, "score"), "this sample scores %d, not %d. %s", grade.Score, s.Score, strings.Join(grade.Misses(), " "))
	}
}
