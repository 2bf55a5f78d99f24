package web

import "testing"

func TestACallsEditorKeepsToItsCycleWhenAModelAnswersMeanwhile(t *testing.T) {
	for editor, edit := range map[string][]string{"edit-args": {"days", "40"}, "edit-reply": {"result", `{"days": 40}`}} {
		m := connected(t, "scenario=flights")
		m.tell("step")
		m.hear(calling("calendar_add_days", `{"days": 1}`))
		m.tell("step")
		m.tell(editor, "0")
		m.tell("field", edit...)
		m.hear(calling("finish", "{}"))
		m.tell("submit")
		m.shows("stage", "Cycle 1", "calendar.add_days", "40")
		if branches := len(m.run().Tree().Branches()); branches != 2 {
			t.Errorf("%s left %d branches; the model's answer should stay on its own", editor, branches)
		}
	}
}

func TestADialogClosesWhenWhatItShowsHasGone(t *testing.T) {
	for _, opener := range [][]string{{"context", "2"}, {"edit-args", "0"}, {"edit-reply", "0"}} {
		b := openTab(t, "scenario=flights")
		b.steps(2)
		if b.tell(opener[0], opener[1]); b.panes["dialog"] == "" {
			t.Fatal(opener, "opened nothing")
		}
		if b.tell("reset"); b.panes["dialog"] != "" {
			t.Error(opener, "stayed open")
		}
	}
}
