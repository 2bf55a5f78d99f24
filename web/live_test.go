package web

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/reply"
	"github.com/agentpad/agentpad/internal/run/session"
)

// modelTab is a page with a stand-in for the worker and for storage.
type modelTab struct {
	*browser
	jobs map[string]model.Job
	// everything is all that has left the engine for anywhere but the worker.
	everything strings.Builder
}

const secret = "sk-typed-in-the-page"

func modelPage(t *testing.T, fragment string, stored map[string]string) *modelTab {
	m := &modelTab{browser: &browser{TB: t, panes: map[string]string{}, stored: stored, timers: map[string]bool{}}, jobs: map[string]model.Job{}}
	m.watch = func(e effect) {
		var job model.Job
		switch {
		case e.Type != "model":
			m.everything.WriteString(e.Value)
		case json.Unmarshal([]byte(e.Value), &job) == nil:
			m.jobs[e.Arg] = job
		default:
			delete(m.jobs, e.Arg)
		}
	}
	m.tell("start", fragment)
	return m
}

func (m *modelTab) connect(settings ...string) {
	m.tell("connect")
	for pair := range slices.Chunk(append([]string{"base_url", "http://127.0.0.1:9/v1", "key", secret, "model", "tiny"}, settings...), 2) {
		m.tell("connect-field", pair...)
	}
	m.tell("submit")
}

func connected(t *testing.T, fragment string, settings ...string) *modelTab {
	m := modelPage(t, fragment, map[string]string{})
	m.connect(settings...)
	return m
}

// hear answers the oldest job, and returns it.
func (m *modelTab) hear(news model.News) model.Job {
	m.Helper()
	if len(m.jobs) == 0 {
		m.Fatal("no model is being asked")
	}
	id := slices.MinFunc(value.Keys(m.jobs), func(a, b string) int { return number(a) - number(b) })
	job := m.jobs[id]
	if news.Progress == nil {
		delete(m.jobs, id)
	}
	m.tell("model-news", id, value.JSON(news))
	return job
}

func calling(name, arguments string) model.News {
	return model.News{Reply: model.Reply{
		Calls:     []reply.Call{{Name: name, Arguments: arguments}},
		Inference: agentcore.Inference{Model: "tiny", Millis: 1200, Usage: &agentcore.Usage{Input: 900, Output: 30}, Request: `{"sent":1}`, Reply: "data: back"},
	}}
}

func TestALiveCycleStreamsAndShowsWhatItTook(t *testing.T) {
	m := connected(t, "#scenario=flights")
	m.tell("step")
	m.hear(model.News{Progress: &model.Progress{Text: "<b>so far"}})
	m.shows("live", "asking tiny", "<b>so far", "Stop")
	if job := m.hear(calling("calendar_add_days", `{"days": 1}`)); job.Key != secret {
		t.Error("the job has no key")
	}
	m.shows("stage", "tiny", "2025-05-29", "Duration 1.2 s", "Input tokens 900", "Cost unknown")
	m.shows("pad", "is up to the model")
	m.tell("pad-input", "line-note-0", "city = Lisbon")
	m.tell("step")
	if job := m.hear(calling("finish", "{}")); !strings.Contains(value.JSON(job.Request), "city = Lisbon") {
		t.Error("the edit did not reach the model")
	}
	m.shows("live", "2 model cycles", "tokens in 1,800, out 60")
	m.tell("raw", "cycle/1")
	m.shows("dialog", "data: back")
	for _, message := range []string{"close", "share", "save-file", "save-messages", "save-markdown", "keep"} {
		m.tell(message)
	}
	if strings.Contains(m.everything.String()+fmt.Sprint(m.panes), secret) {
		t.Error("the key left the engine")
	}
	opened := modelPage(t, "#"+m.fragment, m.stored)
	opened.tell("back")
	opened.tell("step")
	if opened.shows("stage", "tiny", "Input tokens 900"); len(opened.jobs) > 0 || opened.live != nil {
		t.Error("a link called a model")
	}
}

func TestAFailureOrAStopLosesNothing(t *testing.T) {
	m := connected(t, "#scenario=flights")
	m.tell("play")
	m.hear(model.News{Failure: model.Fail(model.Busy, "Later.", "Busy.")})
	m.shows("live", "Busy. Later.", "Try again")
	for _, interruption := range [][]string{{"stop"}, {"pad-input", "line-note-0", "x"}, {"driver", "planner"}} {
		m.tell("pad-cancel")
		m.tell("ask")
		if m.tell(interruption[0], interruption[1:]...); len(m.jobs) > 0 || m.At().Depth > 0 || m.player.playing {
			t.Fatal(interruption, "did not abort")
		}
	}
	m.tell("model-news", "2", value.JSON(calling("finish", "{}")))
	m.tell("step")
	m.shows("stage", "Cycle 1 rule-based planner")
}

func TestRunGoesOnToTheTokenCap(t *testing.T) {
	m := connected(t, "#scenario=flights", "token_cap", "1500")
	m.tell("play")
	for _, days := range []string{"1", "2"} {
		m.hear(calling("calendar_add_days", `{"days": `+days+"}"))
		m.wait()
	}
	m.shows("live", "has used 1,860 tokens, and its cap is 1,500")
}

func TestAKeyIsKeptOnlyOnRequestAndForItsOwnEndpoint(t *testing.T) {
	for remember, want := range map[string]string{"false": "", "true": secret} {
		first := connected(t, "#scenario=flights", "remember", remember)
		m := modelPage(t, "#scenario=flights", first.stored)
		m.tell("driver", m.models.Endpoints[0].Digest())
		m.tell("step")
		if got := m.hear(calling("finish", "{}")).Key; got != want {
			t.Errorf("remember %s: the key is %q", remember, got)
		}
		m.connect("base_url", "http://127.0.0.2:9/v1")
		m.tell("reset")
		m.tell("step")
		if got := m.hear(calling("finish", "{}")).Key; got != "" {
			t.Errorf("another endpoint got %q", got)
		}
	}
}

func TestStoredModelsAndEvaluationsOfVersionOneOpen(t *testing.T) {
	m := modelPage(t, "#evaluate", map[string]string{
		modelsKey:     `{"version":1,"endpoints":[{"base_url":"http://127.0.0.1:9/v1","model":"kept","text_mode":true}],"token_cap":5,"keys":{"http://127.0.0.1:9/v1":"k"}}`,
		evaluationKey: `{"version":1,"form":{"trials":"7"},"started":{"planner":"true","tasks":"stopping","trials":"2","concurrency":"1"},"journal":""}`,
	})
	m.wait()
	if m.shows("evaluate", "kept", "2 trials of each", "Go on"); m.models.tokenCap() != 5 || len(m.models.keys) != 1 {
		t.Error(m.models)
	}
}

func TestWhatANewerReleaseStoredIsLeftAlone(t *testing.T) {
	stored := map[string]string{modelsKey: `{"version":2}`, evaluationKey: `{"version":2}`}
	m := modelPage(t, "#evaluate", maps.Clone(stored))
	m.connect()
	m.tell("evaluation-field", "tasks", "which-email")
	m.tell("evaluation-start")
	if m.settle(); !maps.Equal(m.stored, stored) {
		t.Error(m.stored)
	}
}

func TestAPastedReplyActsAndIsGraded(t *testing.T) {
	b := browse(t, "#scenario=flights")
	b.tell("driver", session.Person)
	b.tell("turn-field", pastedAnswer, "Reasoning: Dates first.\nResponse: calendar.add_days(days=1)")
	b.tell("decide", pastedAnswer)
	b.shows("stage", "Dates first.", "2025-05-29")
	b.tell("probe", "which-email")
	for reply, want := range map[string]string{`email.read_email(email_id="em_4")`: "100 right", "I would open the newest one.": "Not graded"} {
		b.tell("probe-by", pastedAnswer)
		b.tell("probe-field", pastedAnswer, reply)
		b.tell("probe-paste")
		b.shows("probes", want)
	}
}

func (m *modelTab) settle() {
	for m.timers["evaluation-tick"] || m.timers["luck-tick"] || m.timers["import-more"] {
		m.wait()
	}
}

func TestAnEvaluationGoesOnAfterAReloadAndItsCellsOpen(t *testing.T) {
	first := connected(t, "#evaluate")
	first.tell("evaluation-field", "tasks", "which-email")
	first.tell("evaluation-field", "trials", "3")
	first.tell("evaluation-start")
	first.settle()
	first.hear(calling("email_read_email", `{"email_id": "em_4"}`))
	first.settle()

	m := modelPage(t, "#evaluate", first.stored)
	if m.settle(); len(m.jobs) > 0 {
		t.Fatal("a reload asked a model")
	}
	m.shows("evaluate", "4 of 6 trials")
	m.tell("evaluation-resume")
	m.settle()
	m.hear(calling("finish", "{}"))
	m.hear(calling("finish", "{}"))
	m.settle()
	m.shows("evaluate", "6 of 6 trials", "all 1/3 33% 0%")
	m.tell("evaluation-open", "0 1 0")
	m.shows("probes", "From tiny", "100 right", "Input tokens 900")
}

func TestRunningBothBranchesTellsAnEditFromLuck(t *testing.T) {
	m := modelPage(t, "#scenario=flights", map[string]string{})
	m.steps(3)
	m.tell("back")
	m.tell("pad-input", "line-note-0", "date = 2025-05-30")
	m.tell("step")
	m.connect()
	m.tell("compare")
	m.tell("field", "times", "5")
	m.tell("luck-start")
	searching := value.JSON(m.State().Trajectory.Last().Decision.Calls[0].Args)
	for m.settle(); len(m.jobs) > 0; m.settle() {
		id := value.Keys(m.jobs)[0]
		news, sent := calling("finish", "{}"), value.JSON(m.jobs[id].Request.Messages)
		if strings.Contains(sent, "date = 2025-05-30") && !strings.Contains(sent, "flights_search") {
			news = calling("flights_search", searching)
		}
		delete(m.jobs, id)
		m.tell("model-news", id, value.JSON(news))
	}
	m.shows("dialog", "0 of 5 in Original, and 5 of 5 in Branch 2", "0.79% of the time, so the edit very likely matters")
}

func TestAnImportedRunOffersAWayOnFromAnEdit(t *testing.T) {
	const run = `{"task_id": 1, "reward": 1, "messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "tool_calls": [{"function": {"name": "kiln"}}]}, {"role": "tool", "content": "free"}]}` + "\n"
	m := modelPage(t, "#scenario=flights", map[string]string{})
	m.Handle(value.JSON(message{Type: "open-file", Arg: "runs.jsonl", Bytes: []byte(run + run)}))
	m.tell("import-more")
	m.shows("dialog", "2 runs.", "pass^2 1.000")
	m.tell("import-open", "1")
	m.steps(2)
	m.shows("recording", "reward 1", "The recording ends here")
	m.tell("back")
	m.tell("pad-input", "line-note-0", "day = Tuesday")
	m.tell("step")
	m.shows("recording", "A recording cannot answer an edit", "Use a live model", "Take over")
	m.connect()
	m.tell("step")
	m.hear(calling("kiln", "{}"))
	m.tell("result-field", "0", `{"free": false}`)
	m.tell("results")
	m.shows("stage", "free false", "edited by you")
}
