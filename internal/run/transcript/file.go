// Package transcript reads OpenAI chat messages as runs, and writes runs as them.
//
// Nothing is made up on the way in: an imported cycle has the reasoning, words,
// calls and results that the file gives, and an empty pad. docs/transcripts.md
// lists the shapes and what becomes of each oddity.
package transcript

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/eval/passk"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// File is a file of transcripts, as far as it has been read.
type File struct {
	Name    string
	Runs    []Summary
	Skipped []Skip

	waiting []piece
	records int
	// bareMessages is the whole file, if it is the messages of one run.
	bareMessages []piece
}

// Summary is a run as a list shows it. [File.Open] gives the run itself.
type Summary struct {
	// Record is its place in the file, from 1.
	Record int
	imported.Labels
	Request       string
	Cycles, Calls int
	Remarks       []string

	source piece
}

// Skip is a record that could not be read.
type Skip struct {
	Record int    `json:"record"`
	Line   int    `json:"line"`
	Cause  string `json:"cause"`
}

func (s Skip) String() string {
	return fmt.Sprintf("record %d, on line %d: %s", s.Record, s.Line, s.Cause)
}

const shapes = `a transcript is a JSON list of messages that each have a "role", or records with such a list under "messages" or "traj"`

// messageKeys are where a record keeps its messages.
var messageKeys = []string{"messages", "traj"}

// Is reports whether a file is meant as a transcript, even a broken one, and not
// as a scenario or a saved run. It looks only at the beginning.
func Is(content []byte) bool {
	text, _ := toUTF8(content[:min(len(content), limits.FileBytes)])
	return slices.ContainsFunc(firstPieces(split(text)), func(p piece) bool {
		_, has := p.field(append(messageKeys, "role")...)
		return has || p.opens('[') && slices.ContainsFunc(firstPieces(p.inside()), func(item piece) bool { return item.opens('{') || item.opens('[') })
	})
}

// firstPieces are enough to recognise a file's shape, even if the first is broken.
func firstPieces(pieces []piece) []piece { return pieces[:min(len(pieces), 3)] }

// toUTF8 gives a file as UTF-8, with no byte-order mark or Markdown fence.
func toUTF8(content []byte) ([]byte, error) {
	if !utf8.Valid(content) || bytes.IndexByte(content, 0) >= 0 {
		text, err := yamldoc.Unicode(content)
		if err != nil {
			return nil, err
		}
		content = []byte(text)
	}
	content = bytes.TrimRight(bytes.TrimLeft(content, "\ufeff"), spacing+"\x1a")
	if newlines(content) == 0 && bytes.IndexByte(content, '\r') >= 0 {
		content = bytes.ReplaceAll(content, []byte("\r"), []byte("\n"))
	}
	if fence := []byte("```"); bytes.HasPrefix(bytes.TrimLeft(content, spacing), fence) {
		content = bytes.TrimLeft(bytes.TrimSuffix(content, fence), spacing)
		content = bytes.TrimLeft(content, "`jsonl")
	}
	return content, nil
}

// Begin finds a file's records. [File.Advance] then reads them.
func Begin(name string, content []byte) (*File, error) {
	if len(content) > limits.TranscriptBytes {
		return nil, fmt.Errorf("a transcript can have at most %s bytes; split it into several files", prose.Thousands(limits.TranscriptBytes))
	}
	text, err := toUTF8(content)
	if err != nil {
		return nil, err
	}
	pieces := split(text)
	if len(pieces) == 1 && pieces[0].opens('[') {
		list := pieces[0]
		if pieces = list.inside(); errors.Is(list.fault, errCut) && (len(pieces) == 0 || pieces[len(pieces)-1].fault == nil) {
			pieces = append(pieces, piece{list.text, list.line + newlines(list.text), errCut})
		}
	}
	f := &File{Name: name, waiting: pieces}
	switch {
	case len(pieces) == 0:
		return nil, errors.New("it is empty; " + shapes)
	case slices.ContainsFunc(firstPieces(pieces), isMessage):
		f.bareMessages, f.waiting = pieces, pieces[:1]
	case len(pieces) > limits.TranscriptRuns:
		return nil, fmt.Errorf("a file can have at most %s runs; split it into several", prose.Thousands(limits.TranscriptRuns))
	}
	return f, nil
}

func isMessage(p piece) bool {
	key, has := p.field(append(messageKeys, "role")...)
	return has && key.opens('"') && len(key.text) <= limits.NameLength
}

// Advance reads about this many bytes of records, and reports whether any are
// left. It fails if the file turns out to have no run.
func (f *File) Advance(size int) (more bool, err error) {
	for ; size > 0 && len(f.waiting) > 0; f.waiting = f.waiting[1:] {
		p := f.waiting[0]
		f.records, size = f.records+1, size-len(p.text)
		r, err := f.record(p)
		if err != nil {
			f.Skipped = append(f.Skipped, Skip{f.records, p.line, err.Error()})
			continue
		}
		f.Runs = append(f.Runs, Summary{
			Record: f.records, Labels: r.Labels, Request: prose.Clip(r.Request[:min(len(r.Request), 1000)], 200),
			Cycles: len(r.turns), Calls: r.calls, Remarks: r.Remarks, source: p,
		})
	}
	switch {
	case len(f.waiting) > 0 || len(f.Runs) > 0:
		return len(f.waiting) > 0, nil
	case f.records == 1:
		return false, errors.New(f.Skipped[0].Cause)
	}
	return false, fmt.Errorf("none of its %s can be read; %s", prose.Count(f.records, "record"), f.Skipped[0])
}

// Progress counts the records that have been read, and all of them.
func (f *File) Progress() (read, all int) { return f.records, f.records + len(f.waiting) }

// Read reads a whole file.
func Read(name string, content []byte) (*File, error) {
	f, err := Begin(name, content)
	if err == nil {
		_, err = f.Advance(math.MaxInt)
	}
	return f, err
}

// PassK is pass^1, pass^2 and so on over the runs that have a task and a reward,
// with how many tasks and runs those are.
func (f *File) PassK() (curve []float64, tasks, runs int) {
	var counts []passk.Task
	index := map[string]int{}
	for _, run := range f.Runs {
		if run.Task == nil || run.Reward == nil {
			continue
		}
		i, known := index[value.Text(run.Task)]
		if !known {
			i, counts = len(counts), append(counts, passk.Task{})
			index[value.Text(run.Task)] = i
		}
		if runs, counts[i].Trials = runs+1, counts[i].Trials+1; run.Rewarded() {
			counts[i].Passes++
		}
	}
	return passk.Curve(counts), len(counts), runs
}

// Score words pass^k, or is empty if the records do not give it.
func (f *File) Score() string {
	const mostShown = 8
	curve, tasks, runs := f.PassK()
	if len(curve) == 0 {
		return ""
	}
	text := "Over " + prose.Count(runs, "run") + " of " + prose.Count(tasks, "task") + ":"
	for k, chance := range curve[:min(len(curve), mostShown)] {
		text += fmt.Sprintf(" pass^%d %.3f,", k+1, chance)
	}
	return text[:len(text)-1] + "."
}
