package models

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// classModel is the model that this page's own server shares with a class. See docs/hosting.md.
type classModel struct {
	stored storedClass
	// offer is the server's latest word, in this visit.
	offer model.RelayOffer
	// linked is the code of a link that has been opened, until the server has said whether it is right.
	linked string
	// offered is true if the server says that it has a relay, whether or not this browser has the code.
	offered bool
	// outdated is the stored code, once the server has refused it.
	outdated string
}

// storedClass is what the browser keeps. Stored copies must keep opening: add
// fields freely, and raise the version for any other change.
type storedClass struct {
	Version int `json:"version"`
	// Learner outlasts the code, so that opening a link again gives no new budget.
	Learner  string          `json:"learner"`
	Code     string          `json:"code,omitempty"`
	Endpoint *model.Endpoint `json:"endpoint,omitempty"`
}

const classVersion, classKey = 1, "agentpad.relay"

// classParameter starts the part of an address that has a class's code.
const classParameter = "relay="

func (s *Service) classHandlers() []ui.Handler {
	return []ui.Handler{
		{Name: "class-model-offered", Automatic: true, Handle: ui.Simple(func() { s.class.offered = true })},
		{Name: "class-model-answer", Automatic: true, Handle: s.hearOffer},
		{Name: "class-model-forget", Handle: ui.Simple(func() {
			s.class.stored.Code, s.class.stored.Endpoint = "", nil
			s.saveClass()
			s.host.Close()
		})},
	}
}

// watchClass reads what is stored, and follows other tabs, so that one browser is one learner.
func (s *Service) watchClass() {
	s.host.Watch(ui.Watcher{Prefix: classKey, Changed: func(_, content string) { s.takeStoredClass(content) }})
	s.host.ReadStored(classKey, func(all ui.Stored) error {
		s.takeStoredClass(all[classKey])
		if s.class.linked == "" {
			s.askForOffer(s.class.stored.Code)
		}
		return nil
	})
}

func (s *Service) takeStoredClass(content string) {
	var stored storedClass
	if _ = json.Unmarshal([]byte(content), &stored); stored.Version > classVersion {
		s.class.stored.Version = stored.Version
	} else if stored.Learner != "" {
		s.class.stored.Learner, s.class.stored.Code = stored.Learner, stored.Code
		s.setClassEndpoint(stored.Endpoint)
	}
}

// setClassEndpoint changes the model in place, so that a run which it drives goes on.
func (s *Service) setClassEndpoint(e *model.Endpoint) {
	c := &s.class.stored
	if e != nil && c.Endpoint != nil {
		*c.Endpoint = *e
	} else {
		c.Endpoint = e
	}
	if e != nil {
		c.Endpoint.Key = c.Code + "." + c.Learner
	}
}

func (s *Service) saveClass() {
	// What a newer release stored is not ours to overwrite.
	if c := &s.class.stored; c.Version <= classVersion {
		c.Version = classVersion
		s.host.Save(classKey, value.JSON(c))
	}
}

// TakeClassCode returns a fragment without its class's code, and takes that out of the address
// bar at once: the bar is how a run is shared. The server is asked which model the code is for.
func (s *Service) TakeClassCode(fragment string) string {
	before, after, has := strings.Cut("&"+fragment, "&"+classParameter)
	if !has {
		return fragment
	}
	code, rest, _ := strings.Cut(after, "&")
	fragment = cmp.Or(strings.Trim(before+"&"+rest, "&"), "play")
	s.host.Do("address", "", fragment)
	// Mail may have written "=" as "=3D", and the link may have taken the end of a sentence with it.
	s.class.linked = cmp.Or(strings.Trim(prose.Clip(strings.TrimPrefix(code, "3D"), 64), ".,;:!?)>'\""), "-")
	s.host.ReadStored(classKey, func(ui.Stored) error { // by then, it is known which learner this is
		s.askForOffer(s.class.linked)
		return nil
	})
	return fragment
}

func (s *Service) askForOffer(code string) {
	if c := &s.class.stored; code != "" {
		c.Learner = cmp.Or(c.Learner, strconv.FormatUint(rand.Uint64(), 36)+strconv.FormatUint(rand.Uint64(), 36))
		s.host.Fetch(model.RelayPath, code+"."+c.Learner, "class-model-answer")
	}
}

// hearOffer has what was sent in Arg. A link's code is kept only if it is right, so an old link loses nobody the model.
func (s *Service) hearOffer(msg ui.Msg) error {
	c := &s.class
	code, _, _ := strings.Cut(msg.Arg, ".")
	fromLink := c.linked != "" && strings.HasPrefix(msg.Arg, c.linked+".")
	if fromLink {
		c.linked = ""
	} else if code == "" || code != c.stored.Code {
		return nil
	}
	var answer struct {
		model.RelayOffer
		Error struct{ Message, Cure string }
	}
	_ = json.Unmarshal([]byte(msg.Value), &answer) // anything else is from a host with no relay
	problem := "this link is for a class's model, but this host shares none; ask your teacher"
	switch e := answer.Endpoint; {
	case e.Model != "":
		base := s.host.BaseAddress()
		e.BaseURL = base[:strings.LastIndex(base, "/")+1] + model.RelayPath + "/v1"
		c.offer, c.stored.Code = answer.RelayOffer, code
		s.setClassEndpoint(&e)
		if s.saveClass(); fromLink {
			s.host.Mention("Your class shares " + e.Model + ui.Either(answer.Closed, ", but your teacher has closed it for now.", ". In the playground, choose it in place of the rule-based planner."))
		}
		return nil
	case answer.Error.Message != "":
		if msg.Status == 401 && code == c.stored.Code {
			c.outdated, c.offered = code, true
		}
		problem = strings.TrimSuffix(answer.Error.Message+" "+answer.Error.Cure, ".")
	case msg.Status == 0 || msg.Status == 429 || msg.Status >= 500 && msg.Status != 501:
		problem = "the class's server did not answer; open your teacher's link again when it is running"
	case !fromLink:
		// The code is kept for when the teacher next starts the relay.
		s.setClassEndpoint(nil)
		s.saveClass()
	}
	if fromLink {
		return errors.New(prose.Clip(problem, 300))
	}
	return nil
}

// ClassLink puts the class's code in a fragment, if this browser has it. It also says what a teacher should know about that.
func (s *Service) ClassLink(fragment string) (withCode, remark string) {
	switch c := s.class.stored; {
	case c.Endpoint != nil && c.Code != s.class.outdated:
		return classParameter + c.Code + "&" + fragment, "It carries the code for " + c.Endpoint.Model + ": anyone who has it can spend your class's budget."
	case s.class.offered:
		return fragment, "This server shares a model, but this link lacks its code. Use “Make a class link” on the usage page, whose address the server printed."
	}
	return fragment, ""
}

// classDialog stands in for the settings of the class's model, which are the teacher's.
type classDialog struct{ *Service }

func (s *Service) openClassDialog() error {
	s.askForOffer(s.class.stored.Code)
	return s.host.Open(classDialog{s}, nil)
}

func (classDialog) Topic() ui.Topic { return ui.AboutClassModel }

func (classDialog) Title() string { return "Your class's model" }

func (d classDialog) Body(ui.Form) templ.Component { return classBody(d.class.offer) }
