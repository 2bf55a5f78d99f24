package world

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/web/internal/parts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

type week struct {
	days [7]day
	// gap is true if weeks with nothing in them come before it.
	gap     bool
	changed bool
}

type day struct {
	label   string
	today   bool
	entries []entry
}

type entry struct {
	collection, id, time, title string
	changed                     bool
}

const mostWeeks = 8

// weeks lays out the weeks that hold today, an event or a reminder. hidden counts
// the entries that it leaves to the JSON.
func (v worldView) weeks() (weeks []*week, hidden int) {
	byMonday := map[string]*week{}
	dayOf := func(iso string) (*week, *day) {
		date, ok := dates.Parse(iso)
		if !ok {
			return nil, nil
		}
		weekday := (int(date.Weekday()) + 6) % 7
		monday := date.AddDate(0, 0, -weekday)
		if byMonday[dates.ISO(monday)] == nil {
			byMonday[dates.ISO(monday)] = weekFrom(monday, v.World.Today)
		}
		w := byMonday[dates.ISO(monday)]
		return w, &w.days[weekday]
	}
	dayOf(v.World.Today)
	for _, collection := range v.collections {
		for _, record := range v.World.Records(collection) {
			e := entry{collection, ui.Text(record["id"]), parts.Cell(record["time"]), parts.Cell(cmp.Or(record["title"], record["text"])), v.isChanged(collection, record)}
			w, d := dayOf(parts.Cell(record["date"]))
			if d == nil || len(d.entries) >= ui.MostColumns && !e.changed {
				hidden++
				continue
			}
			d.entries, w.changed = append(d.entries, e), w.changed || e.changed
			slices.SortStableFunc(d.entries, func(a, b entry) int { return strings.Compare(a.time, b.time) })
		}
	}
	var previous time.Time
	for _, iso := range slices.Sorted(maps.Keys(byMonday)) {
		w := byMonday[iso]
		if len(weeks) >= mostWeeks && !w.changed {
			for _, d := range w.days {
				hidden += len(d.entries)
			}
			continue
		}
		monday, _ := dates.Parse(iso)
		w.gap = len(weeks) > 0 && !previous.AddDate(0, 0, 7).Equal(monday)
		weeks, previous = append(weeks, w), monday
	}
	return weeks, hidden
}

func weekFrom(monday time.Time, today string) *week {
	w := &week{}
	for i := range w.days {
		date, layout := monday.AddDate(0, 0, i), "Mon 2 Jan"
		if !strings.HasPrefix(today, date.Format("2006")) {
			layout += " 2006"
		}
		w.days[i] = day{label: date.Format(layout), today: dates.ISO(date) == today}
	}
	return w
}
