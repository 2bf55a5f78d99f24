// Package value reads and writes JSON values as encoding/json decodes them.
package value

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/internal/busy"
)

// Text writes a value for a note or a sentence: text as it is, a list with
// commas, an object as JSON.
func Text(v any) string {
	switch v := v.(type) {
	case nil:
		return ""
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		parts := make([]string, len(v))
		for i, item := range v {
			parts[i] = Text(item)
		}
		return strings.Join(parts, ", ")
	}
	return JSON(v)
}

// JSON writes a value on one line.
func JSON(v any) string { return encode(v, "") }

// Indented writes a value as JSON for people to read.
func Indented(v any) string { return encode(v, "  ") }

func encode(v any, indent string) string {
	busy.Pause()
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(v); err != nil {
		return strconv.Quote(err.Error())
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// Number reads a plain decimal number. Unlike strconv, it refuses "NaN",
// "1e3", "0x10" and the like, which nobody types as a quantity.
func Number(text string) (float64, bool) {
	if strings.Trim(text, "+-.0123456789") != "" || strings.ContainsAny(text, "eExXpP_") {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && !math.IsInf(n, 0)
}

// At follows a path such as "emails.0.id". A name applied to a list picks that
// field of every item. The empty path is the value itself.
func At(v any, path string) (any, bool) {
	if path == "" {
		return v, v != nil
	}
	name, rest, _ := strings.Cut(path, ".")
	switch v := v.(type) {
	case map[string]any:
		return At(v[name], rest)
	case []any:
		if i, err := strconv.Atoi(name); err == nil {
			if i < 0 || i >= len(v) {
				return nil, false
			}
			return At(v[i], rest)
		}
		picked := []any{}
		for _, item := range v {
			if field, ok := At(item, path); ok {
				picked = append(picked, field)
			}
		}
		return picked, len(picked) > 0
	}
	return nil, false
}

// Leaves calls visit for every text, number and truth value in v, with its path.
func Leaves(v any, visit func(path string, leaf any)) { leaves(v, "", visit) }

func leaves(v any, path string, visit func(string, any)) {
	switch v := v.(type) {
	case nil:
	case map[string]any:
		for i, key := range Keys(v) {
			pauseNowAndThen(i)
			leaves(v[key], path+"."+key, visit)
		}
	case []any:
		for i, item := range v {
			pauseNowAndThen(i)
			leaves(item, path+"."+strconv.Itoa(i), visit)
		}
	default:
		visit(strings.TrimPrefix(path, "."), v)
	}
}

// pauseNowAndThen is given the place of an item. A short list never reads the clock.
func pauseNowAndThen(i int) {
	if i%16 == 15 {
		busy.Pause()
	}
}

// Keys lists a map's keys in alphabetical order.
func Keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// List turns records or texts into a JSON list.
func List[T any](items []T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item
	}
	return list
}

// Same reports whether two values read the same, whatever their case or type.
func Same(a, b any) bool {
	return strings.EqualFold(strings.TrimSpace(Text(a)), strings.TrimSpace(Text(b)))
}

// Truth reads true, yes or on, and their opposites.
func Truth(text string) (truth, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// Fields turns a struct into the object that its JSON tags describe.
func Fields(v any) map[string]any {
	var fields map[string]any
	_ = json.Unmarshal([]byte(JSON(v)), &fields) // anything but an object has no fields
	return fields
}
