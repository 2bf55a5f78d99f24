package agentcore

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
)

// signature is equal for calls to one tool with equal arguments: it is the name, then their JSON.
func (c Call) signature() string {
	if len(c.Args) == 0 {
		return c.Tool
	}
	var room [8]string
	names := slices.AppendSeq(room[:0], maps.Keys(c.Args))
	slices.Sort(names)
	out, separator := append(make([]byte, 0, 128), c.Tool...), byte('{')
	for _, name := range names {
		out = append(appendText(append(out, separator), name), ':')
		out, separator = appendValue(out, c.Args[name]), ','
	}
	return string(append(out, '}'))
}

// appendValue spares the commonest values encoding/json, which would be a sixth of a cycle's cost.
func appendValue(out []byte, v any) []byte {
	switch v := v.(type) {
	case string:
		return appendText(out, v)
	case float64:
		if v > 0 && v < 1e15 && v == float64(int64(v)) {
			return strconv.AppendInt(out, int64(v), 10)
		}
	}
	encoded, _ := json.Marshal(plainOrSame(v)) // a value that has no JSON is refused when the call is made
	return append(out, encoded...)
}

func appendText(out []byte, text string) []byte {
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' || b == '<' || b == '>' || b == '&' {
			encoded, _ := json.Marshal(text) // text always encodes
			return append(out, encoded...)
		}
	}
	return append(append(append(out, '"'), text...), '"')
}
