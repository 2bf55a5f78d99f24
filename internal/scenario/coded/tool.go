package coded

import (
	"cmp"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Tool is a tool in code.
type Tool struct {
	Source
	// Words is what the planner's reader needs to know of it.
	Words vocab.Declared
}

// NewTool works out from its code what a tool does to which collection.
func NewTool(name string, source Source) Tool {
	t := Tool{source, vocab.Declared{Fields: map[string]string{}, Stores: map[string]string{}}}
	lists := slices.ContainsFunc(words.OfName(name), func(word string) bool { return word == "find" || word == "list" || word == "search" })
	creates := slices.ContainsFunc(words.OfName(name), func(word string) bool {
		return slices.Contains([]string{"add", "create", "book", "reserve", "place", "new", "send", "buy"}, word)
	})
	// A refund changes an order and also adds a record, and it is the order that people speak of.
	rank := func(u Use) (effect vocab.Effect, rank int) {
		switch {
		case u.Collection == "":
		case u.Verb == "insert" && creates:
			return vocab.Creates, 5
		case u.Verb == "delete":
			return vocab.Deletes, 4
		case u.Verb == "update":
			return vocab.Updates, 4
		case u.Verb == "insert":
			return vocab.Creates, 3
		case u.Verb == "find" && lists:
			return vocab.Finds, 2
		case u.Verb == "get" && u.ID != "":
			return vocab.Gets, 1
		}
		return vocab.Answers, 0
	}
	best := 0
	for _, use := range source.Uses {
		if effect, r := rank(use); r > best {
			t.Words.Effect, t.Words.Collection, best = effect, use.Collection, r
		}
	}
	for _, use := range source.Uses {
		if best == 0 || use.Collection != t.Words.Collection {
			continue
		}
		if use.ID != "" && t.Words.Effect != vocab.Creates {
			t.Words.Fields[use.ID] = "id"
		}
		if use.Writes() {
			maps.Copy(t.Words.Stores, use.Args)
		} else if t.Words.Effect != vocab.Creates {
			maps.Copy(t.Words.Fields, use.Args)
		}
		if use.Verb == "update" {
			t.Words.Sets = append(t.Words.Sets, use.Fixed...)
		}
	}
	return t
}

// Call runs the code. Whatever goes wrong in it is the call's error, and changes nothing.
func (t Tool) Call(world agentcore.World, args agentcore.Object) agentcore.Outcome {
	response := t.call(OfTool, args, world, !t.Uses.Writes())
	outcome := agentcore.Outcome{Reply: agentcore.Reply{Result: t.result(response)}, Changes: response.Writes}
	switch err := response.Error; {
	case err == nil:
	case err.Kind == code.Refused && (&agentcore.CallError{Code: err.Code}).Uncertain():
		outcome = agentcore.Failure(code.ToolFailed, err.Code+" says that the call may have taken effect, and a refused one has not; use a fault")
	case err.Kind == code.Refused:
		outcome = agentcore.Failure(cmp.Or(err.Code, "refused"), err.Message)
	case err.Kind == code.Unavailable:
		outcome = agentcore.Failure(agentcore.CodeUnavailable, err.Message)
	case err.Kind == code.OverBound:
		outcome = agentcore.Failure(code.ToolOverLimit, t.explain(err))
	default:
		outcome = agentcore.Failure(code.ToolFailed, t.explain(err))
	}
	outcome.Printed = response.Printed
	return outcome
}

// result makes an object of whatever was returned. An empty one means that nothing was found, so a write never has one.
func (t Tool) result(response code.Response) agentcore.Object {
	switch returned := response.Result.(type) {
	case nil:
	case agentcore.Object:
		if len(returned) > 0 {
			return returned
		}
	case []any:
		key := "items"
		if t.Words.Effect == vocab.Finds {
			key = t.Words.Collection
		}
		return agentcore.Object{key: returned, "count": float64(len(returned))}
	default:
		return agentcore.Object{"result": returned}
	}
	if t.Uses.Writes() {
		return agentcore.Object{"ok": true}
	}
	return agentcore.Object{}
}
