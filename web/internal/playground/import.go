package playground

import (
	"errors"
	"time"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/run/transcript"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// importDialog lists the runs of a file of transcripts.
type importDialog struct {
	*transcript.File
	reading bool
	// skipped is how many runs come before those on show.
	skipped int
}

// importSlice is how many bytes are read between two drawings of the page.
const importSlice = 1 << 18

func (s *Screen) importHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "import-more", Automatic: true, Handle: s.importMore},
		{Name: "import-open", Handle: func(msg ui.Msg) error { return s.openImported(ui.Number(msg.Arg)) }},
		{Name: "import-list", Handle: s.listImported},
	}
}

// Import starts to read a file of transcripts, and lists its runs.
func (s *Screen) Import(name string, content []byte) error {
	file, err := transcript.Begin(name, content)
	if err != nil {
		return err
	}
	s.imports = &importDialog{File: file, reading: true}
	s.host.After(0, "import-more")
	return s.host.Open(s.imports, nil)
}

func (s *Screen) importMore(ui.Msg) (err error) {
	list := s.imports
	if list == nil || !list.reading {
		return nil
	}
	switch list.reading, err = list.Advance(importSlice); {
	case err != nil:
		s.imports = nil
		s.host.Close()
		return ui.CannotOpen(list.Name, err)
	case list.reading:
		s.host.After(0, "import-more")
	case len(list.Runs) == 1 && len(list.Skipped) == 0:
		return s.openImported(0)
	}
	return nil
}

// listImported shows the list from the run in Arg on.
func (s *Screen) listImported(msg ui.Msg) error {
	if s.imports == nil {
		return errors.New("drop a file of transcripts on the page first")
	}
	s.imports.skipped = max(0, min(ui.Number(msg.Arg), len(s.imports.Runs)))
	return s.host.Open(s.imports, nil)
}

func (s *Screen) openImported(i int) error {
	if s.imports == nil || i < 0 || i >= len(s.imports.Runs) {
		return errors.New("the file has no such run")
	}
	run, err := s.imports.Open(s.imports.Runs[i], time.Now().Format(time.DateOnly))
	if err == nil {
		s.Receive(run)
	}
	return err
}

func (l *importDialog) Title() string { return prose.Clip(l.Name, 60) }

func (l *importDialog) Body(ui.Form) templ.Component { return importedBody(l) }
