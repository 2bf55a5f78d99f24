//go:build js && wasm

package workers

import "io"

// body is the body of a request.
type body struct{ io.Reader }

// Close reads a little further, as net/http does: workerd resets a connection whose request was left unread.
func (b body) Close() error {
	_, err := io.Copy(io.Discard, io.LimitReader(b, 256<<10))
	return err
}
