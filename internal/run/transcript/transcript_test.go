package transcript

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
	"golang.org/x/text/encoding/unicode"
)

// chat reuses a call id, answers out of order, has content in parts and one call that cannot be read.
const chat = `[
{"role": "system", "content": "Be brief."},
{"role": "user", "content": [{"type": "text", "text": "Is the kiln free?"}, {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]},
{"role": "assistant", "content": null, "tool_calls": [{"id": "a", "function": {"name": "kiln", "arguments": "{\"day\": \"Mon\"}"}}, {"id": "b", "function": {"name": "kiln", "arguments": {"day": "Tue"}}}]},
{"role": "tool", "tool_call_id": "b", "content": "{\"free\": true}"},
{"role": "tool", "tool_call_id": "a", "content": "Error: closed"},
{"role": "assistant", "content": "Tuesday. Shall I book it?"},
{"role": "user", "content": "Yes."},
{"role": "assistant", "content": "<think>Book it.</think>", "tool_calls": [{"id": "a", "function": {"name": "book", "arguments": ""}}, {"id": "c", "function": {"name": "book", "arguments": "{\"da"}}]},
{"role": "tool", "tool_call_id": "a", "content": "[1, 2]"},
{"role": "assistant", "content": "Booked."}]`

const story = `Is the kiln free?
[image]
call: kiln{"day":"Mon"} {"error":{"code":"error","message":"Error: closed"}} kiln{"day":"Tue"} {"result":{"free":true}}
ask: Tuesday. Shall I book it?
call: Yes. Book it. book{} {"result":{"content":[1,2]}} refused book
finish: Booked.`

func open(t testing.TB, content string) link.Run {
	t.Helper()
	file, err := Read("chat.json", []byte(content))
	if err != nil {
		t.Fatal(err)
	}
	run, err := file.Open(file.Runs[0], "2025-05-28")
	if err != nil {
		t.Fatal(err)
	}
	run.Run()
	return run
}

func told(run link.Run) string {
	lines := []string{run.State().Request}
	for c := range run.State().Trajectory.Cycles() {
		line := string(c.Decision.Move) + ":"
		for _, m := range c.Heard {
			line += " " + m.Text
		}
		line += " " + c.Decision.Reasoning + " " + c.Decision.Say
		for i, call := range c.Decision.Calls {
			line += " " + call.Tool + value.JSON(call.Args) + " " + value.JSON(c.Replies[i])
		}
		for _, refusal := range c.Decision.Refused {
			line += " refused " + refusal.Tool
		}
		lines = append(lines, prose.OneLine(line))
	}
	return strings.Join(lines, "\n")
}

func TestEveryShapeOfFileTellsTheSameStory(t *testing.T) {
	oneLine := strings.ReplaceAll(chat, "\n", "")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(chat)
	for name, content := range map[string]string{
		"a list": chat, "a record": `{"messages": ` + chat + `}`, "records": `[{"traj": ` + chat + `}]`, "lists": "[" + chat + "," + chat + "]",
		"lines of records":  `{"messages": ` + oneLine + "}\r\n\r\n" + `{"messages": ` + oneLine + "}\r\n",
		"lines of messages": strings.ReplaceAll(strings.Trim(chat, "[]\n"), ",\n", "\n"),
		"UTF-16":            wide, "a mark": "\ufeff" + chat,
		"its own export": Export(open(t, chat).Scenario, open(t, chat).State()),
	} {
		if run := open(t, content); told(run) != story || run.State().Instructions != "Be brief." || !imported.IsTranscript([]byte(content)) {
			t.Errorf("%s:\n%s", name, told(run))
		}
	}
}

func TestABadRecordIsNamedAndPassKCountsTheRest(t *testing.T) {
	var lines []string
	for i, reward := range []string{"1", "0", "1.0", "true", "1", "1"} {
		lines = append(lines, fmt.Sprintf(`{"task_id": %d, "reward": %s, "traj": [{"role": "user", "content": "Hi"}]}`, i/3, reward))
	}
	file, err := Read("runs.jsonl", []byte(strings.Join(slices.Insert(lines, 2, `{"traj": [{"role"`), "\n")))
	if err != nil || fmt.Sprint(file.Skipped) != "[record 3, on line 3: it is cut short]" {
		t.Fatal(err, file.Skipped)
	}
	if got := file.Score(); got != "Over 6 runs of 2 tasks: pass^1 0.833, pass^2 0.667, pass^3 0.500." {
		t.Error(got)
	}
}

func TestWhatIsNoTranscriptIsRefusedWithItsCause(t *testing.T) {
	for content, want := range map[string]string{
		"": "empty", `{"version": 1}`: "no messages", `[{"messages": [}]`: "JSON", "\x00\x00\x01": "not a text file",
		strings.Repeat("[", 500): "cut short", strings.Repeat(" ", limits.TranscriptBytes+1): "at most 33,554,432 bytes",
	} {
		if _, err := Read("x", []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v", content, err)
		}
	}
}

func TestAnImportedRunIsSharedWholeAndGoesOnOnlyByHand(t *testing.T) {
	long := strings.Repeat("Yes. ", limits.LineLength)
	fragment, err := link.Encode(open(t, strings.Replace(chat, "Yes.", long, 1)))
	run, opening := link.Decode(fragment)
	if err != nil || opening != nil || told(run) != strings.Replace(story, "Yes. ", long, 1) {
		t.Fatal(err, opening)
	}
	run.Back()
	if err := run.Say("Wednesday instead."); err != nil || run.CanStep() || run.Step() {
		t.Fatal("an imported run answered an edit;", err)
	}
	if err := run.Act(`kiln(day="Wed")`, agentcore.Pad{}); err != nil || run.Step() || run.GiveResults([]agentcore.Reply{record.ReplyOf("Free")}) != nil {
		t.Fatal("a tool with no mock did not wait for its result;", err)
	}
	if last := run.State().Trajectory.Last(); last.N != 4 || record.ContentOf(last.Replies[0]) != "Free" {
		t.Errorf("%+v", last)
	}
}

func TestARunOfAScenarioExportsAndComesBackWithItsMocks(t *testing.T) {
	scenario, _ := scenarios.Builtin("flights")
	s := session.New(scenario)
	s.Run()
	run := open(t, Export(scenario, s.State()))
	if run.Back(); run.Act("calendar.add_days(days=2)", agentcore.Pad{}) != nil || run.State().Trajectory.Last().Replies[0].Result["date"] != "2025-05-30" {
		t.Error(told(run))
	}
}

func TestAnOutcomeExportsAndComesBack(t *testing.T) {
	scenario, _ := scenarios.Builtin("impossible")
	s := session.New(scenario)
	s.Run()
	exported := Export(scenario, s.State())
	if d := open(t, exported).Tip().State.Trajectory.Last().Decision; d.Move != agentcore.MoveFinish || d.Ending != agentcore.EndNotDone {
		t.Errorf("it comes back as %s, with the outcome %q", d.Move, d.Ending)
	}
	if _, err := Read("chat.json", []byte(strings.Replace(exported, "not_done", "won", 1))); err == nil || !strings.Contains(err.Error(), `there is no outcome "won"`) {
		t.Error(err)
	}
}

func TestARunWithNoRequestExportsAndComesBack(t *testing.T) {
	const ask = "What is on my calendar tomorrow?"
	scenario, _ := scenarios.Builtin("assistant")
	for greeted, request := range map[bool]string{false: ask, true: ""} {
		s := session.New(scenario)
		if greeted {
			s.Step()
		}
		if err := s.Say(ask); err != nil {
			t.Fatal(err)
		}
		s.Run()
		text := Export(scenario, s.State())
		var export struct {
			Messages []struct{ Role, Content string }
		}
		if err := json.Unmarshal([]byte(text), &export); err != nil {
			t.Fatal(err)
		}
		var said []string
		for _, m := range export.Messages {
			if m.Role == "user" {
				said = append(said, m.Content)
			}
		}
		if len(said) != 1 || said[0] != ask {
			t.Errorf("greeted %v: the user said %q", greeted, said)
		}
		if back := open(t, text).Tip().State; back.Request != request || back.Trajectory.Len() != s.State().Trajectory.Len() {
			t.Errorf("greeted %v: it came back with the request %q and %d cycles", greeted, back.Request, back.Trajectory.Len())
		}
	}
}

func TestAnImportedRunOfVersionOneOpens(t *testing.T) {
	saved, err := os.ReadFile("testdata/v1.agentpad.json")
	run, opening := link.Open(saved)
	if err != nil || opening != nil {
		t.Fatal(err, opening)
	}
	if run.Run(); told(run) != story {
		t.Error(err, opening)
	}
}

func FuzzTranscript(f *testing.F) {
	f.Add(chat)
	f.Add(`{"task_id": "t", "reward": NaN, "tools": [{"function": {"name": "f", "parameters": {"properties": {"a": {"type": "array", "items": {"enum": [1]}}}}}}], "messages": ` + chat + "}")
	f.Fuzz(func(t *testing.T, content string) {
		imported.IsTranscript([]byte(content))
		file, err := Read("x", []byte(content))
		if err != nil {
			return
		}
		// Whatever is read must also step, save, open again and export.
		run := open(t, content)
		saved, err := link.Save(run)
		if _, opening := link.Open(saved); err != nil || opening != nil || run.State().Trajectory.Len() != file.Runs[0].Cycles {
			t.Fatal(err, opening)
		}
		if again := open(t, Export(run.Scenario, run.State())); again.State().Trajectory.Len() != file.Runs[0].Cycles {
			t.Fatal("the export has other cycles")
		}
	})
}

func TestATaskTravelsInALink(t *testing.T) {
	for actions, want := range map[string]string{`[]`: `[]`, `[{"name": "book", "kwargs": {"shelf": 2}}]`: `[{"tool":"book","args":{"shelf":2}}]`} {
		fragment, err := link.Encode(open(t, `{"info": {"task": {"instruction": "You fire pots.", "actions": `+actions+`, "outputs": ["12"]}}, "traj": `+chat+`}`))
		run, opening := link.Decode(fragment)
		if err != nil || opening != nil {
			t.Fatal(err, opening)
		}
		if got := value.JSON(run.Recording.Assigned); got != `{"instruction":"You fire pots.","actions":`+want+`,"outputs":["12"]}` {
			t.Error(got)
		}
	}
}

func TestResultsPastTheSizeOfACycleAreKeptAsText(t *testing.T) {
	half := value.JSON([]string{strings.Repeat("a", limits.ValueSize/2)})
	results := []string{half, half, "[1]"}
	var calls, answers []string
	for i, result := range results {
		calls = append(calls, fmt.Sprintf(`{"id": "%d", "function": {"name": "look"}}`, i))
		answers = append(answers, fmt.Sprintf(`{"role": "tool", "tool_call_id": "%d", "content": %s}`, i, value.JSON(result)))
	}
	run := open(t, `[{"role": "user", "content": "Look."}, {"role": "assistant", "tool_calls": [`+strings.Join(calls, ",")+"]},"+strings.Join(answers, ",")+"]")
	for i, want := range results {
		reply := run.State().Trajectory.Last().Replies[i]
		if _, isText := reply.Result["content"].(string); isText != (i == 1) || record.ContentOf(reply) != want {
			t.Errorf("result %d is a %T of %d bytes", i, reply.Result["content"], len(record.ContentOf(reply)))
		}
	}
}

func TestArgumentsPastTheSizeOfACycleAreKeptAsText(t *testing.T) {
	half := value.JSON(map[string]string{"rows": strings.Repeat("a", limits.ValueSize/2)})
	var calls []string
	for i, arguments := range []string{half, half, `{"rows": "b"}`} {
		calls = append(calls, fmt.Sprintf(`{"id": "%d", "function": {"name": "save", "arguments": %s}}`, i, value.JSON(arguments)))
	}
	run := open(t, `[{"role": "user", "content": "Save."}, {"role": "assistant", "tool_calls": [`+strings.Join(calls, ",")+`]}, {"role": "tool", "tool_call_id": "0", "content": "ok"}]`)
	made := run.State().Trajectory.Last().Decision.Calls
	if made[0].Args["rows"] == nil || made[1].Args["content"] != half || made[2].Args["rows"] != "b" {
		t.Errorf("the calls have the arguments %q, %q and %q", value.Keys(made[0].Args), value.Keys(made[1].Args), value.Keys(made[2].Args))
	}
}
