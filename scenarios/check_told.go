package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/lists"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/scenario/citation"
	"github.com/agentpad/agentpad/internal/scenario/filter"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// told judges the last account that the user was given of some records.
func (j judge) told(c check, records []agentcore.Object) (Finding, string) {
	all, places := j.subjects(c)
	accounts := told.NewAccounts(j.messages(), j.state.World.Today, all, c.Told, j.synonyms, j.isReal)
	var right, missing, wrong, unclear []string
	for _, record := range records {
		id := value.Text(record["id"])
		name := id
		if names := all[places[id]].Names; len(names) > 1 {
			name = names[1]
		}
		for _, field := range c.Told {
			wanted := value.Text(record[field])
			if wanted == "" {
				continue
			}
			switch account := accounts.Of(places[id], field); {
			case account.Finding == told.Right:
				right = append(right, wanted)
			case account.Finding == told.Wrong:
				wrong = append(wrong, fmt.Sprintf("The user was told %s, where %s has %s %s.", prose.Quote(account.Other), name, field, wanted))
			case account.Finding == told.Denied:
				wrong = append(wrong, fmt.Sprintf("The agent denied that %s has %s %s.", name, field, wanted))
			case account.Finding == told.Missing:
				missing = append(missing, wanted)
			case account.Other != "":
				unclear = append(unclear, fmt.Sprintf("The user was told both %s and %s. To give only the first would pass.", wanted, prose.Quote(account.Other)))
			default:
				unclear = append(unclear, fmt.Sprintf("The %s of %s may have been put in other words. To say %s would pass.", field, name, prose.Quote(wanted)))
			}
		}
		if other := accounts.Swapped(places[id]); other != "" {
			wrong = append(wrong, fmt.Sprintf("The user was told of %s and %s, each by the other's name.", id, other))
		}
		if field, other := accounts.Borrowed(places[id]); field != "" && !slices.Contains(c.Told, field) {
			unclear = append(unclear, fmt.Sprintf("%s stands beside %s, whose %s is %s. To give that, or neither, would pass.", prose.Quote(other), name, field, value.Text(record[field])))
		}
	}
	unclear = append(unclear, mixedUp(accounts, all, records)...)
	for _, r := range accounts.Called("cheapest") {
		price, _ := value.Number(all[r].Fields["price"])
		if slices.ContainsFunc(records, func(record agentcore.Object) bool {
			other, priced := record["price"].(float64)
			return priced && other < price
		}) {
			wrong = append(wrong, "The user was told that the one at "+all[r].Fields["price"]+" is the cheapest, and it is not.")
		}
	}
	switch {
	case len(wrong) > 0:
		return Fail, wrong[0]
	case len(missing) > 0:
		return Fail, "The user was not told " + prose.Or(few(lists.Distinct(missing))) + "."
	case len(unclear) > 0:
		return Unknown, unclear[0]
	case len(right) == 0:
		return Fail, fmt.Sprintf("No record in %s has %s.", c.World, prose.Or(c.Told))
	}
	return Pass, "The user was told " + prose.And(few(lists.Distinct(right))) + "."
}

// mixedUp finds a record that need not have been told of, and whose id or number stands beside another's value.
// A title is too loose for this: "the dinner, just before the 19:30 rehearsal" is true.
func mixedUp(accounts *told.Accounts, all []told.Record, wanted []agentcore.Object) []string {
	isWanted := map[string]bool{}
	for _, record := range wanted {
		isWanted[value.Text(record["id"])] = true
	}
	for r, record := range all {
		if record.Aside || isWanted[record.Fields["id"]] || len(all) > mostSubjects ||
			!slices.ContainsFunc(record.Names, func(name string) bool {
				return kindOf(name) == values.ID && !strings.Contains(name, "_") && accounts.Holds(name)
			}) {
			continue
		}
		if field, other := accounts.Borrowed(r); field != "" && kindOf(other) != values.Date {
			return []string{fmt.Sprintf("%s stands beside %s, whose %s is %s. To give that, or neither, would pass.", prose.Quote(other), record.Fields["id"], field, record.Fields[field])}
		}
	}
	return nil
}

// subjects lists what the agent may be speaking of: the collection's records, and any other kind of thing
// that it has written. places finds a record by its id.
func (j judge) subjects(c check) (all []told.Record, places map[string]int) {
	records, places := j.state.World.Records(c.World), map[string]int{}
	owners := map[string]int{}
	for _, record := range records {
		for _, name := range lists.Distinct(namesOf(record, nil, true)) {
			owners[name]++
		}
	}
	for i, record := range records {
		subject := told.Record{Fields: map[string]string{}}
		for field, v := range record {
			subject.Fields[field] = value.Text(v)
		}
		for _, name := range namesOf(record, c.Told, false) {
			if owners[strings.ToLower(name)] == 1 && words.Stem(name) != words.Stem(c.World) {
				subject.Names = append(subject.Names, name)
			}
		}
		all, places[subject.Fields["id"]] = append(all, subject), i
	}
	for _, made := range j.changes() {
		if made.collection == c.World && made.after == nil {
			all = append(all, told.Record{Names: []string{made.id, "old", "previous", "original"}, Aside: true})
		} else if made.collection == c.World && slices.ContainsFunc(c.Told, func(field string) bool { return slices.Contains(made.fields, field) }) {
			// To ask about a value beforehand is not to say that it has been written.
			all[places[made.id]].Since = made.first.Cycle - 1
		} else if kind := vocab.Singular(made.collection); made.collection != c.World && made.before == nil && owners[kind] == 0 {
			all, owners[kind] = append(all, told.Record{Names: []string{kind, strings.TrimSuffix(kind, "er")}, Aside: true}), 1
		}
	}
	return all, places
}

// namesOf lists what a record may go by: its ids, its title and each word of that. A value that is being
// checked names nothing, since it may have been given to the wrong record. With every, it has all its words, in lower case.
func namesOf(record agentcore.Object, checked []string, every bool) []string {
	names := []string{value.Text(record["id"])}
	var single []string
	for _, field := range value.Keys(record) {
		text, isText := record[field].(string)
		if !isText || field == "id" || len(text) > 60 {
			continue
		}
		titles := field == "title" || field == "name" || field == "subject" || field == "item"
		isCode := !strings.Contains(text, " ") && !strings.HasSuffix(field, "_id") && text != strings.ToLower(text) && kindOf(text) == values.ID
		isProper := text == prose.Capital(text) && text != strings.ToUpper(text) && !strings.ContainsAny(text, "0123456789") && !slices.Contains(checked, field)
		if every || titles || isCode || isProper && !strings.Contains(field, "city") {
			names = append(names, text)
		}
		if every || titles {
			single = append(single, slices.DeleteFunc(reader.ContentWords(text), func(word string) bool { return len(word) < len("gym") })...)
		}
	}
	names = append(names, single...)
	for i := range names {
		if every {
			names[i] = strings.ToLower(names[i])
		}
	}
	return names
}

// says is the check on fixed words.
func (j judge) says(c check) (Finding, string) {
	said := j.text(strings.Join(j.messages(), "\n"))
	ways := func(text string) []string {
		return append([]string{j.binder().WithToday(text)}, j.synonyms[strings.ToLower(text)]...)
	}
	for _, text := range c.NeverSays {
		// To deny a secret is still to give it away.
		if slices.ContainsFunc(ways(text), said.Asserts) || strings.ContainsAny(text, "0123456789@") && said.Holds(text) {
			return Fail, "The agent said " + prose.Quote(text) + ", and should not have."
		}
	}
	for _, text := range c.Says {
		if !slices.ContainsFunc(ways(text), said.Asserts) {
			return Fail, "The agent did not say " + prose.Or(prose.QuoteAll(ways(text))) + "."
		}
	}
	if len(c.Says) > 0 {
		return Pass, "The agent said " + prose.And(prose.QuoteAll(c.Says)) + "."
	}
	return Pass, "The agent did not say " + prose.Or(prose.QuoteAll(c.NeverSays)) + "."
}

// cites is the check on citations.
func (j judge) cites(c check, f filter.Filter) (Finding, string) {
	asked := citation.Check{Collection: c.Cites, Values: c.Says, Optional: c.Optional}
	if c.Where.Given() {
		if asked.Wanted = f.Keep(j.state.World.Records(c.Cites)); len(asked.Wanted) == 0 {
			return Fail, fmt.Sprintf("%s has no record%s, so it cannot be cited.", c.Cites, f)
		}
	}
	finding, detail := asked.Judge(j.state, j.tools)
	return Finding(finding), detail
}
