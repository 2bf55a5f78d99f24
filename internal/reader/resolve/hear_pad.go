package resolve

import (
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

func (h *hearing) say(text string) {
	if !slices.Contains(h.Said, text) {
		h.Said = append(h.Said, text)
	}
}

// declinedMark names the place of something said that turns a request down.
const declinedMark = "declined"

// decline says that no tool can do what the message asks. No goal is written, so an origin keeps that for the ending.
func (h *hearing) decline(text string) {
	h.say(text)
	h.Origins = append(h.Origins, Declined(h.from))
}

// Declined is the origin that says that what was asked for in a place cannot be done.
func Declined(from agentcore.Place) agentcore.Origin {
	return agentcore.Origin{Into: agentcore.Place{Kind: agentcore.PlaceSay, Name: declinedMark}, From: from}
}

// Declines reports whether an origin is that of a request which was turned down.
func Declines(o agentcore.Origin) bool {
	return o.Into.Kind == agentcore.PlaceSay && o.Into.Name == declinedMark
}

func (h *hearing) changed(how string) { h.Changes = append(h.Changes, how) }

// origin records that the message is where a goal or a note came from.
func (h *hearing) origin(into agentcore.Place, text string) {
	o := agentcore.Origin{Into: into, From: h.from, Value: text}
	h.Wrote(o)
	h.Origins = append(h.Origins, o)
}

// note keeps the user's own words on the pad.
func (h *hearing) note(text string) {
	if text = prose.OneLine(text); !slices.Contains(h.Pad.Notes, text) {
		h.Pad.Notes = append(slices.Clip(h.Pad.Notes), text)
		h.changed("notes " + quote(text))
	}
}

func (h *hearing) setNote(key, text string) {
	h.Pad = h.Pad.WithNote(key, text)
	text, _ = h.Pad.Note(key)
	h.origin(notePlace(key), text)
	h.changed("notes " + key + " = " + text)
}

// add puts a goal below those that this message has added so far, and above the rest.
func (h *hearing) add(goal string) {
	if goal = strings.TrimRight(goal, ".!, "); !slices.Contains(h.Pad.Goals, goal) {
		h.Pad.Goals = slices.Insert(slices.Clone(h.Pad.Goals), min(len(h.added), len(h.Pad.Goals)), goal)
		h.added = append(h.added, goal)
		h.origin(goalPlace(goal), "")
		h.changed("adds " + quote(goal))
	}
	h.Plans = true
}

func (h *hearing) drop(goals ...string) {
	for _, goal := range goals {
		if at := slices.Index(h.Pad.Goals, goal); at >= 0 {
			h.Pad = h.Pad.ReplaceGoal(at)
			h.added = lists.Without(h.added, []string{goal})
			h.changed("drops " + quote(goal))
		}
	}
}

func (h *hearing) reword(goal, as string) {
	if at := slices.Index(h.Pad.Goals, goal); at >= 0 && as != goal {
		h.Pad = h.Pad.ReplaceGoal(at, as)
		if at := slices.Index(h.added, goal); at >= 0 {
			h.added[at] = as
		}
		h.origin(goalPlace(as), "")
		h.changed("rewords " + quote(goal) + " to " + quote(as))
	}
}

func (h *hearing) pause() { h.pauseAt(0) }

// pauseAt holds the goals from a place on the pad.
func (h *hearing) pauseAt(at int) {
	if len(h.Pad.Goals) == 0 {
		h.say("Nothing is under way.")
	} else if !slices.Contains(h.Pad.Goals, Waiting) {
		h.Pad.Goals = slices.Insert(slices.Clone(h.Pad.Goals), min(at, len(h.Pad.Goals)), Waiting)
		h.origin(goalPlace(Waiting), "")
		h.changed("adds " + quote(Waiting))
	}
}

func (h *hearing) resume() { h.drop(Waiting) }

func (h *hearing) goOn() {
	h.resume()
	if len(h.Pad.Goals) == 0 && len(h.Said) == 0 {
		h.say("There is nothing more to do.")
	}
}

// change gives a goal new values: in its own words where it has them, and otherwise in notes.
func (h *hearing) change(m *Meaning, args map[string]*reader.Arg) bool {
	if m.Fit == nil {
		return false
	}
	exact := h.outline(m.Line).exact
	own := map[string]*reader.Arg{}
	var said []string
	goal := m.Line
	for _, q := range m.Fit.Params {
		arg := args[q.Name]
		if arg == nil {
			continue
		}
		text := h.settled(m, q, arg)
		inGoal := m.Fit.Args[q.Name]
		key := h.noteFor(m, q)
		switch {
		case exact != nil && exact.Slots[q.Name] != "" && !arg.Off:
			goal = strings.Replace(goal, exact.Slots[q.Name], text, 1)
		case exact != nil && key == "":
			return false
		case arg.Off:
			h.unset(q, key)
			if exact == nil && (inGoal == nil || !inGoal.Off) {
				own[q.Name] = arg
			}
		case key != "" && m.Fit.Given(q.Name) == nil && (exact != nil || !h.oneOfMany(m)):
			h.reread(key, text)
			h.setNote(key, text)
			if inGoal != nil && inGoal.Off {
				own[q.Name] = &reader.Arg{}
			}
		default:
			own[q.Name] = &reader.Arg{Value: valueOf(q, text)}
			own[q.Name].Value.Quoted = own[q.Name].Value.Quoted || arg.Value.Quoted
			h.unask(q)
		}
		said = append(said, inWords(q, text))
	}
	// The question was one that a look-up raised.
	if len(said) == 0 {
		return false
	}
	if len(own) > 0 {
		goal = h.reworded(m, own)
	}
	h.dropLookUps(m.Line, goal)
	h.reword(m.Line, goal)
	h.acknowledge(m.Line, said)
	return true
}

// oneOfMany is true for a write to a record where the pad has the same write to another. A note would change them all.
func (h *hearing) oneOfMany(m *Meaning) bool {
	return m.Fit.Writes && !m.Fit.BuiltIn() && m.Fit.WithRole(vocab.Record) != nil && slices.ContainsFunc(h.goals(), func(goal string) bool {
		return goal != m.Line && h.outline(goal).action == m.Fit.Action
	})
}

// Two acknowledgements that start with this many bytes in common are about the same parameter.
const sameOpening = 10

// acknowledge says a goal's new values back, in the place of any that it was to say for them. A plain answer to a question needs none.
func (h *hearing) acknowledge(goal string, said []string) {
	if q := h.question; q != nil && q.Line == goal && q.Problem == "" {
		return
	}
	opening := "Understood: " + said[0][:min(len(said[0]), sameOpening)]
	h.Said = slices.DeleteFunc(h.Said, func(text string) bool { return strings.HasPrefix(text, opening) })
	late := h.alreadyDone(func(c *seen.Call) bool { return c.Error != nil && c.Goal == goal })
	h.say(strings.TrimSpace("Understood: " + prose.And(said) + ". " + late))
}

// dropLookUps takes away the look-ups of a goal that is to be reworded, as they have its old values.
func (h *hearing) dropLookUps(goal, reworded string) {
	for _, other := range h.goals() {
		if goal != reworded && h.LooksUp(other) && h.past().goals[other].From == goalPlace(goal) {
			h.drop(other)
		}
	}
}

// nounFor is a parameter's name in one word: "reminder".
func nounFor(q *vocab.Param) string { return strings.Fields(q.Label())[0] }

// inWords words a new value for the user. An empty text is a value that has been withdrawn.
func inWords(q *vocab.Param, text string) string {
	days, isNumber := value.Number(text)
	switch {
	case text == "":
		return "no " + nounFor(q)
	case q.Role == vocab.Lead && isNumber && days == 0:
		return "a reminder on the day"
	case q.Role == vocab.Lead && isNumber:
		return "a reminder " + prose.Count(int(days), "day") + " before"
	case q.Role == vocab.Lead:
		return "a reminder " + text
	case q.Role == vocab.City || q.Type == agentcore.TypeTime:
		return q.Preps[0] + " " + text
	case q.Numeric() && words.Singular(q.Label()) != q.Label():
		return text + " " + q.Label()
	}
	return "the " + q.Label() + " is " + prose.Clip(dates.Long(text), longestQuoted)
}

// settled is a new value in the tool's form if that can be worked out now, and otherwise as it was said.
func (v *View) settled(m *Meaning, q *vocab.Param, arg *reader.Arg) string {
	if arg.Off {
		return ""
	}
	f := v.filling(&Meaning{Line: m.Line, Fit: m.Fit, picked: m.picked, fresh: m.fresh}, mostDepth)
	maps.Copy(f.m.Args, m.Args)
	f.corrects, f.replaced = true, value.Text(m.Args[q.Name])
	if old, isNumber := m.Args[q.Name].(float64); isNumber && arg.Step != 0 {
		return value.Text(old + float64(arg.Step)*arg.Value.Number)
	}
	if converted, err := f.convert(q, arg.Value); err == nil && converted != nil {
		return value.Text(converted)
	}
	return arg.Value.Text
}

// noteFor names the note through which a goal gets a parameter's value, or is "" if the goal must say it itself.
func (h *hearing) noteFor(m *Meaning, q *vocab.Param) string {
	if exact := h.outline(m.Line).exact; exact != nil {
		return exact.Notes[q.Name]
	}
	if m.fresh {
		return ""
	}
	// A person's own goal keeps its values in its own words, with a few exceptions.
	scenarios := !h.Personal(m.Line)
	for _, o := range m.Origins {
		_, isFact := h.Pad.Note(o.From.Name)
		fromNote := o.Into == argument(q.Name) && o.From.Kind == agentcore.PlaceNote && isFact
		if fromNote && (scenarios || m.Problem != "" || len(q.Notes) > 0) {
			return o.From.Name
		}
	}
	planMayRead := len(h.Plan) > 0 && h.past().finished == 0 && len(q.Notes) > 0
	if carries(q) && (scenarios || q.Role == vocab.Lead || planMayRead) && m.Fit.Pick(q.Name).Empty() {
		return noteKey(q)
	}
	return ""
}

func (h *hearing) unset(q *vocab.Param, key string) {
	if _, noted := h.Pad.Note(key); noted {
		h.Pad = h.Pad.WithoutNote(key)
		h.changed("removes the note " + key)
	}
	h.unask(q)
}

// unask drops the goals that would ask for a parameter.
func (h *hearing) unask(q *vocab.Param) {
	for _, goal := range h.goals() {
		if o := h.outline(goal); o.form == reader.Ask && (slices.Contains(o.saves, noteKey(q)) || h.meaning(goal).Note == noteKey(q)) {
			h.drop(goal)
		}
	}
}

// reread puts back the reads of this task that used a note which is about to change.
func (h *hearing) reread(key, text string) {
	old, _ := h.Pad.Note(key)
	for _, c := range h.past().task() {
		used := func(o agentcore.Origin) bool {
			return o.From == notePlace(key) && o.Into.Kind == agentcore.PlaceArgument && o.Into.Call == c.Index
		}
		finishedRead := !c.Action.Writes && c.Error == nil && c.Goal != "" && !slices.Contains(h.Pad.Goals, c.Goal)
		if old != text && finishedRead && slices.ContainsFunc(h.Trajectory.Cycle(c.Cycle).Decision.Origins, used) {
			h.Pad.Goals = slices.Concat([]string{c.Goal}, h.Pad.Goals)
			h.changed("puts " + quote(c.Goal) + " back")
		}
	}
}

// These acknowledge a message without saying what has come of it.
const (
	understood = "Understood."
	noted      = "Noted."
	goingAhead = "Understood: I will go ahead."
	onlyANote  = "I have noted that, but it changes none of my goals."
)

// admitUnanswered takes back a bare acknowledgement if the agent is about to ask the very same question again.
func (h *hearing) admitUnanswered(asked *Meaning) {
	isBare := func(said string) bool {
		return said == understood || said == noted || said == goingAhead || said == onlyANote
	}
	if asked == nil || !slices.ContainsFunc(h.Said, isBare) {
		return
	}
	if h.question = h.Question(); h.question == nil || h.question.Line != asked.Line || h.question.Text != asked.Text {
		return
	}
	admission := "I have noted that, but I still need an answer."
	if slices.Contains(h.Said, goingAhead) {
		admission = "I cannot go ahead until I have an answer."
	} else if h.closed() {
		admission = "I have noted that, but cannot tell whether it is a yes or a no."
	}
	h.Said = append(slices.DeleteFunc(h.Said, isBare), admission)
}
