// Package web is the playground's page: message, update, view, all in Go.
//
// The bridge in assets/ turns DOM events into messages and applies what comes
// back: HTML for the panes that changed, and effects as plain data. It holds no
// product logic, so whole flows are tested natively.
//
// Three kinds of state stay apart. The run is a session.Session. View state,
// such as a draft or the open tab, belongs to the pane that shows it. A template
// gets a view built for it. Every field's value is held here and rendered back,
// and panes are morphed in place, which is how focus, caret and scroll survive.
package web

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// App is one open page. The zero value is ready for the "start" message.
type App struct {
	*run
	// runs keeps the work on each scenario that has been opened.
	runs       map[string]*run
	prefs      prefs
	player     player
	modal      modal
	notice     notice
	address    address
	short      shortLinks
	embed      embedding
	page       page
	editor     editorState
	probes     probeState
	models     modelsState
	asking     asking
	evaluation evaluationState
	course     courseState
	rehearsal  rehearsal
	// luck is the two compared branches being run again, and imported the latest file of transcripts.
	luck     batch
	imported *importedList
	// announcement is read out by screen readers.
	announcement string

	effects []effect
	// sent is the HTML that the page has for each pane.
	sent map[string]string
}

// message is something that happened in the page.
type message struct {
	Type string `json:"type"`
	// Arg says which of several like controls sent it.
	Arg   string `json:"arg"`
	Value string `json:"value"`
	// Bytes is the content of a file.
	Bytes []byte `json:"bytes"`
	// Status is the HTTP status in the answer to a "fetch" effect, or 0 if none came.
	Status int `json:"status"`
}

// effect is something for the bridge to do after a render.
type effect struct {
	Type  string `json:"type"`
	Arg   string `json:"arg,omitempty"`
	Value string `json:"value,omitempty"`
	Delay int    `json:"delay,omitempty"`
	// Name is a file's name, or an address relative to the page.
	Name string `json:"name,omitempty"`
}

type output struct {
	Panes   []renderedPane `json:"panes"`
	Effects []effect       `json:"effects"`
	// Ignored leaves a key to the browser.
	Ignored bool `json:"ignored,omitempty"`
}

type handler func(a *App, m message) error

// handlers has every message but "rehearse", and "key", which keys.go turns into one of these.
var handlers = map[string]handler{}

func init() {
	for _, pane := range []map[string]handler{
		headerHandlers, toolbarHandlers, timelineHandlers, branchHandlers, talkHandlers, personHandlers,
		padHandlers, mattersHandlers, worldHandlers, modalHandlers, contextHandlers, faultHandlers, hintHandlers,
		addressHandlers, shareHandlers, shortHandlers, fileHandlers, captionHandlers,
		pageHandlers, draftHandlers, editorHandlers, formHandlers, probeHandlers, probeAnswerHandlers,
		modelHandlers, connectHandlers, liveHandlers, rawHandlers, evaluationHandlers, luckHandlers, importHandlers,
		courseHandlers, progressHandlers, lessonHandlers, teachHandlers,
	} {
		maps.Copy(handlers, pane)
	}
}

// Handle takes a message as JSON and returns the page's response as JSON. Both
// are private to the bridge that is built with this package.
func (a *App) Handle(messageJSON string) string {
	var m message
	if err := json.Unmarshal([]byte(messageJSON), &m); err != nil {
		m = message{Type: "unreadable"}
	}
	return value.JSON(a.update(m))
}

func (a *App) update(m message) output {
	if m.Type == "rehearse" {
		return a.rehearse()
	}
	if m.Type == "key" {
		var meant bool
		if m, meant = a.meaningOfKey(m); !meant {
			return output{Ignored: true}
		}
	}
	a.effects = nil
	if err := a.dispatch(m); err != nil {
		a.complain(err)
	}
	if a.run == nil {
		return output{}
	}
	a.closeIfAdrift()
	a.stopUnwanted()
	a.keepSoon()
	return output{Panes: a.changedPanes(), Effects: a.effects}
}

func (a *App) dispatch(m message) error {
	defer a.contain()
	handle, known := handlers[m.Type]
	if !known || a.run == nil && m.Type != "start" {
		return fmt.Errorf("the page sent %q, which the engine did not expect", prose.Clip(m.Type, 40))
	}
	if a.run == nil {
		return handle(a, m)
	}
	defer a.judgeExercise()
	if timed[m.Type] {
		return handle(a, m)
	}
	a.notice, a.modal.problem = notice{}, ""
	a.rehearsal = rehearsal{over: true}
	if err := a.forbids(m); err != nil {
		return err
	}
	if _, forPad := padHandlers[m.Type]; !forPad {
		if err := a.commitDraft(); err != nil {
			return err
		}
	}
	return handle(a, m)
}

// timed are the messages that no person sends. They leave drafts and notices alone.
var timed = map[string]bool{
	"tick": true, "settle": true, "weigh-more": true, "page": true, "keep": true, "short-ask": true, "short-found": true, "short-made": true,
	"try-draft": true, "saved": true, "stored": true, "code-complete": true,
	"models-read": true, "model-news": true, "models-failed": true, "evaluation-read": true, "evaluation-tick": true, "luck-tick": true, "import-more": true,
	"course-read": true, "teach-tick": true,
}

// notice is a line at the foot of the page.
type notice struct {
	text string
	bad  bool
	// rescue offers the run as a file.
	rescue bool
}

// complain shows an error beside what caused it.
func (a *App) complain(err error) {
	text := prose.Capital(err.Error()) + "."
	if a.modal.dialog != nil {
		a.modal.problem = text
	} else {
		a.notice = notice{text: text, bad: true}
	}
}

func (a *App) do(kind, arg, text string) {
	a.effects = append(a.effects, effect{Type: kind, Arg: arg, Value: text})
}

func (a *App) focus(id string) { a.do("focus", id, "") }

// after has the bridge send a message later, in place of any of that type still due.
func (a *App) after(milliseconds int, messageType string) {
	a.effects = append(a.effects, effect{Type: "timer", Arg: messageType, Delay: milliseconds})
}
