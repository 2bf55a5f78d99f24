package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// shortLinks is the page's side of the host's short links, which a static host lacks.
type shortLinks struct {
	// made has the id for each fragment, or "" while the host is being asked.
	made map[string]string
	// awaited is the address of the link being opened, and tries how often it has been missing.
	awaited string
	tries   int
	// over is the run that was on show when it was first asked for.
	over snapshot
}

const (
	shortAPI = "api/links"
	// Cloudflare's KV remembers for a minute that a key was missing.
	shortTries, shortDelay = 22, 3000
)

var shortID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// shortAnswer is the host's JSON. Anything else comes from a host with no short links.
type shortAnswer struct{ ID, Error string }

func answerOf(m message) shortAnswer {
	var answer shortAnswer
	_ = json.Unmarshal([]byte(m.Value), &answer)
	answer.Error = strings.TrimSuffix(prose.Clip(answer.Error, 300), ".")
	return answer
}

var shortHandlers = map[string]handler{
	"shorten": func(a *App, _ message) error {
		sheet, open := a.modal.dialog.(*shareSheet)
		if !open {
			return errors.New("open Share first")
		}
		fragment := sheet.chosen(a).fragment
		if _, asked := a.short.made[fragment]; asked || fragment == "" {
			return nil
		}
		if a.short.made == nil {
			a.short.made = map[string]string{}
		}
		a.short.made[fragment] = ""
		a.effects = append(a.effects, effect{Type: "fetch", Arg: "short-made", Name: shortAPI, Value: fragment})
		return nil
	},
	"short-made": shortMade,
	"short-ask": func(a *App, _ message) error {
		a.askForShort()
		return nil
	},
	"short-found": func(a *App, m message) error {
		if m.Arg != a.short.awaited {
			return nil
		}
		err := a.shortFound(m)
		if err != nil {
			a.short.awaited = ""
			a.restoreAddress(true)
		}
		return err
	},
}

func shortMade(a *App, m message) error {
	answer := answerOf(m)
	if m.Status/100 == 2 && shortID.MatchString(answer.ID) && a.short.made != nil {
		a.short.made[m.Arg] = answer.ID
		a.focus("short-link")
		return nil
	}
	delete(a.short.made, m.Arg)
	switch {
	case answer.Error != "":
		return fmt.Errorf("no short link was made: %s", answer.Error)
	case unreachable(m.Status):
		return errors.New("no short link was made: the host did not answer; try again, or use the full link")
	}
	return errors.New("this host has no short links, because it serves only the page; the full link and a file work anywhere")
}

// unreachable leaves out 501, which is how some static hosts refuse a POST.
func unreachable(status int) bool {
	return status == 0 || status == 429 || status >= 500 && status != 501
}

func (a *App) followShort(id string) error {
	if !shortID.MatchString(id) {
		return errors.New("this short link is cut or damaged; copy the whole of it")
	}
	a.short.awaited, a.short.tries, a.short.over = shortAPI+"/"+id, 0, a.snapshot()
	a.notice = notice{text: "Opening the short link…"}
	a.askForShort()
	return nil
}

func (a *App) askForShort() {
	if a.short.awaited != "" {
		a.effects = append(a.effects, effect{Type: "fetch", Arg: "short-found", Name: a.short.awaited})
	}
}

func (a *App) shortFound(m message) error {
	refusal := answerOf(m).Error
	switch {
	case m.Status == 200 && codec.Is(m.Value):
		opened, err := codec.Decode(m.Value)
		if err != nil {
			return err
		}
		if !a.snapshot().equal(a.short.over) {
			a.turnPage() // work done while waiting has taken the link's place in the history
		}
		a.notice = notice{}
		a.receive(opened)
		return nil
	case m.Status == 404 && refusal != "" && a.short.tries < shortTries:
		a.short.tries++
		a.notice = notice{text: "The host does not have this short link yet. A new one can take a minute to arrive; still trying…"}
		a.after(shortDelay, "short-ask")
		return nil
	case m.Status == 404 && refusal != "":
		return errors.New("this host has no such short link; check that it is whole, or ask for the full link")
	case refusal != "":
		return fmt.Errorf("the short link did not open: %s", refusal)
	case unreachable(m.Status):
		return errors.New("the short link did not open, because its host did not answer; check the network and reload")
	}
	return errors.New("this host has no short links, because it serves only the page; ask for the full link or a file")
}
