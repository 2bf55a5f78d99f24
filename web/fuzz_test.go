package web

import (
	"maps"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
)

// Whatever one record of the browser's storage holds, every screen opens, and the drafts are as they were.
func FuzzStoredRecord(f *testing.F) {
	b := openTab(f, "scenario=flights")
	b.send("theme=dark", "step", "say-input=and back again", "flush", "go:editor", "draft-from:blank", "go:evaluate", "evaluation-field:tasks=playground", "evaluation-start")
	b.finishWork()
	b.visit("teach")
	b.send("teach-field:title=Year 9", "learner-name=Ann", "flush")
	keys := append(value.Keys(b.stored), value.Keys(b.session)...)
	for i, key := range keys {
		f.Add(uint8(i), b.stored[key]+b.session[key])
	}
	f.Fuzz(func(t *testing.T, which uint8, content string) {
		stored, session, key := maps.Clone(b.stored), maps.Clone(b.session), keys[int(which)%len(keys)]
		if _, ofTab := session[key]; ofTab {
			session[key] = content
		} else {
			stored[key] = content
		}
		again := openTabAgain(t, b.bar(), stored, session)
		again.send("recent", "close", "go:course", "go:editor", "go:evaluate", "go:playground", "step", "flush")
		for other, kept := range b.stored {
			if isDraft := strings.HasPrefix(other, "agentpad.draft."); isDraft && other != key && stored[other] != kept {
				t.Errorf("%s has changed", other)
			}
		}
	})
}

// Any address leaves a page that works, and that a reload opens too.
func FuzzAddress(f *testing.F) {
	for _, seed := range []string{"embed=1&hide=pad&scenario=flights", "stop=2&tour=x", "lesson=1&exercise=2", "edit=flights", "probe=", "s=%zz"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		b := openTab(t, "#"+fragment).reload()
		b.visit("scenario=flights")
		b.steps(1)
		b.shows("timeline", "Wrote the plan")
	})
}
