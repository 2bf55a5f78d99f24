package web

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/eval/probe"
	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
)

// address keeps the address bar a link to the run on show. That is all there is
// to reloading, and to the browser's back and forward: nothing else is stored.
type address struct {
	// page is the page's own address, with no query or fragment.
	page string
	// bar is the fragment in the address bar.
	bar string
	// written is what the bar stands for, and due what the "keep" timer is set for.
	written, due snapshot
	// push makes the next address a new entry in the browser's history.
	push bool
	// other is the fragment of the page on show, unless that is the playground.
	// followed is true while the bar is ahead of the page, and needs no new entry.
	other    string
	followed bool
	// left has runs by the address that they were left at, to bring back their undo too.
	left memo[string, *run]
}

// snapshot is all that a link depends on, in a form that is cheap to compare.
type snapshot struct {
	run      *run
	tree     agentcore.Tree
	captions session.Captions
	view     map[string]string
}

func (a *App) snapshot() snapshot {
	return snapshot{a.run, a.Tree(), maps.Clone(a.Captions()), a.view()}
}

func (s snapshot) equal(other snapshot) bool {
	return s.run == other.run && s.tree.At() == other.tree.At() && s.tree.Branch() == other.tree.Branch() &&
		slices.Equal(s.tree.Branches(), other.tree.Branches()) && maps.Equal(s.captions, other.captions) && maps.Equal(s.view, other.view)
}

var addressHandlers = map[string]handler{
	"page": func(a *App, m message) error {
		a.address.page = m.Value
		return nil
	},
	"address": func(a *App, m message) error { return a.follow(m.Arg) },
	"keep":    func(a *App, _ message) error { return a.keep() },
}

// A short run is kept as soon as the page is drawn. Encoding a long one would be
// felt, so that waits for a pause.
const longRun, longRunDelay = 400, 1500

func (a *App) keepSoon() {
	now := a.snapshot()
	if a.page != playgroundPage || now.equal(a.address.written) || now.equal(a.address.due) {
		return
	}
	delay := 0
	if slices.ContainsFunc(a.Tree().Branches(), func(b agentcore.Branch) bool { return b.Tip.Depth > longRun }) {
		delay = longRunDelay
	}
	a.address.due = now
	a.after(delay, "keep")
}

func (a *App) keep() error {
	now, how := a.snapshot(), either(a.address.push, "push", "")
	if a.address.due, a.address.push = (snapshot{}), false; a.page != playgroundPage || now.equal(a.address.written) {
		return nil
	}
	a.address.written = now
	fragment := "scenario=" + a.Name
	if !a.untouched() || !isBuiltin(a.Scenario) {
		var err error
		if fragment, err = codec.Encode(a.shared()); err != nil {
			return fmt.Errorf("a reload would lose your latest work, because %w", err)
		}
	}
	a.fragment = fragment
	a.do("rescue", "", either(codec.Is(fragment), fragment, ""))
	// A needless write could cancel a press of the browser's back button.
	if bar := (embedding{on: a.embed.on, hidden: a.embed.hidden}).before(fragment); bar != a.address.bar {
		a.address.bar = bar
		a.do("address", how, bar)
	}
	return nil
}

// turnPage leaves the run on show in the browser's history, before another is presented.
func (a *App) turnPage() {
	if err := a.keep(); err != nil {
		a.complain(err)
	}
	a.address.push = true
}

func (a *App) leave() {
	if r := a.run; r != nil {
		delete(a.address.left, r.fragment)
		a.address.left.get(r.fragment, func() *run { return r })
	}
}

// follow opens what a fragment names. If it cannot, the run on show stays.
func (a *App) follow(fragment string) error {
	fragment = strings.TrimPrefix(fragment, "#")
	params, _ := url.ParseQuery(fragment) // what cannot be read names nothing
	// A name may have taken the end of its sentence with it.
	name := func(key string) string { return strings.TrimRightFunc(params.Get(key), endsSentence) }
	a.setEmbedding(embeddingOf(params))
	a.address.bar, a.address.push, a.short.awaited = fragment, false, ""
	var err error
	switch {
	case codec.Is(fragment):
		if err = a.followLink(fragment); err == nil {
			return nil
		}
	case inCourse(fragment, params):
		return a.withProgress(func() error { return a.followCourse(fragment, params, name("lesson")) })
	case params.Has("s"):
		if err = a.followShort(name("s")); err == nil {
			a.address.written = a.snapshot()
			return nil
		}
	case params.Has("scenario"):
		err = a.followBuiltin(name("scenario"))
	case params.Has("recorded"):
		err = a.openRecorded(name("recorded"))
	case params.Has("edit"):
		a.address.followed = true
		return a.openEditor(name("edit"))
	case params.Has("evaluate"):
		a.address.followed = true
		return a.openEvaluation()
	case params.Has("probe"), params.Has("probes"):
		a.address.followed = true
		if err = a.openProbe(name("probe")); err != nil {
			err = errors.Join(err, a.openProbe(""))
		}
		return err
	}
	if a.page != playgroundPage {
		a.present(a.run)
	}
	a.restoreAddress(err != nil)
	return err
}

func endsSentence(r rune) bool {
	return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// restoreAddress has the bar name the run on show again. With no work to keep, a
// link that failed stays, since it may open after a reload.
func (a *App) restoreAddress(failed bool) {
	a.address.written, a.address.due = snapshot{}, snapshot{}
	if failed && a.untouched() && isBuiltin(a.Scenario) {
		a.address.written = a.snapshot()
	}
}

// followBuiltin opens a built-in at its start. Undo brings back any work on it.
func (a *App) followBuiltin(name string) error {
	if err := a.openBuiltin(name); err != nil {
		return err
	}
	if !a.untouched() {
		if err := a.reset(); err != nil {
			return err
		}
	}
	a.autoplay()
	return nil
}

func (a *App) followLink(fragment string) error {
	if r := a.address.left[fragment]; r != nil && r.fragment == fragment {
		a.present(r)
		a.arrived()
		a.restoreAddress(false)
		return nil
	}
	opened, err := codec.Decode(fragment)
	if err != nil {
		return err
	}
	// An evaluation's report links to a probe with the answer that it got.
	if p, err := probe.Builtin(opened.View["probe"]); err == nil && session.Latest(opened.At()) != nil {
		a.address.followed = true
		a.showAnswer(p, session.Latest(opened.At()).Decision)
		return nil
	}
	a.receive(opened)
	a.restoreAddress(false)
	return nil
}
