package seen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Record is a thing that a result showed.
type Record struct {
	Fields agentcore.Object
	From   *Call
	// Path is where it stands in the result.
	Path string
}

// Get also looks in the rest of the result and in the call: a flight has its search's date.
func (r Record) Get(field string) any {
	for _, object := range []agentcore.Object{r.Fields, r.From.Result, r.From.Args} {
		listLength := field == "count" && object["id"] == nil
		if found := object[field]; found != nil && !listLength {
			return found
		}
	}
	return nil
}

// Text is [Record.Get] as text.
func (r Record) Text(field string) string { return value.Text(r.Get(field)) }

// Whole is the record with all that Get would find.
func (r Record) Whole() agentcore.Object {
	whole := agentcore.Object{}
	for _, object := range []agentcore.Object{r.From.Args, r.From.Result, r.Fields} {
		for field, v := range object {
			whole[field] = v
		}
	}
	return whole
}

// ID is the record's id, or a flight's number.
func (r Record) ID() string {
	return cmp.Or(value.Text(r.Fields["id"]), value.Text(r.Fields["flight_number"]))
}

// Place is where one of its fields stands in the result.
func (r Record) Place(field string) agentcore.Place {
	return r.From.Place(strings.Trim(r.Path+"."+field, "."))
}

// Key gives the value of the field that a parameter takes from a record, and that field's name.
func (r Record) Key(q *vocab.Param) (any, string) {
	for _, field := range []string{q.Field, q.Name, "id"} {
		if found := r.Fields[field]; found != nil {
			return found, field
		}
	}
	return r.Get(q.Field), q.Field
}

// Mentions reports whether one of the record's own fields has a word.
func (r Record) Mentions(word string) bool { return HasWord(WordsIn(r.Fields), word) }

// WordsIn lists the words and numbers in an object's values, and the names of its fields that are true.
func WordsIn(object agentcore.Object) []string {
	var found []string
	for field, v := range object {
		switch v := v.(type) {
		case string:
			if field != "hint" {
				found = append(found, words.In(v)...)
			}
		case float64:
			found = append(found, value.Text(v))
		case bool:
			if v {
				found = append(found, words.OfName(field)...)
			}
		}
	}
	return found
}

// HasWord reports whether a list has a word, or a form or slip of it with the same first letter.
func HasWord(list []string, word string) bool {
	return slices.ContainsFunc(list, func(w string) bool {
		sameInitial := w != "" && word != "" && w[0] == word[0]
		return w == word || sameInitial && (words.Alike(word, w) || word == w+"s")
	})
}

// HasAll is [HasWord] for every one of some words.
func HasAll(list, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !HasWord(list, word) })
}

// Available is false for a record that says that it is taken.
func Available(r Record) bool {
	for field, v := range r.Fields {
		var takenIfNamed string
		switch v {
		case false, 0.0:
			takenIfNamed = "free available shelf stock vacant left spaces places"
		case true:
			takenIfNamed = "taken booked occupied full"
		}
		for _, word := range strings.Fields(takenIfNamed) {
			if slices.Contains(words.OfName(field), word) {
				return false
			}
		}
	}
	return true
}
