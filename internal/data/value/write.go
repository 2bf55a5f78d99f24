package value

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// WriteIndented writes an object as [Indented] does, and a line end, with items in
// the empty list that it has under key. Only one item at a time is held as JSON.
func WriteIndented[T any](w io.Writer, object any, key string, items []T) error {
	const indent = "\n    "
	opening := "\n  " + JSON(key) + ": ["
	head, tail, _ := strings.Cut(Indented(object), opening)
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(out, head, opening)
	for i, item := range items {
		end := ","
		if i == len(items)-1 {
			end = "\n  "
		}
		fmt.Fprint(out, indent, strings.ReplaceAll(Indented(item), "\n", indent), end)
	}
	fmt.Fprintln(out, tail)
	return out.Flush()
}
