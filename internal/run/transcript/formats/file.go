// Package formats reads the transcripts of other programs. Each format has a file here, which
// maps it onto a [record.Record]. guard.go then refuses a record with a call or a result that no
// format took. docs/transcripts.md lists them.
//
// In the page this runs in a worker, as a [Job], so that the engine does not carry it.
package formats

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/agentpad/agentpad/internal/data/jsonfile"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/transcript/record"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// File is a file of transcripts. It keeps each run as text, and decodes it again to open it.
type File struct {
	Listing
	records []jsonfile.Piece
	// loose is the whole file, if it is the messages of one run.
	loose []jsonfile.Piece
	// shared is what the file says of all its runs.
	shared object
}

const shapes = `a transcript is a JSON list of messages that each have a "role", or records with such a list under "messages" or "traj"`

var errNoMessages = errors.New("it has no messages; " + shapes)

// Read finds a file's runs. It fails if there is none that can be read.
func Read(name string, content []byte) (*File, error) {
	if len(content) > limits.TranscriptBytes {
		return nil, ErrTooLarge
	}
	f := &File{Listing: Listing{Name: name}}
	if err := f.findRecords(content); err != nil {
		return nil, err
	}
	f.Records = len(f.records)
	for i, p := range f.records {
		r, err := f.record(i)
		if err != nil {
			f.Skipped = append(f.Skipped, Skip{i + 1, p.Line, err.Error()})
			continue
		}
		asked := r.Asked()
		f.Runs = append(f.Runs, Summary{
			Record: i + 1, Labels: r.Labels, Format: r.Format, Request: prose.Clip(asked[:min(len(asked), 1000)], 200),
			Cycles: r.Cycles, Calls: len(r.Calls), Remarks: r.Remarks,
		})
	}
	if len(f.Runs) > 0 {
		return f, nil
	}
	// A cause that names what a record holds says more than that another holds nothing.
	skip := f.Skipped[max(0, slices.IndexFunc(f.Skipped, func(s Skip) bool { return s.Cause != errNoMessages.Error() }))]
	if skip.Cause == errNoMessages.Error() {
		skip.Cause += ", or a session as Claude Code, Codex and the like save it"
	}
	if len(f.Skipped) == 1 {
		return nil, errors.New(skip.Cause)
	}
	return nil, fmt.Errorf("none of its %s can be read; %s", prose.Count(len(f.records), "record"), skip)
}

func (f *File) findRecords(content []byte) error {
	pieces, err := jsonfile.Values(content)
	if err != nil {
		return err
	}
	if len(pieces) == 1 && pieces[0].Opens('[') {
		pieces = pieces[0].Items()
	} else if len(pieces) == 1 {
		if cases, isEvalSet := pieces[0].Field("eval_cases", "evalCases"); isEvalSet && cases.Opens('[') {
			pieces = cases.Items()
		} else {
			pieces, f.shared = tau2Simulations(pieces[0])
		}
	}
	switch f.records = pieces; {
	case len(pieces) == 0:
		return errors.New("it is empty; " + shapes)
	case isOneRun(pieces), isStream(pieces):
		f.loose, f.records = pieces, pieces[:1]
	case len(pieces) > limits.TranscriptRuns:
		return fmt.Errorf("a file can have at most %s runs; split it into several", prose.Thousands(limits.TranscriptRuns))
	}
	return nil
}

// isOneRun reports whether a file's values are messages or events, and not records. The first that is either decides.
func isOneRun(pieces []jsonfile.Piece) bool {
	for _, p := range pieces {
		v, _ := p.Decode()
		m, _ := v.(object)
		switch _, isList := v.([]any); {
		case isCodexLine(m):
			return true
		case isList || messagesOf(m) != nil:
			return false
		case isMessage(m) || isClaudeCodeLine(m) || isADKEvent(m) || isPiLine(m) || isUnreadEvent(m):
			return true
		}
	}
	return false
}

func (f *File) record(i int) (*record.Record, error) {
	r := newReader(f.shared)
	if f.loose == nil {
		v, err := f.records[i].Decode()
		if err != nil {
			return nil, err
		}
		return r.read(v)
	}
	if len(f.loose) > limits.TranscriptMessages {
		return nil, errManyMessages
	}
	return r.read(decoded(f.loose))
}

// isStream reports LangGraph's updates. Plain records are not decoded for it, since they may be large.
func isStream(pieces []jsonfile.Piece) bool {
	first := pieces[:min(len(pieces), graphSample)]
	if _, isRecord := first[0].Field("messages", "traj", "conversations"); isRecord || len(first) < 2 {
		return false
	}
	return isGraphStream(decoded(first))
}

var errStray = errors.New("it is not inside { and }")

// decoded has a [broken] for each piece that is not JSON, and one for all the keys and values of a message that has lost its brace.
func decoded(pieces []jsonfile.Piece) (items []any) {
	for i := 0; i < len(pieces); i++ {
		p := pieces[i]
		v, err := p.Decode()
		text := slices.Clip(p.Text)
		for err == nil && p.Opens('"') && i+1 < len(pieces) && !pieces[i+1].Opens('{') {
			i++
			text = append(append(text, ':'), pieces[i].Text...)
		}
		if len(text) > len(p.Text) {
			err = errStray
		}
		if err != nil {
			v = broken{text, p.Line, pieces[i].Line + bytes.Count(pieces[i].Text, []byte("\n")), err}
		}
		items = append(items, v)
	}
	return items
}

// Run reads a run in full. Its number is a [Summary]'s Record.
func (f *File) Run(number int) (record.Run, error) {
	if number < 1 || number > len(f.records) {
		return record.Run{}, errors.New("the file has no such run")
	}
	r, err := f.record(number - 1)
	if err != nil {
		return record.Run{}, err
	}
	return r.Run(), nil
}
