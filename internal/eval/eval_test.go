package eval

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/reply"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
)

var endpoint = &model.Endpoint{BaseURL: "http://127.0.0.1/v1", Model: "m"}

func setupOf(trials int, names ...string) Setup {
	s := Setup{Models: []Model{{Name: "m", Endpoint: endpoint}}, Trials: trials, Concurrency: 2}
	for _, name := range names {
		s.Tasks = append(s.Tasks, Named(name)...)
	}
	return s
}

func calling(name, arguments string) model.Reply {
	return model.Reply{Calls: []reply.Call{{Name: name, Arguments: arguments}}, Inference: agentcore.Inference{Model: "m", Millis: 5, Usage: &agentcore.Usage{Input: 100, Output: 10}}}
}

var (
	right = calling("email_read_email", `{"email_id": "em_4"}`)
	wrong = calling("calendar_get_current_date", "{}")
)

// drive answers the oldest job whenever nothing else can be done, and counts the jobs.
func drive(t *testing.T, e *Evaluation, answer func(n int, job *Job) (model.Reply, error)) (asked int) {
	for out := []*Job{}; ; {
		if job, worked := e.Step(); job != nil {
			if out = append(out, job); len(out) > e.Concurrency {
				t.Fatal(len(out), "jobs are out")
			}
		} else if !worked && e.Waiting() == 0 {
			return asked
		} else if !worked {
			reply, err := answer(asked, out[0])
			e.Answer(out[0], reply, err)
			out, asked = out[1:], asked+1
		}
	}
}

func total(e *Evaluation) Figures { return e.Table()[0][len(e.Groups())-1] }

func TestPassKTokensAndThreshold(t *testing.T) {
	e := must(New(setupOf(4, "which-email")))
	drive(t, e, func(n int, _ *Job) (model.Reply, error) { return []model.Reply{right, right, wrong, right}[n], nil })
	if got := strings.Join(e.Cells(total(e)), "|"); got != "all|3/4|75%|0%|75|400|40|20 ms|unknown|" {
		t.Error(got)
	}
	if got := total(e).numbers().PassK; !slices.Equal(got, []float64{0.75, 0.5, 0.25, 0}) {
		t.Error(got)
	}
	if len(e.Misses(Threshold{0.75, 1})) != 0 || len(e.Misses(Threshold{0.6, 2})) != 1 {
		t.Error("the threshold is misjudged")
	}
}

func TestProseIsNotGradedUnlessAJudgeScoresIt(t *testing.T) {
	for verdict, want := range map[string]string{
		"": "not graded", "It depends.": "not graded", "```json\n{\"reason\": \"Right email.\", \"score\": 100}\n```": "passed, judged by j", "Score: 50": "half right, judged by j",
	} {
		s := setupOf(1, "which-email")
		if verdict != "" {
			s.Judge = &Model{Name: "j", Endpoint: endpoint}
		}
		e := must(New(s))
		drive(t, e, func(n int, _ *Job) (model.Reply, error) {
			return model.Reply{Text: []string{"I would open the newest invitation.", verdict}[n]}, nil
		})
		if got := e.Result(Key{}).Label(); got != want || (total(e).Graded() == 0) != (want == "not graded") {
			t.Errorf("%q: %s", verdict, got)
		}
		if want == "not graded" && len(e.Misses(Threshold{0.5, 1})) == 0 {
			t.Error("an answer with no grade met a threshold")
		}
	}
}

func TestAnInterruptedEvaluationAsksOnlyWhatIsLeft(t *testing.T) {
	s := setupOf(2, "which-email", "flights")
	answer := func(_ int, job *Job) (model.Reply, error) {
		if strings.Contains(value.JSON(job.Request.Messages), "calendar_get_current_date") {
			return model.Reply{Text: "I give up."}, nil
		}
		return wrong, nil
	}
	whole := must(New(s))
	asked, journal := drive(t, whole, answer), whole.Unsaved()
	for cut := 0; cut <= len(journal); cut += 97 {
		e, kept, err := Resume(s, journal[:cut])
		if err != nil {
			t.Fatal(cut, err)
		}
		known := max(0, bytes.Count(journal[:kept], []byte("\n"))-1)
		if again := drive(t, e, answer); again != asked-known || (Report{Evaluation: e}).csv() != (Report{Evaluation: whole}).csv() {
			t.Fatalf("cut at %d: asked %d more after %d, of %d", cut, again, known, asked)
		}
	}
	if _, _, err := Resume(setupOf(2, "flights"), journal); err == nil || !strings.Contains(err.Error(), "which-email") {
		t.Error("another evaluation's journal:", err)
	}
}

func TestAJournalOfVersionOneResumes(t *testing.T) {
	s := setupOf(1, "which-email")
	journal := fmt.Sprintf(`{"agentpad_eval_journal":1,"tasks":{"which-email":%q},"models":{"m":"b7fa74809bd59be6"}}
{"task":"which-email","model":"m","trial":1,"n":1,"decision":{"driver":"model","move":"call","calls":[{"tool":"email.read_email","args":{"email_id":"em_4"}}],"pad":{"remaining_goals":["Book the dinner"]}}}
`, s.Tasks[0].digest)
	e, _, err := Resume(s, []byte(journal))
	if err != nil || drive(t, e, nil) != 0 || e.Result(Key{}).Status != Passed {
		t.Error(err)
	}
}

func TestAProvidersFailureIsNoScoreAndCanBeTriedAgain(t *testing.T) {
	e := must(New(setupOf(10, "which-email")))
	asked := drive(t, e, func(int, *Job) (model.Reply, error) { return model.Reply{}, model.Fail(model.Key, "", "No.") })
	if asked > e.Concurrency || total(e).Graded() > 0 || e.Complete() {
		t.Fatal(asked, e.Problems())
	}
	e.Continue()
	if drive(t, e, func(int, *Job) (model.Reply, error) { return right, nil }); total(e).Count[Passed] != 10 || !e.Complete() {
		t.Error(e.Problems())
	}
}

func TestReportsKeepNamesAsTextAndTheirCellsOpen(t *testing.T) {
	s := setupOf(1, "which-email")
	s.Models[0].Name = "=<script>"
	e := must(New(s))
	drive(t, e, func(int, *Job) (model.Reply, error) { return right, nil })
	r := Report{Evaluation: e, Page: "https://example.com/"}
	page := r.Write("html")
	if strings.Contains(page, "<script") || !strings.Contains(page, "<svg") || !strings.Contains(r.Write("csv"), "\n'=<script>,") || !json.Valid([]byte(r.Write("json"))) {
		t.Error(page, r.Write("csv"))
	}
	run, err := link.Decode(regexp.MustCompile(`href="([^"]+)"`).FindStringSubmatch(page)[1])
	if err != nil || run.View["probe"] != "which-email" || session.Latest(run.At()).Decision.Calls[0].Tool != "email.read_email" {
		t.Error(err, run.View)
	}
}

func TestFisherExact(t *testing.T) {
	for want, c := range map[string][4]int{"0.002759": {1, 10, 11, 14}, "0.4857": {3, 4, 1, 4}, "1": {5, 10, 5, 10}} {
		if got := fmt.Sprintf("%.4g", FisherExact(c[0], c[1], c[2], c[3])); got != want {
			t.Errorf("%v: %s, want %s", c, got, want)
		}
	}
}

func FuzzJournal(f *testing.F) {
	s := setupOf(2, "which-email")
	f.Add(`{"task":"which-email","model":"m","trial":1,"n":1,"decision":{"driver":"model","move":"call","calls":[{"tool":"email.read_email"}],"inference":{"usage":{"input":1}}}}`)
	f.Fuzz(func(t *testing.T, line string) {
		if e, _, err := Resume(s, []byte(value.JSON(s.header())+"\n"+line+"\n")); err == nil {
			if drive(t, e, func(int, *Job) (model.Reply, error) { return right, nil }); !json.Valid([]byte(Report{Evaluation: e}.json())) || !e.Complete() {
				t.Fatal("it did not end in a report")
			}
		}
	})
}

func FuzzVariant(f *testing.F) {
	f.Add("review = on; rule Cycle-Limit: 3\nemail.send_email: Sends it.")
	f.Fuzz(func(t *testing.T, text string) {
		if rules, err := ReadRules(text); err == nil {
			if changed, err := (&Variant{Rules: rules}).withRules(agentcore.DefaultRules()); err == nil && changed.CycleLimit > limits.Cycles {
				t.Errorf("the cycle limit is %d", changed.CycleLimit)
			}
		}
		descriptions, _ := ReadDescriptions(text)
		for tool := range descriptions {
			if tool == "" || strings.ContainsAny(tool, ":=\n") {
				t.Errorf("%q is taken for a tool", tool)
			}
		}
	})
}

func FuzzScore(f *testing.F) {
	f.Add(`{"score": 50, "reason": "Nearly."}`)
	f.Add("**Score:** 100/100")
	f.Fuzz(func(t *testing.T, text string) {
		if score, why := readScore(text); why == "" || score != nil && !slices.Contains([]int{0, 50, 100}, *score) {
			t.Errorf("it gives %s, because %q", value.JSON(score), why)
		}
	})
}
