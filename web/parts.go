package web

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

// What is drawn is bounded, so that a big world or pad costs no more than a small one.
const (
	mostLines   = 30
	mostRows    = 50
	mostColumns = 12
	longestCell = 300
)

// choice is an option of a select.
type choice struct{ value, label string }

func choicesOf(values ...string) []choice {
	choices := make([]choice, len(values))
	for i, v := range values {
		choices[i] = choice{v, v}
	}
	return choices
}

// checkMarks gives each class of check its sign and what the sign says.
var checkMarks = map[string][2]string{"pass": {"✓", "Passes:"}, "fail": {"✗", "Fails:"}, "open": {"○", "Not yet:"}}

// checkClass calls a task check failed only once the run has stopped.
func checkClass(check scenarios.CheckResult, final bool) string {
	if check.Passed {
		return "pass"
	}
	return either(final || check.Harm, "fail", "open")
}

type table struct {
	name     string
	columns  []string
	rows     []tableRow
	hidden   int
	editable bool
}

type tableRow struct {
	id      string
	cells   []string
	changed bool
}

// Records are maps, so fields have no order of their own.
var fieldOrder = []string{
	"id", "flight_number", "title", "name", "from", "to", "subject", "from_city", "to_city",
	"date", "time", "departs", "arrives", "price", "currency", "airline",
}

func orderedKeys(records ...agentcore.Object) []string {
	seen := map[string]bool{}
	for _, record := range records {
		for key := range record {
			seen[key] = true
		}
	}
	rank := func(key string) uint { return uint(slices.Index(fieldOrder, key)) } // unlisted wraps round to last
	keys := value.Keys(seen)
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return keys
}

func tableOf(name string, records []agentcore.Object, most int) table {
	shown := records[:min(len(records), most)]
	t := table{name: name, columns: orderedKeys(shown...), hidden: len(records) - len(shown)}
	t.columns = t.columns[:min(len(t.columns), mostColumns)]
	for _, record := range shown {
		row := tableRow{id: value.Text(record["id"])}
		for _, column := range t.columns {
			row.cells = append(row.cells, cell(record[column]))
		}
		t.rows = append(t.rows, row)
	}
	return t
}

func cell(v any) string { return prose.Clip(value.Text(v), longestCell) }
