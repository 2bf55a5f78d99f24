package yamldoc

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Resolved follows an alias.
func Resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// A Literal is any JSON value, with its text if it is a single one: 1.50 may be meant as a number or as text.
type Literal struct {
	Text  string
	Value any
}

var literalType = reflect.TypeFor[Literal]()

func childPath(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func (d *Document) decode(n *yaml.Node, v reflect.Value, path string) {
	busy.Check()
	d.places[Fold(path)] = place{n.Line, n.Column}
	if n = Resolved(n); n.Tag == "!!null" {
		return
	}
	if v.Type() == literalType {
		v.Set(reflect.ValueOf(Literal{strings.TrimSpace(n.Value), d.jsonValue(n, path)}))
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(n, v.Elem(), path)
	case reflect.Struct:
		d.decodeStruct(n, v, path)
	case reflect.Slice:
		d.decodeList(n, v, path)
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for key, child := range d.pairs(n) {
			item := reflect.New(v.Type().Elem()).Elem()
			d.decode(child, item, childPath(path, key.Value))
			v.SetMapIndex(reflect.ValueOf(key.Value), item)
		}
	case reflect.Interface:
		v.Set(reflect.ValueOf(d.jsonValue(n, path)))
	default:
		d.decodeScalar(n, v)
	}
}

// pairs yields a mapping's keys and values, and reports keys given twice.
func (d *Document) pairs(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, child *yaml.Node) bool) {
		if n.Kind != yaml.MappingNode {
			d.failAt(n, "expected keys and values here")
			return
		}
		seen := map[string]bool{}
		for pair := range slices.Chunk(n.Content, 2) {
			if len(d.mistakes) > limits.Mistakes {
				return
			}
			switch key := Resolved(pair[0]); {
			case key.Kind != yaml.ScalarNode:
				d.failAt(key, "a key must be text; put quotation marks round a value that starts with {")
			case key.Tag == "!!merge":
				d.failAt(key, "merge keys (<<) are not supported; write the keys out")
			case n.Style&yaml.FlowStyle != 0 && lacksColon(key, pair[1]):
				d.failAt(key, "%q has no value; put quotation marks round text that has a comma or starts with {, or a space after a colon", prose.Clip(key.Value, 40))
			case seen[key.Value]:
				d.failAt(key, "the key %q is given twice", key.Value)
			default:
				if seen[key.Value] = true; !yield(key, pair[1]) {
					return
				}
			}
		}
	}
}

// lacksColon finds what is left of {subject: Hello, Sam}, or of an unquoted {name}.
func lacksColon(key, child *yaml.Node) bool {
	return key.Style == 0 && child.Tag == "!!null" && child.Value == "" && child.Column != key.Column+utf8.RuneCountInString(key.Value)+1
}

// keyField is the field that a mapping's key fills, in a list written as a mapping.
func keyField(item reflect.Type) (field int, keyed bool) {
	if item.Kind() == reflect.Struct {
		index, _ := fields(item)
		field, keyed = index[",key"]
	}
	return field, keyed
}

// fields maps each key of a struct, and each ",option", to its field's index.
func fields(t reflect.Type) (index map[string]int, keys []string) {
	index = map[string]int{}
	for i := range t.NumField() {
		tag := t.Field(i).Tag
		key, option, _ := strings.Cut(cmp.Or(tag.Get("yaml"), tag.Get("json")), ",")
		if key != "" {
			index[key], keys = i, append(keys, key)
		}
		if option != "" {
			index[","+option] = i
		}
	}
	return index, keys
}

// structKeys caches what fields gives for a type, since reading tags for every item of a long list is slow.
type structKeys struct {
	index map[string]int
	keys  []string
}

// wholeOptions gives the option of the field that takes a whole value of each kind.
var wholeOptions = map[yaml.Kind]string{yaml.ScalarNode: ",short", yaml.SequenceNode: ",list", yaml.MappingNode: ",rest"}

func (d *Document) decodeStruct(n *yaml.Node, v reflect.Value, path string) {
	l, known := d.keysByType[v.Type()]
	if !known {
		l.index, l.keys = fields(v.Type())
		d.keysByType[v.Type()] = l
	}
	index, keys := l.index, l.keys
	if whole, has := index[wholeOptions[n.Kind]]; has {
		d.decode(n, v.Field(whole), path)
		return
	}
	var given []string
	for key, child := range d.pairs(n) {
		name := key.Value
		if !slices.Contains(keys, name) {
			known := Spellings{}
			known.Add(keys...)
			name = known.Of(name)
		}
		switch {
		case name == "$schema": // how a JSON file names its schema to an editor
		case !slices.Contains(keys, name):
			d.failAt(key, "unknown key %q; %s", key.Value, prose.Suggest(key.Value, keys))
		case slices.Contains(given, name):
			d.failAt(key, "the key %q is given twice", name)
		default:
			given = append(given, name)
			d.decodeField(child, v, index[name], childPath(path, name))
		}
	}
}

// decodeField sets aside the value of a loose field, unless it is the text, or mapping of texts, that the field holds.
func (d *Document) decodeField(n *yaml.Node, parent reflect.Value, i int, path string) {
	field, content := parent.Field(i), Resolved(n)
	fits := field.Kind() == reflect.String && content.Kind == yaml.ScalarNode || content.Tag == "!!null"
	if field.Kind() == reflect.Map && content.Kind == yaml.MappingNode {
		fits = !slices.ContainsFunc(content.Content, func(child *yaml.Node) bool { return Resolved(child).Kind != yaml.ScalarNode })
	}
	if fits || field.Kind() != reflect.String && field.Kind() != reflect.Map || !isLoose(parent.Type().Field(i)) {
		d.decode(n, field, path)
		return
	}
	d.places[Fold(path)], d.loose[path] = place{n.Line, n.Column}, n
}

func isLoose(field reflect.StructField) bool {
	return strings.HasSuffix(field.Tag.Get("yaml"), ",loose")
}

// Loose fills target, a pointer, with the value that a loose field at a path could not hold, if there is one.
func (d *Document) Loose(path string, target any) bool {
	n, has := d.loose[path]
	if has {
		d.decode(n, reflect.ValueOf(target).Elem(), path)
	}
	return has
}

func (d *Document) decodeList(n *yaml.Node, v reflect.Value, path string) {
	add := func(child *yaml.Node) reflect.Value {
		item := reflect.New(v.Type().Elem()).Elem()
		d.decode(child, item, childPath(path, strconv.Itoa(v.Len())))
		v.Set(reflect.Append(v, item))
		return v.Index(v.Len() - 1)
	}
	field, keyed := keyField(v.Type().Elem())
	switch {
	case n.Kind == yaml.SequenceNode:
		for _, child := range n.Content {
			add(child)
		}
	case n.Kind == yaml.MappingNode && keyed:
		for key, child := range d.pairs(n) {
			add(child).Field(field).SetString(key.Value)
		}
	default:
		add(n) // one item needs no list round it
	}
}

func (d *Document) decodeScalar(n *yaml.Node, v reflect.Value) {
	if n.Kind != yaml.ScalarNode {
		d.failAt(n, "expected a single value here; put quotation marks round text that starts with { or [, or has a colon")
		return
	}
	switch text := strings.TrimSpace(n.Value); v.Kind() {
	case reflect.Int:
		whole, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
		if err != nil {
			d.failAt(n, "expected a whole number, not %q", n.Value)
		}
		v.SetInt(int64(whole))
	case reflect.Float64:
		number, ok := value.Number(text)
		if !ok {
			d.failAt(n, "expected a number, not %q", n.Value)
		}
		v.SetFloat(number)
	case reflect.Bool:
		truth, known := value.Truth(text)
		if !known {
			d.failAt(n, "expected true or false, not %q", n.Value)
		}
		v.SetBool(truth)
	default:
		v.SetString(text)
	}
}

// jsonValue decodes a JSON value. Dates, times, "no" and "007" stay as typed.
func (d *Document) jsonValue(n *yaml.Node, path string) any {
	switch n.Kind {
	case yaml.MappingNode:
		var object map[string]any
		d.decode(n, reflect.ValueOf(&object).Elem(), path)
		return object
	case yaml.SequenceNode:
		list := []any{}
		d.decode(n, reflect.ValueOf(&list).Elem(), path)
		return list
	}
	if number, ok := Quantity(n.Value); ok && n.Tag != "!!str" {
		return number
	}
	if truth, ok := value.Truth(n.Value); ok && n.Tag == "!!bool" {
		return truth
	}
	return n.Value
}

// Quantity reads a number, but not an id or a telephone number: 007, +4420, or
// more digits than a float64 keeps.
func Quantity(text string) (float64, bool) {
	const mostDigits = 15
	padded := len(text) > 1 && (text[0] == '+' || text[0] == '0' && text[1] != '.')
	number, ok := value.Number(text)
	return number, ok && !padded && len(text) <= mostDigits
}
