package share

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

const (
	shortAPI = "api/links"
	// Cloudflare's KV remembers for a minute that a key was missing.
	shortTries, shortDelay = 22, 3000
)

var shortID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// shortAnswer is the host's JSON. Anything else comes from a host with no short links.
type shortAnswer struct{ ID, Error string }

func answerOf(msg ui.Msg) shortAnswer {
	var answer shortAnswer
	_ = json.Unmarshal([]byte(msg.Value), &answer)
	answer.Error = strings.TrimSuffix(prose.Clip(answer.Error, 300), ".")
	return answer
}

func (d *dialog) shorten(ui.Msg) error {
	fragment := d.chosen(d.host.Form()).fragment
	if _, asked := d.shortIDs[fragment]; !asked && fragment != "" {
		d.shortIDs[fragment] = ""
		d.host.Fetch(shortAPI, fragment, "short-made")
	}
	return nil
}

func (s *Service) shortMade(msg ui.Msg) error {
	answer := answerOf(msg)
	if msg.Status/100 == 2 && shortID.MatchString(answer.ID) {
		s.shortIDs[msg.Arg] = answer.ID
		s.host.Focus("short-link")
		return nil
	}
	delete(s.shortIDs, msg.Arg)
	switch {
	case answer.Error != "":
		return fmt.Errorf("no short link was made: %s", answer.Error)
	case unreachable(msg.Status):
		return errors.New("no short link was made: the host did not answer; try again, or use the full link")
	}
	return errors.New("this host has no short links, because it serves only the page; the full link and a file work anywhere")
}

// unreachable leaves out 501, which is how some static hosts refuse a POST.
func unreachable(status int) bool {
	return status == 0 || status == 429 || status >= 500 && status != 501
}

// ShortLookup asks the host for the run behind a short link, one link at a time.
type ShortLookup struct {
	host *ui.Host
	// address is that of the link being opened, or empty, and tries how often it has been missing.
	address string
	tries   int
	done    func(link.Run, error) error
}

// NewShortLookup makes one that is not looking anything up.
func NewShortLookup(host *ui.Host) *ShortLookup { return &ShortLookup{host: host} }

// Handlers declares the messages of its timer and of the host's answer.
func (l *ShortLookup) Handlers() []ui.Handler {
	return []ui.Handler{
		{Name: "short-ask", Automatic: true, Handle: ui.Simple(l.ask)},
		{Name: "short-found", Automatic: true, Handle: l.answered},
	}
}

// Start asks for a short link. Unless it is cancelled first, done gets the run or why there is none.
func (l *ShortLookup) Start(id string, done func(link.Run, error) error) error {
	if !shortID.MatchString(id) {
		return errors.New("this short link is cut or damaged; copy the whole of it")
	}
	l.address, l.tries, l.done = shortAPI+"/"+id, 0, done
	l.host.Notify("Opening the short link…")
	l.ask()
	return nil
}

// Cancel ignores any answer still to come.
func (l *ShortLookup) Cancel() { l.address, l.done = "", nil }

func (l *ShortLookup) ask() {
	if l.address != "" {
		l.host.Fetch(l.address, "", "short-found")
	}
}

func (l *ShortLookup) answered(msg ui.Msg) error {
	if l.address == "" || msg.Arg != l.address {
		return nil
	}
	if msg.Status == 404 && answerOf(msg).Error != "" && l.tries < shortTries {
		l.tries++
		l.host.Notify("The host does not have this short link yet. A new one can take a minute to arrive; still trying…")
		l.host.After(shortDelay, "short-ask")
		return nil
	}
	done := l.done
	l.Cancel()
	l.host.Notify("")
	return done(runIn(msg))
}

// runIn reads the host's last answer about a short link.
func runIn(msg ui.Msg) (none link.Run, err error) {
	switch refusal := answerOf(msg).Error; {
	case msg.Status == 200 && link.Is(msg.Value):
		return link.Decode(msg.Value)
	case msg.Status == 404 && refusal != "":
		return none, errors.New("this host has no such short link; check that it is whole, or ask for the full link")
	case refusal != "":
		return none, fmt.Errorf("the short link did not open: %s", refusal)
	case unreachable(msg.Status):
		return none, errors.New("the short link did not open, because its host did not answer; check the network and reload")
	}
	return none, errors.New("this host has no short links, because it serves only the page; ask for the full link or a file")
}
