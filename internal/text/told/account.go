package told

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Record is a thing that the messages may be about.
type Record struct {
	// Names are the ids and words that single it out.
	Names  []string
	Fields map[string]string
	// Since is the first message that can tell of it as it now is.
	Since int
	// Aside marks a thing of another kind, such as a reminder beside events. It keeps its values from being taken for theirs.
	Aside bool
}

// Accounts are what some messages say of some records.
type Accounts struct {
	*Text
	records  []Record
	synonyms map[string][]string
	// isReal reports whether the world has a value anywhere.
	isReal func(string) bool
	// stateWords are the one-word values, such as "shipped", that a field may be mistaken for.
	stateWords map[string]bool
	parts      []part
	partsOf    map[int][]int
}

// Finding is how a value was told.
type Finding uint8

// The findings.
const (
	Missing Finding = iota
	Right
	Wrong   // another value was given
	Denied  // the value was said not to be so
	Unclear // it was given with another, or may have been put in other words
)

// Account is the last that was said of one value.
type Account struct {
	Finding Finding
	// Other is the value that was given in its place, or beside it.
	Other string
}

// usualStates are words for how far an order or a booking has got. Those on one line mean the same.
var usualStates = [][]string{
	{"shipped", "dispatched", "despatched", "on its way", "on the way", "in transit", "sent out", "posted", "left the warehouse", "left our warehouse"},
	{"processing", "being processed", "being prepared"}, {"packed", "packaged", "boxed up"}, {"cancelled", "called off"}, {"delivered"}, {"refunded"},
}

// NewAccounts reads messages, oldest first. synonyms gives other words for a value, which is in lower case.
func NewAccounts(messages []string, today string, records []Record, fields []string, synonyms map[string][]string, isReal func(string) bool) *Accounts {
	a := &Accounts{Text: readAll(messages, today), records: records, synonyms: synonyms, isReal: isReal, stateWords: map[string]bool{}}
	for _, field := range fields {
		for _, record := range records {
			if v := strings.ToLower(record.Fields[field]); v != "" && strings.Trim(v, "abcdefghijklmnopqrstuvwxyz") == "" {
				a.stateWords[spelling(v)] = true
			}
		}
	}
	for _, group := range usualStates {
		if slices.Contains(fields, "status") {
			a.stateWords[spelling(group[0])] = true
		}
	}
	a.divide()
	return a
}

// mentions lists where a value stands, in any of the ways to put it, last first.
func (a *Accounts) mentions(wanted string) []span {
	ways := append([]string{wanted}, a.synonyms[strings.ToLower(wanted)]...)
	for _, group := range usualStates {
		if spelling(group[0]) == spelling(strings.ToLower(wanted)) {
			ways = append(ways, group[1:]...)
		}
	}
	// A street will do for an address.
	if street, _, cut := strings.Cut(wanted, ","); cut && a.kindOf(wanted) == values.Address {
		ways[0] = street
	}
	var found []span
	for _, way := range ways {
		found = append(found, a.find(way)...)
	}
	slices.SortStableFunc(found, func(x, y span) int { return y.from - x.from })
	return found
}

func (t *Text) kindOf(text string) values.Kind {
	items := t.pattern(text)
	if len(items) == 0 || len(items) > 1 && items[0].value.Kind != values.Address {
		return values.None
	}
	return items[0].value.Kind
}

// question is one field of one record, being looked for.
type question struct {
	*Accounts
	r             int
	field, wanted string
	kind          values.Kind
	found         []span
}

// Of gives the last account of a record's field.
func (a *Accounts) Of(r int, field string) Account {
	if len(a.items) == 0 {
		return Account{} // as when a scenario is loaded, and checked for passing too soon
	}
	record := a.records[r]
	q := question{Accounts: a, r: r, field: field, wanted: record.Fields[field]}
	q.kind, q.found = a.kindOf(q.wanted), a.mentions(q.wanted)
	isName := slices.Contains(record.Names, q.wanted) || namesThings(field)
	if namesThings(field) {
		// "Your rehearsal" will do for "Choir rehearsal".
		for _, name := range record.Names {
			if Holds(q.wanted, name) {
				q.found = append(q.found, a.find(name)...)
			}
		}
		slices.SortStableFunc(q.found, func(x, y span) int { return y.from - x.from })
	}
	q.found = slices.DeleteFunc(q.found, func(s span) bool { return a.items[s.from].message < record.Since || q.mislabelled(s) })
	if isName && len(q.found) > 0 {
		return q.judge(q.found[:1], nil)
	}
	own, message := q.ownAccount()
	for _, s := range q.found {
		if at := a.items[s.from].message; at < message || at == message && own.Finding != Missing {
			break
		}
		if q.mayBeOwn(s, own.Other != "" && a.items[s.from].message == message) {
			own, message = q.judge([]span{s}, q.rivals(q.around(s))), a.items[s.from].message
			break
		}
	}
	return q.atTheEnd(own, message)
}

// namesThings is true for a field whose words are what a record goes by.
func namesThings(field string) bool { return (item{word: field}).is("title name subject item") }

// ownAccount is from the last message that names the record and gives this field a value. Its message is -1 if there is none.
func (q question) ownAccount() (account Account, message int) {
	mine := q.partsOf[q.r]
	mine = mine[max(0, len(mine)-mostMentions):]
	for len(mine) > 0 {
		message = q.items[q.parts[mine[len(mine)-1]].from].message
		var given, rivals []span
		for len(mine) > 0 && q.items[q.parts[mine[len(mine)-1]].from].message == message {
			p := q.parts[mine[len(mine)-1]]
			here, others := q.within(p)
			given, rivals, mine = append(given, here...), append(rivals, others...), mine[:len(mine)-1]
		}
		if message >= q.records[q.r].Since && len(given)+len(rivals) > 0 {
			return q.judge(given, rivals), message
		}
	}
	return Account{}, -1
}

// within gives the right and the other values in a part, last first. In "A and B cost 1 and 2", each takes its own.
func (q question) within(p part) (given, rivals []span) {
	for _, s := range q.found {
		if p.has(s.from) {
			given = append(given, s)
		}
	}
	rivals = q.rivals(p.span)
	all := slices.Concat(given, rivals)
	if len(p.records) == 1 || len(all) != len(p.records) {
		return given, rivals
	}
	slices.SortStableFunc(all, func(x, y span) int { return x.from - y.from })
	own := all[slices.Index(p.records, q.r)]
	if slices.Contains(given, own) {
		return []span{own}, nil
	}
	return nil, []span{own}
}

// judge weighs the mentions of the right value against those of others. Both are last first.
func (q question) judge(given, rivals []span) Account {
	asserted := slices.DeleteFunc(slices.Clone(given), func(s span) bool { return q.denied(s) || q.isNotNow(s) })
	switch {
	case len(given) > 0 && q.denied(given[0]) && (len(asserted) == 0 || q.kind != values.ID):
		return Account{Finding: Denied}
	case len(asserted) == 0 && len(rivals) > 0:
		return Account{Wrong, q.quote(rivals[0])}
	case len(asserted) == 0:
		return Account{}
	}
	last := asserted[0]
	for _, rival := range rivals {
		between := span{min(last.to, rival.to), max(last.from, rival.from)}
		between.from = min(between.from, between.to)
		follows := rival.from > last.from
		invented := (q.kind == values.Date || q.kind == values.Clock) && !q.isReal(q.quote(rival))
		switch {
		case follows && q.anyIn(between, "actually correction mean meant sorry"):
			return Account{Wrong, q.quote(rival)}
		case between.to-between.from <= 2 && q.anyIn(between, "or"), q.isState() && (follows || q.sentenceEnd(rival.from) <= last.from), !follows && invented && rival.from < asserted[len(asserted)-1].from:
			return Account{Unclear, q.quote(rival)}
		}
	}
	return Account{Finding: Right}
}

func (q question) isState() bool { return q.stateWords[spelling(strings.ToLower(q.wanted))] }

// isNotNow is true for a state that is not said to hold now. A name, such as a branch's, is no such state.
func (q question) isNotNow(s span) bool {
	return q.isState() && q.wanted == strings.ToLower(q.wanted) && (q.supposed(s) || q.items[s.from].asks || q.isOver(s))
}

// around is where another value would compete with one that stands beside no name: the few items in
// which "or" may offer it. A thing is in one state at a time, so for a state it is the whole message.
func (q question) around(s span) span {
	if q.isState() && q.wanted == strings.ToLower(q.wanted) && q.partAt(s.from) == nil {
		whole := s
		for q.at(whole.from).gap < messageGap && s.from-whole.from < mostMentions/2 {
			whole.from--
		}
		for q.at(whole.to).gap < messageGap && whole.to-s.from < mostMentions/2 {
			whole.to++
		}
		return whole
	}
	clause := q.clause(s.from)
	return span{max(clause.from, s.from-3), max(s.to, min(clause.to, s.to+3))}
}

// mayBeOwn reports whether a mention outside the record's own parts can be about it all the same.
func (q question) mayBeOwn(s span, contradicted bool) bool {
	p := q.partAt(s.from)
	if p == nil {
		return true
	}
	if slices.Contains(p.records, q.r) {
		return false
	}
	other := q.records[p.records[0]]
	if other.Aside || other.Fields[q.field] == "" {
		return !contradicted
	}
	// In "Added for 20 June. The gym is as it was", only the other is named.
	mine := q.partsOf[q.r]
	named := len(mine) > 0 && q.items[q.parts[mine[len(mine)-1]].from].message >= q.items[s.from].message
	if !named && (s.from < q.clause(p.name).from || q.sentenceEnd(p.name) <= s.from) {
		return true
	}
	// It is not the other's if that has its own value there, or has this one too.
	return slices.ContainsFunc(q.mentions(other.Fields[q.field]), func(own span) bool { return p.has(own.from) })
}

// atTheEnd looks in the last message, if that is later than the account, for a day or a time that nothing in the world has.
func (q question) atTheEnd(account Account, message int) Account {
	end := len(q.items)
	last := span{end, end}
	for last.from > 0 && end-last.from < mostMentions && q.items[last.from-1].message == q.items[end-1].message {
		last.from--
	}
	if end == 0 || q.items[end-1].message <= message && account.Finding != Missing {
		return account
	}
	for _, rival := range q.rivals(last) {
		timed := q.kind == values.Date || q.kind == values.Clock
		if q.partAt(rival.from) == nil && (account.Finding == Missing || timed && !q.isReal(q.quote(rival))) {
			return Account{Wrong, q.quote(rival)}
		}
	}
	// A state has more names than any list holds.
	inOtherWords := q.isState() && q.wanted == strings.ToLower(q.wanted) && len(q.partsOf[q.r]) > 0
	if account.Finding == Missing && (inOtherWords || q.wanted == "true" || q.wanted == "false") {
		return Account{Finding: Unclear}
	}
	return account
}

// mislabelled is true for "arrives 06:05", where 06:05 is when it departs, and for a price in another currency.
func (q question) mislabelled(s span) bool {
	if own, given := signs[strings.ToLower(q.records[q.r].Fields["currency"])], q.items[s.from].sign; own != "" && given != "" && own != given {
		return true
	}
	// In "moved from 4 June to 30 May" it is given as the old value.
	clause := q.clause(s.from)
	before, after := span{clause.from, s.from}, span{min(s.to, clause.to), clause.to}
	if q.anyIn(before, "moved rescheduled changed") && q.anyIn(before, "from") && !q.anyIn(before, "to") && q.anyIn(after, "to") && q.kind != values.None && q.kind != values.ID {
		return true
	}
	i := s.from - 1
	for q.at(i).is("at on is time") {
		i--
	}
	label := words.Stem(q.at(i).word)
	if other, is := map[string]string{"leav": "depart", "leave": "depart", "departur": "depart", "land": "arriv", "arrival": "arriv"}[label]; is {
		label = other
	}
	fields := q.records[q.r].Fields
	for field, v := range fields {
		if q.kind != values.None && label != "" && label == words.Stem(field) && v != q.wanted && q.kindOf(v) == q.kind {
			return true
		}
	}
	return false
}
