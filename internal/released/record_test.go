package released

import (
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model/modeltest"
	"github.com/agentpad/agentpad/internal/server"
	"github.com/agentpad/agentpad/internal/server/shortlink/boltstore"
	"github.com/agentpad/agentpad/internal/server/shortlink/kvstore"
)

var release = flag.String("record", "", "record this checkout and its bin/agentpad as the release with this name")

// recorder writes a release's folder.
type recorder struct {
	*testing.T
	agentpad     program
	dir, samples string
}

// TestRecord is "make record-release".
func TestRecord(t *testing.T) {
	if *release == "" {
		t.Skip("it runs only with -record")
	}
	dir := must(filepath.Abs(filepath.Join("testdata", *release)))
	check(t, os.Mkdir(dir, 0o777)) // a release is never recorded again
	model := modeltest.Start(t, answerAsModel)
	r := recorder{t, program{path: must(filepath.Abs(root + "/bin/agentpad"))}.withModel(model.URL), dir, filepath.Join(dir, "samples")}
	check(t, os.Mkdir(r.samples, 0o777))
	r.write("../api.txt", declarations(must(publicPackages())))
	r.write("../commands.txt", r.commands("agentpad"))
	r.authoredFiles()
	r.runs()
	if out, err := exec.Command("node", root+"/web/test/record-release.js", r.samples, model.URL).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	r.shortLinks()
	r.outputs()
}

// answerAsModel has one model for each kind of answer that a run or a journal can hold.
func answerAsModel(w http.ResponseWriter, r modeltest.Request, _ int) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Access-Control-Allow-Headers", "authorization, content-type")
	reply := modeltest.Says("I would look in the inbox first.")
	switch model := r.At("model"); {
	case model == "refuses":
		refuse(w)
		return
	case model == "judge":
		reply = modeltest.Says(`{"reason": "It names a sensible step.", "score": 50}`)
	case model == "silent":
		reply = modeltest.Says("")
	case model == "caller" && !strings.Contains(r.Raw, "Searched the inbox"):
		reply = modeltest.Calls("email_search_emails",
			`{"query": "dentist", "reasoning": "The date is in an email.", "scratch_pad": {"current_step": "Searched the inbox", "notes": ["café = 1"]},}`)
	}
	_, _ = io.WriteString(w, reply)
}

func (r recorder) write(name, content string) {
	check(r.T, os.WriteFile(filepath.Join(r.samples, name), []byte(content), 0o666))
}

func (r recorder) run(stdin, line string) string {
	stdout, _, err := r.agentpad.run(r.samples, stdin, strings.Fields(line)...)
	check(r.T, err)
	return stdout
}

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z-]+) `)
	flagInHelp    = regexp.MustCompile(`(?m)^  (-\w|  ),? +(--[\w-]+)( \S)?`)
)

// commands has a line for a command and for each below it. A flag that takes a
// value is given 2, which every type accepts but a switch.
func (r recorder) commands(command string) string {
	help := r.run("", strings.TrimPrefix(command, "agentpad")+" --help")
	lines := command + " --help"
	_, flags, _ := strings.Cut(help, "\nFlags:\n")
	for _, found := range flagInHelp.FindAllStringSubmatch(flags, -1) {
		for _, name := range strings.Fields(found[1] + " " + found[2]) {
			if found[3] != "" {
				name += "=2"
			}
			if name != "--help" {
				lines += " " + name
			}
		}
	}
	lines += "\n"
	_, below, _ := strings.Cut(help, "\nAvailable Commands:\n")
	below, _, _ = strings.Cut(below, "\n\n")
	for _, found := range commandInHelp.FindAllStringSubmatch(below, -1) {
		lines += r.commands(command + " " + found[1])
	}
	return lines
}

// authoredFiles copies the templates, and built-ins that between them use most keys.
func (r recorder) authoredFiles() {
	r.write("scenario-template.yaml", r.run("", "new"))
	for _, name := range []string{"dinner_clash", "dinner_injection", "flights_fallback", "lending", "review", "support_followups", "vet"} {
		r.write("scenario-"+name+".yaml", r.run("", "new --from "+name))
	}
	r.write("lesson-template.yaml", r.run("", "new --lesson"))
	for _, name := range []string{"stores", "interruption", "real-model"} {
		r.write("lesson-"+name+".yaml", r.run("", "new --lesson --from "+name))
	}
	for _, name := range []string{"reminder-cancelled", "stale-pad", "lost-reply", "three-dates", "note-against-email"} {
		r.write("probe-"+name+".yaml", read(must(filepath.Glob(root + "/scenarios/probes/*-" + name + ".yaml"))[0]))
	}
}

// everyEdit makes three branches, and ends on a finished one.
const everyEdit = `step
caption It plans first.
note guest = Zoë
goal add Get today's date
goal move 5 1
rule attempts = 2
fault email.search_emails timeout
memory seen = {"ids": [1, 2]}
world add events {"title": "Choir", "date": "2025-06-12"}
world edit emails.em_1 {"subject": "Your dentist"}
step 3
back 2
say Be quick.
call calendar.get_current_date
result {"date": "2025-05-29"}
run
back 2
ask Is that the right day?
say Yes.
finish All done.
`

// transcripts has two runs with every label, and a record that cannot be read.
const transcripts = `{"task_id": "kiln", "trial": 0, "reward": 1, "model": "tiny", "tools": [{"type": "function", "function": {"name": "kiln", "description": "Is it free?", "parameters": {"type": "object", "properties": {"day": {"type": "string", "enum": ["Mon", "Tue"]}}, "required": ["day"]}}}], "messages": [` +
	`{"role": "system", "content": "Be brief."}, {"role": "user", "content": [{"type": "text", "text": "Is the kiln free?"}, {"type": "image_url", "image_url": {"url": "data:,"}}]},` +
	`{"role": "assistant", "reasoning": "Try both.", "tool_calls": [{"id": "a", "function": {"name": "kiln", "arguments": "{\"day\": \"Mon\"}"}}, {"id": "b", "function": {"name": "kiln", "arguments": "{\"day\": \"Tue\"}"}}]},` +
	`{"role": "tool", "tool_call_id": "a", "content": "Error: closed"}, {"role": "tool", "tool_call_id": "b", "content": "{\"free\": true}"}, {"role": "tool", "tool_call_id": "z", "content": "?"},` +
	`{"role": "assistant", "content": "Tuesday. Shall I book it?"}, {"role": "user", "content": "Yes."},` +
	`{"role": "assistant", "tool_calls": [{"id": "c", "function": {"name": "book", "arguments": "{\"da"}}]}, {"role": "assistant", "content": "Booked."}]}
{"task_id": "kiln", "trial": 1, "reward": 0, "messages": [{"role": "user", "content": "Is the kiln free?"}, {"role": "assistant", "content": "No idea."}]}
{"messages": 3}
`

const atModel = " --base-url " + modelURL + " --no-stream --price 1,2"

func (r recorder) runs() {
	r.run(everyEdit, "link scenario-template.yaml --script - --save planner.json")
	r.run("back 5\nstep 0\nnote driver = model\nstep 2\ncaption A model decided this.\nfinish Done.", "link planner.json --script - --save run.agentpad.json --model caller"+atModel)
	check(r.T, os.Remove(filepath.Join(r.samples, "planner.json")))
	r.write("run.link", r.run("", "link run.agentpad.json"))
	r.run(transcripts, "import - --run 1 --save imported.agentpad.json")
	r.write("imported.link", r.run(transcripts, "import - --run 1 --link"))
}

func (r recorder) shortLinks() {
	kv, links := namespace{}, []shortLink{}
	bolt := boltstore.New(r.samples, limits.ShortLinkStorage)
	for _, name := range []string{"run.link", "imported.link"} {
		_, fragment, _ := strings.Cut(strings.TrimSpace(read(r.samples, name)), "#")
		var link shortLink
		_, made := ask(server.Handler(nil, bolt), "POST", "/api/links", fragment)
		check(r.T, json.Unmarshal([]byte(made), &link))
		ask(server.Handler(nil, kvstore.Store{KV: kv, Capacity: limits.ShortLinkStorage}), "POST", "/api/links", fragment)
		held := must(bolt.Get(r.Context(), link.ID))
		links = append(links, shortLink{link.ID, held.Fragment, held.Title, held.Description})
	}
	r.write("short-links.json", string(must(json.MarshalIndent(links, "", " ")))+"\n")
	r.write("kv.json", string(must(json.MarshalIndent(kv, "", " ")))+"\n")
}

func (r recorder) outputs() {
	var lines []byte
	add := func(stdin, line string) {
		lines = append(append(lines, must(json.Marshal(r.agentpad.outcome(r.T, r.samples, stdin, strings.Fields(line)...)))...), '\n')
	}
	named := func(pattern string) (names []string) {
		for _, path := range must(filepath.Glob(filepath.Join(r.samples, pattern))) {
			names = append(names, filepath.Base(path))
		}
		return names
	}
	for _, name := range named("*.yaml") {
		add("", "check "+name)
	}
	for _, name := range named("scenario-*") {
		add("", "run --json "+name)
	}
	add("", "eval --json "+strings.Join(named("probe-*"), " "))
	for _, name := range []string{"run.agentpad.json", "run.link", "imported.agentpad.json", "imported.link"} {
		add("", "link "+name+" --save "+savedFile)
		add("", "run --json "+name)
	}
	add(everyEdit, "run --json scenario-template.yaml --script -")
	add("", "run --messages run.link")
	add("", "run --json scenario-template.yaml --model refuses"+atModel)
	add(transcripts, "import --json -")
	add("", "grade --json --class class.json hand-in.json")
	add("", "grade --json --class class.link hand-in.link")
	add("not a hand-in", "grade --json --class class.json progress.json - --lesson "+strings.Join(named("lesson-*"), " --lesson "))

	evaluation := "eval --json probe-stale-pad.yaml scenario-template.yaml -n 2 --threshold 0.5 --k 2 --journal journal.jsonl --judge judge --model planner,caller,talker,silent" + atModel
	r.run("", evaluation) // this writes the journal
	add("", evaluation)
	r.write("../outputs.jsonl", string(lines))
}
