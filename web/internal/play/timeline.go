package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/planner"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/handover"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/run/inspect"
	"github.com/agentpad/agentpad/internal/run/interlude"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/play/cuts"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// The timeline draws a window of this many cycles, however long the run is.
const timelineCycles = 20

// It draws this many messages and edits in a row, and as many again round the moment on show.
const mostInARow = 30

// A bubble is cut at this length. The cycle's card has it all.
const longestBubble = 1000

type timelineState struct {
	// skipped is how many cycles come before the window.
	skipped int
}

// follow moves the window only if it must, so that rows stay under the pointer.
func (t *timelineState) follow(cycle int) {
	t.skipped = max(0, cycle-timelineCycles, min(t.skipped, cycle-1))
}

func (m *Model) timelineHandlers() []ui.Handler {
	return []ui.Handler{
		// Arg is a depth, or "end".
		{Name: "seek", Moves: true, Handle: func(msg ui.Msg) error {
			m.host.Close()
			if msg.Arg == "end" {
				m.Seek(m.Tip().Depth)
			} else {
				m.Seek(ui.Number(msg.Arg))
			}
			return nil
		}},
		{Name: "seek-cycle", Moves: true, Handle: func(msg ui.Msg) error {
			m.Seek(m.EndOf(ui.Number(msg.Value)).Depth)
			return nil
		}},
		{Name: "seek-end-of", Moves: true, Handle: func(msg ui.Msg) error {
			m.Seek(m.EndOf(ui.Number(msg.Arg)).Depth)
			m.Look(OnCycle)
			return nil
		}},
		{Name: "timeline-page", Handle: func(msg ui.Msg) error {
			m.timeline.skipped = max(0, ui.Number(msg.Arg))
			return nil
		}},
	}
}

type timelineView struct {
	rows []timelineRow
	// The window has the cycles after skipped, up to last, out of total.
	skipped, last, total, at int
	// hidden counts the later cycles that a person being the model is not shown.
	hidden int
	// finder is the search box.
	finder templ.Component
}

type timelineRow struct {
	insight.Summary
	// kind is "start", "cycle", "edit", "message", "ruling" or "interlude".
	kind         string
	cycle, depth int
	// level is the depth of the sub-agent that the row is about.
	level               int
	marks               []insight.Mark
	current, own, ahead bool
	// driver is set for a cycle that the planner did not decide.
	driver  string
	caption string
	// fate is "cut" or "cleared" if the context at the moment on show has lost the row, or its results.
	fate string
	// said is the request, a message, or what the agent said in a cycle. waits is true until a cycle has taken a message in.
	said  string
	waits bool
	// forks are the other branches that leave after this row.
	forks []fork
}

type fork struct {
	id           int
	name, detail string
}

func (m *Model) timelinePane() templ.Component {
	if m.marks.Filters() {
		return m.foundPane()
	}
	tip, at := m.Tip(), m.At()
	v := timelineView{total: session.Begun(tip), at: session.Begun(at), finder: m.marks.Bar()}
	v.skipped = max(0, min(m.timeline.skipped, v.total-timelineCycles))
	v.last = min(v.total, v.skipped+timelineCycles)
	end, start := tip, m.EndOf(v.skipped)
	if v.last < v.total {
		end = m.EndOf(v.last)
	}
	v.rows = m.timelineRows(start, end)
	ownFrom := m.Origin(m.Tree().Branch()).Depth
	for i := range v.rows {
		row := &v.rows[i]
		row.own = row.depth > ownFrom
		row.current, row.fate = row.depth == at.Depth && row.kind != "request", cuts.Fate(at.State, row.cycle)
		row.waits = row.kind == "message" && row.current
		row.ahead = row.depth > at.Depth && (row.kind != "cycle" || row.cycle > v.at)
	}
	if !slices.ContainsFunc(v.rows, func(row timelineRow) bool { return row.current }) {
		if i := slices.IndexFunc(v.rows, func(row timelineRow) bool { return row.kind == "cycle" && row.cycle == v.at }); i >= 0 {
			v.rows[i].current = true
		}
	}
	if m.blind() {
		// A model would not know what comes next, here or on another branch, nor what any other agent has done.
		briefed := 0
		if h := handover.Inside(at); h != nil {
			briefed = h.Entered.Depth
		}
		v.rows = slices.DeleteFunc(v.rows, func(row timelineRow) bool {
			return row.ahead && m.policy.afterFloor(row.depth) || row.depth < briefed || row.level > at.State.Depth() && row.kind != "interlude"
		})
		v.hidden = m.hiddenCycles()
	} else {
		m.addForks(v.rows, start.Depth, end.Depth)
	}
	return timeline(v)
}

// foundPane is the timeline with only the cycles that a search has found.
func (m *Model) foundPane() templ.Component {
	cycles, before, after := m.marks.Found()
	var rows []timelineRow
	for _, n := range cycles {
		row := m.cycleRow(n)
		row.Detail, row.said, row.current = cmp.Or(m.marks.Excerpt(n), row.Detail, row.said), "", n == session.Begun(m.At())
		row.driver = ""
		rows = append(rows, row)
	}
	return foundTimeline(m.marks.Bar(), rows, before, after)
}

// hiddenCycles counts the cycles ahead that are the person's own, while they are the model.
func (m *Model) hiddenCycles() int {
	if !m.blind() || m.beforeFloor() {
		return 0
	}
	return session.Begun(m.Tip()) - session.Begun(m.At())
}

// timelineRows lists what happened after start, up to end.
func (m *Model) timelineRows(start, end *agentcore.Node) []timelineRow {
	var rows []timelineRow
	inARow, folded := 0, 0
	for n := end; n != start; n = n.Parent {
		if inARow++; !session.ByPerson(n.Event) {
			inARow = 0
		}
		if away := n.Depth - m.At().Depth; inARow > mostInARow && max(away, -away) > mostInARow/2 {
			if folded++; folded == 1 {
				rows = append(rows, timelineRow{kind: "edit", depth: n.Depth})
			}
			rows[len(rows)-1].Title = prose.Count(folded, "more message") + ui.Either(folded == 1, " or edit", " and edits")
			continue
		}
		folded = 0
		first := len(rows)
		if account, is := interlude.Of(n); is {
			if account.Said != "" {
				rows = append(rows, timelineRow{kind: "request", depth: n.Depth, said: account.Said, Summary: insight.Summary{Title: "User"}})
			}
			rows = append(rows, timelineRow{kind: "interlude", depth: n.Depth, Summary: insight.Summary{Title: account.Title, Detail: account.Detail}})
		}
		switch e := n.Event; e.Kind {
		case agentcore.Sees:
			rows = append(rows, m.cycleRow(n.State.Open.N))
		case agentcore.Edits:
			rows = append(rows, timelineRow{kind: "edit", depth: n.Depth, Summary: insight.Summary{Title: m.editTitle(n), Detail: strings.Join(insight.Edit(n), "; ")}})
		case agentcore.Approves:
			ruled, _ := insight.RulingAt(n)
			rows = append(rows, timelineRow{kind: "ruling", depth: n.Depth, Summary: insight.Summary{Title: ruled.Title(), Detail: ruled.Detail}})
		case agentcore.Hears:
			speaker := ui.Either(e.Message.Scripted > 0, "Scripted user", ui.Either(m.editTitle(n) == yourEdit, "You, as the user", "User"))
			rows = append(rows, timelineRow{kind: "message", cycle: heardIn(n), depth: n.Depth, said: e.Message.Text, Summary: insight.Summary{Title: cmp.Or(prose.Capital(e.Message.From), speaker)}})
		}
		if len(rows) > first && n.Event.Kind != agentcore.Hears {
			rows[first].level = max(n.State.Depth(), n.Parent.State.Depth())
		}
	}
	if start.Depth == 0 {
		rows = append(rows, timelineRow{kind: "start", said: start.State.Request, Summary: insight.Summary{Title: "Start"}})
	}
	slices.Reverse(rows)
	return rows
}

// heardIn is the cycle that takes a message in.
func heardIn(n *agentcore.Node) int {
	if n.State.NextPhase() == agentcore.Decides {
		return session.Begun(n)
	}
	return session.Begun(n) + 1
}

func (m *Model) cycleRow(n int) timelineRow {
	end := m.EndOf(n)
	cycle := session.CycleAt(end, n)
	row := timelineRow{kind: "cycle", cycle: n, depth: end.Depth, caption: m.Caption(n), Summary: insight.Summarise(cycle)}
	if driver := cycle.Decision.Driver; driver != planner.Name {
		row.driver = ui.Either(driver == session.Person, "you", prose.Clip(model.Label(cycle.Decision), 24))
	}
	// What a sub-agent says is not said to the user.
	if row.Detail == cycle.Decision.Say && cycle.Agent == "" {
		row.Detail = ""
	}
	if session.Moment(end, n, agentcore.Acts) != nil && cycle.Agent == "" {
		row.said = cycle.Decision.Say
	}
	if handover.Next(end) != nil {
		row.Detail = "handed over"
	}
	if end.Event.Kind != agentcore.Writes {
		row.Detail = "under way: " + phaseNames[end.State.NextPhase()] + " is next"
		if len(end.State.Held()) > 0 {
			row.Detail = "waiting for approval"
		}
	} else if !m.policy.HidesMarks {
		row.marks = withFound(insight.Marks(end), m.marks.In(n))
	}
	if len(row.marks) > 0 && row.Tools {
		row.Detail = ""
	}
	return row
}

// withFound adds a chip for each kind of mark that a row's own chips do not cover.
func withFound(chips []insight.Mark, found []inspect.Mark) []insight.Mark {
	own := len(chips) > 0
	for _, mark := range found {
		chip := insight.Mark{Text: mark.Kind.Label(), Grave: mark.Kind.Grave()}
		if covered := own && (mark.Kind == inspect.Error || mark.Kind == inspect.Repeat); !covered && !slices.Contains(chips, chip) {
			chips = append(chips, chip)
		}
	}
	return chips
}

// addForks hangs each other branch on the last row that it shares with this one.
func (m *Model) addForks(rows []timelineRow, from, to int) {
	for _, branch := range m.Tree().Branches() {
		at := m.Tip().Fork(branch.Tip)
		if branch.ID == m.Tree().Branch().ID || at.Depth < from || at.Depth > to || len(rows) == 0 {
			continue
		}
		i := 0
		for j, row := range rows {
			if row.depth <= at.Depth || row.kind == "cycle" && row.cycle <= session.Begun(at) {
				i = j
			}
		}
		if len(rows[i].forks) == ui.MostLines {
			continue // the list of branches has them all
		}
		shared := session.Begun(at)
		if at.State.NextPhase() == agentcore.Decides && at != branch.Tip {
			shared-- // they only saw the same context
		}
		further := prose.Count(session.Begun(branch.Tip)-shared, "more cycle")
		rows[i].forks = append(rows[i].forks, fork{branch.ID, branch.Name, further + ", " + m.verdicts.Standing(branch.Tip)})
	}
}

const yourEdit = "Your edit"

// editTitle says whose an edit is: under a policy, not every one is the person's.
func (m *Model) editTitle(n *agentcore.Node) string {
	if !m.policy.afterFloor(n.Depth) {
		return "Set-up"
	}
	return cmp.Or(m.policy.EditTitle, yourEdit)
}
