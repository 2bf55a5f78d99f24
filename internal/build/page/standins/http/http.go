// Package http stands in for net/http when templ is compiled for the browser.
// It declares what templ's server helpers need in order to compile. The page
// never calls them, so the linker drops them.
package http

import (
	"context"
	"io"
)

// The types that templ names.
type (
	// Handler is net/http's.
	Handler interface {
		ServeHTTP(ResponseWriter, *Request)
	}
	// Flusher is net/http's.
	Flusher interface{ Flush() }
	// ResponseWriter is net/http's.
	ResponseWriter interface {
		io.Writer
		Header() interface{ Set(key, value string) }
		WriteHeader(status int)
	}
	// Request has the parts of net/http's that templ uses.
	Request struct {
		URL         struct{ Path string }
		Context     func() context.Context
		WithContext func(context.Context) *Request
	}
)

// StatusInternalServerError is net/http's.
const StatusInternalServerError = 500

// Error is never reached: a browser serves no requests.
func Error(ResponseWriter, string, int) { panic("there is no HTTP server in the browser") }
