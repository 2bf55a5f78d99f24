package dates_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/text/dates"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"on Friday 20 June 2025 at 19:00":              "2025-06-20",
		"Sept. 3rd, 2025 or the 1st of MAY 2026":       "2025-09-03 2026-05-01",
		"2025-06-20T19:00, that is 20 Jun 2025":        "2025-06-20",
		"29 February 2024, but not 29 February 2025":   "2024-02-29",
		"20 June, 03/04/2025, 2025-13-01, 2025-06-201": "",
	} {
		if got := strings.Join(dates.Find(text), " "); got != want {
			t.Errorf("Find(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestFindTimes(t *testing.T) {
	for text, want := range map[string]string{
		"7pm, or 19:00": "19:00", "12am to 12 p.m.": "00:00 12:00", "7.30pm": "19:30", "9:05": "09:05", "25:00, 9:75, 3 amps": "",
	} {
		if got := strings.Join(dates.FindTimes(text), " "); got != want {
			t.Errorf("FindTimes(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestMentioned(t *testing.T) {
	for text, want := range map[string]bool{"on 20 June": true, "June 20, 2025": true, "20 June 2024": false, "2 June 2025": false, "on 20/06/2025.": true, "(6/20/2025)": true, "20/06/2024": false} {
		if got := dates.Mentioned(text, "2025-06-20"); got != want {
			t.Errorf("Mentioned(%q) = %v", text, got)
		}
	}
}

func TestReadWantsADateAndNothingElse(t *testing.T) {
	for text, want := range map[string]string{"20 June 2025": "2025-06-20", "2025-06-20": "2025-06-20", "by 20 June 2025": "", "20 June": ""} {
		if got, _ := dates.Read(text); got != want {
			t.Errorf("Read(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLong(t *testing.T) {
	for text, want := range map[string]string{"2025-06-20": "Friday 20 June 2025", "banana": "banana"} {
		if got := dates.Long(text); got != want {
			t.Errorf("Long(%q) = %q, want %q", text, got, want)
		}
	}
}
