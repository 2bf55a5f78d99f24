package released

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/model/modeltest"
)

func TestCommandLineStillWorks(t *testing.T) {
	agentpad := build(t).withModel(modeltest.Start(t, func(w http.ResponseWriter, r modeltest.Request, _ int) {
		if r.At("model") != "refuses" {
			t.Error("a model was asked for an answer that a sample holds")
		}
		refuse(w)
	}).URL)
	eachRelease(t, func(t *testing.T, dir string) {
		t.Run("flags", func(t *testing.T) { testFlags(t, agentpad, dir) })
		t.Run("outputs", func(t *testing.T) { testOutputs(t, agentpad, dir) })
	})
}

func refuse(w http.ResponseWriter) {
	w.WriteHeader(http.StatusUnauthorized)
	_, _ = io.WriteString(w, `{"error": {"message": "Bad key"}}`)
}

// Each line has --help before its other flags, so they are parsed and nothing runs.
func testFlags(t *testing.T, agentpad program, dir string) {
	for line := range strings.Lines(read(dir, "commands.txt")) {
		command, _, _ := strings.Cut(line, " --help")
		help, _, err := agentpad.run("", "", strings.Fields(line)[1:]...)
		if err != nil || !strings.Contains(help, "Usage:\n  "+command) {
			t.Errorf("%s: %v\n%s", command, err, help)
		}
	}
}

// outcome is what a command line gave, when run among the samples.
type outcome struct {
	Args   []string `json:"args"`
	Stdin  string   `json:"stdin,omitempty"`
	Status int      `json:"status"`
	// Printed is the JSON on standard output, and Saved the run written to savedFile.
	Printed any `json:"printed,omitempty"`
	Saved   any `json:"saved,omitempty"`
}

const savedFile = "saved-again.json"

func (p program) outcome(t *testing.T, samples, stdin string, args ...string) outcome {
	stdout, status, err := p.run(samples, stdin, args...)
	check(t, err)
	o := outcome{Args: args, Stdin: stdin, Status: status}
	if slices.Contains(args, "--json") || slices.Contains(args, "--messages") {
		check(t, json.Unmarshal([]byte(stdout), &o.Printed))
	}
	if slices.Contains(args, savedFile) {
		check(t, json.Unmarshal([]byte(read(samples, savedFile)), &o.Saved))
		check(t, os.Remove(filepath.Join(samples, savedFile)))
	}
	return o
}

func outcomes(t *testing.T, dir string) (all []outcome) {
	for line := range strings.Lines(read(dir, "outputs.jsonl")) {
		var o outcome
		check(t, json.Unmarshal([]byte(line), &o))
		all = append(all, o)
	}
	return all
}

// copyOfSamples is for whatever may write to them, as to a journal or a database.
func copyOfSamples(t *testing.T, dir string) string {
	samples := t.TempDir()
	check(t, os.CopyFS(samples, os.DirFS(filepath.Join(dir, "samples"))))
	return samples
}

func testOutputs(t *testing.T, agentpad program, dir string) {
	samples := copyOfSamples(t, dir)
	for _, then := range outcomes(t, dir) {
		t.Run(strings.Join(then.Args, " "), func(t *testing.T) {
			now := agentpad.outcome(t, samples, then.Stdin, then.Args...)
			if now.Status != then.Status {
				t.Errorf("the exit status is %d, and was %d", now.Status, then.Status)
			}
			lost := append(losses("printed", then.Printed, now.Printed, mayVary), losses("saved", then.Saved, now.Saved, nil)...)
			for _, loss := range lost[:min(len(lost), 10)] {
				t.Error(loss)
			}
		})
	}
}

// mayVary are the printed fields that hold an explanation or a time, of which only the type is promised.
var mayVary = []string{"reasoning", "detail", "message", "reason", "error", "problems", "remarks", "seconds", "duration_ms"}

// losses lists where a JSON value lacks or changes a part of an earlier one. It may have more fields.
func losses(path string, then, now any, mayVary []string) (lost []string) {
	changed := []string{fmt.Sprintf("%s is %.200s, and was %.200s", path, must(json.Marshal(now)), must(json.Marshal(then)))}
	if reflect.TypeOf(then) != reflect.TypeOf(now) {
		return changed
	}
	switch then := then.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(then)) {
			if field, held := now.(map[string]any)[key]; !held {
				lost = append(lost, path+"."+key+" is gone")
			} else {
				lost = append(lost, losses(path+"."+key, then[key], field, mayVary)...)
			}
		}
	case []any:
		if len(then) != len(now.([]any)) {
			return changed
		}
		for i, item := range now.([]any) {
			lost = append(lost, losses(fmt.Sprint(path, ".", i), then[i], item, mayVary)...)
		}
	default:
		if field := strings.TrimRight(path, ".0123456789"); then != now && !slices.Contains(mayVary, field[strings.LastIndex(field, ".")+1:]) {
			return changed
		}
	}
	return lost
}

func TestWhatCountsAsALoss(t *testing.T) {
	parse := func(text string) (v any) {
		check(t, json.Unmarshal([]byte(text), &v))
		return v
	}
	then := parse(`{"calls": [{"n": 1}], "cost": null, "detail": "Why."}`)
	for now, want := range map[string]string{
		`{"calls": [{"n": 1, "more": 2}], "cost": null, "detail": "Reworded."}`: "",
		`{"calls": [{"n": 2}], "cost": null, "detail": "Why."}`:                 ".calls.0.n is 2, and was 1",
		`{"calls": [], "cost": null, "detail": "Why."}`:                         `.calls is [], and was [{"n":1}]`,
		`{"calls": [{"n": 1}], "detail": "Why."}`:                               ".cost is gone",
		`{"calls": [{"n": 1}], "cost": null, "detail": 3}`:                      `.detail is 3, and was "Why."`,
	} {
		if got := strings.Join(losses("", then, parse(now), mayVary), "\n"); got != want {
			t.Errorf("%s: got %q, want %q", now, got, want)
		}
	}
}
