package authoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// splice replaces some bytes and reads the text again.
func (d *draft) splice(from, to int, with string) {
	if d.read(d.text[:from] + with + d.text[to:]); d.err != nil {
		d.err = fmt.Errorf("that change would break the text, so make it in the YAML: %w", d.err)
	}
}

func (d *draft) inline(v any, inFlow bool) string { return inline(v, inFlow, isFlow(d.top)) }

// descend follows a path as far as the text has it. It returns the last value's
// parent, its index there, and the keys left over.
func (d *draft) descend(path []string) (parent *yaml.Node, i int, rest []string) {
	parent, i = &yaml.Node{Content: []*yaml.Node{d.top}}, 0
	for rest = path; len(rest) > 0; rest = rest[1:] {
		n := parent.Content[i]
		if n.Kind == yaml.AliasNode {
			d.err = errors.New("this repeats *" + n.Value + "; change it where &" + n.Value + " is written")
		}
		next := child(n, rest[0])
		if next < 0 {
			break
		}
		parent, i = n, next
	}
	return parent, i, rest
}

// set writes a value at a path, with any keys that lead to it.
func (d *draft) set(v any, path ...string) {
	if d.err != nil {
		return
	}
	text, isText := v.(string)
	parent, i, rest := d.descend(path)
	for _, key := range slices.Backward(rest) {
		v = mapping{{key, v}}
	}
	switch n := parent.Content[i]; {
	case d.err != nil:
	case len(rest) == 0 || n.Tag == "!!null":
		d.replace(parent, i, v)
	case n.Kind == yaml.MappingNode:
		d.insert(n, len(n.Content), v.(mapping)[0])
	default:
		d.err = fmt.Errorf("%s is not keys and values; mend it in the YAML", strings.Join(path[:len(path)-len(rest)], "."))
	}
	// Rare forms, such as a key marked with ?, can take the new text for something else.
	if n := lookup(d.top, path...); d.err == nil && (n.Line == 0 || isText && n.Value != text) {
		d.err = fmt.Errorf("%s cannot be set in text of this form; change it in the YAML", strings.Join(path, "."))
	}
}

func (d *draft) replace(parent *yaml.Node, i int, v any) {
	n := parent.Content[i]
	from, to := d.start(n), d.end(n)
	if parent.Kind == yaml.MappingNode && !strings.HasPrefix(d.text[d.skip(d.end(parent.Content[i-1]), " \t\n"):], ":") {
		d.err = fmt.Errorf("the key %s has no colon after it; mend it in the YAML", parent.Content[i-1].Value)
		return
	}
	text := " " + d.inline(v, isFlow(parent))
	if parent.Kind == yaml.MappingNode && !isFlow(parent) && !isFlow(n) {
		text = block(v, d.column(d.entryStart(parent, i)))
	}
	inLines := n.Kind != yaml.ScalarNode && n.Kind != yaml.AliasNode && !isFlow(n)
	switch {
	case inLines && parent.Kind == yaml.MappingNode:
		afterKey := min(from, d.lineEnd(d.end(parent.Content[i-1])))
		if text[0] != '\n' { // on a line of its own, in case a comment follows the key
			text = "\n" + strings.Repeat(" ", d.column(d.entryStart(parent, i))+1) + text
		}
		d.splice(afterKey, to, text)
	case text[0] == '\n': // a comment after the old value stays on the key's line
		d.splice(len(strings.TrimRight(d.text[:from], " ")), d.lineEnd(to), d.text[to:d.lineEnd(to)]+text)
	case isEmpty(n) && !strings.HasSuffix(d.text[:from], " "):
		d.splice(from, to, text)
	default:
		d.splice(from, to, text[1:])
	}
}

// insert puts a pair in a mapping, or an item in a list, before n.Content[i].
func (d *draft) insert(n *yaml.Node, i int, v any) {
	p, isPair := v.(pair)
	if isFlow(n) {
		text := d.inline(v, true)
		if isPair {
			text = d.inline(p.key, true) + ": " + d.inline(p.value, true)
		}
		d.insertInBrackets(n, i, text)
		return
	}
	if isPair {
		at, indent := d.lineEnd(d.end(n)), d.column(d.entryStart(n, 1))
		d.splice(at, at, "\n"+blockPair(p, indent))
		return
	}
	text := listItem(v, d.column(d.start(n)))
	if i == 0 {
		at := d.lineStart(d.start(n))
		d.splice(at, at, text+"\n")
		return
	}
	at := d.lineEnd(d.end(n.Content[i-1]))
	d.splice(at, at, "\n"+text)
}

func (d *draft) insertInBrackets(n *yaml.Node, i int, text string) {
	at := d.start(n) + 1
	switch {
	case !d.bracketed(n):
		d.splice(at-1, d.end(n), "{"+d.text[at-1:d.end(n)]+", "+text+"}")
		return
	case len(n.Content) == 0:
	case i == 0:
		at, text = d.startWithAnchor(n.Content[0]), text+","+d.spaceAfterComma(n)
	default:
		at, text = d.end(n.Content[i-1]), ","+d.spaceAfterComma(n)+text
	}
	d.splice(at, at, text)
}

// spaceAfterComma is what follows a comma: a new line if the first entry has one.
func (d *draft) spaceAfterComma(n *yaml.Node) string {
	first := d.startWithAnchor(n.Content[0])
	if margin := d.text[d.lineStart(first):first]; strings.TrimSpace(margin) == "" {
		return "\n" + margin
	}
	return " "
}

// remove deletes a key or an item, if it is there.
func (d *draft) remove(path ...string) {
	if d.err != nil {
		return
	}
	n, i, rest := d.descend(path)
	if d.err != nil || len(rest) > 0 {
		return
	}
	first, size := i, 1
	if n.Kind == yaml.MappingNode {
		first, size = i-1, 2
	}
	from, to := d.startWithAnchor(n.Content[first]), d.end(n.Content[i])
	if !isFlow(n) {
		from = d.entryStart(n, i)
	}
	switch last := i == len(n.Content)-1; {
	case isFlow(n) && !last:
		d.splice(from, d.startWithAnchor(n.Content[i+1]), "")
	case isFlow(n) && first > 0:
		d.splice(d.end(n.Content[first-1]), to, "")
	case isFlow(n):
		d.splice(from, d.skip(to, " ,"), "")
	case strings.TrimSpace(d.text[d.lineStart(from):from]) == "":
		d.splice(d.lineStart(from), min(len(d.text), d.lineEnd(to)+1), "")
	case last: // the item's only key, on the dash's line
		d.splice(from, to, "{}")
	default:
		d.splice(from, d.entryStart(n, i+size), "")
	}
}

// ensureList makes a lone item at a path into a list of one, so that it has an index.
func (d *draft) ensureList(path ...string) {
	if d.err != nil {
		return
	}
	parent, i, rest := d.descend(path)
	n := parent.Content[i]
	if d.err != nil || len(rest) > 0 || n.Tag == "!!null" || n.Kind == yaml.SequenceNode {
		return
	}
	switch from, to := d.start(n), d.end(n); {
	case n.Kind == yaml.AliasNode:
		d.descend(append(slices.Clip(path), "0")) // sets the error about editing through an alias
	case n.Kind == yaml.ScalarNode:
		d.replace(parent, i, []any{n.Value})
	case isFlow(n):
		d.splice(d.startWithAnchor(n), to, "["+d.text[d.startWithAnchor(n):to]+"]")
	default:
		d.splice(from, to, "- "+strings.ReplaceAll(d.text[from:to], "\n", "\n  "))
	}
}

// add puts an item in the list at a path, before item i or else at the end.
func (d *draft) add(v any, i int, path ...string) {
	if d.ensureList(path...); d.err != nil {
		return
	}
	n := lookup(d.top, path...)
	if parent, _, _ := d.descend(path); n.Kind != yaml.SequenceNode || d.err != nil {
		d.set([]any{v}, path...)
	} else if len(n.Content) == 0 && !isFlow(parent) {
		d.splice(len(strings.TrimRight(d.text[:d.start(n)], " ")), d.end(n), "") // so that the first item gets a line of its own
		d.set([]any{v}, path...)
	} else {
		d.insert(n, min(i, len(n.Content)), v)
	}
}
