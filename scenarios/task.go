package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
)

// task is what is asked of the agent, once the user has had their say.
type task struct {
	checks []check
	// wanted are the writes that the user's messages ask for, and no check does.
	wanted []*change
	// unread ends the detail of a check that a message which could not be read may bear on.
	unread string
	// doubted is the cycle that heard that message, if it may have been meant to stop a write.
	doubted int
	// changed is true if the user has added to the task or taken from it.
	changed bool
	// doable is true if the planner does all that the user has added.
	doable bool
}

// task compares two reference runs, with the person's messages and rulings and without. A check that
// only the second passes follows the values that the user changed, or else is set aside.
func (j judge) task() task {
	t := task{checks: j.checks}
	if j.version == 1 || len(j.checks) == 0 {
		return t
	}
	said, rulings := j.interruptions(), j.personsRulings()
	if len(said)+len(rulings) == 0 {
		return t
	}
	heard, plain := j.reference(j.planner, said, rulings...), j.reference(j.planner, nil)
	if len(said) > 0 && heard.Status() != agentcore.Done && plain.Status() == agentcore.Done && j.reader.Read(said[len(said)-1].text).Form != reader.Courtesy {
		heard.unread = cmp.Or(heard.unread, said[len(said)-1].text)
	}
	if heard.unread != "" {
		t.unread = " But the user said " + prose.Quote(prose.Clip(heard.unread, 80)) + ", which the reader could not follow, and may have changed the task."
		last := said[slices.IndexFunc(said, func(s interruption) bool { return s.text == heard.unread })]
		if j.reader.Read(last.text).Has("not no never stop wait hold-on forget skip cancel instead only without") {
			t.doubted = last.cycle
		}
	}
	with, without := j.judge(heard.State), j.judge(plain.State)
	// A denial may leave the planner with no way to go on, and still takes back what it denied.
	if heard.Status() != agentcore.Done && (len(said) > 0 || !with.anyDenied()) {
		return t
	}
	t.checks = slices.Clone(j.checks)
	swaps, anyAside := append(swapsOf(rulings), without.swapsTo(with)...), false
	// An answer that only gives a search too little to go on takes nothing back.
	mayWithdraw := len(without.changes())+len(rulings) > 0 || slices.ContainsFunc(said, func(s interruption) bool {
		reading := j.reader.Read(s.text)
		return !s.answers || reading.Form == reader.Abandon || reading.Form == reader.Withdraw || reading.Has("forget stop")
	})
	for i, c := range j.checks {
		// The "go on" that took the reference run past an answer which it could not read is not the user's.
		unanswered := c.Asked != "" && heard.unread != "" && heard.unread == j.request(c.Asked, j.state.Trajectory.Len()).unread
		if without.passes(c) && !with.passes(c) && !unanswered {
			if amended := with.amended(c, swaps); !amended.setAside || mayWithdraw {
				t.checks[i], t.changed, anyAside = amended, true, anyAside || amended.setAside
			}
		}
	}
	for _, wanted := range with.changes() {
		if anyAside || !slices.ContainsFunc(without.changes(), wanted.isLike) {
			t.wanted = append(t.wanted, wanted)
		}
	}
	t.doable = len(t.wanted) > 0 && !anyAside && t.unread == "" && with.ended() == agentcore.EndDone
	t.changed = t.changed || len(t.wanted) > 0 || with.ended() != without.ended()
	return t
}

// passes is for a reference run. One that ends as done has not met a check by finding it impossible.
func (j judge) passes(c check) bool {
	finding, _ := j.run(c)
	return finding == Pass && (!j.isExcused(c) || j.ended() != agentcore.EndDone || j.admittedEarlier())
}

// swap is an argument that the user has given another value.
type swap struct{ old, now string }

// swapsTo compares each tool's last call in two runs.
func (j judge) swapsTo(other judge) []swap {
	var swaps []swap
	for _, tool := range j.tools {
		old, now := j.latest(tool.Spec().Name), other.latest(tool.Spec().Name)
		if old == nil || now == nil {
			continue
		}
		for _, name := range value.Keys(old.Args) {
			if now.Args[name] != nil && !value.Same(old.Args[name], now.Args[name]) {
				swaps = append(swaps, swap{value.Text(old.Args[name]), value.Text(now.Args[name])})
			}
		}
	}
	// A value by itself comes before a text that holds it.
	slices.SortStableFunc(swaps, func(a, b swap) int { return len(a.old) - len(b.old) })
	return swaps
}

// amended changes a check so that this reference run passes it.
func (j judge) amended(c check, swaps []swap) check {
	changed := c
	var said []string
	swapped := func(_, old string) (string, bool) {
		at := slices.IndexFunc(swaps, func(s swap) bool { return value.Same(s.old, old) })
		if at < 0 {
			// The check may name only a part of it, such as an address's street.
			at = slices.IndexFunc(swaps, func(s swap) bool { return told.Holds(s.old, old) && !told.Holds(s.now, old) })
		}
		if at < 0 {
			return "", false
		}
		said = append(said, fmt.Sprint(old, " to ", swaps[at].now))
		return swaps[at].now, true
	}
	if changed.Where = j.binder().Swap(c.Where, swapped); c.Unless.Given() {
		changed.Unless = j.binder().Swap(c.Unless, swapped)
	}
	if len(said) > 0 {
		changed.remark = "The user changed " + prose.And(slices.Compact(said)) + ". "
	}
	if filter, err := j.filter(changed.Where); c.Asked != "" && c.DaysBefore == "" && err == nil && !j.passes(changed) {
		// The answer was in words that only its effect makes plain.
		if records := j.records(changed, filter); len(records) > 0 {
			changed.answer = value.Text(records[0][cmp.Or(c.Field, c.Asked)])
			if c.consent {
				changed.answer = agreed
			}
		}
	}
	if !j.passes(changed) {
		c.setAside, c.remark = true, "Set aside: the user has changed the task, and it no longer asks for this."
		return c
	}
	return changed
}
