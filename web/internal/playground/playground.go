// Package playground is the screen on which any run can be stepped and edited
// freely. It decides which run is on show, keeps the address bar a link to it, and
// stores it for Recent. Package play draws the run.
package playground

import (
	"cmp"
	"slices"

	"github.com/agentpad/agentpad/scenarios"
	"github.com/agentpad/agentpad/web/internal/builtins"
	"github.com/agentpad/agentpad/web/internal/gallery"
	"github.com/agentpad/agentpad/web/internal/models"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/share"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// Screen is the playground. It keeps its runs while another screen is on show.
type Screen struct {
	host *ui.Host
	env  play.Env
	// run is the current one. runs keeps the latest of each scenario that has been opened.
	run  *openRun
	runs map[string]*openRun

	address   addressState
	store     storeState
	embedding share.Embedding
	// startAt is the stop that the address asks for, or -1.
	startAt int
	short   *share.ShortLookup
	// imports is the latest file of transcripts, or nil.
	imports *importDialog
	// lastCode lets an agent's code be tried in another scenario.
	lastCode string
	// lastUnshared numbers the addresses of runs that the bar may not hold.
	lastUnshared int
	// heldBack has the runs that were kept out of the bar and of storage, until their secrets are reviewed.
	heldBack []*openRun
}

type openRun struct {
	*play.Model
	// fragment is the address that the run last had.
	fragment string
	// opened is the run as a link, a file or a tour gave it. shipped names that tour, if it is one of the page's own.
	opened  snapshot
	shipped string
	secrets secretsState
	// entry is the run's place in Recent.
	entry *entry
}

// key is the run's place in the gallery.
func (r *openRun) key() string {
	return ui.Either(r.shipped != "", gallery.TourPrefix+r.shipped, keyOf(r.Scenario))
}

// New makes a playground with no run yet. [Screen.OpenBuiltin] gives it its first.
func New(host *ui.Host, service *models.Service) *Screen {
	s := &Screen{host: host, startAt: -1, runs: map[string]*openRun{}, short: share.NewShortLookup(host)}
	s.env = play.Env{
		Host: host, Models: service, OpenRun: s.Receive, LastCode: &s.lastCode, Committed: s.noteChange,
		HasImportList:  func() bool { return s.imports != nil && len(s.imports.Runs) > 1 },
		SecretsWarning: func() string { return s.run.secrets.warning },
	}
	host.Watch(ui.Watcher{Prefix: runPrefix, Saved: s.saved, Flush: s.flush})
	return s
}

// Handlers declares the playground's own messages. Those of its run are declared by package play.
func (s *Screen) Handlers() []ui.Handler {
	return slices.Concat([]ui.Handler{
		{Name: "gallery", Handle: func(ui.Msg) error { return s.host.Open(galleryDialog{s}, nil) }},
		{Name: "scenario", Handle: s.pickScenario},
		{Name: "keep", Automatic: true, Light: true, Handle: func(ui.Msg) error { return s.writeAddress() }},
		{Name: "keep-recent", Automatic: true, Handle: ui.Simple(s.flush)},
	}, s.importHandlers(), s.secretsHandlers(), s.short.Handlers())
}

// Name is empty, since the stylesheet takes the playground as the usual screen.
func (*Screen) Name() string { return "" }

// Run is the current run, whether or not the playground is on show.
func (s *Screen) Run() *play.Model { return s.run.Model }

// Panes are the run's, less those that an embedding hides.
func (s *Screen) Panes() []ui.Pane { return s.run.Panes() }

// Updated is called after every message while the playground is on show.
func (s *Screen) Updated() {
	s.run.LeaveOut(s.embedding.HiddenPanes())
	s.run.Updated()
	s.lastCode = cmp.Or(s.run.Code(), s.lastCode)
	s.writeAddressSoon()
	s.noteChange()
}

// Leave leaves the run in the browser's history, so that Back returns to it.
func (s *Screen) Leave() {
	// While following, the bar already belongs to whatever comes next.
	if !s.host.Following() {
		if err := s.writeAddress(); err != nil {
			s.host.Complain(err)
		}
	}
	s.noteChange()
	s.storeRun()
	s.rememberByAddress()
	s.forgetAddress()
	s.run.Leave()
}

// UseModel has a model that was just set up drive the run.
func (s *Screen) UseModel(digest string) error { return s.run.UseDriver(digest) }

func (s *Screen) onShow() bool { return s.host.Screen() == s }

// Show brings the playground back as it was left.
func (s *Screen) Show() {
	if !s.onShow() {
		s.show(s.run)
	}
}

func (s *Screen) show(r *openRun) {
	s.host.Show(s, r.Title)
	s.hold(r)
}

// hold makes a run the current one.
func (s *Screen) hold(r *openRun) {
	s.keepOlder(r)
	s.run, s.runs[r.key()] = r, r
}

// keyOf keeps a built-in apart from another scenario of the same name.
func keyOf(scenario *scenarios.Scenario) string {
	return ui.Either(builtins.Is(scenario), "", "own/") + scenario.Name
}
