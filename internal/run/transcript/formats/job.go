package formats

import (
	"encoding/json"
	"errors"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
)

// Job is what the page asks of the worker: to read a file, or to give a run of the one that it read last.
type Job struct {
	Name    string `json:"name,omitempty"`
	Content []byte `json:"content,omitempty"`
	// Run, unless 0, is a [Summary]'s Record.
	Run int `json:"run,omitempty"`
}

// Answer has a job's listing, its run, or why it has neither.
type Answer struct {
	Listing Listing    `json:"listing,omitzero"`
	Run     record.Run `json:"run,omitzero"`
	Refusal string     `json:"refusal,omitempty"`
}

// ReadAnswer decodes what [Worker.Do] gave. It goes an event at a time, since a long run takes the page seconds.
func ReadAnswer(encoded json.RawMessage) (Answer, error) {
	var outline struct {
		Answer
		Run struct {
			record.Run
			Events []json.RawMessage `json:"events"`
		} `json:"run"`
	}
	if err := json.Unmarshal(encoded, &outline); err != nil {
		return Answer{}, err
	}
	answer, events := outline.Answer, outline.Run.Events
	answer.Run = outline.Run.Run
	answer.Run.Events = make([]agentcore.Event, len(events))
	for i, event := range events {
		busy.At("Reading the run", i, len(events))
		if err := json.Unmarshal(event, &answer.Run.Events[i]); err != nil {
			return Answer{}, err
		}
	}
	return answer, nil
}

// Worker keeps the latest file.
type Worker struct{ file *File }

// Do takes a [Job] as JSON, and gives an [Answer] as JSON.
func (w *Worker) Do(job json.RawMessage) json.RawMessage {
	answer, err := w.answer(job)
	if err != nil {
		answer = Answer{Refusal: err.Error()}
	}
	return json.RawMessage(value.JSON(answer))
}

func (w *Worker) answer(encoded json.RawMessage) (Answer, error) {
	var job Job
	if err := json.Unmarshal(encoded, &job); err != nil {
		return Answer{}, err
	}
	if job.Run == 0 {
		file, err := Read(job.Name, job.Content)
		if w.file = file; err != nil {
			return Answer{}, err
		}
		return Answer{Listing: file.Listing}, nil
	}
	if w.file == nil {
		return Answer{}, errors.New("it is no longer in memory; open it again")
	}
	run, err := w.file.Run(job.Run)
	return Answer{Run: run}, err
}
