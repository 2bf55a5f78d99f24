package transcript

import (
	"cmp"
	"encoding/json"
	"math"
	"strings"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func str(v any) string {
	text, _ := v.(string)
	return text
}

// listOf takes a lone value for a list of one.
func listOf(v any) []any {
	if list, isList := v.([]any); isList || v == nil {
		return list
	}
	return []any{v}
}

// decodeIfJSON decodes a text that is a JSON object or list. Any other value comes back as it is.
func decodeIfJSON(v any) any {
	text := []byte(strings.Trim(str(v), spacing))
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return v
	}
	if end, fault := valueEnd(text); end == len(text) && fault == nil {
		if inner, err := decode(text); err == nil {
			return inner
		}
	}
	return v
}

// withPlainNumbers turns, in place, each json.Number into the float64 that a run holds.
// One that would lose digits, such as a long id, becomes text.
func withPlainNumbers(v any) any {
	switch v := v.(type) {
	case json.Number:
		n, err := v.Float64()
		if err != nil || math.Abs(n) >= 1<<53 && !strings.ContainsAny(string(v), ".eE") {
			return string(v)
		}
		return n
	case object:
		for key, field := range v {
			v[key] = withPlainNumbers(field)
		}
	case []any:
		for i, item := range v {
			v[i] = withPlainNumbers(item)
		}
	}
	return v
}

// textParts are the types of part that are text, with the field that holds it.
var textParts = map[string]string{"text": "text", "input_text": "text", "output_text": "text", "refusal": "refusal"}

// content writes a message's content as text. A part that is not text leaves its name in brackets.
func (r *record) content(v any) string {
	var lines []string
	for _, item := range listOf(v) {
		part, isObject := item.(object)
		kind := str(part["type"])
		switch field, isText := textParts[kind]; {
		case isText:
			lines = append(lines, value.Text(part[field]))
		case kind == "" && len(part) == 1 && str(part["text"]) != "":
			lines = append(lines, str(part["text"]))
		case !isObject || kind == "":
			lines = append(lines, value.Text(item))
		case reasoningOf(part) == "":
			lines = append(lines, r.placeholder(kind, part))
		}
	}
	return strings.Join(lines, "\n")
}

func (r *record) placeholder(kind string, part object) string {
	name := prose.Clip(strings.TrimSuffix(strings.TrimPrefix(kind, "input_"), "_url"), 40)
	r.remark("A part that is not text stands as [%s]; its data is not kept.", name)
	for _, path := range []string{"image_url", "image_url.url", "file.filename"} {
		if v, _ := value.At(part, path); str(v) != "" && !strings.HasPrefix(str(v), "data:") {
			return "[" + name + ": " + prose.Clip(str(v), 300) + "]"
		}
	}
	return "[" + name + "]"
}

func reasoningOf(part object) string {
	if kind := str(part["type"]); kind == "thinking" || kind == "reasoning" {
		return cmp.Or(str(part[kind]), str(part["text"]))
	}
	return ""
}

// reasoningAndText gives what an assistant said, and any reasoning that the file marks as such.
func (r *record) reasoningAndText(m object) (reasoning, say string) {
	thoughts := []string{cmp.Or(str(m["reasoning_content"]), str(m["reasoning"]))}
	for _, item := range listOf(m["content"]) {
		part, _ := item.(object)
		if text := reasoningOf(part); text != "" {
			thoughts = append(thoughts, text)
		}
	}
	say = cmp.Or(r.content(m["content"]), str(m["refusal"]))
	if rest, opened := strings.CutPrefix(strings.TrimSpace(say), "<think>"); opened {
		if inside, after, closed := strings.Cut(rest, "</think>"); closed {
			thoughts, say = append(thoughts, inside), strings.TrimSpace(after)
		}
	}
	return strings.TrimSpace(strings.Join(thoughts, "\n")), say
}
