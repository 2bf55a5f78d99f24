// Package terse has what the engine's templates call once ../templates.go has
// rewritten them. This file is compiled into the engine as part of package web.
package terse

import (
	"errors"
	"fmt"
	"io"

	"github.com/a-h/templ"
)

func mustRender(err error) {
	if err != nil {
		panic(err)
	}
}

func writeMarkup(w io.StringWriter, markup string) {
	_, err := w.WriteString(markup)
	mustRender(err)
}

// escapedText spares a string the trip through fmt that templ gives every value.
func escapedText[T any](value T, errs ...error) string {
	if errs != nil {
		mustRender(errors.Join(errs...))
	}
	if text, isText := any(value).(string); isText {
		return templ.EscapeString(text)
	}
	return templ.EscapeString(fmt.Sprint(value))
}

func resolvedAttribute(value string, err error) string {
	mustRender(err)
	return value
}

// classNames spares a lone class the two maps in which templ looks for repeats.
func classNames(classes []any) string {
	if len(classes) == 1 {
		switch class := classes[0].(type) {
		case string:
			return class
		case templ.KeyValue[string, bool]:
			if class.Value {
				return class.Key
			}
			return ""
		}
	}
	return templ.CSSClasses(classes).String()
}
