package playground

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/transcript"
	"github.com/agentpad/agentpad/internal/run/transcript/formats"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// importDialog lists the runs of a file of transcripts. The worker reads the file, and keeps it.
type importDialog struct {
	formats.Listing
	job *models.Job
	// skipped is how many runs come before those on show.
	skipped int
}

func (s *Screen) importHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "import-open", Handle: func(msg ui.Msg) error { return s.openImported(ui.Number(msg.Arg)) }},
		{Name: "import-list", Handle: s.listImported},
	}
}

// Import starts to read a file of transcripts. It then opens the run or, if there are several, lists them.
func (s *Screen) Import(name string, content []byte) error {
	if len(content) > limits.TranscriptBytes {
		return formats.ErrTooLarge
	}
	list := &importDialog{Listing: formats.Listing{Name: name}}
	s.imports = list
	return s.askWorker(formats.Job{Name: name, Content: content}, func(answer formats.Answer) error {
		if list.Listing = answer.Listing; len(list.Runs) == 1 && len(list.Skipped) == 0 {
			return s.openImported(0)
		}
		return nil
	})
}

// askWorker shows the dialog while a job runs. Closing it cancels the job.
func (s *Screen) askWorker(job formats.Job, use func(formats.Answer) error) error {
	list := s.imports
	err := s.host.Open(list, nil)
	list.job = s.env.Models.Start(model.Job{Transcript: json.RawMessage(value.JSON(job))}, func(news model.News) {
		err := busy.Try(func() error {
			if err := news.Err(); err != nil {
				return err
			}
			answer, err := formats.ReadAnswer(news.Transcript)
			if err != nil {
				return err
			} else if answer.Refusal != "" {
				return errors.New(answer.Refusal)
			}
			return use(answer)
		})
		if err != nil {
			s.host.Close()
			s.host.Complain(ui.CannotOpen(list.Name, err))
		}
	})
	return err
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
	list := s.imports
	if list == nil || i < 0 || i >= len(list.Runs) {
		return errors.New("the file has no such run")
	}
	number := list.Runs[i].Record
	return s.askWorker(formats.Job{Run: number}, func(answer formats.Answer) error {
		run, err := transcript.Open(list.Listing, number, answer.Run, time.Now().Format(time.DateOnly))
		if err == nil {
			s.Receive(run)
		}
		return err
	})
}

func (*importDialog) Topic() ui.Topic { return ui.AboutImporting }

func (l *importDialog) Title() string { return prose.Clip(l.Name, 60) }

func (l *importDialog) Body(ui.Form) templ.Component { return importedBody(l) }

func (l *importDialog) Stop() { l.job.Cancel() }
