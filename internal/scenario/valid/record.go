package valid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

var emailFields = []string{"from", "to", "date", "time", "subject", "body"}

// toolFields are the collections that the mock tools read or write, with their usual fields.
var toolFields = map[string][]string{
	"customers": {"name", "email"},
	"drafts":    emailFields,
	"emails":    emailFields,
	"events":    {"title", "date", "time", "location"},
	"flights":   {"flight_number", "airline", "from_city", "to_city", "date", "departs", "arrives", "price", "currency", "from_airport", "to_airport"},
	"orders":    {"customer_id", "status", "address"},
	"pages":     {"title", "text"},
	"reminders": {"event_id", "text", "date", "days_before"},
	"scheduled": emailFields,
	"sent":      emailFields,
}

// Collections lists the collections of the mock tools.
func Collections() []string { return value.Keys(toolFields) }

// Fields lists the usual fields of one of [Collections], besides id.
func Fields(collection string) []string { return slices.Clone(toolFields[collection]) }

// Collection checks that a name is one of the tools' collections, or of a
// world's own. A misspelt one would be empty for good, and nobody would be told.
func Collection(own []string, name string) error {
	if known := slices.Concat(own, Collections()); !slices.Contains(known, name) {
		slices.Sort(known)
		return fmt.Errorf("the world has no collection %q; %s", name, prose.Suggest(name, slices.Compact(known)))
	}
	return nil
}

// Record returns a record with each field as [Field] gives it.
func Record(record agentcore.Object) (agentcore.Object, error) {
	tidy := agentcore.Object{}
	var errs []error
	for _, name := range value.Keys(record) {
		var err error
		tidy[name], err = Field(name, record[name])
		errs = append(errs, err)
	}
	return tidy, errors.Join(errs...)
}

// Field returns a date, a time or an amount in the form that the tools compare,
// so that "20 June 2025" is found by a search for 2025-06-20.
func Field(name string, v any) (any, error) {
	if v == nil {
		return nil, nil
	}
	typed := strings.TrimSpace(value.Text(v))
	switch name {
	case "id", "title", "subject", "body", "text":
	case "time", "departs", "arrives":
		if clock, ok := dates.ReadTime(typed); ok {
			return clock, nil
		} else if clock, ok := dates.ReadTime(strings.TrimSuffix(typed, ":00")); ok {
			return clock, nil
		} else if name == "time" {
			return v, fmt.Errorf("cannot read the time %q; write it as HH:MM", prose.Clip(typed, 60))
		}
	case "price", "days_before", "reminder_days_before":
		if n, ok := yamldoc.Quantity(typed); ok {
			return n, nil
		}
	default:
		day, err := dates.Typed(typed)
		if _, isText := v.(string); err == nil && isText {
			return day, nil
		} else if err != nil && (name == "date" || !errors.Is(err, dates.ErrNotADate)) {
			return v, fmt.Errorf("cannot read the date %q: %w", prose.Clip(typed, 60), err)
		}
	}
	return v, nil
}
