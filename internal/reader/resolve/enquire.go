package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// A question costs at most this many look-ups, and none if it has more than this many words to search for.
const mostEnquiries, mostSought = 9, 6

// enquire tries one read after another, until one shows something that has a question's words.
func (v *View) enquire(m *Meaning, named []string) bool {
	if len(named) > mostSought {
		return false
	}
	// Failing a full answer, partly are records with some of the words, and anyway those that may answer with none.
	var partly, anyway []seen.Record
	reads := v.enquiries(m, named)
	for _, read := range reads[:min(len(reads), mostEnquiries)] {
		// A search for one word is no better than the record that has one.
		if given := read.Given("query"); len(partly) > 0 && given != nil && len(named) > 1 && slices.Contains(named, given.Value.Text) {
			break
		}
		m.Kind, m.Fit = Calls, read
		found := v.lookFirst(m, read)
		if m.Kind == Needs || m.Kind == Waits {
			return true
		}
		if asksWhere(m.Reading) {
			found = seen.Keep(found, func(r seen.Record) bool { return r.From.Collection() != "events" || hasLocation(r) })
		}
		own := slices.DeleteFunc(slices.Clone(named), func(word string) bool { return len(found) > 0 && isFieldWord(found[0], word) })
		if len(own) == 0 && (len(named) > 0 || len(read.Args) > 0 || m.Reading.Pick.By != "") && len(found) > 0 {
			return v.answerWith(m, found)
		}
		// A search has matched the words itself.
		searched := read.WithRole(vocab.Query) != nil
		if slices.ContainsFunc(found, func(r seen.Record) bool { return searched || seen.HasAll(seen.WordsIn(r.Whole()), own) }) {
			return v.answerWith(m, seen.Prefer(found, func(r seen.Record) bool { return seen.HasAll(seen.WordsIn(r.Fields), own) }))
		}
		if len(anyway) == 0 && answersAnyway(read, m.Reading) {
			anyway = found
		}
		if len(partly) == 0 {
			partly = seen.Closest(found, own)
		}
		if len(partly) > 0 && (len(own) > 2 || !read.BuiltIn() || haveBoth(partly, own)) {
			break
		}
	}
	if len(partly) == 0 {
		partly = anyway
	}
	if len(partly) > 0 {
		return v.answerWith(m, partly)
	}
	m.Kind, m.Fit, m.Text = Unsure, nil, ""
	return false
}

// lists answers "what have I got?" from the one list that needs to know only who is asking, if there is just one.
func (v *View) lists(m *Meaning) bool {
	whole := slices.DeleteFunc(slices.Clone(v.Actions()), func(a *vocab.Action) bool {
		needsMore := slices.ContainsFunc(a.Params, func(q *vocab.Param) bool { return !identifies(q) })
		return !declared(a) || a.Effect != vocab.Finds || needsMore
	})
	if len(whole) != 1 || !m.Reading.Has("what") || !m.Reading.Has("i my") {
		return false
	}
	m.Kind, m.Fit = Calls, v.asking(whole[0].Tool, nil)
	found := v.lookFirst(m, m.Fit)
	return m.Kind != Calls || len(found) > 0 && v.answerWith(m, found)
}

// answersAnyway is true for a read of a declared tool that answers a question, though no record has the question's words.
func answersAnyway(read *reader.Fit, question *reader.Reading) bool {
	tookItsValues := slices.ContainsFunc(read.Params, func(q *vocab.Param) bool { return read.Given(q.Name) != nil })
	// The user's own account has the answer to most questions about themselves.
	ownAccount := read.Effect == vocab.Gets && len(read.Params) == 0 && question.Has("my me i our")
	return !read.BuiltIn() && (tookItsValues || ownAccount)
}

// haveBoth reports whether some records have both of two words between them, or the first has the two as one word.
func haveBoth(records []seen.Record, two []string) bool {
	if len(seen.Closest(records, two[1:])) > 0 && len(seen.Closest(records, two[:1])) > 0 {
		return true
	}
	return len(two) == 2 && seen.HasWord(seen.WordsIn(records[0].Fields), two[0]+two[1])
}

// isFieldWord is true for a word that names a record's kind or one of its fields, and is not among its values.
func isFieldWord(r seen.Record, word string) bool {
	if seen.HasWord(seen.WordsIn(r.Fields), word) {
		return false
	}
	a, stem := r.From.Action, words.Stem(word)
	namesKind := a.Names(word) || a.Kinds[stem] > 0 && vocab.Generic(word)
	return namesKind || seen.FieldNamed(r, stem, func(any) bool { return true }) != ""
}

// answerWith tells the user of some records. An email is read first, as a list does not show its text.
func (v *View) answerWith(m *Meaning, found []seen.Record) bool {
	if found[0].From.Collection() == "emails" && found[0].Fields["body"] == nil {
		read := v.lookFirst(m, v.asking("email.read_email", map[string]values.Value{"email_id": valueOf(&vocab.Param{}, found[0].ID())}))
		if m.Kind != Calls {
			return true
		}
		if len(read) > 0 {
			found = read
		}
	}
	pick := m.Reading.Pick
	pick.Soft, pick.Only = nil, func(path string) bool {
		return slices.ContainsFunc(found, func(r seen.Record) bool { return r.Path == path })
	}
	v.tell(m, pick, found[0].From)
	return true
}

// enquiries lists the reads that might answer a question, the likeliest first.
func (v *View) enquiries(m *Meaning, named []string) []*reader.Fit {
	reads := v.declaredReads(m, named)
	if len(named) > 0 {
		reads = append(reads, v.builtInReads(m, named)...)
	}
	return slices.DeleteFunc(reads, func(fit *reader.Fit) bool { return fit == nil })
}

// declared is true for the action of a tool that the scenario declares, as against a built-in one or a skill's wording of it.
func declared(a *vocab.Action) bool { return !a.Absent && !a.BuiltIn() && a.Skill == 0 }

// declaredReads is [View.enquiries] for the tools that the scenario declares.
func (v *View) declaredReads(m *Meaning, named []string) []*reader.Fit {
	// The words that no tool has may be what to search for.
	unknown := slices.DeleteFunc(slices.Clone(named), func(word string) bool {
		hasIt := func(a *vocab.Action) bool { return !a.Absent && !a.BuiltIn() && a.Names(word) }
		return len(named) > 1 && slices.ContainsFunc(v.Actions(), hasIt)
	})
	var reads []*reader.Fit
	for _, a := range v.Actions() {
		if !declared(a) || a.Writes || a.Effect != vocab.Finds && len(a.Params) > 0 {
			continue
		}
		fit := v.asRead(m, a, unknown)
		lacksChoice := slices.ContainsFunc(a.Params, func(q *vocab.Param) bool {
			return q.Required && len(q.Choices) > 0 && fit.Args[q.Name] == nil
		})
		if !lacksChoice && (len(named) > 0 || len(fit.Args) > 0 || m.Reading.Pick.By != "") {
			reads = append(append(reads, fit), looser(fit, unknown)...)
		}
	}
	slices.SortStableFunc(reads, func(a, b *reader.Fit) int {
		return cmp.Compare(b.Thing+float64(len(b.Args)), a.Thing+float64(len(a.Args)))
	})
	return reads
}

// asRead puts a question to one action. If that needs a text which the question does not give, a word or two that are unknown will do.
func (v *View) asRead(m *Meaning, a *vocab.Action, unknown []string) *reader.Fit {
	whole := v.Fragment(m.Line, a)
	fit := *whole
	fit.Args, fit.Picks = map[string]*reader.Arg{}, nil
	for name, arg := range whole.Args {
		// Free text may have been meant for another field, so the whole list is read instead.
		if q := a.Param(name); q.Typed() || q.Required || q.Role == vocab.Record && arg.Value.Kind == values.ID {
			fit.Args[name] = arg
		}
	}
	at := slices.IndexFunc(a.Params, func(q *vocab.Param) bool { return q.Required && takesFreeText(q) })
	if at < 0 || len(unknown) == 0 || len(unknown) > 2 {
		return &fit
	}
	q := a.Params[at]
	isTheUser := q.Role == vocab.Person && m.Reading.Has("my i me it")
	if fit.Args[q.Name] == nil && !isTheUser {
		fit.Args[q.Name] = &reader.Arg{Value: values.Value{Kind: values.Text, Text: words.Singular(strings.Join(unknown, " "))}}
	}
	return &fit
}

// builtInReads is [View.enquiries] for the built-in tools. It has nil for a tool that the scenario lacks.
func (v *View) builtInReads(m *Meaning, named []string) []*reader.Fit {
	ahead := map[string]values.Value{"date": dayValue(v.Today), "end_date": dayValue(v.Today.AddDate(0, 0, daysAhead))}
	calendar := []*reader.Fit{v.asking("calendar.list_events", ahead)}
	if v.action("calendar.find_events") != nil {
		calendar = slices.Insert(calendar, 0, v.asking("calendar.find_events", query(named...)))
	}
	emails, contacts := v.relaxed("email.search_emails", named), v.relaxed("contacts.find_contacts", named)
	web, orders := v.relaxed("web.search", named), []*reader.Fit{v.asking("database.list_orders", nil)}
	first := func(reads []*reader.Fit) []*reader.Fit { return reads[:min(1, len(reads))] }
	later := emails[min(1, len(emails)):]
	var reads []*reader.Fit
	switch c := m.Reading; {
	case c.Has("who whose"):
		reads = slices.Concat(first(contacts), first(emails), calendar, later)
	case c.Has("email emailed inbox write wrote"):
		reads = emails
	case c.Has("when time"):
		reads = slices.Concat(calendar, first(emails), first(web), later)
	case c.Has("where") && c.Has("my") || c.Has("shipped arrived delivered dispatched sent"):
		reads = slices.Concat(first(calendar), orders, first(emails), calendar[1:], later)
	case c.Has("where"):
		reads = slices.Concat(first(calendar), first(emails), first(web), orders, later)
	default:
		reads = slices.Concat(first(web), first(emails), first(calendar), first(contacts), orders, later)
	}
	if key := v.memoryKey(m.Line); slices.Contains(v.MemoryKeys, key) && (m.Reading.Has("my remember prefer usual") || len(reads) == 0) {
		reads = slices.Insert(reads, 0, v.asking("memory.get_item", map[string]values.Value{"key": verbatim(key)}))
	}
	return reads
}
