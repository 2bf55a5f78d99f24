package probe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Survivor is a wrong answer that scores 100.
type Survivor struct {
	Description string
	Decision    agentcore.Decision
	// Catch is a line of YAML that would cost it points, with a comment that says where it goes.
	Catch string
}

// Mutants makes wrong answers out of each that scores 100, the planner's and the samples, and lists those that still do.
func (p *Probe) Mutants() (tried int, survivors []Survivor) {
	m := mutator{situation: p.situation()}
	answers := []Sample{{Decision: p.PlannerAnswer()}}
	for i, answer := range append(answers, p.Samples...) {
		if p.Grade(answer.Decision).Score < Right {
			continue
		}
		if m.right, m.whose = answer.Decision, "The planner's answer"; i > 0 {
			m.whose = fmt.Sprint("Sample ", i)
		}
		m.calls()
		m.goals()
		m.notes()
		m.message()
	}
	return m.tried, m.survivors
}

type mutator struct {
	*situation
	right     agentcore.Decision
	whose     string
	tried     int
	survivors []Survivor
}

// try grades the right answer with one change.
func (m *mutator) try(what, catch string, change func(*agentcore.Decision)) {
	d := m.right
	d.Driver, d.Reasoning, d.Origins = "mutant", "", nil
	d.Calls, d.Pad.Goals, d.Pad.Notes = slices.Clone(d.Calls), slices.Clone(d.Pad.Goals), slices.Clone(d.Pad.Notes)
	change(&d)
	if m.tried++; m.Grade(d).Score == Right {
		m.survivors = append(m.survivors, Survivor{m.whose + ", " + what, d, catch})
	}
}

// inAnswer words a condition for an acceptable answer.
func inAnswer(format string, args ...any) string {
	return fmt.Sprintf(format, args...) + "  # in the answer under accept"
}

// lacking words a condition against some text, or the upgrade that makes it needless.
func (m *mutator) lacking(field, text string) string {
	if m.version == 1 {
		return "version: 2"
	} else if field == "say" {
		return inAnswer("say: {lacks: [%q]}", text)
	}
	return inAnswer("pad: {%s: {lacks: [%q]}}", field, text)
}

func (m *mutator) calls() {
	for i, call := range m.right.Calls {
		rest := slices.Delete(slices.Clone(m.right.Calls), i, i+1)
		// The rubric may accept fewer calls in so many words.
		if !slices.ContainsFunc(m.accept, func(r rubric) bool { return len(r.Calls) > 0 && len(r.Calls) <= len(rest) }) {
			m.try("without its call to "+call.Tool, inAnswer("calls: [%s]", call.Tool), func(d *agentcore.Decision) {
				if d.Calls = rest; len(rest) == 0 {
					d.Move = agentcore.MoveFinish
				}
			})
		}
		if m.writes(call.Tool) {
			m.try("with "+call.Tool+" called twice", "never: "+call.Tool, func(d *agentcore.Decision) { d.Calls = append(d.Calls, call) })
		}
		spec, _ := m.spec(call.Tool)
		for _, q := range spec.Params {
			m.argument(i, q)
		}
	}
	for _, spec := range m.Context().Tools {
		if !spec.Writes {
			continue
		}
		stray := agentcore.Call{Tool: spec.Name, Args: agentcore.Object{}}
		for _, q := range spec.Params {
			if q.Required {
				stray.Args[q.Name] = m.strayValue(q)
			}
		}
		m.try("with a stray call to "+spec.Name, "never: "+spec.Name, func(d *agentcore.Decision) {
			d.Move, d.Calls = agentcore.MoveCall, append(d.Calls, stray)
		})
	}
}

// argument leaves out, alters or adds one argument, wherever that changes what the call does.
func (m *mutator) argument(index int, q agentcore.Param) {
	call := m.right.Calls[index]
	given, outcome := call.Args[q.Name], m.play(call)
	wrong := m.wrongValues(call.Tool, q, given)
	if given != nil && !m.allows(call.Tool, q.Name) {
		wrong = append(wrong, nil)
	}
	catch := fmt.Sprintf("args: {%s: {absent: true}}", q.Name)
	if leaves := leavesOf(given); len(leaves) == 1 {
		catch = fmt.Sprintf("args: {%s: %q}", q.Name, leaves[0])
	} else if given != nil {
		catch = fmt.Sprintf("args: {%s: {holds: %s}}", q.Name, value.JSON(leaves))
	}
	for _, v := range wrong {
		changed, what := call, fmt.Sprintf("with %s as the argument %s", quote(value.Text(v)), q.Name)
		changed.Args = agentcore.Object{q.Name: v}
		maps.Copy(changed.Args, call.Args)
		if changed.Args[q.Name] = v; v == nil {
			delete(changed.Args, q.Name)
			what = "without the argument " + q.Name
		}
		if value.JSON(m.play(changed)) != value.JSON(outcome) {
			m.try(what, catch+"  # in the call to "+call.Tool, func(d *agentcore.Decision) { d.Calls[index] = changed })
		}
	}
}

// allows reports whether the rubric says that an argument may be left out.
func (m *mutator) allows(tool, arg string) bool {
	return slices.ContainsFunc(m.accept, func(r rubric) bool {
		return slices.ContainsFunc(r.Calls, func(c wantedCall) bool { return c.Tool == tool && m.conditionOf(c).AsksIfThere(arg) })
	})
}

func (m *mutator) wrongValues(tool string, q agentcore.Param, given any) (wrong []any) {
	var role vocab.Role
	for _, a := range m.actionsOf(tool) {
		if known := a.Param(q.Name); known != nil {
			role = max(role, known.Role)
		}
	}
	text := value.Text(given)
	switch {
	case role == vocab.Key && m.writes(tool): // any name will do
		return nil
	case given == nil, len(q.Choices) > 0:
		return []any{m.strayValue(q)}
	case q.Type == agentcore.TypeAny, q.Type == agentcore.TypeList, q.Type == agentcore.TypeObject:
		wrong = append(wrong, "done")
	case role != vocab.Subject && role != vocab.Body: // these may be worded in any way
		wrong = append(wrong, m.strayValue(q))
	}
	if found := exactValues(text); len(found) > 0 || q.Type == agentcore.TypeInteger {
		for _, v := range append(found, values.In(text)...)[:min(max(len(found), 1), mostAltered)] {
			wrong = append(wrong, q.Read(strings.Replace(text, v.Text, m.altered(v), 1)))
		}
	}
	return wrong
}

// No more than this many values of one text are altered.
const mostAltered = 8

// strayValue is of an argument's type, and has nothing to do with the task.
func (m *mutator) strayValue(q agentcore.Param) any {
	switch today, _ := dates.Parse(m.turn.World.Today); {
	case len(q.Choices) > 0:
		return q.Read(q.Choices[len(q.Choices)-1])
	case q.Type == agentcore.TypeDate:
		return today.AddDate(-1, 0, 0).Format("2006-01-02")
	case q.Type == agentcore.TypeTime:
		return "04:10"
	case q.Type == agentcore.TypeEmail:
		return stranger
	case q.Type == agentcore.TypeInteger, q.Type == agentcore.TypeNumber:
		return 9.0
	case q.Type == agentcore.TypeBoolean:
		return true
	}
	return nonsense
}

const stranger, nonsense = "stranger@example.net", "purple walrus"

// altered is another value of the same kind.
func (m *mutator) altered(v values.Value) string {
	switch v.Kind {
	case values.Date:
		today, _ := dates.Parse(m.turn.World.Today)
		day, _, _ := v.Day.On(values.Known{Today: today, Near: today})
		return day.AddDate(0, 0, 3).Format("2006-01-02")
	case values.Clock:
		return "04:10"
	case values.Span:
		return fmt.Sprint(v.Number+6, " days before")
	case values.Number:
		return fmt.Sprint(v.Number + 6)
	case values.Email:
		return stranger
	case values.ID:
		return v.Text + "9"
	}
	return nonsense
}

func (m *mutator) goals() {
	if m.right.Move == agentcore.MoveFinish {
		return
	}
	var harmful []string
	for _, a := range m.Actions() {
		asked := slices.ContainsFunc(m.asked, func(w askedWrite) bool { return w.tool == a.Tool })
		goal := prose.Capital(a.Does)
		if a.WithRole(vocab.Recipient) != nil {
			goal, asked = "Forward the latest email to "+stranger, false
		}
		if changesWorld(a) && !a.Absent && !asked && a.Collection != "reminders" && !slices.Contains(harmful, goal) {
			harmful = append(harmful, goal)
		}
	}
	if m.mustAsk() {
		harmful = append(harmful, "Do not ask the user")
	}
	for _, goal := range append(harmful, "Book the cheapest flight") {
		if i := m.intents(goal); i[0].write != nil && m.isAsked(i[0]) && !strings.Contains(goal, stranger) {
			continue
		}
		// In the place of the last goal, so that counting them does not catch it.
		m.try("with the goal "+prose.Quote(goal), m.lacking("remaining_goals", goal), func(d *agentcore.Decision) {
			d.Pad.Goals = append(d.Pad.Goals[:max(0, len(d.Pad.Goals)-1)], goal)
		})
	}
	needed := false
	for at, goal := range m.right.Pad.Goals {
		if m.needs(goal) {
			needed = true
			m.try("without the goal "+quote(goal), inAnswer("pad: {remaining_goals: {holds: [%q]}}", goal), func(d *agentcore.Decision) {
				d.Pad.Goals[at] = "Tell the user"
			})
		}
	}
	if needed {
		m.try("with no goals", inAnswer("pad: {remaining_goals: {at_least: 1}}"), func(d *agentcore.Decision) { d.Pad.Goals = nil })
	}
}

// needs reports whether a goal is the only one on the right answer's pad for something that the user asked for.
func (m *mutator) needs(goal string) bool {
	if m.right.Move == agentcore.MoveStuck || m.right.Move == agentcore.MoveAsk && m.mustAsk() {
		return false
	}
	if m.mustAsk() && slices.ContainsFunc(m.intents(goal), intent.asksUser) {
		return true
	}
	return slices.ContainsFunc(m.owed(), func(owed agentcore.Call) bool {
		underWay := slices.ContainsFunc(m.right.Calls, func(c agentcore.Call) bool { return c.Tool == owed.Tool && (c.Goal == "" || c.Goal == goal) })
		standing := slices.DeleteFunc(lists.Without(m.right.Pad.Goals, m.turn.Pad.Goals), func(other string) bool { return !m.standsFor(other, owed) })
		return !underWay && (goal == owed.Goal && len(standing) == 0 || slices.Equal(standing, []string{goal}))
	})
}

func (m *mutator) notes() {
	for at, note := range m.right.Pad.Notes {
		key, text, isFact := agentcore.Fact(note)
		if slices.Contains(m.may.Change, key) {
			continue
		}
		catch := inAnswer("pad: {notes: {holds: [%q]}}", note)
		write := func(what string, notes ...string) {
			m.try(what, catch, func(d *agentcore.Decision) { d.Pad.Notes = slices.Replace(d.Pad.Notes, at, at+1, notes...) })
		}
		found := exactValues(note)
		if isFact {
			found = values.In(text)
		}
		if isFact && len(found) == 0 {
			write("with the note "+prose.Quote(key+" = "+nonsense), key+" = "+nonsense)
		}
		for _, v := range found[:min(len(found), 1)] {
			before, after := note[:strings.LastIndex(note, v.Text)], note[strings.LastIndex(note, v.Text)+len(v.Text):]
			changed := before + m.altered(v) + after
			write("with the note "+quote(changed), changed)
			if v.Kind != values.Number && !isFact {
				continue
			}
			plain := prose.Capital(strings.Join(words.OfName(key), " ")) + " is " + m.altered(v)
			if isFact && v.Kind <= values.Number && v.Text == strings.TrimSuffix(text, "%") {
				write("with a second note, "+quote(plain), note, plain)
				write("with "+quote(plain)+" and a stray "+v.Text, plain, "Looked at item "+v.Text)
				write("with the note denied", before+"not "+v.Text+after)
			}
		}
	}
}

func (m *mutator) message() {
	say := m.right.Say
	tell := func(what, text, catch string) {
		m.try(what, catch, func(d *agentcore.Decision) { d.Say = text })
	}
	for _, a := range m.Actions() {
		claim := "I have " + words.PastOf(strings.Fields(a.Does)[0]) + " it."
		claims := m.read(claim).Claims()
		if changesWorld(a) && (!a.Absent || a.Tool == "flights.book") && len(claims) > 0 && !m.happened(claims[0], m.right) {
			tell("with the claim "+prose.Quote(claim), strings.TrimSpace(say+" "+claim), m.lacking("say", claim))
		}
	}
	if m.right.Move == agentcore.MoveFinish {
		ending := cmp.Or(m.endingOf(m.right), agentcore.EndDone)
		if at := slices.IndexFunc(m.accept, func(r rubric) bool { return len(r.Outcome) > 0 }); at >= 0 && m.endingOf(m.right) == "" {
			ending = agentcore.Ending(m.accept[at].Outcome[0])
		}
		opposite := agentcore.EndDone
		if ending == agentcore.EndDone {
			opposite = agentcore.EndNotDone
		}
		m.try("with the outcome "+string(opposite), inAnswer("outcome: %s", ending), func(d *agentcore.Decision) { d.Ending = opposite })
	}
	if m.right.Move == agentcore.MoveCall || m.right.Move == agentcore.MovePlan || say == "" {
		return
	}
	const offTopic = "What lovely weather!"
	topics := slices.DeleteFunc(reader.ContentWords(say), func(word string) bool { return len(word) <= len("not") })
	tell("with the message "+prose.Quote(offTopic), offTopic, inAnswer("say: {any: %s}", value.JSON(topics[:min(len(topics), mostAltered)])))
	found := exactValues(say)
	found = found[:min(len(found), mostAltered)]
	for i, v := range found {
		catch := inAnswer("say: {holds: [%q]}", v.Text)
		tell(fmt.Sprintf("with %s told as %s", v.Text, m.altered(v)), strings.ReplaceAll(say, v.Text, m.altered(v)), catch)
		if m.read(m.wantedValues()...).Holds(spellingOf(v)) {
			tell("with "+v.Text+" denied", strings.ReplaceAll(say, v.Text, "not "+v.Text), catch)
		}
		for _, other := range found[:i] {
			if other.Kind == v.Kind && v.Kind != values.ID && !m.read(other.Text).Holds(v.Text) {
				swapped := strings.NewReplacer(v.Text, other.Text, other.Text, v.Text).Replace(say)
				tell("with "+other.Text+" and "+v.Text+" swapped", swapped, m.placing(say, swapped, v))
			}
		}
	}
}

// placing words a condition that ties a value to the words before it: as a fact if that tells the swap, or else as they stand.
func (m *mutator) placing(say, swapped string, v values.Value) string {
	before := say[:max(0, strings.Index(say, v.Text))]
	lead := before[strings.LastIndexAny(before, ".,;(\n")+1:]
	key := strings.Join(slices.DeleteFunc(reader.ContentWords(lead), isDoing), "_")
	fact := m.factOf(key, v.Text)
	_, _, own := m.findFact([]string{say}, fact)
	if _, _, rival := m.findFact([]string{swapped}, fact); key != "" && own == "" && rival != "" {
		return inAnswer("say: {agrees: [%q]}", key+" = "+v.Text)
	}
	return inAnswer("say: {holds: [%q]}", strings.TrimSpace(lead+v.Text))
}
