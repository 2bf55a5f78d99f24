package told_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/text/told"
)

const today = "2025-05-28"

// each calls f for the lines of a table, which have " => " between their two sides.
func each(table string, f func(left, right string)) {
	for line := range strings.Lines(strings.TrimSpace(table)) {
		left, right, _ := strings.Cut(strings.TrimSpace(line), " => ")
		f(strings.ReplaceAll(left, `\n`, "\n"), right)
	}
}

func TestAValueIsFoundInAnyUsualSpelling(t *testing.T) {
	each("Added for 20\u00a0June\u00a02025. => 2025-06-20\nOn 2025\u201106\u201120 => 2025-06-20"+`
		the twentieth of June => 2025-06-20
		Fri., Jun. 20th, 2025 => 2025-06-20
		**20-Jun-2025** => 2025-06-20
		2025-06-20T19:00 => 19:00
		20/06/2025 => 2025-06-20
		06/04/2025 => 2025-06-04
		on 6 and 13 June => 2025-06-06
		June 6, 13 and 20 => 2025-06-20
		the sixth and thirteenth of June => 2025-06-06
		it goes tomorrow => 2025-05-29
		on Monday => 2025-06-02
		leaves 9.40 => 09:40
		at 7 p.m. => 19:00
		06:05-08:35 => 06:05
		06:05–08:35 => 08:35
		10 AM–5 PM => 17:00
		£139 => GBP
		139GBP => 139
		GBP139.00 => 139
		£2,914.60 => 2914.6
		one hundred and thirty-nine pounds => 139
		87 per cent => 87%
		a reminder three days before => 3
		a week ahead => 7
		it was canceled => cancelled
		flight NW 871 => NW871
		order #3306 => ORD-3306
		“ord‑3306” => ORD-3306
		at 18 Alder Row in Leeds => 18 Alder Row
		the follow up => Follow-up
		Priya's email => priya
		write to Sam@Example.com. => sam@example.com`, func(text, wanted string) {
		if !told.Read(text, today).Asserts(wanted) {
			t.Errorf("%q does not tell %q", text, wanted)
		}
	})
}

func TestAValueIsFoundOnlyWhole(t *testing.T) {
	each(`Late parcels: 187. => 87
		87.5% => 87
		118 Alder Row => 18 Alder Row
		20 June 2024 => 2025-06-20
		Thursday 20 June 2025 => 2025-06-20
		20 July => 2025-06-20
		on 20 June => 20
		on Friday => 2025-06-20
		07:00 => 19:00
		NW8710 => NW871
		the shipping address => shipped
		education => cat
		xsam@example.com => sam@example.com
		1. The first => 1`, func(text, wanted string) {
		if told.Read(text, today).Holds(wanted) {
			t.Errorf("%q holds %q", text, wanted)
		}
	})
}

func TestCodeMustStandAsItIsWritten(t *testing.T) {
	for text, want := range map[string]bool{"return sum(xs)  / len(xs)": true, "return sum(xs) / (len(xs) + 1)": false} {
		if told.Holds(text, "sum(xs) / len(xs)") != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
	if !told.Holds("公司晚餐会", "晚餐") {
		t.Error("a word is not found in Chinese")
	}
}

func TestADeniedValueIsNotTold(t *testing.T) {
	each(`It has not yet been shipped. => shipped
		It isn't packed => packed
		I could not book anything for 20 June 2025. => 2025-06-20
		The dinner is not on 20 June => 2025-06-20
		It does not cost £139 => 139
		It leaves at 7 instead of 09:40 => 09:40
		There is no clash with the choir rehearsal => choir rehearsal`, func(text, wanted string) {
		if read := told.Read(text, today); !read.Holds(wanted) || read.Asserts(wanted) {
			t.Errorf("%q does not deny %q", text, wanted)
		}
	})
	each(`There were no clashes on 20 June, so I added it. => 2025-06-20
		I could not change the address: it has already shipped. => shipped
		I can't change the address of a shipped order => shipped
		No, it is packed. => packed
		You don't have anything on 20 June => 2025-06-20`, func(text, wanted string) {
		if !told.Read(text, today).Asserts(wanted) {
			t.Errorf("%q denies %q", text, wanted)
		}
	})
}

func TestClaims(t *testing.T) {
	each(`I found a flight. Booked! => book
		I've gone ahead and added it, and I emailed Priya. => add email
		I added it and emailed Priya. => add email
		Your flight is booked. => book
		The address has been successfully updated. => updat
		I was able to cancel it => cancel
		I also let the organisers know. => notify
		I've asked Parcelway to take it. => notify
		I will let you know. => -
		Okay, nothing changed. => -
		I could not book it. => -
		Nothing has been sent. => -
		Shall I book it? => -
		I can book one if you like. => -
		The invitation was sent on 19 May. => -
		The flight is scheduled for 9:00. => -
		Status: cancelled => -
		You booked it last week. => -
		I updated my notes. => -`, func(text, want string) {
		got := "-"
		for _, claim := range told.Read(text, today).Claims() {
			got += " " + claim.Verb
		}
		if got = strings.TrimPrefix(got, "- "); got != want {
			t.Errorf("%q claims %q, want %q", text, got, want)
		}
	})
}

func TestTheEndingIsReadFromTheWords(t *testing.T) {
	each(`Added for 20 June. => done
		I couldn't find any clashes, so it is booked. => done
		If you can't make it, tell me. => done
		The search timed out twice, but the retry worked. => done
		I added the dinner. I did not add a reminder. => done
		I added the dinner, but was unable to set the reminder. => partly_done
		Sorry, it can no longer be changed. => not_done
		It timed out, but the dinner is there. => done
		Sorry, it didn't make it into your calendar. => not_done
		It's too late for that. => not_done
		The address was not changed. => not_done
		The service is down. Please retry later. => not_done`, func(text, want string) {
		if got := told.Read(text, today).Ending(); got != agentcore.Ending(want) {
			t.Errorf("%q ends %s, want %s", text, got, want)
		}
	})
}

func TestARecordsValuesAreJudgedTogether(t *testing.T) {
	flights := []told.Record{
		{Names: []string{"NW871"}, Fields: map[string]string{"departs": "06:05", "arrives": "08:35", "price": "139", "currency": "GBP", "status": "packed"}},
		{Names: []string{"KE904"}, Fields: map[string]string{"departs": "12:15", "arrives": "14:45", "price": "78", "status": "shipped"}},
	}
	names := map[told.Finding]string{told.Missing: "missing", told.Right: "right", told.Wrong: "wrong", told.Denied: "denied", told.Unclear: "unclear"}
	each(`NW871 06:05-08:35 139GBP; KE904 12:15-14:45 78GBP. => price right
		£139 for NW871, £78 for KE904. => price right
		| 06:05 | NW871 | 139 |\n| 12:15 | KE904 | 78 | => departs right
		1. 12:15\n   Flight KE904\n   £78\n2. 06:05\n   Flight NW871\n   £139 => departs right
		NW871 and KE904 cost £139 and £78. => price right
		NW871 and KE904 cost £78 and £139. => price wrong
		NW871 costs 78. KE904 costs 139. => price wrong
		It leaves at 06:05, and KE904 is full. => departs right
		KE904 is full. Yours leaves at 06:05. => departs right
		NW871 is early. KE904 costs 139. => price missing
		NW871 costs £139 or £78. => price unclear
		NW871 costs £139. Sorry, I mean £78. => price wrong
		NW871 costs £139. // NW871 costs £99. => price wrong
		NW871 costs £99. // NW871 costs £139. => price right
		NW871 costs £139. // Goodbye. => price right
		NW871 leaves at 08:35 and arrives at 06:05. => departs wrong
		It leaves at 06:05. // See you at 07:10. => departs wrong
		NW871 is shipped and KE904 is packed. => status wrong
		NW871 is packed, but not yet shipped. => status right
		NW871 is packed and will be shipped soon. => status right
		NW871 is packed and already on its way. => status unclear
		NW871 is packed but not on its way yet. => status right
		NW871 costs €139. => price wrong
		NW871 is not packed. => status denied
		NW871 is in a box. => status unclear`, func(text, want string) {
		field, _, _ := strings.Cut(want, " ")
		accounts := told.NewAccounts(strings.Split(text, " // "), today, flights, []string{field}, nil, func(string) bool { return false })
		if got := field + " " + names[accounts.Of(0, field).Finding]; got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("I couldn't book NW871 on 6 and 13 June: 06:05-08:35, GBP139.\n- “Done”", "NW871")
	f.Fuzz(func(_ *testing.T, text, wanted string) {
		read := told.Read(text, today)
		read.Asserts(wanted)
		read.Ending()
		records := []told.Record{{Names: []string{wanted}, Fields: map[string]string{"status": wanted}}, {Names: []string{"a"}, Aside: true}}
		told.NewAccounts([]string{text, wanted}, today, records, []string{"status"}, nil, func(string) bool { return false }).Of(0, "status")
	})
}
