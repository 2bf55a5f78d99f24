package dates

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
)

// ErrNotADate is the error for text that does not look like a date at all.
var ErrNotADate = errors.New("write it as YYYY-MM-DD")

var (
	// A spreadsheet or a YAML library adds midnight to a date.
	typedPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+)?(.*?)(?:[T ]00:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?)?$`)
	})
	partsPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)[-/.](\d\d?|[a-z]{3,9})[-/.](\d{4}))$`)
	})
)

// Typed reads a date that stands alone in a file, as YYYY-MM-DD. It takes more
// forms than [Read], and says why it refuses 03/04/2025.
func Typed(text string) (string, error) {
	if _, ok := Parse(text); ok {
		return text, nil
	}
	if len(text) > 48 || !strings.ContainsAny(text, "0123456789") {
		return "", ErrNotADate
	}
	m := typedPattern().FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	iso, err := readWithoutWeekday(m[2])
	if day, _ := Parse(iso); err == nil && m[1] != "" && !strings.EqualFold(day.Weekday().String()[:3], m[1]) {
		return "", fmt.Errorf("that day is a %s; correct the weekday or the date", day.Weekday())
	}
	return iso, err
}

func readWithoutWeekday(text string) (string, error) {
	m := partsPattern().FindStringSubmatch(text)
	if m != nil && m[5] != "" && m[5][0] > '9' {
		text, m = m[4]+" "+m[5]+" "+m[6], nil
	}
	if m == nil {
		if iso, ok := Read(text); ok {
			return iso, nil
		}
		return "", ErrNotADate
	}
	readings := []string{isoIfValid(m[1], m[2], m[3]), ""}
	if m[1] == "" {
		readings = []string{isoIfValid(m[6], m[5], m[4]), isoIfValid(m[6], m[4], m[5])}
	}
	switch dayFirst, monthFirst := readings[0], readings[1]; {
	case dayFirst == "" && monthFirst == "":
		return "", ErrNotADate
	case dayFirst == "":
		return monthFirst, nil
	case monthFirst == "" || monthFirst == dayFirst:
		return dayFirst, nil
	default:
		return "", fmt.Errorf("it is ambiguous; write %s for %s, or %s for %s", dayFirst, Long(dayFirst), monthFirst, Long(monthFirst))
	}
}

// isoIfValid returns YYYY-MM-DD, or "" for a day that does not exist.
func isoIfValid(year, month, day string) string {
	date := time.Date(number(year), time.Month(number(month)), number(day), 0, 0, 0, 0, time.UTC)
	if date.Year() == 0 || date.Day() != number(day) || int(date.Month()) != number(month) {
		return ""
	}
	return ISO(date)
}
