package resolve

import (
	"cmp"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
)

// reworded is a goal with new values. It keeps the goal's own words if they then read back rightly.
// An Arg with no value and not Off only names its parameter: "with the reminder".
func (v *View) reworded(m *Meaning, args map[string]*reader.Arg) string {
	goal := m.Line
	for _, q := range m.Fit.Params {
		if args[q.Name] != nil {
			goal = v.withArg(goal, m.Fit.Action, q, args[q.Name])
		}
	}
	if v.readsBack(goal, m.Fit, args) {
		return goal
	}
	all := map[string]values.Value{}
	for _, q := range m.Fit.Params {
		switch given := m.Fit.Given(q.Name); {
		case args[q.Name] != nil && args[q.Name].Value.Kind != values.None:
			all[q.Name] = args[q.Name].Value
		case args[q.Name] != nil || q.Role == vocab.Result:
		case m.Args[q.Name] != nil:
			all[q.Name] = valueOf(q, m.Args[q.Name])
		case given != nil:
			all[q.Name] = given.Value
		case q.Virtual && len(m.picked) > 0:
			all[q.Name] = valueOf(q, m.picked[0].ID())
		}
	}
	goal = v.Reader.Goal(m.Fit.Action, all)
	if m.Reading != nil && m.Reading.Condition != "" && !strings.HasPrefix(goal, "Call ") {
		goal += map[bool]string{false: " if ", true: " unless "}[m.Reading.Unless] + m.Reading.Condition
	}
	if m.Reading != nil && m.Reading.AskFirst != (reader.Span{}) && !strings.HasPrefix(goal, "Call ") {
		goal += ", but ask first"
	}
	return goal
}

// withArg puts one new value into a goal's words: where the old one stood, or else at the end.
func (v *View) withArg(goal string, a *vocab.Action, q *vocab.Param, arg *reader.Arg) string {
	fit := v.Fragment(goal, a)
	if own := v.choose(goal).sure; own != nil && own.Tool == a.Tool {
		fit = own
	}
	noun := nounFor(q)
	old, phrase, text := fit.Args[q.Name], reader.Phrase(q, arg.Value), arg.Value.Text
	switch {
	case arg.Off:
		phrase = "without a " + noun
	case arg.Value.Kind == values.None:
		phrase = "with the " + noun
	case arg.Value.Kind == values.Text && strings.HasSuffix(phrase, `"`):
		_, quoted, _ := strings.Cut(phrase, `"`)
		text = `"` + quoted
	}
	switch pick := fit.Pick(q.Name); {
	case old != nil && old.Value.Kind != values.None && arg.Value.Kind != values.None && q.Role != vocab.Lead:
		if old.Value.Quoted && arg.Value.Kind == values.Address {
			text = `"` + text + `"`
		}
		return old.At.Replace(goal, text)
	case old != nil && old.Phrase != (reader.Span{}):
		return old.Phrase.Replace(goal, phrase)
	case pick.At != (reader.Span{}) && len(pick.Tests) == 0 && !pick.All:
		return pick.At.Replace(goal, text)
	}
	end := fit.End()
	return reader.Span{Start: end, End: end}.Replace(goal, " "+phrase+" ")
}

// readsBack reports whether a goal has the new values, and all the others that it had.
func (v *View) readsBack(goal string, was *reader.Fit, args map[string]*reader.Arg) bool {
	now := v.choose(goal).sure
	if now == nil || now.Tool != was.Tool || len(now.Each) > 0 {
		return false
	}
	for _, q := range was.Params {
		// Words that describe the old record must not be left beside the new one.
		stillDescribed := len(now.Pick(q.Name).Words) > 0 || now.Pick(q.Name).All || was.Pick(q.Name).All
		if args[q.Name] != nil && q.Role == vocab.Record && stillDescribed {
			return false
		}
		if !readsAs(cmp.Or(args[q.Name], was.Args[q.Name]), now.Args[q.Name]) {
			return false
		}
	}
	return true
}

// readsAs reports whether an argument was read back as it was meant. Either may be nil.
func readsAs(want, got *reader.Arg) bool {
	if want == nil {
		return got == nil || got.Value.Kind == values.None
	}
	if got == nil || want.Off != got.Off {
		return false
	}
	sameNumber := want.Value.Kind == values.Number && want.Value.Number == got.Value.Number
	return sameNumber || value.Same(want.Value.Text, got.Value.Text)
}
