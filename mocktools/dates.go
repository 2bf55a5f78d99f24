package mocktools

import (
	"cmp"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/dates"
)

const tenYears = 3650

var dateLayouts = map[string]string{
	"long": "Monday 2 January 2006", "short": "2 Jan 2006", "us": "January 2, 2006", "iso": time.DateOnly,
}

func dateTools() []tool {
	counting := func(unit string) []param {
		return []param{
			between(-tenYears, tenYears, required("days", agentcore.TypeInteger, "How many "+unit+"; negative goes back.")),
			optional("date", agentcore.TypeDate, "The date to count from, YYYY-MM-DD. Today if left out."),
		}
	}
	return []tool{{
		name: "calendar.get_current_date", description: "Get today's date.",
		run: func(e env, _ object) outcome { return dateAnswer(startDate(e, nil)) },
	}, {
		name: "calendar.add_days", description: "Count calendar days from a date.",
		params: counting("days"), run: addDays,
	}, {
		name: "calendar.add_business_days", description: "Count business days from a date, skipping Saturdays and Sundays.",
		params: counting("business days"), run: addBusinessDays,
	}, {
		name: "calendar.format_date", description: "Write a date for people to read.",
		params: []param{
			required("date", agentcore.TypeDate, "The date, YYYY-MM-DD."),
			oneOf(optional("style", agentcore.TypeText, "How to write it. long if left out."), "long", "short", "us", "iso"),
		},
		run: formatDate,
	}}
}

func startDate(e env, args object) time.Time {
	day, _ := dates.Parse(cmp.Or(text(args, "date"), e.World.Today))
	return day
}

func dateAnswer(day time.Time) outcome {
	if day.Year() < 1 || day.Year() > 9999 {
		return invalid("the answer falls outside the years 1 to 9999; use a nearer date")
	}
	return answer(object{"date": dates.ISO(day), "weekday": day.Weekday().String()})
}

func addDays(e env, args object) outcome {
	days, _ := whole(args, "days")
	return dateAnswer(startDate(e, args).AddDate(0, 0, days))
}

func addBusinessDays(e env, args object) outcome {
	day := startDate(e, args)
	left, _ := whole(args, "days")
	step := cmp.Compare(left, 0)
	for left != 0 {
		day = day.AddDate(0, 0, step)
		if day.Weekday() != time.Saturday && day.Weekday() != time.Sunday {
			left -= step
		}
	}
	return dateAnswer(day)
}

func formatDate(e env, args object) outcome {
	layout := dateLayouts[cmp.Or(text(args, "style"), "long")]
	return answer(object{"date": args["date"], "text": startDate(e, args).Format(layout)})
}
