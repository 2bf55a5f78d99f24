package link

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// document is a run as it is stored. Its JSON, with that of agentcore.Event, is
// the format: add fields freely, and raise the version for any other change.
type document struct {
	Version  int      `json:"agentpad_run"`
	Scenario source   `json:"scenario"`
	Branches []branch `json:"branches"`
	// At is the current moment.
	At   position          `json:"at"`
	View map[string]string `json:"view,omitempty"`
	Tour []stop            `json:"tour,omitempty"`
	// Code has each version of the agent's code. Draft is the number, from 1, of the one in the editor.
	Code  []string `json:"code,omitempty"`
	Draft int      `json:"draft,omitempty"`

	size int // of the moments that it was recorded from
}

type source struct {
	Name string `json:"name"`
	// Text is left out of a link whose revision has the same.
	Text string `json:"text,omitempty"`
}

// branch holds only the events after it leaves an earlier branch.
type branch struct {
	ID     int      `json:"id"`
	Name   string   `json:"name"`
	From   position `json:"from,omitzero"`
	Events []entry  `json:"events"`
}

// position is a number of events along a branch. The zero value is the start.
type position struct {
	Branch int `json:"branch"`
	Depth  int `json:"depth"`
}

func documentOf(run Run) (document, error) {
	doc := document{
		Version: version, Scenario: source{run.Name, run.Text}, View: run.View, Tour: stopsOf(run),
		At: position{run.Tree().Branch().ID, run.At().Depth},
	}
	var spent budget
	var code sources
	// owners has the first branch to pass through each moment.
	owners := map[*agentcore.Node]int{}
	for _, b := range run.Tree().Branches() {
		stored, fork := branch{ID: b.ID, Name: b.Name}, b.Tip
		for fork.Parent != nil && owners[fork] == 0 {
			owners[fork], fork = b.ID, fork.Parent
		}
		stored.From, stored.Events = position{owners[fork], fork.Depth}, make([]entry, b.Tip.Depth-fork.Depth)
		for n := b.Tip; n != fork; n = n.Parent {
			busy.Check()
			e := entryOf(n, run.Captions()[n])
			if err := cmp.Or(spent.add(n.Parent.State, e), spent.addMoment(n)); err != nil {
				return doc, err
			}
			if e.Decision != nil {
				e.Decision.Code = code.number(e.Decision.Source)
			}
			stored.Events[n.Depth-fork.Depth-1] = e
		}
		doc.Branches = append(doc.Branches, stored)
	}
	doc.Draft = code.number(run.Code)
	doc.Code, doc.size = code.texts, spent.size
	return doc, doc.checkSize()
}

// dropRaw leaves out a model's raw requests and replies, which would fill a link many times over.
func (d document) dropRaw() {
	for _, b := range d.Branches {
		for i, e := range b.Events {
			if e.Decision != nil {
				e.Decision.Inference = withoutRaw(e.Decision.Inference)
			}
			if e.Compaction != nil {
				cut := *e.Compaction
				cut.Inference = withoutRaw(cut.Inference)
				b.Events[i].Compaction = &cut
			}
		}
	}
}

func withoutRaw(i *agentcore.Inference) *agentcore.Inference {
	if i != nil {
		i = new(*i)
		i.Request, i.Reply, i.Echo, i.EchoTo = "", "", nil, ""
	}
	return i
}

func (d document) events() (n int) {
	for _, b := range d.Branches {
		n += len(b.Events)
	}
	return n
}

func (d document) checkSize() error {
	if len(d.Branches) > limits.Branches || d.events() > limits.RunEvents {
		return refuse(ErrTooLarge, "a run can have at most %s branches and %s events", prose.Thousands(limits.Branches), prose.Thousands(limits.RunEvents))
	}
	return d.checkCode()
}

func tooManyBytes() error {
	return refuse(ErrTooLarge, "written out in full, a run can have at most %s bytes", prose.Thousands(limits.RunBytes))
}

// measure takes a large run an event at a time, so that one far over a limit is never written out whole.
func (d document) measure() error {
	if d.size <= limits.RunBytes {
		return nil
	}
	var counted shape
	length := 0
	for _, b := range d.Branches {
		for _, e := range b.Events {
			busy.Check()
			written := value.JSON(e)
			if length += len(written); length > limits.RunBytes {
				return tooManyBytes()
			}
			if err := counted.add([]byte(written)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d document) bytes() ([]byte, error) {
	if err := d.measure(); err != nil {
		return nil, err
	}
	plain := []byte(value.JSON(d) + "\n")
	if len(plain) > limits.RunBytes {
		return nil, tooManyBytes()
	}
	return plain, checkShape(plain)
}

func parse(plain []byte) (document, error) {
	var doc document
	if len(plain) > limits.RunBytes {
		return doc, tooManyBytes()
	}
	if err := checkShape(plain); err != nil {
		return doc, err
	}
	// A field of the wrong type does not stop the version from being read.
	err := json.NewDecoder(bytes.NewReader(plain)).Decode(&doc)
	switch {
	case doc.Version > version:
		return doc, newer(doc.Version)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return doc, refuse(ErrCut, "it ends in the middle of the run")
	case err != nil:
		return doc, refuse(ErrDamaged, "%s", prose.Clip(err.Error(), 120))
	case doc.Version < 1:
		return doc, refuse(ErrDamaged, "it has no version")
	}
	return doc, doc.checkSize()
}
