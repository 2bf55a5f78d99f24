package web

import (
	"context"
	"io"
)

// WriteDocument writes the page's HTML, given the address of each of its files by plain name.
func WriteDocument(w io.Writer, addresses map[string]string) error {
	return document(addresses).Render(context.Background(), w)
}
