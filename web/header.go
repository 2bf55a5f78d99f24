package web

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// navItem is a screen in the header's navigation.
type navItem struct {
	name, label string
	current     bool
	open        func() error
}

func (s *screens) nav() []navItem {
	on := s.page.Screen()
	return []navItem{
		{s.course.Name(), "Course", s.course.OnShow(), s.course.Open},
		{s.playground.Name(), "Playground", on == s.playground, func() error {
			s.playground.Show()
			return nil
		}},
		{s.editor.Name(), "Edit scenario", on == s.editor, s.editor.OpenCurrent},
		{s.probes.Name(), "Probes", on == s.probes, func() error { return s.probes.Open("") }},
		{s.evaluate.Name(), "Evaluate", on == s.evaluate, s.evaluate.Open},
	}
}

func (s *screens) headerHandlers() []ui.Handler {
	setPrefs := func(change func(*ui.Prefs, ui.Msg)) func(ui.Msg) error {
		return func(msg ui.Msg) error {
			s.page.ChangePrefs(func(p *ui.Prefs) { change(p, msg) })
			return nil
		}
	}
	return []ui.Handler{
		{Name: "go", Handle: s.goTo},
		{Name: "theme", Handle: setPrefs(func(p *ui.Prefs, msg ui.Msg) { p.Theme = msg.Value })},
		{Name: "projector", Handle: setPrefs(func(p *ui.Prefs, _ ui.Msg) {
			p.Projector = !p.Projector
			s.page.Reveal("moment")
		})},
		{Name: "help", Handle: func(ui.Msg) error { return s.page.Open(keysDialog{&s.page.Host}, nil) }},
		{Name: "letter-keys", Handle: setPrefs(func(p *ui.Prefs, msg ui.Msg) { p.NoLetterKeys = msg.Value != "true" })},
		{Name: "hints-again", Handle: setPrefs(func(p *ui.Prefs, _ ui.Msg) {
			p.Hints = 0
			s.page.Close()
		})},
	}
}

func (s *screens) goTo(msg ui.Msg) error {
	for _, item := range s.nav() {
		if item.name == msg.Arg {
			return item.open()
		}
	}
	return nil
}

// headerPane is what stands before a run's Back, Step and Run, in the page's one row of controls.
func (s *screens) headerPane() templ.Component {
	switch {
	case s.playground.Embedded():
		return embeddedHeader(s.runInHand().Title)
	case s.page.Screen() == s.playground:
		return header(s.nav(), s.playground.ScenarioPicker())
	}
	return header(s.nav(), templ.NopComponent)
}

// toolsPane is what stands after them, ending with the menu.
func (s *screens) toolsPane() templ.Component {
	run := s.runOnShow()
	if s.playground.Embedded() {
		return embeddedTools(run, ui.Either(s.runInHand() == s.playground.Run(), s.playground.Fragment(), ""))
	}
	return tools(s.nav(), run, s.page.Screen() == s.playground, s.page.Prefs())
}

var themeChoices = []ui.Choice{{Value: "", Label: "System theme"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}
