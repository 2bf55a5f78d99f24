package resolve

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/seen"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// fromInvitation looks in the inbox for the day of an event that a line names with "the" and gives no day.
func (f *filling) fromInvitation(q *vocab.Param) bool {
	title := f.fit.Given("title")
	if f.stalled() || q.Type != agentcore.TypeDate || f.fit.Tool != "calendar.create_event" || title == nil {
		return false
	}
	heardOf := title.Definite || f.fit.Clause.Has("email invite invitation") || f.fit.Clause.Pronoun()
	if !heardOf || f.action("email.read_email") == nil {
		return false
	}
	wanted := reader.ContentWords(title.Value.Text)
	found := f.emailsAbout(wanted)
	if len(found) == 0 {
		return f.stalled()
	}
	read := f.opened(found[0])
	// "The inspection" is the email's "Boiler inspection".
	const mostTitleWords = 4
	subject := found[0].Text("subject")
	likeTitle := len(words.In(subject)) <= mostTitleWords && !strings.ContainsAny(subject, "?:")
	if likeTitle && !title.Cued && seen.HasAll(words.In(subject), wanted) {
		f.m.Origins = slices.DeleteFunc(f.m.Origins, func(o agentcore.Origin) bool { return o.Into == argument("title") })
		f.put(f.fit.Param("title"), subject, found[0].Place("subject"), subject)
	}
	return len(read) > 0 && f.fromText(q, read[0]) || f.stalled()
}

// emailsAbout searches the inbox for all of some words and then for each, until it finds something or has to wait.
func (f *filling) emailsAbout(wanted []string) []seen.Record {
	for _, search := range f.relaxed("email.search_emails", wanted) {
		if found := f.found(search); len(found) > 0 || f.stalled() {
			return found
		}
	}
	return nil
}

// opened gives an email with its text, once it has been read.
func (f *filling) opened(email seen.Record) []seen.Record {
	if email.Fields["body"] != nil {
		return []seen.Record{email}
	}
	return f.foundBy("email.read_email", "email_id", valueOf(&vocab.Param{}, email.ID()))
}

// fromEmail takes the event of "put it in my calendar" from the email that was found last.
func (f *filling) fromEmail(q *vocab.Param) bool {
	if q.Role != vocab.Title || f.fit.Tool != "calendar.create_event" || f.UnderPlan() {
		return false
	}
	// "The appointment" needs the email to say which.
	if given := f.fit.Given(q.Name); given != nil && (!given.Definite || !vocab.Generic(strings.ToLower(given.Value.Text))) {
		return false
	}
	if about := f.fit.Clause.Background(); len(about) > 0 && f.fit.Given("date") == nil && f.fit.Given(q.Name) != nil {
		f.emailsAbout(about) // once made, that search is the latest result
		if f.stalled() {
			return true
		}
	}
	if f.recordsComing(f.m.Line, "emails", false) {
		f.wait("the email")
		return true
	}
	latest := f.past().latestWithCollection()
	if latest == nil || latest.Collection() != "emails" || len(f.shown(latest)) == 0 {
		return false
	}
	read := f.opened(f.shown(latest)[0])
	if len(read) > 0 {
		f.m.fresh = true
		f.put(q, strings.TrimRight(read[0].Text("subject"), "?"), read[0].Place("subject"), read[0].Text("subject"))
		if f.fit.Given("date") == nil {
			f.fromText(f.fit.Param("date"), read[0])
		}
	}
	return len(read) > 0 || f.stalled()
}

// DatesIn lists the dates in a text that was written on some day, which may be zero. Those that have their year come first and alone.
func (v *View) DatesIn(text string, written time.Time) []string {
	if full := dates.Find(text); len(full) > 0 {
		return full
	}
	return values.DatesIn(text, cmp.Or(written, v.Today))
}

// fromText takes an event's day and time from an email, if it gives one of each.
func (f *filling) fromText(q *vocab.Param, email seen.Record) bool {
	sent, _ := dates.Parse(email.Text("date"))
	days := f.DatesIn(email.Text("body"), sent)
	if len(days) != 1 {
		return false
	}
	f.put(q, days[0], email.Place("body"), days[0])
	if times := dates.FindTimes(email.Text("body")); len(times) > 0 && f.fit.Given("time") == nil {
		f.put(f.fit.Param("time"), times[0], email.Place("body"), times[0])
	}
	return true
}
