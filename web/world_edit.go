package web

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

// recordEditor edits a record, or adds one if id is empty.
type recordEditor struct {
	collection, id string
	// shape has a value of the right type for each field.
	shape agentcore.Object
}

// openRecord takes "COLLECTION/ID".
func openRecord(a *App, m message) error {
	collection, id, _ := strings.Cut(m.Arg, "/")
	record, exists := a.State().World.Record(collection, id)
	if !exists && id != "" {
		return errors.New("that record is gone")
	}
	shape := agentcore.Object{}
	if records := a.State().World.Records(collection); !exists && len(records) > 0 {
		maps.Copy(shape, records[0])
	}
	maps.Copy(shape, valid.BlankRecord(collection))
	maps.Copy(shape, record)
	delete(shape, "id")
	return a.show(recordEditor{collection, id, shape}, formOf(record))
}

func (e recordEditor) title() string {
	return either(e.id == "", "Add to "+e.collection, "Edit "+e.id+" in "+e.collection)
}

func (e recordEditor) body(a *App) templ.Component {
	var fields []field
	for _, name := range orderedKeys(e.shape) {
		fields = append(fields, recordField(name, editable(e.shape[name])))
	}
	note := "The agent sees the world only through its tools. " + a.editNote()
	return removableForm(note, fields, a.modal.form, either(e.id == "", "", "delete-record"))
}

// recordField sizes a record's field by a value that it has held.
func recordField(name, sample string) field {
	return field{
		name: name, label: name, mono: true, placeholder: placeholders[agentcore.ParamType(name)],
		long: name == "body" || len(sample) > 60 || strings.Contains(sample, "\n"),
	}
}

func (e recordEditor) submit(a *App) error {
	record := agentcore.Object{}
	for name, sample := range e.shape {
		typed := strings.TrimSpace(a.modal.form[name])
		if _, isText := sample.(string); typed == "" {
			continue
		} else if record[name] = typed; isText {
			continue
		}
		v, err := valid.Value(typed)
		_, wasNumber := sample.(float64)
		if _, isNumber := v.(float64); err == nil && wasNumber && !isNumber {
			err = fmt.Errorf("expected a number, not %q", typed)
		}
		if record[name] = v; err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if len(record) == 0 {
		return errors.New("fill in at least one field")
	}
	if e.collection == "events" && record["date"] == nil {
		return errors.New("an event needs a date")
	}
	return a.SetRecord(e.collection, e.id, record)
}

func deleteRecord(a *App, _ message) error {
	e, open := a.modal.dialog.(recordEditor)
	if !open {
		return errors.New("no record is open")
	}
	a.modal = modal{}
	a.focus("do-undo")
	return a.SetRecord(e.collection, e.id, nil)
}

// memoryEditor edits a key's value, or adds a key if it is empty.
type memoryEditor struct{ key string }

func openMemory(a *App, m message) error {
	f := form{}
	if held, present := a.State().Memory.Get(m.Arg); present {
		f["value"] = editable(held)
		// Text that would read back as something else keeps its quotation marks.
		if again, _ := valid.Value(f["value"]); value.JSON(again) != value.JSON(held) {
			f["value"] = value.JSON(held)
		}
	}
	return a.show(memoryEditor{m.Arg}, f)
}

func (e memoryEditor) title() string {
	return either(e.key == "", "Add to working memory", "Edit "+e.key+" in working memory")
}

func (e memoryEditor) body(a *App) templ.Component {
	fields := []field{{name: "value", label: "Value", placeholder: "JSON or text", long: true}}
	if e.key == "" {
		fields = append([]field{{name: "key", label: "Key"}}, fields...)
	}
	return removableForm(a.editNote(), fields, a.modal.form, either(e.key == "", "", "delete-memory"))
}

func (e memoryEditor) submit(a *App) error {
	v, err := valid.Value(a.modal.form["value"])
	if err != nil {
		return err
	}
	return a.SetMemory(either(e.key == "", a.modal.form["key"], e.key), v)
}

func deleteMemory(a *App, _ message) error {
	e, open := a.modal.dialog.(memoryEditor)
	if !open {
		return errors.New("no memory key is open")
	}
	a.modal = modal{}
	a.focus("do-undo")
	return a.SetMemory(e.key, nil)
}
