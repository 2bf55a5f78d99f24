package web

import (
	"fmt"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/recordings"
	"github.com/agentpad/agentpad/internal/run/session"
)

// recordedPrefix marks a recorded run among the header's scenarios.
const recordedPrefix = "recorded/"

func recordedChoices() (choices []choice) {
	for _, entry := range recordings.List() {
		choices = append(choices, choice{recordedPrefix + entry.Name, "Recorded: " + entry.Title})
	}
	return choices
}

// openRecorded shows a real model's run, just before the model takes over.
func (a *App) openRecorded(name string) error {
	run, err := recordings.Open(name)
	if err != nil {
		return err
	}
	first := recordings.Handover(run)
	run.Seek(session.Moment(run.Tip(), first, agentcore.Sees).Depth)
	run.Back()
	a.receive(run)
	a.notice.text = fmt.Sprintf("A real model decides from cycle %d on. Press Step to replay it. After an edit, the planner goes on in its place.", first)
	return nil
}
