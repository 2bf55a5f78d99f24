package wordings_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/scenarios"
)

// charged gives the drones that a request charges, in order of id, after some of the scenario's text is replaced.
func charged(t *testing.T, request string, replace ...string) (ids string, o outcome) {
	t.Helper()
	replace = append(replace, "request: List the drones.", "request: "+strconv.Quote(request))
	s, err := scenarios.Load("drones.yaml", []byte(strings.NewReplacer(replace...).Replace(string(read(t, "scenarios", "drones.yaml")))))
	if err != nil {
		t.Fatal(err)
	}
	o = play(t, s, "")
	var all []string
	for _, call := range o.writes {
		all = append(all, value.Text(call.Args["drone"]))
	}
	slices.Sort(all)
	return strings.Join(all, " "), o
}

func TestAWriteFollowsARankingOrAsks(t *testing.T) {
	const hint, asks = "lowest battery first", ""
	// Each has the changes to the scenario, and the drones that are due for the words after "Charge".
	for name, c := range map[string]struct {
		replace []string
		due     map[string]string
	}{
		"whatever the list says": {nil, map[string]string{
			"the drone with the highest battery": "d4", "the drone with the most battery": "d4", "the drone with the least battery": "d2",
			"the drone with the second highest battery": "d1", "the drone whose battery is highest": "d4", "the drone with the fewest flights": "d1",
			"the 2 drones with the highest range": "d2 d5", "every drone except the one with the highest battery": "d1 d2 d3 d5",
			"all drones but Birch": "d1 d3 d4 d5", "all the drones except d2": "d1 d3 d4 d5", "all the drones except Birch, Elm and Cedar": "d1 d4",
			"all drones with weight over 850": "d1 d3", "the biggest drone": asks, "the best drone": asks, "the second to last drone": asks,
			"the drone with the highest range and the lowest weight": asks, "all the drones except the heaviest": asks, "all the drones except Oak": asks,
		}},
		"the ends of a scale": {[]string{hint, hint}, map[string]string{"the highest one": "d4", "the lowest one": "d2"}},
		"the list's own word": {[]string{hint, "emptiest first"}, map[string]string{
			"the emptiest drone": "d2", "the second emptiest drone": "d3", "the 3rd emptiest drone": "d5", "the emptiest but one": "d3",
			"the two emptiest drones": "d2 d3", "all but the emptiest drone": "d1 d3 d4 d5", "all but the two emptiest drones": "d1 d4 d5",
			"the emptiest drone in the North": "d3", "the next emptiest drone": asks, "the emptiest drones": asks, "the fullest drone": asks,
			"the drone after the emptiest": asks, "the first and third drones": asks,
			"all drones, but skip the emptiest": "d1 d3 d4 d5", "all drones but leave Elm": "d1 d2 d3 d4", "all drones and leave Elm alone": "d1 d2 d3 d4",
			"all drones. Do not charge Elm": "d1 d2 d3 d4", "all drones, but leave out Elm. Do not charge d1": "d2 d3 d4",
			"all drones, but skip Elm, then list the drones": "d1 d2 d3 d4",
			"the least empty drone":                          asks, "all but the emptiest drone in the North": asks,
		}},
		"no field for it": {[]string{hint, "most drained first", "weight:", "rating:"}, map[string]string{
			"the most drained drone": "d2", "the least drained drone": "d4", "the second most drained drone": "d3", "the drone with the highest altitude": asks,
		}},
		"a field of words": {[]string{hint, hint}, map[string]string{"the drone with the highest base": asks}},
		"a tie":            {[]string{"battery: 55", "battery: 80"}, map[string]string{"the drone with the highest battery": asks, "the two drones with the highest battery": "d1 d4"}},
		"a list cut short": {[]string{"sort: battery", "sort: battery, limit: 3"}, map[string]string{
			"the drone with the lowest battery": "d2", "the drone with the highest battery": asks, "the highest one": asks, "the drone with the highest range": asks,
		}},
	} {
		variants := [][]string{c.replace}
		if c.replace == nil {
			variants = [][]string{nil, {hint, "emptiest first"}, {", " + hint, "", ", sort: battery", ""}}
		}
		for _, replace := range variants {
			for words, want := range c.due {
				if got, o := charged(t, "Charge "+words+".", replace...); got != want || want == asks && !strings.Contains(o.trace(), "?") {
					t.Errorf("%s: %q with %q charges %q, want %q\n%s", name, words, replace, got, want, o.trace())
				}
			}
		}
	}
}

func TestARankingInAnEarlierGoalIsNotGuessedAt(t *testing.T) {
	for which, want := range map[string]string{"drone with the highest battery": "d4", "biggest drone": "", "second heaviest drone": ""} {
		if got, o := charged(t, "Find the "+which+" and charge it."); got != want {
			t.Errorf("the %s: charged %q, want %q\n%s", which, got, want, o.trace())
		}
	}
}

func TestAnExampleWorksForItsOwnWords(t *testing.T) {
	for _, example := range []string{
		"Top up Alder", "Sort out Alder", "Bring up Alder", "Turn on Alder", "Take Alder off the rack", "Please juice Alder", "Can you juice Alder?",
		"I need Alder juiced", "Alder is flat", "Do not let Alder go flat", "Back up Alder", "Use the cable on Alder", "Power Alder to 100", "Skip Alder to the front",
	} {
		for name, want := range map[string]string{"Alder": "d1", "Elm": "d5"} {
			if got, o := charged(t, strings.Replace(example, "Alder", name, 1), "Top up Alder", strconv.Quote(example)); got != want {
				t.Errorf("%q for %s charges %q\n%s", example, name, got, o.trace())
			}
		}
	}
	// Its verb works in other sentences, and nothing else comes to ask for the write.
	for _, c := range [][3]string{
		{"Top up Alder", "Top up the drone with the highest battery.", "d4"}, {"Please juice Alder", "Juice Birch and Elm.", "d2 d5"},
		{"Top up Alder", "Do not top up Elm.", ""}, {"Bring up Alder", "Find Elm.", ""}, {"Alder is flat", "Elm is flat?", ""},
		{"Alder is flat", "Elm is not flat.", ""}, {"Turn on Alder", "Turn off Elm.", ""},
	} {
		if got, o := charged(t, c[1], "Top up Alder", c[0]); got != c[2] {
			t.Errorf("with the example %q, %q charges %q, want %q\n%s", c[0], c[1], got, c[2], o.trace())
		}
	}
}
