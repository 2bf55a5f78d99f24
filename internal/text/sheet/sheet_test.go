package sheet

import (
	"bytes"
	"encoding/csv"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-cmd": "'-cmd", "@SUM(A1)": "'@SUM(A1)", "＝A1": "'＝A1",
		"  =X": "  '=X", "\u200b=X": "\u200b'=X", "\tx": "'\tx", "a;=X": "a;'=X", "a\n=X": "a\n'=X",
		"007": "'007", "1-2": "'1-2", "1e5": "'1e5", "3/4": "'3/4", "1.10": "'1.10", "50%": "'50%", "-5": "'-5",
		"12345678901234567": "'12345678901234567", "MARCH1": "'MARCH1", "2 Sep": "'2 Sep", "9 pm": "'9 pm",
		"TRUE": "'TRUE", "#N/A": "'#N/A", "#REF!": "'#REF!",
		"42": "42", "May": "May", "gpt-4o": "gpt-4o", "Room 101": "Room 101", "Zoë 李": "Zoë 李", `O'Neil, "Pat"`: `O'Neil, "Pat"`, "": "",
	} {
		file := bytes.TrimPrefix(CSV([][]any{{text, "next"}}), []byte("\ufeff"))
		row, err := csv.NewReader(bytes.NewReader(file)).Read()
		if err != nil || len(row) != 2 || row[0] != want {
			t.Errorf("%q reads back as %q, %v; want %q", text, row, err, want)
		}
	}
}

func TestFile(t *testing.T) {
	for want, rows := range map[string][][]any{
		"name,n\r\nAnn,-3,0.00001,\r\n": {{"name", "n"}, {"Ann", -3, 0.00001, nil}},
		"\ufeffZoë\r\n":                 {{"Zoë"}},
		"\ufeffID\r\n":                  {{"ID"}},
	} {
		if got := string(CSV(rows)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
