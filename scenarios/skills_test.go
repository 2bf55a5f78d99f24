package scenarios_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/toolset"
	"github.com/agentpad/agentpad/mocktools"
	"github.com/agentpad/agentpad/scenarios"
)

func sharedSkillFile(t *testing.T) []planner.Skill {
	t.Helper()
	text, err := os.ReadFile("skills/v1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Skills []planner.Skill `yaml:"skills"`
	}
	if _, err := yamldoc.Decode("v1.yaml", text, &file); err != nil {
		t.Fatal(err)
	}
	return file.Skills
}

func TestSharedSkillsCoverEveryToolOfVersion1(t *testing.T) {
	skills := sharedSkillFile(t)
	for _, tool := range toolset.All(1) {
		if !slices.ContainsFunc(skills, func(s planner.Skill) bool { return s.Call == tool.Spec().Name }) {
			t.Errorf("no shared skill calls %s", tool.Spec().Name)
		}
	}
}

// skillBench has all that any example needs. Its goals give the results that some work on.
const skillBench = `
version: 1
today: 2025-05-28
request: Try a skill.
rules: {check_trajectory: false}
pad:
  remaining_goals: [Search flights from London to Rome, Keep the flights that cost at most 500, Find the 1 cheapest]
  notes: [date = 2025-05-29, event_title = Tea, event_date = 2025-06-20, event_id = evt_1, reminder_days_before = 2,
    email_id = em_1, customer_id = cus_1, order_id = ORD-1001]
memory: {preference: aisle}
world:
  events: [{id: evt_1, title: Gym, date: 2025-06-20}]
  emails: [{id: em_1, from: al@example.com, subject: Invoice, body: Due on 20 June 2025 at 9am.}]
  flights: [{flight_number: KE1, from_city: London, to_city: Rome, date: 2025-05-29, departs: "07:00", arrives: "10:00", price: 90}]
  customers: [{id: cus_1, name: Sam, email: sam@example.com}]
  orders: [{id: ORD-1001, customer_id: cus_1, status: packed, address: 1 High Street}]
  pages: [{title: Opening hours, text: "Tomorrow's date is 29 May 2025."}]
`

// An example that matched a second skill would be ambiguous, and the run stuck.
// That it matches its own is checked when the file is loaded.
func TestEverySharedSkillRunsFromItsExample(t *testing.T) {
	bench, err := scenarios.Load("bench.yaml", []byte(skillBench))
	if err != nil {
		t.Fatal(err)
	}
	for _, skill := range sharedSkillFile(t) {
		t.Run(skill.Example, func(t *testing.T) {
			s := session.New(bench)
			s.Run()
			pad := s.State().Pad
			pad.Goals = []string{skill.Example}
			if err := s.SetPad(pad); err != nil {
				t.Fatal(err)
			}
			s.Step()
			cycle := s.State().Trajectory.Last()
			d, after := cycle.Decision, cycle.Writing.Pad
			if len(after.Goals) > 0 || skill.Call == "" && d.Say == "" || skill.Call != "" && d.Calls[0].Tool != skill.Call {
				t.Fatalf("it did not finish the goal: %s\n%v", d.Reasoning, cycle.Replies)
			}
			if skill.Done != "" && strings.HasPrefix(after.CurrentStep, "Took in") {
				t.Errorf("%q could not be filled", skill.Done)
			}
			for _, save := range skill.Save {
				if !slices.ContainsFunc(cycle.Writing.Origins, func(o agentcore.Origin) bool {
					return o.Into.Name == save.Note || strings.Contains(save.Note, "{")
				}) {
					t.Errorf("it did not note %s: %q", save.Note, after.Notes)
				}
			}
		})
	}
}

// A scenario is data. A name that is also a family of tools, a role in a chat, a verb or a rule proves nothing.
// The page may name the one that it opens with.
func TestNoScenarioIsNamedInGo(t *testing.T) {
	names := slices.DeleteFunc(scenarios.Names(), func(name string) bool {
		_, err := mocktools.Select(name)
		return err == nil || slices.Contains([]string{"assistant", "refund", "review"}, name)
	})
	for _, dir := range []string{".", "../agentcore", "../cmd", "../internal", "../mocktools", "../web"} {
		err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Base(path) == "node_modules" {
				return filepath.SkipDir
			}
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			if err != nil {
				return err
			}
			if file.Name.Name == "builtins" {
				file.Decls = slices.DeleteFunc(file.Decls, func(d ast.Decl) bool {
					f, isFunc := d.(*ast.FuncDecl)
					return isFunc && f.Name.Name == "First"
				})
			}
			for node := range ast.Preorder(file) {
				if literal, ok := node.(*ast.BasicLit); ok && slices.Contains(names, strings.Trim(literal.Value, "\"`")) {
					t.Errorf("%s names the scenario %s", path, literal.Value)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
