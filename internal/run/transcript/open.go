// Package transcript opens other programs' transcripts as runs, and writes runs as transcripts.
// The package formats reads the files, and record makes events of what they say.
package transcript

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript/formats"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// File is a file of transcripts that has been read.
type File struct{ *formats.File }

// Summary is a run as a list shows it.
type Summary = formats.Summary

// Read reads a whole file. The page has a worker do it, as a [formats.Job]: to call this there would put every format in the engine.
func Read(name string, content []byte) (*File, error) {
	file, err := formats.Read(name, content)
	return &File{file}, err
}

// Open makes one of the file's runs, at its start.
func (f *File) Open(run Summary, today string) (link.Run, error) {
	read, err := f.Run(run.Record)
	if err != nil {
		return link.Run{}, err
	}
	return Open(f.Listing, run.Record, read, today)
}

// Open plays back the run that has this number in a file, and goes to its start. today
// dates any mock tools, unless the record has a date of its own.
func Open(file formats.Listing, number int, run record.Run, today string) (link.Run, error) {
	r := run.Setup
	if _, isDate := dates.Parse(r.Today); !isDate {
		r.Today = ""
	}
	for _, tool := range r.Tools {
		if tool.Mock() != nil {
			r.Today = cmp.Or(r.Today, today)
		}
	}
	name := path.Base(strings.ReplaceAll(file.Name, `\`, "/"))
	name = prose.Clip(cmp.Or(strings.TrimSuffix(name, path.Ext(name)), "transcript"), 60)
	if r.Title = name; file.Records > 1 {
		name, r.Title = fmt.Sprint(name, "-", number), fmt.Sprint(name, ", run ", number)
	}
	text := r.Text()
	scenario, err := scenarios.Load(name+".json", []byte(text))
	if err != nil {
		return link.Run{}, err
	}
	tree := agentcore.NewTree(scenario.Start())
	for i, event := range run.Events {
		busy.At("Opening the run", i, len(run.Events))
		if tree, err = tree.Append(event); err != nil {
			return link.Run{}, err
		}
	}
	tree, err = tree.Rename(tree.Branch().ID, "Recording")
	return link.Run{Session: session.Resume(scenario, tree.Seek(0), nil), Text: text}, err
}

// Label words what a record says about its run, or is empty.
func Label(l imported.Labels) string {
	var parts []string
	add := func(name string, v any) {
		if text := value.Text(v); text != "" {
			parts = append(parts, name+prose.Clip(text, 40))
		}
	}
	add("", l.Model)
	add("task ", l.Task)
	add("trial ", l.Trial)
	if l.Reward != nil {
		add("reward ", *l.Reward)
	}
	return strings.Join(parts, ", ")
}
