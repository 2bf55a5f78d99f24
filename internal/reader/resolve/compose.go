package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// recipient finds the address of somebody whom a line names: among the contacts, or else in the inbox.
func (f *filling) recipient(q *vocab.Param, v values.Value) {
	if v.Kind == values.Email || v.Kind == values.Note || strings.Contains(v.Text, "@") {
		f.set(q, v, goalPlace(f.m.Line))
		return
	}
	name := reader.ContentWords(v.Text)
	if !isName(v.Text) {
		f.lastMentioned(q)
		return
	}
	owns := func(address string) bool {
		user, _, isAddress := strings.Cut(address, "@")
		return isAddress && seen.HasAll(words.In(user), name)
	}
	for _, given := range values.In(f.Request) {
		if given.Kind == values.Email && owns(given.Text) {
			f.put(q, given.Text, messagePlace(f.Request), given.Text)
			return
		}
	}
	contacts, pending := f.search(f.asking("contacts.find_contacts", query(name...)))
	if pending {
		return
	}
	people := seen.Prefer(f.shown(contacts), func(r seen.Record) bool { return seen.HasAll(words.In(r.Text("name")+" "+r.Text("role")), name) })
	if len(people) == 0 {
		people = seen.Keep(f.known("customers"), func(r seen.Record) bool { return seen.HasAll(words.In(r.Text("name")), name) })
	}
	switch {
	case len(people) == 1:
		f.take(q, people[0])
	case len(people) > 1:
		f.offer(q, people)
	default:
		f.sender(q, v.Text, name, owns)
	}
}

// isName is false for "her" and "the customer".
func isName(text string) bool {
	name := reader.ContentWords(text)
	return len(name) > 0 && name[0] != "customer" && name[0] != "sender"
}

// sender takes an address from the inbox, if all of somebody's emails come from the same one.
func (f *filling) sender(q *vocab.Param, typed string, name []string, owns func(string) bool) {
	emails, pending := f.search(f.asking("email.search_emails", query(name...)))
	if pending {
		return
	}
	theirs := seen.Keep(f.shown(emails), func(r seen.Record) bool { return owns(r.Text("from")) })
	if len(theirs) == 0 || slices.ContainsFunc(theirs, func(r seen.Record) bool { return r.Text("from") != theirs[0].Text("from") }) {
		f.ask(q, "").Text = "I found no single address for " + prose.Clip(typed, longestQuoted) + ". What is it?"
		return
	}
	f.put(q, theirs[0].Text("from"), theirs[0].Place("from"), theirs[0].Text("from"))
}

// lastMentioned finds whom "her" stands for.
func (f *filling) lastMentioned(q *vocab.Param) {
	if f.recordsComing(f.m.Line, "contacts", false) {
		f.wait("the contact")
		return
	}
	if name, _ := f.lastNamed(); isName(name) {
		f.recipient(q, values.Value{Kind: values.Text, Text: name})
		return
	}
	// "Drop coffee with Elena, and email her".
	event := f.past().latest(func(c *seen.Call) bool { return c.Collection() == "events" && len(c.Records()) > 0 || c.Deleted() })
	if event != nil && event.Cycle > f.past().finished {
		if _, name, _ := strings.Cut(value.Text(event.Result["title"]), " with "); isName(name) {
			f.recipient(q, values.Value{Kind: values.Text, Text: name})
			return
		}
	}
	for _, c := range f.past().calls {
		records := c.Records()
		for _, field := range []string{"email", "from", "to"} {
			if len(records) == 1 && strings.Contains(value.Text(records[0].Fields[field]), "@") {
				f.put(q, records[0].Fields[field], records[0].Place(field), records[0].Text(field))
				return
			}
		}
	}
	if given := valuesOfKind(values.In(f.Request), values.Email); len(given) == 1 {
		f.put(q, given[0].Text, messagePlace(f.Request), given[0].Text)
		return
	}
	f.ask(q, "")
}

// compose fills the parts of a message that follow from its other parts.
func (f *filling) compose() {
	if f.fit.Copies != nil && len(f.m.picked) > 0 {
		f.copyFrom(f.m.picked[0])
	}
	subject, body := f.fit.WithRole(vocab.Subject), f.fit.WithRole(vocab.Body)
	if body == nil || !f.fit.BuiltIn() {
		return
	}
	about, text := "", value.Text(f.m.Args[body.Name])
	if subject != nil {
		about = value.Text(f.m.Args[subject.Name])
	}
	if about == "it" || about == "that" || about == "this" {
		about = f.lastTopic()
		f.m.Args[subject.Name] = about
	}
	if purpose, isPurpose := strings.CutPrefix(text, "to "); isPurpose && !f.typed[body.Name].Quoted {
		text = "I am writing to " + toReader(purpose) + f.occasion(about, strings.HasPrefix(purpose, "invite")) + "."
		f.m.Args[body.Name] = text
	}
	switch {
	case subject == nil || f.m.Args[body.Name] == nil && f.stalled():
	case text == "" && about == "":
		f.ask(body, "")
	case text == "":
		f.put(body, "I am writing about "+about+f.occasion(about, false)+".", goalPlace(f.m.Line), about)
	case about == "":
		const longestSubject = 60
		opening := prose.Clip(strings.TrimPrefix(text, "I am writing "), longestSubject)
		f.put(subject, prose.Capital(strings.TrimRight(opening, ".")), goalPlace(f.m.Line), "")
	}
}

// lastTopic is what "about it" stands for, or "".
func (f *filling) lastTopic() string {
	c := f.past().latest(func(c *seen.Call) bool {
		return len(c.Records()) == 1 && c.Collection() != "contacts" && !f.LooksUp(c.Goal)
	})
	if c != nil {
		return cmp.Or(c.Records()[0].Text("title"), c.Records()[0].Text("subject"))
	}
	title, _ := f.Pad.Note("event_title")
	return title
}

// toReader turns words about the recipient into words for them.
func toReader(text string) string {
	turned := strings.Fields(strings.TrimRight(text, ". "))
	for i, word := range turned {
		switch word {
		case "him", "her", "them":
			turned[i] = "you"
		case "his", "their":
			turned[i] = "your"
		}
	}
	return strings.Replace(strings.Join(turned, " "), "you you", "you", 1)
}

// occasion gives the noted event's title and day, if a message is about it.
func (f *filling) occasion(about string, invites bool) string {
	title, titled := f.Pad.Note("event_title")
	day, dated := f.Pad.Note("event_date")
	if titled && dated && (f.refers(about) || invites && !f.stale("event_title", title)) {
		return " (" + title + ", " + dates.Long(day) + ")"
	}
	return ""
}

// copyFrom fills the arguments of a reply or a forward from the email that it is of.
func (f *filling) copyFrom(email seen.Record) {
	if f.fit.Copies["body"] != "" && email.Fields["body"] == nil {
		read := f.opened(email)
		if len(read) == 0 {
			f.ask(f.fit.Params[0], "I could not read that email.")
			return
		}
		email = read[0]
	}
	for _, name := range value.Keys(f.fit.Copies) {
		template := f.fit.Copies[name] // "Re: {subject}"
		field := strings.TrimSuffix(template[strings.Index(template, "{")+1:], "}")
		f.m.Args[name] = strings.Replace(template, "{"+field+"}", email.Text(field), 1)
		f.m.Origins = append(f.m.Origins, agentcore.Origin{Into: argument(name), From: email.Place(field), Value: email.Text(field)})
	}
}
