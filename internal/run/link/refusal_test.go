package link

import (
	"bytes"
	"compress/flate"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/report"
)

func TestEveryCutIsCalledACut(t *testing.T) {
	run := played(t, "flights", "step 2")
	fragment, saved := must(Encode(run)), bytes.TrimSpace(must(Save(run)))
	for end := len("run="); end < len(fragment); end++ {
		for _, after := range []string{"", ").", "…"} {
			if _, err := Decode(page + fragment[:end] + after); !errors.Is(err, ErrCut) {
				t.Errorf("%q: %v", fragment[:end]+after, err)
			}
		}
	}
	for end := len(`{"agentpad_run"`); end < len(saved); end += 37 {
		if _, err := Open(saved[:end]); !errors.Is(err, ErrCut) {
			t.Errorf("a file of %d bytes: %v", end, err)
		}
	}
}

func TestEveryChangedCharacterIsNoticed(t *testing.T) {
	fragment := must(Encode(played(t, "flights", "step 2\nsay hello")))
	for i := strings.LastIndex(fragment, ".") + 1; i < len(fragment); i++ {
		changed := []byte(fragment)
		changed[i] = map[bool]byte{true: 'b', false: 'a'}[changed[i] == 'a']
		if _, err := Decode(string(changed)); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", changed, err)
		}
	}
}

// linkTo seals any bytes as a link, as someone with this source could.
func linkTo(plain []byte) string {
	payload := bytes.NewBuffer(slices.Clone(revisions()[0].id[:]))
	deflater := must(flate.NewWriter(payload, flate.DefaultCompression))
	must(deflater.Write(plain))
	_ = deflater.Close()
	return seal(payload.Bytes()).String()
}

func TestEachRefusalHasItsOwnMessage(t *testing.T) {
	for _, c := range []struct {
		text string
		way  error
		says string
	}{
		{page + "scenario=dinner", ErrNotALink, "this link is not a run from agentpad"},
		{"run=1.500.abc", ErrCut, "this link is cut short: it lacks 497 characters of 500"},
		{"run=hello", ErrDamaged, "this link is damaged: its beginning"},
		{seal(nil).String(), ErrDamaged, "holds no run"},
		{seal(append(revisions()[0].id[:], 0xff)).String(), ErrDamaged, "cannot be inflated"},
		{"run=2.anything", ErrNewer, "this link was made by a newer agentpad: it has format 2"},
		{seal([]byte("other")).String(), ErrNewer, "builds on a scenario that this one does not have"},
		{linkTo([]byte(`{"branches":7,"agentpad_run":3}`)), ErrNewer, "it has format 3"},
		{"run=1.2000000.abc", ErrTooLarge, "at most 1,000,000 characters"},
		{linkTo(make([]byte, limits.RunBytes+1)), ErrTooLarge, "this link is too large: written out in full, a run can have at most 16,777,216 bytes"},
		{linkTo(bytes.Repeat([]byte("["), 1000)), ErrTooLarge, "deeper"},
		{linkTo([]byte(`{"branches":[` + strings.Repeat("0,", 3_000_000))), ErrTooLarge, "more values"},
		{linkTo([]byte(`{"agentpad_run":1,"branches":[{}` + strings.Repeat(",{}", limits.Branches) + "]}")), ErrTooLarge, "1,000 branches"},
	} {
		if _, err := Decode(c.text); !errors.Is(err, c.way) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40s: got %v, want %q", c.text, err, c.says)
		}
	}
}

func crafted(branches string) []byte {
	return []byte(`{"agentpad_run":1,"scenario":` + value.JSON(source{"flights", builtinText("flights")}) + `,"at":{"branch":1},"branches":[` + branches + `]}`)
}

func TestCraftedRunsAreRefused(t *testing.T) {
	const (
		sees    = `{"kind":"sees"},`
		decides = sees + `{"kind":"decides","decision":{"driver":"person",`
		calling = decides + `"move":"call","calls":[{"tool":"x"}]}},`
		edits   = `{"kind":"edits","edit":`
	)
	documents := map[string]string{
		``:                             "on none of its branches",
		`{"id":2,"name":"a"}`:          "on none of its branches",
		`{"id":1,"name":""}`:           "needs a name",
		`{"id":1000000,"name":"a"}`:    "out of order",
		`{"id":1,"name":"a"},{"id":1}`: "out of order",
		`{"id":1,"name":"a","from":{"branch":1}}`:                                "has no event",
		`{"id":1,"name":"a"},{"id":2,"name":"b","from":{"branch":1,"depth":-1}}`: "has no event -1",
	}
	for _, c := range [][2]string{
		{`{"kind":"acts"}`, "cannot happen here"},
		{`{"kind":"hears"}`, "cannot happen here"},
		{sees + `{"kind":"decides"}`, "incomplete"},
		{`{"kind":"sees","edit":{}}`, "another kind"},
		{`{"kind":"sees","caption":"x"}`, "another kind"},
		{`{"kind":"hears","message":{"text":"x","scripted":-1}}`, "nobody can have said"},
		{decides + `"move":"dance"}}`, "no move"},
		{decides + `"move":"finish","outcome":"won"}}`, `there is no outcome "won"`},
		{decides + `"move":"plan","outcome":"done"}}`, "only a decision to finish"},
		{decides + `"move":"call"}}`, "has no call"},
		{decides + `"move":"plan","steps":-1}}`, "steps"},
		{decides + `"move":"plan","origins":[{"into":{"kind":"argument"}}]}}`, "call that was not made"},
		{decides + `"move":"plan","origins":[{"from":{"kind":"result","cycle":1}}]}}`, "call that was not made"},
		{decides + `"move":"plan","pad":{"notes":{"keep":1}}}}`, "lines that the pad does not have"},
		{calling + `{"kind":"acts"}`, "incomplete"},
		{calling + `{"kind":"acts","outcomes":[{"result":{},"error":{}}]}`, "both a result and an error"},
		{calling + edits + `{"args":{},"call":1}}`, "has no call 2"},
		{edits + `{"reply":{}}}`, "only between Acts and Writes"},
		{edits + `{"rules":{"attempts":1,"cycle_limit":99999999}}}`, "cycle_limit must be"},
		{edits + `{"faults":[{"tool":"flights","kind":"timeout","times":0}]}}`, "a fault lasts"},
		{strings.Repeat(`{"kind":"hears","message":{"text":"x"}},`, 5000) + `{"kind":"sees"}`, "too large"},
	} {
		documents[`{"id":1,"name":"a","events":[`+c[0]+`]}`] = c[1]
	}
	for branches, says := range documents {
		if _, err := Decode(linkTo(crafted(branches))); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.200s: got %v, want %q", branches, err, says)
		}
	}
}

// exercise wants a refusal of a known kind, or else a run that works and can be shared on.
func exercise(t *testing.T, run Run, err error) {
	if err != nil {
		if !slices.ContainsFunc([]error{ErrNotALink, ErrCut, ErrDamaged, ErrNewer, ErrTooLarge}, func(way error) bool { return errors.Is(err, way) }) {
			t.Errorf("a refusal of no known kind: %v", err)
		}
		return
	}
	if again := must(Open(must(Save(run)))); facts(again) != facts(run) {
		t.Error("the run changes when it is saved and opened")
	}
	for _, branch := range run.Tree().Branches() {
		_ = run.Switch(branch.ID)
		run.Step()
		report.Trace(run.Session)
		report.Markdown(run.Session)
	}
}

// Fuzz with -fuzzminimizetime 0: an input takes milliseconds, so minimising one takes the whole run.
func FuzzDecode(f *testing.F) {
	for seed := range 4 {
		f.Add(page + must(Encode(randomRun(seed))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		run, err := Decode(text)
		exercise(t, run, err)
	})
}

// FuzzEvents gets past the checksum, which stops nearly all that FuzzDecode makes.
func FuzzEvents(f *testing.F) {
	for _, lines := range []string{"step 2\nback\nsay hello\nphase 3", "fault calendar timeout\nstep\nphase 2\nargs {}\nstep\nnote a = b"} {
		branches := value.JSON(must(documentOf(played(f, "flights", lines))).Branches)
		f.Add(branches[1 : len(branches)-1])
	}
	f.Fuzz(func(t *testing.T, branches string) {
		run, err := Open(crafted(branches))
		exercise(t, run, err)
	})
}

// To search a link at a time finds what one search of the whole text does.
func FuzzLinkStarts(f *testing.F) {
	f.Add("see #run=1.2.ab, é\xff &handin=1handin=2\n> cla=\n> ss%3D\nrun=\n%23run=")
	f.Fuzz(func(t *testing.T, text string) {
		got, want := linkStarts(text, 5), linkStart().FindAllStringSubmatchIndex(text, 5)
		if !slices.EqualFunc(got, want, func(a, b []int) bool { return a[2] == b[2] && a[3] == b[3] }) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestARunOfTooManyValuesIsRefusedBeforeItIsWrittenWhole(t *testing.T) {
	var e entry
	e.Outcomes = []agentcore.Outcome{{Reply: agentcore.Reply{Result: agentcore.Object{"rows": slices.Repeat([]any{[]any{}}, mostObjects/2)}}}}
	for events, refused := range map[int]bool{1: false, 2: true} {
		d := document{Branches: []branch{{Events: slices.Repeat([]entry{e}, events)}}, size: limits.RunSize}
		if err := d.measure(); errors.Is(err, ErrTooLarge) != refused {
			t.Errorf("%d events: %v", events, err)
		}
	}
}
