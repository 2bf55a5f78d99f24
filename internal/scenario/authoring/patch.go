package authoring

import (
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/agentpad/agentpad/internal/data/value"
)

// parts is a mapping or a list whose members have ids, so that a member can be followed
// from one version to the next, and keep its place and comments, even if it is renamed.
type parts struct {
	all    []part
	isList bool
}

// part has no key in a list. There, an id that is a number is its index in the text.
type part struct {
	id, key string
	value   any
}

func (p parts) index(key string) int {
	return slices.IndexFunc(p.all, func(each part) bool { return each.key == key })
}

func (p parts) withID(id string) int {
	return slices.IndexFunc(p.all, func(each part) bool { return each.id == id })
}

func (p parts) orNil() any {
	if len(p.all) == 0 {
		return nil
	}
	return p
}

// put adds a key, unless its value is nil.
func (p *parts) put(key string, v any) {
	if v != nil {
		p.all = append(p.all, part{key, key, v})
	}
}

// plain drops the ids, which leaves a value that can be written.
func plain(v any) any {
	if texts, areTexts := v.([]string); areTexts {
		return value.List(texts)
	}
	p, hasParts := v.(parts)
	if !hasParts {
		return v
	}
	m, list := mapping{}, []any{}
	for _, each := range p.all {
		v := plain(each.value)
		m, list = append(m, pair{each.key, v}), append(list, v)
	}
	if p.isList {
		return list
	}
	return m
}

func same(a, b any) bool { return inline(plain(a), true, true) == inline(plain(b), true, true) }

// patch changes the value at a path from was to want. It leaves alone whatever they agree on, or neither has.
func (d *draft) patch(was, want any, path ...string) {
	if d.err != nil || same(was, want) {
		return
	}
	if parent, i, rest := d.descend(path); len(rest) == 0 && parent.Content[i].Kind == yaml.AliasNode {
		d.set(valueOf(parent.Content[i]), path...) // a copy, so that the other uses stay as they are
	}
	d.unshare(false, path...)
	before, hadParts := was.(parts)
	after, hasParts := want.(parts)
	wanted, areTexts := want.([]string)
	switch n := lookup(d.top, path...); {
	case areTexts && n.Kind == yaml.SequenceNode && len(n.Content) > 0:
		d.setTexts(wanted, path...)
	case hadParts && hasParts && after.isList:
		d.patchList(before, after, path)
	case hadParts && hasParts && n.Kind == yaml.MappingNode:
		d.patchMapping(before, after, path)
	default:
		d.unshare(true, path...)
		d.set(plain(want), path...)
	}
}

func under(path []string, key string) []string { return append(slices.Clip(path), key) }

func (d *draft) patchList(was, want parts, path []string) {
	d.ensureList(path...)
	for _, old := range slices.Backward(was.all) {
		if kept := want.withID(old.id); kept >= 0 {
			d.patch(old.value, want.all[kept].value, under(path, old.id)...)
		} else {
			d.removeShared(under(path, old.id)...)
		}
	}
	for i, each := range want.all {
		if _, err := strconv.Atoi(each.id); err != nil {
			d.add(plain(each.value), i, path...)
		}
	}
}

func (d *draft) patchMapping(was, want parts, path []string) {
	for _, old := range was.all {
		if want.withID(old.id) < 0 {
			d.removeShared(under(path, old.key)...)
		}
	}
	// Keys are found first and renamed after, since two may swap their names.
	renamed := map[int]string{}
	for _, each := range want.all {
		if old := was.withID(each.id); old >= 0 && was.all[old].key != each.key {
			renamed[child(lookup(d.top, path...), was.all[old].key)-1] = each.key
		}
	}
	for i, key := range renamed {
		if d.err == nil && i >= 0 {
			d.rewrite(lookup(d.top, path...).Content[i], key)
		}
	}
	for _, each := range want.all {
		var before any
		if old := was.withID(each.id); old >= 0 {
			before = was.all[old].value
		}
		d.patch(before, each.value, under(path, each.key)...)
	}
}

// rewrite replaces a key, an alias or any other single value.
func (d *draft) rewrite(n *yaml.Node, v any) { d.splice(d.start(n), d.end(n), d.inline(v, true)) }

// find returns the first node at or under n that matches, or nil. It does not follow aliases.
func find(n *yaml.Node, matches func(*yaml.Node) bool) *yaml.Node {
	if matches(n) {
		return n
	}
	for _, child := range n.Content {
		if found := find(child, matches); found != nil {
			return found
		}
	}
	return nil
}

// replaceAll writes something else for each node that matches, until none does.
func (d *draft) replaceAll(matches func(*yaml.Node) bool, with func(*yaml.Node) any) {
	for n := find(d.top, matches); n != nil && d.err == nil; n = find(d.top, matches) {
		d.rewrite(n, with(n))
	}
}

// unshare gives each alias of the value at a path its own copy, so that changing one entry
// changes no other. With inside, it does so for all that the value holds too.
func (d *draft) unshare(inside bool, path ...string) {
	d.replaceAll(func(alias *yaml.Node) bool {
		if alias.Kind != yaml.AliasNode {
			return false
		}
		parent, i, rest := d.descend(path)
		n := parent.Content[i]
		return len(rest) == 0 && (alias.Alias == n || inside && find(n, func(held *yaml.Node) bool { return held == alias.Alias }) != nil)
	}, valueOf)
}

func (d *draft) removeShared(path ...string) {
	d.unshare(true, path...)
	d.remove(path...)
}
