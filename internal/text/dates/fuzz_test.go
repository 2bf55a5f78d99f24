package dates

import (
	"testing"
)

// Whatever is read as a date is a real day, and reads the same once it is written out.
func FuzzDates(f *testing.F) {
	for _, seed := range []string{"Fri, June 20, 2025", "20/06/2025", "20-Jun-2025", "from 29 February 2024 to 2025-02-29 at 7.30pm"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		found := Find(text)
		if day, err := Typed(text); err == nil && day != "" {
			found = append(found, day)
		}
		if day, is := Read(text); is {
			found = append(found, day)
		}
		for _, day := range found {
			if _, exists := Parse(day); !exists || !Mentioned(Long(day), day) {
				t.Errorf("%q is no day, or is lost in %q", day, Long(day))
			}
		}
		for _, clock := range FindTimes(text) {
			if again, _ := ReadTime(clock); again != clock {
				t.Errorf("%q reads back as %q", clock, again)
			}
		}
	})
}
