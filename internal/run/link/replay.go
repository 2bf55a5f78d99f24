package link

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// highestID bounds the work of giving branches back their numbers.
const highestID = 10 * limits.Branches

// replayer grows a tree from a document, one checked event at a time.
type replayer struct {
	tree     agentcore.Tree
	tips     map[int]*agentcore.Node
	captions session.Captions
	tools    []agentcore.Tool
	code     []string
	spent    budget
	// done counts the events so far, of total.
	done, total int
}

func (d document) replay() (Run, error) {
	run, err := d.rebuild()
	if err != nil && !errors.Is(err, ErrTooLarge) {
		err = refuse(ErrDamaged, "%s", prose.Clip(err.Error(), 300))
	}
	return run, err
}

func (d document) rebuild() (Run, error) {
	if err := checkLabels(d); err != nil {
		return Run{}, err
	}
	scenario, err := LoadScenario(d.Scenario.Name, d.Scenario.Text)
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return Run{}, fmt.Errorf("its scenario does not load: %s", first)
	}
	// A scenario's starting history is among the stored events.
	r := replayer{tree: agentcore.NewTree(scenario.Opening().Ancestor(0).State), captions: session.Captions{}, tools: scenario.Agent().Tools, code: d.Code}
	r.total = d.events()
	r.tips = map[int]*agentcore.Node{0: r.tree.At()}
	for _, b := range d.Branches {
		if err := r.add(b); err != nil {
			return Run{}, err
		}
	}
	if _, err := r.moment(d.At); err != nil || d.At.Branch == 0 {
		return Run{}, errors.New("its position is on none of its branches")
	}
	if r.tips[1] == nil {
		r.tree, _ = r.tree.Delete(1) // every tree starts with it, and there is another
	}
	r.tree, _ = r.tree.Switch(d.At.Branch) // moment has found it
	run := session.Resume(scenario, r.tree.Seek(d.At.Depth), r.captions)
	if err := r.addTour(run, d.Tour); err != nil {
		return Run{}, err
	}
	draft, err := codeAt(d.Code, d.Draft)
	if err != nil {
		return Run{}, err
	}
	return Run{Session: run, Text: d.Scenario.Text, View: d.View, Code: draft}, nil
}

func (r *replayer) moment(p position) (*agentcore.Node, error) {
	tip := r.tips[p.Branch]
	if tip == nil || p.Depth < 0 || p.Depth > tip.Depth {
		return nil, fmt.Errorf("branch %d has no event %d", p.Branch, p.Depth)
	}
	return tip.Ancestor(p.Depth), nil
}

func (r *replayer) add(b branch) error {
	if r.tips[b.ID] != nil || b.ID < r.tree.Branch().ID || b.ID > highestID {
		return fmt.Errorf("branch %d is out of order", b.ID)
	}
	if b.Name == "" || utf8.RuneCountInString(b.Name) > limits.NameLength {
		return fmt.Errorf("branch %d needs a name of 1 to %d characters", b.ID, limits.NameLength)
	}
	from, err := r.moment(b.From)
	if err != nil {
		return err
	}
	// A tree numbers its own branches, so a gap in the ids is made by adding a branch and deleting it.
	for r.tree.Branch().ID < b.ID {
		spare := r.tree.Branch().ID
		if r.tree = r.tree.Graft(from); spare > 1 && r.tips[spare] == nil {
			r.tree, _ = r.tree.Delete(spare) // it exists, and is not the last
		}
	}
	for _, e := range b.Events {
		if err := r.append(e); errors.Is(err, ErrTooLarge) {
			return err
		} else if err != nil {
			return fmt.Errorf("event %d of branch %d: %w", r.tree.At().Depth+1, b.ID, err)
		}
	}
	r.tips[b.ID] = r.tree.At()
	r.tree, err = r.tree.Rename(b.ID, b.Name)
	return err
}

func (r *replayer) append(e entry) error {
	busy.At("Opening the run", r.done, r.total)
	r.done++
	before := r.tree.At().State
	event, err := e.event(before.Pad)
	if err == nil && e.Decision != nil {
		event.Decision.Source, err = codeAt(r.code, e.Decision.Code)
	}
	if err = cmp.Or(err, r.spent.add(before, e), checkEvent(r.tools, before, event, e.Caption)); err != nil {
		return err
	}
	if r.tree, err = r.tree.Append(event); err != nil {
		return err
	}
	if e.Caption != "" {
		r.captions[r.tree.At()] = e.Caption
	}
	return r.spent.addMoment(r.tree.At())
}
