// Package html stands in for the standard one when templ is compiled for the browser.
// That one's table of entities cannot be linked out, and only unescaping reads it.
package html

import "strings"

var escaper = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

// EscapeString is html's.
func EscapeString(text string) string { return escaper.Replace(text) }
