package project

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Mark says what a [Row] is.
type Mark string

// The marks. The page uses them as class names.
const (
	Plain   Mark = "plain"
	Added   Mark = "added"
	Removed Mark = "removed"
	Passed  Mark = "passed"
	Failed  Mark = "failed"
	Detail  Mark = "detail" // of a test
	Aside   Mark = "remark" // not the file's own line
)

// Row is a line of a listing.
type Row struct {
	Mark Mark
	// Margin is a line number, or a word such as "FAIL".
	Margin, Text string
}

// Sign stands before the text, so that colour is not all that tells a change.
func (r Row) Sign() string { return map[Mark]string{Added: "+", Removed: "-"}[r.Mark] }

// Listing is a file, a diff or a run of tests, laid out once for the page and the terminal.
type Listing struct {
	Title string
	Rows  []Row
}

// Numbered lists a text's lines.
func Numbered(text string) (rows []Row) {
	for i, line := range Lines(text) {
		rows = append(rows, Row{Plain, strconv.Itoa(i + 1), line})
	}
	return rows
}

// Hunks lists a [Diff], with the lines numbered as they now are.
func Hunks(hunks string) (rows []Row) {
	number := 0
	for _, line := range Lines(hunks) {
		if strings.HasPrefix(line, "@@") {
			_, after, _ := strings.Cut(line, "+")
			first, _, _ := strings.Cut(after, ",")
			if number, _ = strconv.Atoi(first); len(rows) > 0 {
				rows = append(rows, Row{Mark: Aside, Text: "…"})
			}
		} else if text, removed := strings.CutPrefix(line, "-"); removed {
			rows = append(rows, Row{Mark: Removed, Text: text})
		} else if text, added := strings.CutPrefix(line, "+"); added {
			rows, number = append(rows, Row{Added, strconv.Itoa(number), text}), number+1
		} else {
			rows, number = append(rows, Row{Plain, strconv.Itoa(number), strings.TrimPrefix(line, " ")}), number+1
		}
	}
	return rows
}

// ListingOf lays out a result. It is nil for any other tool's, and for one that has lost its shape to a fault or an edit.
func ListingOf(tools []agentcore.Tool, tool string, result agentcore.Object) *Listing {
	if _, builtIn := Find(tools, tool); !builtIn {
		return nil
	}
	name := value.Text(result["path"])
	text, hasText := result["text"].(string)
	hunks, hasDiff := result["diff"].(string)
	matches, _ := result["matches"].([]any)
	files, _ := result["files"].([]any)
	l := &Listing{}
	switch results := ResultsIn(result); {
	case hasText:
		l.Title, l.Rows = name+", "+prose.Count(len(Lines(text)), "line"), Numbered(text)
	case hasDiff:
		l.Title, l.Rows = name+" "+value.Text(result["status"]), Hunks(hunks)
	case len(results) > 0:
		l.Title, l.Rows = prose.Capital(results.Summary()), results.rows()
		if strings.HasPrefix(results.Summary(), results[0].File+" ") {
			l.Title = results.Summary()
		}
	case len(matches) > 0:
		l.Title = prose.Count(len(matches), "line") + " with " + prose.Quote(value.Text(result["query"]))
		for _, item := range matches {
			o := value.Fields(item)
			l.Rows = append(l.Rows, Row{Plain, value.Text(o["path"]) + ":" + value.Text(o["line"]), value.Text(o["text"])})
		}
	case len(files) > 0:
		l.Title = prose.Count(len(files), "file")
		for _, item := range files {
			l.Rows = append(l.Rows, Row{Mark: Plain, Text: value.Text(value.Fields(item)["path"])})
		}
	default:
		return nil
	}
	return l
}

// rows puts what fails first, since that is what there is to read.
func (r Results) rows() []Row {
	var failing, passing []Row
	for _, t := range r {
		rows, head := &passing, Row{Passed, "ok", t.label()}
		if t.Error != "" {
			rows, head = &failing, Row{Failed, "FAIL", t.label()}
		}
		*rows = append(*rows, head)
		for _, line := range Lines(t.Error) {
			*rows = append(*rows, Row{Mark: Detail, Text: line})
		}
		for _, line := range Lines(t.Printed) {
			*rows = append(*rows, Row{Mark: Detail, Text: "printed: " + line})
		}
	}
	return append(failing, passing...)
}

// Text gives the rows for a terminal, at most so many.
func (l *Listing) Text(most int) (lines []string) {
	shown, width := l.Rows[:min(len(l.Rows), most)], 0
	for _, row := range shown {
		width = max(width, len(row.Margin))
	}
	for _, row := range shown {
		lines = append(lines, strings.TrimRight(fmt.Sprintf("  %*s %1s %s", width, row.Margin, row.Sign(), row.Text), " "))
	}
	if more := len(l.Rows) - len(shown); more > 0 {
		lines = append(lines, "  … and "+prose.Count(more, "more line"))
	}
	return lines
}
