package ui

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"
	"github.com/google/go-cmp/cmp"
)

func TestAMessageDeclaredTwicePanics(t *testing.T) {
	defer func() {
		if fault := fmt.Sprint(recover()); !strings.Contains(fault, "step is declared twice") {
			t.Errorf("got %s", fault)
		}
	}()
	ByName([]Handler{{Name: "step"}, {Name: "back"}}, []Handler{{Name: "step"}})
}

// stub is a screen with one pane, which has the screen's name as its id.
type stub struct {
	name string
	draw func() templ.Component
	left int
}

func (s *stub) Name() string  { return s.name }
func (s *stub) Panes() []Pane { return []Pane{{ID: s.name, Draw: s.draw}} }
func (s *stub) Leave()        { s.left++ }

func saying(text string) func() templ.Component { return func() templ.Component { return Plain(text) } }

func respond(p *Page) Output { return p.Respond(Handler{}, Pane{ID: "header", Draw: saying("")}) }

func TestOnlyPanesThatChangedAreSent(t *testing.T) {
	p, first := NewPage(), &stub{name: "first", draw: saying("one")}
	for _, c := range []struct {
		do   func()
		want []DrawnPane
	}{
		{func() { p.Show(first, "") }, []DrawnPane{{ID: "first", HTML: "one"}}},
		{func() {}, nil},
		{func() { p.Show(&stub{name: "second", draw: saying("<b>")}, "") }, []DrawnPane{{ID: "first"}, {ID: "second", HTML: "&lt;b&gt;"}}},
	} {
		c.do()
		if diff := cmp.Diff(c.want, respond(p).Panes); diff != "" {
			t.Error(diff)
		}
	}
	if first.left != 1 {
		t.Errorf("the first screen was left %d times", first.left)
	}
}

func TestAPaneThatPanicsSparesTheOthers(t *testing.T) {
	p := NewPage()
	p.Show(&stub{name: "faulty", draw: func() templ.Component { panic("its own fault") }}, "")
	p.Notify("still here")
	if panes := respond(p).Panes; len(panes) != 2 || !strings.Contains(panes[0].HTML, "its own fault") || !strings.Contains(panes[1].HTML, "still here") {
		t.Errorf("got %v", panes)
	}
}

func TestAnAddressThatIsFollowedGetsNoNewEntryEvenAfterStorageAnswers(t *testing.T) {
	p, screen := NewPage(), &stub{name: "s", draw: saying("")}
	openLater := func(fragment string) func() error {
		return func() error {
			p.ReadStored("key", func(Stored) error {
				p.Go(screen, fragment, "")
				return nil
			})
			return nil
		}
	}
	answer := func() error { return p.storage.answered(Msg{Value: "{}"}) }
	if err := errors.Join(p.Follow(openLater("followed")), openLater("chosen")(), answer(), answer(), answer()); err != nil {
		t.Fatal(err)
	}
	written := slices.DeleteFunc(respond(p).Effects, func(e Effect) bool { return e.Type != "address" })
	if diff := cmp.Diff([]Effect{{Type: "address", Value: "followed"}, {Type: "address", Arg: "push", Value: "chosen"}}, written); diff != "" {
		t.Error(diff)
	}
}
