package agentcore

import (
	"context"
	"fmt"
)

// isolated is a tool that may have been written without the care that a run's own
// tools take. States share their values, so it is given copies, and its outcome is copied.
type isolated struct {
	Tool
	ctx context.Context
}

// isolate fails on a list of tools that a driver could not use.
func isolate(ctx context.Context, tools []Tool) ([]Tool, error) {
	wrapped, named := make([]Tool, len(tools)), map[string]bool{}
	for i, tool := range tools {
		if tool == nil {
			return nil, fmt.Errorf("tool %d is nil", i+1)
		}
		name := tool.Spec().Name
		if named[name] {
			return nil, fmt.Errorf("two tools are named %q", name)
		}
		wrapped[i], named[name] = isolated{tool, ctx}, true
	}
	return wrapped, nil
}

func (t isolated) Call(env Env, args Object) Outcome {
	// The cycle's earlier calls have been made, so it is finished, and a later run can try this one again.
	if t.ctx.Err() != nil {
		return Failure(CodeUnavailable, "the call was not made, because the run was cancelled")
	}
	env.World.copies, env.Memory.copies = true, true
	o := t.Tool.Call(env, deepCopy(args))
	m := limitedMeter()
	if m.outcome(o); m.over() || m.tooDeep {
		return o // it will be refused, and copying it might never end
	}
	copied := o
	copied.Result, copied.Changes, copied.Stored = deepCopy(o.Result), nil, nil
	for _, change := range o.Changes {
		if change.ID == "" {
			return Failure(codeInvalidResult, "the tool gave a change to "+change.Collection+" with no ID")
		}
		copied.Changes = append(copied.Changes, Change{change.Collection, change.ID, deepCopy(change.Record)})
	}
	for _, item := range o.Stored {
		copied.Stored = append(copied.Stored, Item{item.Key, deepCopy(item.Value)})
	}
	return copied
}

// deepCopy copies the lists and objects in a value.
func deepCopy[T any](v T) T {
	var copied any
	switch given := any(v).(type) {
	case []any:
		list := make([]any, len(given))
		for i, item := range given {
			list[i] = deepCopy(item)
		}
		copied = list
	case Object:
		if given == nil {
			return v
		}
		object := make(Object, len(given))
		for key, field := range given {
			object[key] = deepCopy(field)
		}
		copied = object
	default:
		return v
	}
	return copied.(T)
}

// copyIf returns v itself unless a copy is wanted.
func copyIf[T any](wanted bool, v T) T {
	if wanted {
		return deepCopy(v)
	}
	return v
}
