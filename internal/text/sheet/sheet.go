// Package sheet writes CSV that is safe to open in a spreadsheet: text is never
// run as a formula, and never turned into a number or a date.
package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// CSV writes rows as RFC 4180. A cell is a string, which stays text; an int or a
// float64, which stays a number; or nil, which is empty.
//
// CSV has no types, so text that a spreadsheet would change gains a leading
// apostrophe. Excel reads UTF-8 only after a byte order mark, which trips some
// scripts, so the mark is there only when the file needs it.
func CSV(rows [][]any) []byte {
	var b strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				b.WriteByte(',')
			}
			switch cell := cell.(type) {
			case nil:
			case int:
				b.WriteString(strconv.Itoa(cell))
			case float64:
				b.WriteString(strconv.FormatFloat(cell, 'f', -1, 64))
			default:
				b.WriteString(quote(escape(fmt.Sprint(cell))))
			}
		}
		b.WriteString("\r\n")
	}
	text := b.String()
	// Excel takes a file that starts with ID for another format, SYLK.
	if strings.HasPrefix(text, "ID") || strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = "\ufeff" + text
	}
	return []byte(text)
}

func quote(text string) string {
	if !strings.ContainsAny(text, ",;\"\t\r\n") && text == strings.TrimSpace(text) {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}

// escape puts an apostrophe before text that would be converted or run as a formula.
// It also does so after semicolons, tabs and line ends, where a spreadsheet
// that is set to another separator would start a cell.
func escape(text string) string {
	var b strings.Builder
	if mayBeConverted(text) || strings.IndexAny(text, "\t\r") == 0 {
		b.WriteByte('\'')
	}
	atStart := b.Len() == 0
	for _, r := range text {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			b.WriteByte('\'')
		}
		atStart = strings.ContainsRune(";\t\r\n", r) || atStart && (r == '"' || unicode.IsSpace(r) || !unicode.IsGraphic(r))
		b.WriteRune(r)
	}
	return b.String()
}

const months = " january february march april may june july august september october november december"

// mayBeConverted reports whether a spreadsheet may read text as something else.
func mayBeConverted(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "true" || text == "false" || text == "#n/a" || strings.HasPrefix(text, "#") && strings.ContainsAny(text, "!?") {
		return true
	}
	if n, err := strconv.ParseUint(text, 10, 32); err == nil && strconv.FormatUint(n, 10) == text {
		return false // it shows the same as a number
	}
	isWord := func(letters string) bool {
		inDate := len(letters) >= 3 && strings.Contains(months, " "+letters)
		return !inDate && !slices.Contains([]string{"e", "a", "p", "am", "pm"}, letters)
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.ContainsFunc(text, unicode.IsDigit) && !slices.ContainsFunc(words, isWord)
}
