package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model/modeltest"
)

// agentpad runs the command in this process, so that the race detector sees into it.
func agentpad(t *testing.T, input string, args ...string) (status int, out, problems string) {
	t.Helper()
	var stdout, stderr strings.Builder
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	return execute(root), stdout.String(), stderr.String()
}

func field(t *testing.T, out, path string) string {
	t.Helper()
	var v any
	if err := json.Unmarshal([]byte(out), &v); err != nil {
		t.Fatal(err, out)
	}
	found, _ := value.At(v, path)
	return value.Text(found)
}

func TestALiveModelRunsAndItsFailureKeepsTheCycles(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "sk-from-the-shell")
	server := modeltest.Start(t, modeltest.InTurn(modeltest.Calls("calendar_add_days", `{"days": 1}`), `{"error": {"message": "sk-from-the-shell is spent", "code": "insufficient_quota"}}`))
	status, out, problems := agentpad(t, "step\nnote city = Lisbon\n", "run", "flights", "--script", "-", "--json", "--model", "m", "--base-url", server.URL, "--no-stream")
	if status != 1 || !strings.Contains(problems, "out of credit") || strings.Contains(out+problems, "sk-from") {
		t.Fatal(status, problems)
	}
	for path, want := range map[string]string{
		"status": "error", "cycles.driver": "model", "cycles.0.model": "m", "cycles.0.calls.0.result.date": "2025-05-29", "usage.input_tokens": "100", "usage.cost_usd": "",
	} {
		if got := field(t, out, path); got != want {
			t.Errorf("%s is %q, not %q", path, got, want)
		}
	}
	if second := server.Requests()[1]; second.At("stream") != "false" || !strings.Contains(second.Raw, "city = Lisbon") || second.Header.Get("Authorization") != "Bearer sk-from-the-shell" {
		t.Error(second)
	}
}

func TestTheTokenCapEndsARunWhoseLinkReplaysWithNoModel(t *testing.T) {
	server := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request, n int) {
		fmt.Fprint(w, modeltest.Calls("calendar_add_days", fmt.Sprintf(`{"days": %d}`, n)))
	})
	if status, out, _ := agentpad(t, "", "run", "flights", "--json", "--model", "m@"+server.URL, "--token-cap", "200"); status != 1 || field(t, out, "cycles.n") != "1, 2" || !strings.Contains(field(t, out, "error"), "cap is 200") {
		t.Error(status, out)
	}
	_, address, _ := agentpad(t, "step 2", "link", "flights", "--script", "-", "--model", "m@"+server.URL)
	if _, out, _ := agentpad(t, "", "run", strings.TrimSpace(address), "--json"); !strings.HasPrefix(field(t, out, "cycles.driver"), "model, model, planner") || len(server.Requests()) != 4 {
		t.Error(len(server.Requests()), out)
	}
}

func TestEvaluationBoundsItsRequestsResumesAndSetsTheExitStatus(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "sk-from-the-shell")
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	var now atomic.Int32
	var mended atomic.Bool
	good := modeltest.Start(t, func(w http.ResponseWriter, _ modeltest.Request, n int) {
		if now.Add(1) > 3 {
			t.Error("more than three requests at once")
		}
		now.Add(-1)
		if n >= 5 && !mended.Load() {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, modeltest.Calls("email_read_email", `{"email_id": "em_4"}`))
	})
	poor := modeltest.Start(t, modeltest.InTurn(modeltest.Calls("memory_list_keys", "")))
	report := filepath.Join(t.TempDir(), "report.html")
	args := []string{"eval", "which-email", "-n", "20", "--concurrency", "3", "--json", "--html", report,
		"--base-url", good.URL, "--model", "good", "--model", "planner", "--model", "poor@" + poor.URL}
	if status, out, problems := agentpad(t, "", args...); status != 1 || field(t, out, "models.passed") != "5, 20, 0" || !strings.Contains(problems, "goes on from here") {
		t.Fatal(status, problems)
	}
	mended.Store(true)
	before := len(good.Requests())
	status, out, _ := agentpad(t, "", args...)
	if status != 0 || field(t, out, "models.0.pass_k.19") != "1" || field(t, out, "models.passed") != "20, 20, 0" || len(good.Requests())-before != 15 || len(poor.Requests()) != 20 {
		t.Fatal(status, len(good.Requests())-before, len(poor.Requests()), out)
	}
	if page, err := os.ReadFile(report); err != nil || bytes.Count(page, []byte("#run=")) != 60 || poor.Requests()[0].Header.Get("Authorization") != "" {
		t.Error("the report lacks links, or the key went to another endpoint;", err)
	}
	if status, _, problems := agentpad(t, "", append(args, "--threshold", "0.5")...); status != 1 || !strings.Contains(problems, "below the threshold") {
		t.Error(status, problems)
	}
}
