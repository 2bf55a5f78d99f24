package client

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"unicode"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
)

// frames turns any reply into a stream that the library reads to its end: an
// event a line, with no comments. Each event is wrapped in a list, since the
// library keeps errors to itself and loses their details. A reply that is one
// JSON value is a stream of one event, whatever was asked for.
type frames struct {
	io.Closer
	content *bufio.Reader
	whole   *bool
	started bool
	unread  []byte
}

func (f *frames) Read(p []byte) (int, error) {
	if len(f.unread) == 0 {
		event, err := f.next()
		if err != nil {
			return 0, err
		}
		line := bytes.NewBufferString("data: [")
		_ = json.Compact(line, event) // it is valid
		f.unread = append(line.Bytes(), "]\n"...)
	}
	n := copy(p, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

func (f *frames) next() ([]byte, error) {
	if *f.whole {
		return nil, io.EOF
	}
	for !f.started {
		r, _, err := f.content.ReadRune()
		if err != nil {
			return nil, err
		} else if unicode.IsSpace(r) || r == '\ufeff' {
			continue
		}
		_ = f.content.UnreadRune() // one has just been read
		if f.started = true; r == '{' || r == '[' {
			return f.value()
		} else if r == '<' {
			return nil, notAnAPI("a web page")
		}
	}
	return f.event()
}

func (f *frames) value() ([]byte, error) {
	var v json.RawMessage
	err := json.NewDecoder(f.content).Decode(&v)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return nil, fail(model.Busy, "", "The reply is not valid JSON.")
	}
	*f.whole = err == nil
	return v, err
}

// event reads server-sent lines up to the end of the next event that has data.
func (f *frames) event() ([]byte, error) {
	var data []byte
	for failed, lines := false, 0; ; {
		line, err := f.content.ReadBytes('\n')
		name, rest, _ := bytes.Cut(bytes.TrimSpace(line), []byte(":"))
		switch rest = bytes.TrimSpace(rest); string(name) {
		case "event":
			failed = string(rest) == "error"
		case "error":
			failed = true
			fallthrough
		case "data":
			data, lines = append(data, rest...), lines+1
		}
		// Some servers leave out the blank line, so a first line that is whole is not kept waiting.
		ended := len(bytes.TrimSpace(line)) == 0 || err != nil
		switch whole := (ended || lines == 1 && len(rest) > 0 && len(rest) == len(data)) && json.Valid(data); {
		case string(data) == "[DONE]":
			*f.whole = true
			return nil, io.EOF
		case failed && whole:
			return slices.Concat([]byte(`{"error":`), data, []byte("}")), nil
		case failed && ended && len(data) > 0:
			return []byte(value.JSON(object{"error": string(data)})), nil
		case whole:
			return data, nil
		case err != nil:
			return nil, err
		case ended && len(data) > 0:
			return nil, fail(model.Busy, "", "An event of the stream is not valid JSON.")
		}
	}
}
