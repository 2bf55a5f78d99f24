package web

import (
	"fmt"
	"path"
	"strings"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/transcript"
	"github.com/agentpad/agentpad/internal/text/prose"
)

const mostFileBytes = max(limits.RunBytes, limits.TranscriptBytes)

var fileHandlers = map[string]handler{
	"save-file": func(a *App, _ message) error {
		saved, err := codec.Save(a.offered())
		if err == nil {
			a.download(a.Name+codec.Extension, string(saved))
		}
		return err
	},
	"save-markdown": func(a *App, _ message) error {
		a.download(a.Name+".md", report.Markdown(a.Session))
		return nil
	},
	// Arg is the name of a file that was picked or dropped.
	"open-file": func(a *App, m message) error {
		if err := a.openFile(m.Arg, m.Bytes); err != nil {
			return cannotOpen(m.Arg, err)
		}
		return nil
	},
	"open-pasted": func(a *App, _ message) error { return a.receiveOwn(codec.Decode(a.modal.form["pasted"])) },
}

func cannotOpen(name string, cause error) error {
	return fmt.Errorf("cannot open %s: %w", prose.Quote(prose.Clip(name, 60)), cause)
}

// openFile lists transcripts, sends a scenario or a probe to the editor, and anything else to the codec.
func (a *App) openFile(name string, content []byte) error {
	if decoded, _ := yamldoc.Text(content[:min(len(content), limits.HandInBytes+1)]); !codec.IsSaved(content) && (classroom.IsProgress(decoded) || classroom.IsClass(decoded)) {
		return a.openCourseFile(decoded)
	}
	extension := strings.ToLower(path.Ext(name))
	if extension == ".jsonl" || transcript.Is(content) {
		return a.importFile(name, content)
	}
	switch extension {
	case ".yaml", ".yml":
		return a.openDraftFile(name, content)
	case ".json":
		if !codec.IsSaved(content) {
			return a.openDraftFile(name, content)
		}
	}
	return a.receiveOwn(codec.Read(content))
}

func (a *App) download(name, content string) {
	a.effects = append(a.effects, effect{Type: "download", Name: name, Value: content})
}

// receiveOwn shows a run that did not come by the address bar, so the browser
// has not yet made an entry for it in its history.
func (a *App) receiveOwn(opened codec.Run, err error) error {
	if err == nil {
		a.turnPage()
		a.receive(opened)
	}
	return err
}
