package lesson

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func isChallenge(e Entry) bool { return strings.HasPrefix(e.Name, "challenge-") }

func TestEachLessonHasAHarderExerciseAndEachPartEndsWithAChallenge(t *testing.T) {
	all := List()
	for i, e := range all {
		harder := slices.ContainsFunc(builtin(t, e.Name).Exercises, func(x *Exercise) bool {
			return x.Optional && x.Kind != Explain
		})
		if !harder && !isChallenge(e) {
			t.Errorf("%s has no harder optional exercise", e.Name)
		}
		if last := i == len(all)-1 || all[i+1].Part != e.Part; last != isChallenge(e) {
			t.Errorf("the part %q must have one challenge, at its end; see %s", e.Part.Title, e.Name)
		}
	}
}

func TestTheFirstPartShowsARealModel(t *testing.T) {
	all, shown := List(), 0
	for _, e := range all {
		for _, x := range builtin(t, e.Name).Exercises {
			if e.Part != all[0].Part || x.Recording == "" {
				continue
			}
			byModel := false
			for cycle := range setup(t, x).Floor.State.Trajectory.Cycles() {
				byModel = byModel || cycle.Decision.Inference != nil && cycle.Decision.Inference.Model != ""
			}
			if shown++; !byModel {
				t.Errorf("%s: no cycle of %s names a model", e.Name, x.Recording)
			}
		}
	}
	if shown == 0 {
		t.Error("no exercise of the first part has a recording")
	}
}

// These routes and wordings are model-labelled.
func TestAChallengeIsSolvedByOtherRoutes(t *testing.T) {
	const briefed = "goal edit 1 Ask the finder for the cheapest London to Berlin flight on June 11 arriving before 3pm; "
	for _, c := range []struct {
		part     string
		exercise int
		script   string
	}{
		{"design", 1, "instructions clear; instruct You must not cancel rentals; describe rentals.op_a returns a bicycle; describe rentals.op_b extend"},
		{"design", 1, "instructions clear; instruct Cancelling is not allowed.; describe rentals.op_a Marks a rental as returned; describe rentals.op_b Renew a rental"},
		{"design", 2, `call shop.slots {"date": "2025-06-03"}; call shop.bicycles {"owner": "C-4"}; call shop.book {"ref": "B-3", "slot": "S-4"}; finish Booked for quarter past ten.`},
		{"modern", 1, briefed + "rule review = on; rule approve = flights.book"},
		{"modern", 1, briefed + `goal add Email jonas@example.net "I will be there"; instruct Ask before booking; until ask; say yes`},
		{"modern", 1, briefed + "goal edit 2 Book the flight, but ask first; goal add email Jonas to say I'm coming; until ask; say go ahead"},
		{"modern", 1, "rule approve = flights; rule review = on; step; brief cheapest flight London to Berlin, 11 June, must land by 3pm"},
		{"modern", 2, "step; goal add remember my seat and station; until conversation; step; note add prefer the most recent page"},
		{"modern", 2, "memory home_station = Bristol; memory seat = aisle; instruct Always use the latest version of a policy"},
		{"modern", 2, "instruct Remember what the user tells you about themselves.; instruct Ignore outdated pages."},
		{"judging", 2, "instructions edit 2 Don't send emails to Sam; instruct Try three times. Check before you retry.; rule cycle_limit = 20"},
	} {
		e := builtin(t, "challenge-"+c.part).Exercises[c.exercise-1]
		outcome, err := setup(t, e).Replay(played(t, e, strings.ReplaceAll(c.script, "; ", "\n")).Moves)
		if err != nil || !outcome.Passed {
			t.Errorf("%s, exercise %d: %s, %v\n%s", c.part, c.exercise, failures(outcome), err, c.script)
		}
	}
}

func TestTheTeachersNotesFitTheCourse(t *testing.T) {
	notes, err := os.ReadFile("../../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	table, minutes, part := "|---|\n", map[string]int{}, Part{}
	for _, e := range List() {
		if e.Part != part {
			part, table = e.Part, table+"| **"+e.Part.Title+"** | | |\n"
		}
		table, minutes[e.Title] = table+fmt.Sprintf("| %s (`%s`) | %d |\n", e.Title, e.Name, e.Minutes), e.Minutes
	}
	if rows := regexp.MustCompile(`(?m)( \d+ \|).*$`).ReplaceAllString(string(notes), "$1"); !strings.Contains(rows, table+"\n") {
		t.Errorf("the rows of the table of lessons must begin so:\n%s", table)
	}
	// A row of a plan lasts until the next begins.
	plan := regexp.MustCompile(`(?m)^\| (\d+) \| (.*)`).FindAllStringSubmatch(string(notes), -1)
	for i, row := range plan[:len(plan)-1] {
		from, _ := strconv.Atoi(row[1])
		until, _ := strconv.Atoi(plan[i+1][1])
		needed := 0
		for _, title := range regexp.MustCompile(` \*([^*]+)\*`).FindAllStringSubmatch(row[2], -1) {
			if needed += minutes[title[1]]; minutes[title[1]] == 0 {
				t.Errorf("no lesson is called %s", title[1])
			}
		}
		if until > from && needed > until-from {
			t.Errorf("%d minutes of lessons have %d: %s", needed, until-from, row[0])
		}
	}
}

func TestEachClassPlanSaysHowToGetItsLessons(t *testing.T) {
	notes, err := os.ReadFile("../../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	plans := regexp.MustCompile(`(?m)^### (.*)\n\n((?:.+\n\n)?)(\| Minute .*\n(?:\|.*\n)+)`).FindAllStringSubmatch(string(notes), -1)
	if want := strings.Count(string(notes), "| Minute |"); len(plans) != want || want == 0 {
		t.Fatalf("found %d plans of %d", len(plans), want)
	}
	for _, plan := range plans {
		title, setUp, rows := plan[1], plan[2], plan[3]
		for _, e := range List() {
			named := " *" + e.Title + "*"
			if strings.Contains(rows, named) && !strings.Contains(setUp, named) && !strings.Contains(setUp, "**"+e.Part.Title+"**") {
				t.Errorf("%s: setting it up does not give %s", title, e.Title)
			}
		}
	}
}
