// Package template stands in for html/template when templ is compiled for the
// browser. templ names it only to convert to and from it, which the page never does.
package template

import "io"

// HTML is html/template's.
type HTML string

// Template has the part of html/template's that templ uses.
type Template struct {
	Execute func(w io.Writer, data any) error
}
