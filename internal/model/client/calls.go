package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/reply"
)

// calls are a reply's tool calls, as far as their pieces have come.
type calls []*call

type call struct {
	id, name string
	// index is a number, or nil if the server gave none.
	index     any
	arguments strings.Builder
	// latest and earlier are the last two pieces of the arguments.
	latest, earlier string
	extra           any
}

func (c *call) complete() bool {
	text := strings.TrimSpace(c.arguments.String())
	return strings.HasSuffix(text, "}") && json.Valid([]byte(text))
}

// take takes in a piece of a call, or a whole one.
func (cs *calls) take(delta object, whole bool) {
	function, _ := delta["function"].(object)
	id, name := value.Text(delta["id"]), value.Text(function["name"])
	var index any
	if n, is := value.Number(value.Text(delta["index"])); is {
		index = n
	}
	c := cs.callOfPiece(id, name, index)
	if c == nil || whole {
		if len(*cs) > limits.Calls {
			return // the reply will be refused
		}
		c = &call{index: index}
		*cs = append(*cs, c)
	}
	if c.id = cmp.Or(c.id, id); strings.HasPrefix(name, c.name) {
		c.name = name
	} else if len(c.name) < limits.LineLength {
		c.name += name
	}
	piece, isText := function["arguments"].(string)
	if !isText && function["arguments"] != nil {
		piece = value.JSON(function["arguments"])
	}
	if piece != "" {
		c.arguments.WriteString(piece)
		c.earlier, c.latest = c.latest, piece
	}
	if delta["extra_content"] != nil {
		c.extra = delta["extra_content"]
	}
}

// callOfPiece finds a piece's call: by id, then by index, then the only unfinished one. nil starts a new call.
func (cs calls) callOfPiece(id, name string, index any) *call {
	latest := func(test func(*call) bool) *call {
		for _, c := range slices.Backward(cs) {
			if test(c) {
				return c
			}
		}
		return nil
	}
	c := latest(func(c *call) bool { return id != "" && c.id == id && (c.index == index || name == "") })
	if c == nil {
		c = latest(func(c *call) bool { return c.index == index })
	}
	switch {
	case c == nil && name == "":
		return cmp.Or(latest(func(c *call) bool { return !c.complete() }), latest(func(*call) bool { return true }))
	case c == nil || name == "" || c.name == "":
		return c
	case id != "" && c.id != "" && id != c.id, name != c.name && c.complete():
		return nil
	}
	return c
}

// finished gives the calls with distinct ids, and notes each one's extra content under its id.
func (cs calls) finished(cut bool, extras object) (all []reply.Call) {
	used := map[string]bool{"": true}
	for i, c := range cs {
		for n, arguments := range c.argumentSets() {
			if cut && i == len(cs)-1 && arguments == "" {
				arguments = "{" // they were cut off before they began, and are not to be taken for none
			}
			id := c.id
			for used[id] {
				id = model.CallID(fmt.Sprint(rand.Uint64()))
			}
			if used[id] = true; c.extra != nil && n == 0 {
				extras[id] = c.extra
			}
			all = append(all, reply.Call{ID: id, Name: c.name, Arguments: arguments})
		}
	}
	return all
}

// argumentSets gives the call's arguments, which are normally its pieces joined. If that is
// not valid JSON, the server may have sent several objects (repeats, a {} placeholder, or
// further calls), or sent all the text so far in each piece.
func (c *call) argumentSets() []string {
	joined := strings.TrimSpace(c.arguments.String())
	if joined == "" || json.Valid([]byte(joined)) {
		return []string{joined}
	}
	var sets []string
	for decoder := json.NewDecoder(strings.NewReader(joined)); len(sets) <= limits.Calls; {
		var args object
		err := decoder.Decode(&args)
		if errors.Is(err, io.EOF) && len(sets) == 0 {
			return []string{"{}"}
		}
		if errors.Is(err, io.EOF) {
			return sets
		} else if err != nil {
			break
		}
		if text := value.JSON(args); len(args) > 0 && !slices.Contains(sets, text) {
			sets = append(sets, text)
		}
	}
	before := strings.TrimSuffix(c.arguments.String(), c.latest)
	if json.Valid([]byte(c.latest)) && (strings.HasPrefix(c.latest, c.earlier) || strings.HasPrefix(c.latest, before)) {
		return []string{c.latest}
	}
	return []string{joined}
}
