// Package prose helps to write messages for people.
package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Count writes "1 cycle" or "3 cycles".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Thousands(n) + " " + noun
}

// Thousands writes 1240 as "1,240".
func Thousands(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Duration writes a length of time with a precision that suits it.
func Duration(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return "under 1 ms"
	case d < time.Second:
		return fmt.Sprint(d.Milliseconds(), " ms")
	case d < 2*time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return fmt.Sprintf("%.0f min", d.Minutes())
}

// And writes "a, b and c".
func And(items []string) string { return list(items, " and ") }

// Or writes "a, b or c".
func Or(items []string) string { return list(items, " or ") }

func list(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Quote puts text in quotation marks.
func Quote(text string) string { return "“" + text + "”" }

// QuoteAll quotes each of several texts.
func QuoteAll(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return quoted
}

// OneLine folds all white space to single spaces.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Clip folds text to one line of at most limit characters.
func Clip(text string, limit int) string {
	text = OneLine(text)
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return strings.TrimRight(string([]rune(text)[:limit-1]), " ") + "…"
}

// Shorten is [Clip] for a text of more than limit bytes, and leaves any other as it is.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return Clip(text, limit)
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// ContainsAny reports whether a text has one of some parts, even inside a word.
func ContainsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// Mentions reports whether text holds part as a whole word or number, in any
// case: "89" is in "£89," and "89.00" but not in "189", "89.50" or "10:89".
func Mentions(text, part string) bool {
	text, part = strings.ToLower(text), strings.ToLower(strings.TrimSpace(part))
	for from := 0; part != ""; from++ {
		at := strings.Index(text[from:], part)
		if at < 0 {
			return false
		}
		from += at
		if StandsWhole(text, from, from+len(part)) {
			return true
		}
	}
	return false
}

// StandsWhole reports whether a stretch of a text is no mere part of a longer word or number.
func StandsWhole(text string, from, to int) bool {
	return !continuesWord(text[:from], true) && !continuesWord(strings.TrimPrefix(text[to:], ".00"), false)
}

// continuesWord reports whether the text before or after a match continues its word or number.
func continuesWord(beside string, before bool) bool {
	near, size := utf8.DecodeRuneInString(beside)
	far, _ := utf8.DecodeRuneInString(beside[size:])
	if before {
		near, size = utf8.DecodeLastRuneInString(beside)
		far, _ = utf8.DecodeLastRuneInString(beside[:len(beside)-size])
	}
	thousands := !before && near == ',' && len(beside) > 3 && strings.Trim(beside[1:4], "0123456789") == ""
	return thousands || unicode.IsLetter(near) || unicode.IsDigit(near) || near == '_' ||
		(near == '.' || near == ':') && unicode.IsDigit(far)
}

// Bytes words the size of a large file, as in "378 MB" or "1.1 GB".
func Bytes(n int64) string {
	if n >= 999_500_000 {
		return fmt.Sprintf("%.1f GB", float64(n)/1e9)
	}
	return fmt.Sprintf("%.0f MB", float64(n)/1e6)
}

// WithoutBullet takes off the "-" or "1." that makes a line an item of a list.
func WithoutBullet(line string) string {
	mark, rest, _ := strings.Cut(line, " ")
	if numbered := strings.TrimLeft(mark, "0123456789"); slices.Contains([]string{"-", "*", "•", "–", "+"}, mark) || numbered != mark && (numbered == "." || numbered == ")") {
		return strings.TrimSpace(rest)
	}
	return line
}
