package web

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// basePad is the pad without the draft: the run's, or a person's update to it.
func (r *run) basePad() agentcore.Pad {
	if r.person.driving && r.person.padAt == r.At() {
		return r.person.pad
	}
	return r.State().Pad
}

// shownPad has the draft exactly as typed, even if that leaves a line blank.
func (r *run) shownPad() agentcore.Pad {
	pad, line := r.basePad(), r.pad.line
	if !r.pad.typing {
		return pad
	}
	lines := slices.Clone(line.Field.Of(pad))
	if line.Index < len(lines) {
		lines[line.Index] = r.pad.draft
	} else {
		lines = append(lines, r.pad.draft)
	}
	return line.Field.Set(pad, lines)
}

// tidied drops blank lines. A fact typed a second time takes the place of the first.
func (r *run) tidied(pad agentcore.Pad) agentcore.Pad {
	if line := r.pad.line; r.pad.typing {
		var lines []string
		for _, each := range line.Field.Of(pad) {
			if each == r.pad.draft {
				each = prose.OneLine(each)
			}
			if each != "" {
				lines = append(lines, each)
			}
		}
		pad = line.Field.Set(pad, lines)
		key, noted, isFact := agentcore.Fact(r.pad.draft)
		if line.Field == insight.Note && isFact && len(pad.WithoutNote(key).Notes) < len(pad.Notes)-1 {
			pad = pad.WithNote(key, noted)
		}
	}
	return pad
}

func (r *run) setDraft(line insight.Line, draft string) {
	r.pad = padState{
		line: line, draft: draft, typing: true,
		// A goal emptied in order to delete it needs no list in the way.
		completing: line.Field == insight.Goal && (draft != "" || line.Index == len(r.basePad().Goals)),
		weighed:    r.pad.weighed, unfolded: r.pad.unfolded,
	}
	if pad := r.tidied(r.shownPad()); !pad.Equal(r.State().Pad) && valid.Pad(pad) == nil && r.personsTurn() == nil {
		r.pad.trial, _ = r.At().Append(agentcore.Event{Kind: agentcore.Edits, Edit: &agentcore.Edit{Pad: &pad}}) // a pad edit fits anywhere
	}
}

// drafted is the current moment as the draft would leave it.
func (r *run) drafted() *agentcore.Node {
	if r.pad.trial != nil {
		return r.pad.trial
	}
	return r.At()
}

func (a *App) commitDraft() error {
	if !a.pad.typing {
		return nil
	}
	return a.commitPad(a.shownPad())
}

// commitPad makes a pad the run's, or part of the person's decision. If that
// fails, the draft stays.
func (a *App) commitPad(pad agentcore.Pad) error {
	pad = a.tidied(pad)
	if err := valid.Pad(pad); err != nil {
		return err
	}
	if a.personsTurn() != nil {
		a.person.pad, a.person.padAt = pad, a.At()
	} else if !pad.Equal(a.State().Pad) {
		if err := a.SetPad(pad); err != nil {
			// A lesson has refused it. No retyping would help, and a draft that stayed would block every other action.
			a.pad = padState{line: a.pad.line, unfolded: a.pad.unfolded}
			return err
		}
		a.player.playing = false
		a.learned(hintEdit)
		if a.announcement = "The pad is changed."; a.plannerDrives() {
			a.announcement = strings.Join(a.effectOf(a.At()).Sentences(), " ")
		}
		a.do("reveal", "moment", "")
	}
	a.pad = padState{line: a.pad.line, unfolded: a.pad.unfolded}
	return nil
}

// commitAround commits the draft, and returns where another line then stands.
func (a *App) commitAround(line insight.Line) (insight.Line, error) {
	before, drafted := len(line.Field.Of(a.shownPad())), a.pad.line
	if err := a.commitDraft(); err != nil {
		return line, err
	}
	if lost := before - len(line.Field.Of(a.basePad())); lost > 0 && drafted.Field == line.Field && drafted.Index < line.Index {
		line.Index -= lost
	}
	return line, nil
}

func (r *run) effectOf(edit *agentcore.Node) insight.Effect {
	return r.impacts.get(edit, func() insight.Effect { return insight.EffectOf(r.Player, edit) })
}

const mostCompletions = 7

// completions lists the known goals that hold every word of the draft, or its start.
func (r *run) completions() []string {
	if !r.pad.completing || r.pad.line.Field != insight.Goal || r.blind() || !r.plannerDrives() {
		return nil
	}
	typed := strings.Fields(strings.ToLower(r.pad.draft))
	var found []string
	for _, goal := range r.Planner().Vocabulary(r.specs()) {
		lower := " " + strings.ToLower(goal)
		fits := !slices.ContainsFunc(typed, func(word string) bool { return !strings.Contains(lower, " "+word) })
		if fits && len(found) < mostCompletions && !slices.Contains(r.shownPad().Goals, goal) {
			found = append(found, goal)
		}
	}
	return found
}
