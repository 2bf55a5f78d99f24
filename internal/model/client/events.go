package client

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"unicode"

	"github.com/agentpad/agentpad/internal/model"
)

// eventReader decodes a reply into JSON values, one for each server-sent event. A
// reply that is one JSON value is one event, whatever was asked for.
//
// The library's own reader cannot do this: it gives up after a run of keep-alive
// comments, drops the details of an error, and ends a cut stream as it ends a complete one.
type eventReader struct {
	body    *bufio.Reader
	started bool
	// complete is true once the reply is known not to have been cut: it was one JSON value, or had [DONE].
	complete bool
}

// next returns io.EOF after the last event.
func (r *eventReader) next() (any, error) {
	if r.complete {
		return nil, io.EOF
	}
	for !r.started {
		first, _, err := r.body.ReadRune()
		if err != nil {
			return nil, err
		} else if unicode.IsSpace(first) || first == '\ufeff' {
			continue
		}
		_ = r.body.UnreadRune() // one has just been read
		if r.started = true; first == '{' || first == '[' {
			return r.onlyValue()
		} else if first == '<' {
			return nil, notAnAPI("a web page")
		}
	}
	return r.serverSent()
}

func (r *eventReader) onlyValue() (v any, err error) {
	err = exceptRange(json.NewDecoder(r.body).Decode(&v))
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return nil, fail(model.Busy, "", "The reply is not valid JSON.")
	}
	r.complete = err == nil
	return v, err
}

// exceptRange ignores a number that is too large for a float64. The rest of the value is still decoded.
func exceptRange(err error) error {
	if _, tooLarge := errors.AsType[*json.UnmarshalTypeError](err); tooLarge {
		return nil
	}
	return err
}

// serverSent reads lines up to the end of the next event that has data.
func (r *eventReader) serverSent() (any, error) {
	var data []byte
	for isError, dataLines := false, 0; ; {
		line, err := r.body.ReadBytes('\n')
		line = bytes.TrimSpace(line)
		name, rest, _ := bytes.Cut(line, []byte(":"))
		switch rest = bytes.TrimSpace(rest); string(name) {
		case "event":
			isError = string(rest) == "error"
		case "error":
			isError = true
			fallthrough
		case "data":
			data, dataLines = append(data, rest...), dataLines+1
		}
		ended := len(line) == 0 || err != nil
		// Some servers leave out the blank line, so the first line of data is tried at once.
		firstData := dataLines == 1 && len(rest) == len(data)
		var v any
		decoded := len(data) > 0 && (ended || firstData) && exceptRange(json.Unmarshal(data, &v)) == nil
		switch {
		case string(data) == "[DONE]":
			r.complete = true
			return nil, io.EOF
		case isError && decoded:
			return object{"error": v}, nil
		case isError && ended && len(data) > 0:
			return object{"error": string(data)}, nil
		case decoded:
			return v, nil
		case err != nil:
			return nil, err
		case ended && len(data) > 0:
			return nil, fail(model.Busy, "", "An event of the stream is not valid JSON.")
		}
	}
}

// scrubbed takes the endpoint's key out of every string in a JSON value, which it changes in place.
func scrubbed(e model.Endpoint, v any) any {
	switch v := v.(type) {
	case string:
		return e.Scrub(v)
	case []any:
		for i, item := range v {
			v[i] = scrubbed(e, item)
		}
	case object:
		for name, field := range v {
			clean := e.Scrub(name)
			if clean != name {
				delete(v, name)
			}
			v[clean] = scrubbed(e, field)
		}
	}
	return v
}
