package play

import (
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/play/hint"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// playback is how the run is being moved through.
type playback struct {
	byPhase, playing bool
	// played counts the moves since Run was pressed.
	played int
	// legs are the branches that autoplay has yet to play.
	legs []leg
	// outTo, if set, ends Run once the agent at that depth has its reports.
	outTo *int
}

// leg is a branch, from the depth at which it leaves those played before it.
type leg struct{ branch, from int }

// Run starts slowly enough to follow, then speeds up so that a long run ends.
const (
	slowMoves, slowDelay = 10, 700
	fastDelay, mostBatch = 30, 25
)

// Pause stops Run.
func (m *Model) Pause() { m.playback.playing, m.playback.legs, m.playback.outTo = false, nil, nil }

func (m *Model) togglePlaying() {
	m.playback.playing, m.playback.played = !m.playback.playing && m.canPlay(), 0
	m.tick()
}

// Autoplay plays the tour if a stop is on show, or else each branch that has captions. If no other branch
// has any, it plays on from the moment on show, or from the start if that is the end. It asks no person or model.
func (m *Model) Autoplay() {
	if m.tour.on {
		m.playTour()
		return
	}
	m.liveModel().stop()
	m.DriveWith(m.DefaultDriver())
	if m.playback.legs = m.captionedLegs(); len(m.playback.legs) > 0 {
		m.nextLeg()
	} else if !m.CanStep() {
		m.Seek(0)
		m.ShowMoment()
	}
	m.playback.playing = true
	m.host.After(slowDelay+readingTime(m.caption()), "tick")
}

// captionedLegs has each branch with a caption of its own, oldest first, and the current
// branch. It is empty if that branch has every caption.
func (m *Model) captionedLegs() (legs []leg) {
	var played []*agentcore.Node
	elsewhere := false
	for _, branch := range m.Tree().Branches() {
		from, wanted := 0, branch.ID == m.Tree().Branch().ID
		for _, tip := range played {
			from = max(from, branch.Tip.Fork(tip).Depth)
		}
		for n := range m.Captions() {
			if n.Depth > from && branch.Tip.Ancestor(n.Depth) == n {
				wanted, elsewhere = true, elsewhere || m.Tip().Ancestor(n.Depth) != n
			}
		}
		if wanted {
			legs, played = append(legs, leg{branch.ID, from}), append(played, branch.Tip)
		}
	}
	if !elsewhere {
		return nil
	}
	return legs
}

func (m *Model) nextLeg() {
	next := m.playback.legs[0]
	m.playback.legs, m.playback.played = m.playback.legs[1:], 0
	_ = m.Switch(next.branch) // whatever could delete it pauses first
	m.Seek(next.from)
	m.ShowMoment()
}

func (m *Model) legEnded() bool { return len(m.playback.legs) > 0 && !m.InPast() }

// tick makes Run's next move, or several once it has sped up.
func (m *Model) tick() {
	p := &m.playback
	if !p.playing {
		return
	}
	if m.modelsTurn() {
		_ = m.askModel(p.byPhase) // it fails only where it is not the model's turn
		return
	}
	if m.legEnded() {
		m.nextLeg()
		m.host.Notify("Now another branch: " + m.Tree().Branch().Name + ".")
		m.host.After(lookingTime, "tick")
		return
	}
	for range min(mostBatch, max(1, (p.played-slowMoves)/4)) {
		p.played++
		if p.playing = m.playOne() && m.canPlay() || m.legEnded(); !p.playing || m.legEnded() || m.caption() != "" || m.liveModel() != nil {
			break
		}
	}
	hint.Done(m.host, hint.Step)
	m.ShowMoment()
	switch {
	case m.legEnded():
		m.host.After(lookingTime+readingTime(m.caption()), "tick")
	case p.playing && (p.played < slowMoves || m.caption() != ""):
		m.host.After(slowDelay+readingTime(m.caption()), "tick")
	case p.playing:
		m.host.After(fastDelay, "tick")
	}
}

// playOne goes phase by phase, so that a breakpoint can stop inside a cycle.
func (m *Model) playOne() (goOn bool) {
	for before := m.At(); m.Phase(); before = m.At() {
		if why := m.dialogs.BreakpointAt(m.At().Ancestor(phaseDepth(before, m.At()))); why != "" {
			m.host.Notify("Paused " + why + ".")
			return false
		}
		if depth := m.playback.outTo; depth != nil && !session.Below(m.At(), *depth) {
			m.playback.outTo = nil
			return false
		}
		// A replay goes on, since its ruling has been given.
		if m.atGate() && !m.InPast() {
			return false
		}
		if m.playback.byPhase || m.State().Open == nil || m.atGate() {
			return true
		}
	}
	return false
}

// phaseDepth finds the phase among the events of one move, which can have
// messages and edits on either side of it.
func phaseDepth(before, after *agentcore.Node) int {
	phase := before.State.NextPhase()
	if after.Event.Kind == agentcore.Approves {
		return after.Depth
	}
	return after.Earliest(func(n *agentcore.Node) bool { return n.Depth > before.Depth && n.State.NextPhase() != phase }).Depth
}

// atGate reports whether a call is waiting for approval.
func (m *Model) atGate() bool { return len(m.State().Held()) > 0 }

// goOnFromRuling finishes the cycle once its last held call has been ruled on. A chat then runs on, as after any answer.
func (m *Model) goOnFromRuling() {
	if m.Pause(); !m.playback.byPhase {
		m.FinishRuled()
	}
	m.ShowMoment()
	if m.atGate() {
		return
	}
	if m.host.Focus(ui.Either(m.isChat(), "say", "do-step")); m.isChat() {
		m.Look(OnConversation)
		m.togglePlaying()
	}
}
