package recall

import "testing"

func FuzzSummary(f *testing.F) {
	f.Add("Cycle 1: the user said \"Hi\".\nCycle 2: called a.b {\"n\": 1}, and got \"ev_1\". Be brief.\nCycle 3: finished the task.")
	f.Fuzz(func(t *testing.T, summary string) {
		for _, entry := range Entries(summary) {
			if again := Entries(entry.String()); len(again) != 1 || again[0].String() != entry.String() {
				t.Errorf("%s reads back as %v", entry, again)
			}
		}
	})
}
