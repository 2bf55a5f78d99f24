package mocktools

import (
	"cmp"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/dates"
)

const findEvent = "calendar.list_events gives the ids"

func calendarTools() []tool {
	return append(dateTools(), tool{
		name: "calendar.list_events", description: "List the events on a date, or in a range of dates.",
		params: []param{
			required("date", agentcore.TypeDate, "The day, or the first day of the range, YYYY-MM-DD."),
			optional("end_date", agentcore.TypeDate, "The last day of the range."),
		},
		run: listEvents,
	}, tool{
		name: "calendar.create_event", description: "Put an event in the calendar. It does not look for clashes or duplicates.",
		params: []param{
			required("title", agentcore.TypeText, "What the event is called."),
			required("date", agentcore.TypeDate, "The day, YYYY-MM-DD."),
			optional("time", agentcore.TypeTime, "When it starts, HH:MM. All day if left out."),
			optional("location", agentcore.TypeText, "Where it is."),
			between(0, 365, optional("reminder_days_before", agentcore.TypeInteger, "Remind this many days before. No reminder if left out.")),
		},
		writes: true, run: createEvent,
	}, tool{
		name: "calendar.delete_event", description: "Remove an event and its reminders.",
		params: []param{required("event_id", agentcore.TypeText, "The event's id.")},
		writes: true, run: deleteEvent,
	}, tool{
		name: "calendar.schedule_reminder", description: "Set the reminder of an event (event_id, days_before), or a reminder on its own (text, date).",
		params: []param{
			optional("event_id", agentcore.TypeText, "The event's id."),
			between(0, 365, optional("days_before", agentcore.TypeInteger, "How many days before the event.")),
			optional("text", agentcore.TypeText, "What to be reminded of."),
			optional("date", agentcore.TypeDate, "The day of the reminder, YYYY-MM-DD."),
		},
		writes: true, run: scheduleReminder,
	})
}

func listEvents(e env, args object) outcome {
	first := text(args, "date")
	last := cmp.Or(text(args, "end_date"), first)
	if last < first {
		return invalid("end_date %s is before date %s; swap them", last, first)
	}
	events := where(e.World.Records("events"), func(event object) bool {
		return first <= text(event, "date") && text(event, "date") <= last
	})
	slices.SortStableFunc(events, byMoment)
	return listing(pick(args, "date", "end_date"), "events", events)
}

// byMoment orders records by date, then time. One with no time starts its day.
func byMoment(a, b object) int {
	return cmp.Compare(text(a, "date")+text(a, "time"), text(b, "date")+text(b, "time"))
}

func createEvent(e env, args object) outcome {
	event := pick(args, "title", "date", "time", "location")
	changes := []agentcore.Change{insert(e.World, "events", "evt", event)}
	if days, wanted := whole(args, "reminder_days_before"); wanted {
		changes = append(changes, remind(e.World, event, days))
	}
	return answer(event, changes...)
}

// remind writes a reminder into event, which must be the caller's own copy, and
// returns the reminder's record.
func remind(world agentcore.World, event object, days int) agentcore.Change {
	day, _ := dates.Parse(text(event, "date"))
	event["reminder_days_before"], event["reminder_date"] = float64(days), dates.ISO(day.AddDate(0, 0, -days))
	return insert(world, "reminders", "rem", object{
		"event_id": event["id"], "text": event["title"], "date": event["reminder_date"], "days_before": float64(days),
	})
}

func dropReminders(world agentcore.World, eventID string) []agentcore.Change {
	var changes []agentcore.Change
	for _, reminder := range world.Records("reminders") {
		if text(reminder, "event_id") == eventID {
			changes = append(changes, agentcore.Change{Collection: "reminders", ID: text(reminder, "id")})
		}
	}
	return changes
}

func deleteEvent(e env, args object) outcome {
	id := text(args, "event_id")
	event, found := e.World.Record("events", id)
	if !found {
		return notFound("event", id, findEvent)
	}
	result := pick(event, "id", "title", "date")
	result["deleted"] = true
	return answer(result, append(dropReminders(e.World, id), agentcore.Change{Collection: "events", ID: id})...)
}

func scheduleReminder(e env, args object) outcome {
	id := text(args, "event_id")
	days, counted := whole(args, "days_before")
	switch {
	case id == "" && !counted && args["text"] != nil && args["date"] != nil:
		reminder := insert(e.World, "reminders", "rem", pick(args, "text", "date"))
		return answer(reminder.Record, reminder)
	case id == "" || !counted || args["date"] != nil:
		return invalid("give either event_id and days_before, or text and date")
	}
	event, found := e.World.Record("events", id)
	if !found {
		return notFound("event", id, findEvent)
	}
	if _, dated := dates.Parse(text(event, "date")); !dated {
		return invalid("event %s has no date to count back from; give text and date instead", id)
	}
	event = maps.Clone(event)
	reminder := remind(e.World, event, days)
	return answer(reminder.Record, append(dropReminders(e.World, id), reminder, agentcore.Change{Collection: "events", ID: id, Record: event})...)
}
