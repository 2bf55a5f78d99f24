package provenance_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/provenance"
	"github.com/agentpad/agentpad/internal/run/script"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
	"github.com/agentpad/agentpad/scenarios"
)

var (
	scriptsPerRound = flag.Int("scripts", 15, "how many scripts of each round of wordings to measure matching on")
	listMisses      = flag.Bool("misses", false, "list each value of the odd rounds for which matching does not find the recorded source")
)

const wordings = "../wordings/testdata/"

type scriptedRun struct{ Scenario, Script string }

// sampleOfRounds draws scripts from every other round of wordings, starting at first.
func sampleOfRounds(t *testing.T, first int) (sample []scriptedRun) {
	t.Helper()
	for round := first; round <= 40; round += 2 {
		data, err := os.ReadFile(fmt.Sprintf("%srounds/%02d.jsonl", wordings, round))
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(strings.TrimSpace(string(data)), "\n")
		for _, i := range rand.New(rand.NewPCG(1, uint64(round))).Perm(len(lines))[:min(*scriptsPerRound, len(lines))] {
			var run scriptedRun
			if err := json.Unmarshal([]byte(lines[i]), &run); err != nil {
				t.Fatal(err)
			}
			sample = append(sample, run)
		}
	}
	return sample
}

func (r scriptedRun) play(t *testing.T, loaded map[string]*scenarios.Scenario) *session.Session {
	t.Helper()
	if loaded[r.Scenario] == nil && strings.HasSuffix(r.Scenario, ".yaml") {
		text, err := os.ReadFile(wordings + "scenarios/" + r.Scenario)
		if err == nil {
			loaded[r.Scenario], err = scenarios.Load(r.Scenario, text)
		}
		if err != nil {
			t.Fatal(err)
		}
	} else if loaded[r.Scenario] == nil {
		loaded[r.Scenario] = load(t, r.Scenario)
	}
	s := session.New(loaded[r.Scenario])
	commands, err := script.Parse("script", r.Script)
	if err == nil {
		err = commands.Run(s)
	}
	if err != nil && !strings.Contains(err.Error(), "was never reached") {
		t.Fatalf("%q: %v", r.Script, err)
	}
	s.Run()
	return s
}

// withSourcesHidden replays a run as a person's, with no record of what was read, and with no pad if asked.
func withSourcesHidden(t *testing.T, end *agentcore.Node, keepPad bool) *agentcore.Node {
	t.Helper()
	at := &agentcore.Node{State: end.Ancestor(0).State}
	for _, e := range end.Events() {
		switch {
		case e.Decision != nil:
			d := *e.Decision
			// A run that never stops can take every event, whatever its pad holds.
			if d.Driver, d.Origins, d.Move = session.Person, nil, agentcore.MovePlan; !keepPad {
				d.Pad = agentcore.Pad{}
			}
			e.Decision = &d
		case e.Writing != nil && keepPad:
			e.Writing = &agentcore.Writing{Pad: e.Writing.Pad}
		case e.Writing != nil:
			e.Writing = &agentcore.Writing{}
		case e.Edit != nil && !keepPad:
			edit := *e.Edit
			edit.Pad, e.Edit = nil, &edit
		}
		next, err := at.Append(e)
		if err != nil {
			t.Fatal(err)
		}
		at = next
	}
	return at
}

var resultField = regexp.MustCompile(`the result's (\S+),`)

// placeOf names a link's place: a message or an edit by its moment, and a result by its cycle and field.
func placeOf(link provenance.Link) string {
	switch link.Source {
	case provenance.FromResult:
		field := ""
		if found := resultField.FindStringSubmatch(link.Text); found != nil {
			field = found[1]
		}
		return fmt.Sprintf("result %d %s", link.Cycle, field)
	case provenance.FromUser, provenance.FromEdit:
		return fmt.Sprint(link.Source, link.At.Depth)
	case provenance.FromSkill, provenance.FromPlan, provenance.FromSchema, provenance.FromMemory:
		return ownChoice
	}
	return string(link.Source)
}

const (
	ownChoice, picked    = "the driver's own", "left out as picked"
	same, unclear, wrong = "same", "no clear source", "wrong"
)

// sourcesOf lists the places at which a chain ends. A value made of several has several.
func sourcesOf(chain provenance.Chain) (places []string) {
	for i, link := range chain.Links {
		next := provenance.Source("")
		if i+1 < len(chain.Links) {
			next = chain.Links[i+1].Source
		}
		switch link.Source {
		case provenance.FromNote, provenance.FromGoal, provenance.FromCall, provenance.FromMemory:
			if next != "" || chain.Unsourced {
				continue
			}
		case provenance.FromPlan:
			if next == provenance.FromRequest {
				continue
			}
		}
		places = append(places, placeOf(link))
	}
	if chain.Unsourced {
		places = append(places, ownChoice)
	}
	return places
}

// recordedSources lists the places on a value's recorded path at which a match may end. The scenario's plan stands
// for its request, and a result that repeats its call's argument also has the sources of that argument.
func recordedSources(tracer provenance.Tracer, chain provenance.Chain, arg any) []string {
	places := sourcesOf(chain)
	for _, link := range chain.Links {
		if link.Source == provenance.FromPlan {
			places = append(places, string(provenance.FromRequest))
		}
		if link.Source != provenance.FromResult {
			continue
		}
		for i, call := range session.CycleAt(tracer.At, link.Cycle).Decision.Calls {
			for name, given := range call.Args {
				if prose.Mentions(value.Text(arg), value.Text(given)) {
					places = append(places, recordedSources(tracer, tracer.Argument(link.Cycle, i, name), given)...)
				}
			}
		}
	}
	return places
}

// compareChains calls a match wrong if it names any source that was not recorded, or calls a sourced value unsourced.
func compareChains(recorded []string, matched provenance.Chain) string {
	if matched.Label() == unclear {
		return unclear
	}
	for _, place := range sourcesOf(matched) {
		// The planner may record a whole record, of which the match names a field.
		if !slices.ContainsFunc(recorded, func(r string) bool { return r == place || strings.HasPrefix(place, r+".") }) {
			return wrong
		}
	}
	return same
}

// onlyPicked reports whether the record names words that pick an id or an address, such as "the June one", and not where it stood.
func onlyPicked(recorded provenance.Chain, arg string) bool {
	end := recorded.Links[len(recorded.Links)-1]
	bare := func(text string) string { return strings.Join(words.In(text), "") }
	return end.Source == provenance.FromUser && anID.MatchString(arg) && !strings.Contains(bare(end.Text), bare(arg))
}

var anID = regexp.MustCompile(`^[A-Za-z]\S*[0-9@]\S*$`)

type tally map[string]int

func (n tally) share(kind string) float64 {
	return 100 * float64(n[kind]) / float64(n[same]+n[unclear]+n[wrong])
}

func (n tally) String() string {
	return fmt.Sprintf("%.1f%% same, %.1f%% no clear source, %.1f%% wrong, of %d values; %d %s",
		n.share(same), n.share(unclear), n.share(wrong), n[same]+n[unclear]+n[wrong], n[picked], picked)
}

func (n tally) count(t *testing.T, run scriptedRun, s *session.Session, keepPad, listing bool) {
	t.Helper()
	recorded := provenance.Tracer{Tools: s.Agent().Tools, At: s.At()}
	hidden := provenance.Tracer{Tools: recorded.Tools, At: withSourcesHidden(t, s.At(), keepPad)}
	for cycle := range s.State().Trajectory.Cycles() {
		for i, call := range cycle.Decision.Calls {
			for name, arg := range call.Args {
				want := recorded.Argument(cycle.N, i, name)
				// With no pad, nothing shows what a person or the scenario wrote there.
				places := recordedSources(recorded, want, arg)
				offPad := !keepPad && slices.ContainsFunc(places, func(place string) bool {
					return strings.HasPrefix(place, string(provenance.FromEdit)) || place == string(provenance.FromStart)
				})
				// The planner does not record where the words of a look-up come from.
				unrecorded := want.Matched || slices.Contains(sourcesOf(want), string(provenance.FromGoal))
				if cycle.Decision.Driver != planner.Name || unrecorded || offPad {
					continue
				}
				if onlyPicked(want, value.Text(arg)) {
					n[picked]++
					continue
				}
				got := hidden.Argument(cycle.N, i, name)
				outcome := compareChains(places, got)
				if n[outcome]++; outcome != same && listing {
					t.Logf("%s: %s %q, cycle %d, %s %s = %v\n\trecorded %q: %s\n\tmatched %q: %s", outcome, run.Scenario, run.Script, cycle.N, call.Tool, name, arg,
						sourcesOf(want), texts(want), sourcesOf(got), texts(got))
				}
			}
		}
	}
}

func texts(chain provenance.Chain) string {
	var all []string
	for _, link := range chain.Links {
		all = append(all, link.Text)
	}
	return strings.Join(all, " ")
}

// With -v -scripts 100, this logs the figures in docs/playground.md. Tune on the odd rounds, and leave the even ones unread.
func TestMatchingFindsThePlannersRecordedSources(t *testing.T) {
	tuning := sampleOfRounds(t, 1)
	for _, name := range scenarios.Names() {
		tuning = append(tuning, scriptedRun{Scenario: name})
	}
	loaded := map[string]*scenarios.Scenario{}
	all := map[bool]tally{true: {}, false: {}}
	for part, runs := range map[string][]scriptedRun{"tuning": tuning, "unseen": sampleOfRounds(t, 2)} {
		counted := map[bool]tally{true: {}, false: {}}
		for _, run := range runs {
			s := run.play(t, loaded)
			for keepPad, n := range counted {
				n.count(t, run, s, keepPad, *listMisses && part == "tuning")
			}
		}
		for keepPad, n := range counted {
			t.Logf("%s, pad kept %v: %v", part, keepPad, n)
			for outcome, count := range n {
				all[keepPad][outcome] += count
			}
		}
	}
	for keepPad, n := range all {
		if !(n.share(wrong) < 2 && n.share(same) > 93) {
			t.Errorf("pad kept %v: %v; want over 93%% the same, and under 2%% wrong", keepPad, n)
		}
	}
}
