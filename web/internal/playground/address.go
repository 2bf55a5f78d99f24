package playground

import (
	"fmt"
	"maps"
	"slices"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// addressState keeps the address bar a link to the run on show, for sharing,
// reloading, and the browser's back and forward. stored.go keeps what the bar cannot.
type addressState struct {
	// lastSaved is the run that the bar holds. scheduled is the one that the "keep" timer was set for.
	lastSaved, scheduled snapshot
	// encoded is the run that link and linkErr were last worked out for.
	encoded snapshot
	link    string
	linkErr error
	// left has runs by the address that they were left at, to bring back their undo too.
	left ui.Memo[string, *openRun]
}

// snapshot is all that a link depends on, in a form that is cheap to compare.
type snapshot struct {
	run      *openRun
	tree     agentcore.Tree
	captions session.Captions
	stops    []session.Stop
	// stop is the number of the one on show, or 0.
	stop int
	view map[string]string
	code string
}

func (s *Screen) snapshot() snapshot {
	return snapshot{s.run, s.run.Tree(), maps.Clone(s.run.Captions()), s.run.Stops(), s.run.StopNumber(), s.run.View(), s.run.Code()}
}

func (s snapshot) equal(other snapshot) bool {
	return s.run == other.run && s.tree.At() == other.tree.At() && s.tree.Branch() == other.tree.Branch() &&
		s.sameWork(other) && s.stop == other.stop && maps.Equal(s.view, other.view)
}

func (s snapshot) sameWork(other snapshot) bool {
	return s.code == other.code && slices.Equal(s.tree.Branches(), other.tree.Branches()) && maps.Equal(s.captions, other.captions) && slices.Equal(s.stops, other.stops)
}

// A short run is kept as soon as the page is drawn. Encoding a long one would be
// felt, so that waits for a pause.
const longRun, longRunDelay, typingDelay = 400, 1500, 400

func (s snapshot) encodingDelay() int {
	if slices.ContainsFunc(s.tree.Branches(), func(b agentcore.Branch) bool { return b.Tip.Depth > longRun }) {
		return longRunDelay
	}
	return 0
}

// encode makes the link of a run, which now is the snapshot of. The address and the store share the latest.
func (s *Screen) encode(now snapshot, run link.Run) (string, error) {
	if a := &s.address; !now.equal(a.encoded) {
		a.encoded = now
		busy.Unbroken(func() { a.link, a.linkErr = link.Encode(run) }) // a stop must lose no work
	}
	return s.address.link, s.address.linkErr
}

func (s *Screen) writeAddressSoon() {
	now := s.snapshot()
	if now.equal(s.address.lastSaved) || now.equal(s.address.scheduled) {
		return
	}
	delay := now.encodingDelay()
	// Browsers refuse an address that changes at every keystroke.
	if saved := s.address.lastSaved; saved.run == now.run && saved.code != now.code {
		delay = max(delay, typingDelay)
	}
	s.address.scheduled = now
	s.host.After(delay, "keep")
}

func (s *Screen) writeAddress() error {
	now := s.snapshot()
	if s.address.scheduled = (snapshot{}); !s.onShow() || now.equal(s.address.lastSaved) {
		return nil
	}
	s.address.lastSaved = now
	fragment := "scenario=" + s.run.Name
	switch {
	case now.isShipped():
		fragment = "tour=" + s.run.shipped
	case s.run.secrets.address != "":
		fragment = s.run.secrets.address
	case s.holdsWork():
		var err error
		if fragment, err = s.encode(now, s.run.Copy()); err != nil {
			return fmt.Errorf("the address no longer has your latest work, because %w", err)
		}
	}
	s.run.fragment = now.stopOption() + fragment
	s.host.Do("rescue", "", ui.Either(link.Is(fragment), fragment, ""))
	// A reload should not play it again.
	embedding := s.embedding
	embedding.Autoplay = false
	s.host.SetAddress(embedding.Before(s.run.fragment))
	return nil
}

// Fragment is the current run's address, with no embedding, and with what is being typed. A link that
// is followed leaves no time to work that out, so it has to be right beforehand.
func (s *Screen) Fragment() string {
	run, typing := s.run.CopyWithTyping()
	// The address of a long run lags behind a line that has just been committed.
	if lags := s.address.scheduled.run != nil && (s.run.At().Event.Kind == agentcore.Edits || s.run.Code() != s.address.lastSaved.code); !typing && !lags || s.run.secrets.address != "" {
		return s.run.fragment
	}
	if fragment, err := link.Encode(run); err == nil {
		return ui.Either(len(run.Stops()) > 0, "stop=0&", "") + fragment // an edit leaves the tour
	}
	return s.run.fragment
}

// holdsWork reports whether the run is more than a built-in at its start.
func (s *Screen) holdsWork() bool {
	return !s.run.Untouched() || !builtins.Is(s.run.Scenario) || s.run.Code() != ""
}

func (s *Screen) rememberByAddress() {
	r := s.run
	delete(s.address.left, r.fragment)
	s.address.left.Get(r.fragment, func() *openRun { return r })
}

// forgetAddress is for when the bar no longer stands for the run, or for a short link that was being opened.
func (s *Screen) forgetAddress() {
	s.address.lastSaved, s.address.scheduled = snapshot{}, snapshot{}
	s.short.Cancel()
}

// Stay shows the current run after an address that opened nothing, and has the bar name the run
// again. With no work to keep, an address that failed stays, since it may open after a reload.
func (s *Screen) Stay(failed bool) {
	s.Show()
	if s.forgetAddress(); failed && !s.holdsWork() {
		s.address.lastSaved = s.snapshot()
	}
}

// Return shows the run that was left at an address, if this tab still has it.
func (s *Screen) Return(fragment string) bool {
	r := s.address.left[fragment]
	if r == nil && s.run.fragment == fragment && s.run.secrets.address != "" {
		r = s.run
	}
	if r == nil || r.fragment != fragment {
		return false
	}
	s.show(r)
	r.ShowMoment()
	return true
}

// FollowBuiltin opens a built-in at its start. Undo brings back any work on it.
func (s *Screen) FollowBuiltin(name string) error {
	if err := s.OpenBuiltin(name); err != nil {
		return err
	}
	if len(s.run.Stops()) > 0 {
		// A restart would keep the tour. The browser's history still has it.
		s.show(s.newRun(link.Run{Session: session.New(s.run.Scenario), Text: s.run.Source()}))
	} else if !s.run.Untouched() {
		s.run.Restart()
	}
	s.begin()
	// In a frame, that would take the focus from the page around it.
	if !s.embedding.On {
		s.run.InviteMessage()
	}
	return nil
}

// FollowShort asks the host for a short link. The link stays in the bar meanwhile, unless the run on show changes.
func (s *Screen) FollowShort(id string) error {
	s.Show()
	before := s.snapshot()
	s.address.lastSaved = before
	return s.short.Start(id, func(run link.Run, err error) error {
		switch {
		case err != nil:
			s.Stay(true)
			return err
		case s.snapshot().equal(before):
			return s.host.Follow(func() error {
				s.Receive(run)
				return nil
			})
		}
		// Work done while waiting has taken the link's place in the history, and keeps it.
		s.Receive(run)
		return nil
	})
}
