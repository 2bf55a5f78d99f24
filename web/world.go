package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/insight"
	"github.com/agentpad/agentpad/internal/text/prose"
)

type worldState struct {
	tab  string
	json bool
}

var worldHandlers = map[string]handler{
	"tab": func(a *App, m message) error {
		a.world.tab = m.Arg
		return nil
	},
	"world-json": func(a *App, _ message) error {
		a.world.json = !a.world.json
		return nil
	},
	"edit-record":   openRecord,
	"delete-record": moving(deleteRecord),
	"edit-memory":   openMemory,
	"delete-memory": moving(deleteMemory),
}

// tab draws some collections. It shows if the world has one, or a tool that makes it matter.
type tab struct {
	name, tool  string
	collections []string
	draw        func(worldView) templ.Component
}

const (
	memoryTab = "Memory"
	checksTab = "Checks"
)

var knownTabs = []tab{
	{"Calendar", "calendar.list_events", []string{"events", "reminders"}, calendarTab},
	{"Inbox", "email", []string{"emails", "drafts", "sent", "scheduled"}, mailTab},
	{"Flights", "flights", []string{"flights"}, tablesTab},
	{"Customers", "database", []string{"customers", "orders"}, tablesTab},
	{"Web", "web", []string{"pages"}, tablesTab},
}

type worldView struct {
	agentcore.State
	tab
	// changed has "collection/id" and "memory/key" for what the latest cycle or an edit since has written.
	changed map[string]bool
	removed []string
}

type tabLabel struct {
	name, badge, class string
}

func (r *run) tabs() []tab {
	var tabs []tab
	others := r.State().World.Collections()
	for _, t := range knownTabs {
		before := len(others)
		others = slices.DeleteFunc(others, func(name string) bool { return slices.Contains(t.collections, name) })
		if len(others) < before || slices.ContainsFunc(r.specs(), func(s agentcore.ToolSpec) bool { return agentcore.Covers(t.tool, s.Name) }) {
			tabs = append(tabs, t)
		}
	}
	if len(others) > 0 {
		tabs = append(tabs, tab{name: "Records", collections: others, draw: tablesTab})
	}
	return append(tabs, tab{name: memoryTab, collections: []string{memoryPlace}, draw: memoryList}, tab{name: checksTab})
}

// memoryPlace stands where a collection's name would, and cannot be one.
const memoryPlace = " memory"

func (a *App) worldPane() templ.Component {
	if a.blind() {
		return worldHidden()
	}
	tabs := a.tabs()
	v := worldView{State: a.State(), tab: tabs[max(0, slices.IndexFunc(tabs, func(t tab) bool { return t.name == a.world.tab }))]}
	touched := v.noteChanges(a.At())
	verdict := a.finalVerdict(a.At())
	if v.name == checksTab {
		verdict = a.verdict(a.At())
	}
	var labels []tabLabel
	for _, t := range tabs {
		label := tabLabel{name: t.name}
		if slices.ContainsFunc(t.collections, func(name string) bool { return touched[name] }) {
			label.badge, label.class = "changed", "accent"
		}
		if failing := insight.Failing(verdict); t.name == checksTab && stopped(v.State) && len(verdict.Checks) > 0 {
			label.badge, label.class = either(failing > 0, text(failing)+" failing", "all pass"), either(failing > 0, "bad", "good")
		}
		labels = append(labels, label)
	}
	switch {
	case a.world.json && v.name == checksTab:
		return worldCard(labels, v, true, jsonBlock("The checks as JSON", value.Indented(verdict)))
	case a.world.json:
		return worldCard(labels, v, true, jsonBlock(v.name+" as JSON", v.asJSON()))
	case v.name == checksTab:
		return worldCard(labels, v, false, checksBody(verdict, stopped(v.State)))
	}
	return worldCard(labels, v, false, v.draw(v))
}

// noteChanges looks back to the start of the latest cycle, and returns the collections written since.
func (v *worldView) noteChanges(n *agentcore.Node) map[string]bool {
	v.changed = map[string]bool{}
	touched := map[string]bool{}
	note := func(place, id string, gone bool) {
		v.changed[place+"/"+id], touched[place] = true, true
		if gone && slices.Contains(v.collections, place) {
			v.removed = append(v.removed, id)
		}
	}
	for ; n.Parent != nil && n.Event.Kind != agentcore.Sees; n = n.Parent {
		outcomes := n.Event.Outcomes
		if e := n.Event.Edit; e != nil {
			outcomes = []agentcore.Outcome{{Changes: e.Changes, Stored: e.Stored}}
		}
		for _, outcome := range outcomes {
			for _, change := range outcome.Changes {
				note(change.Collection, change.ID, change.Record == nil)
			}
			for _, item := range outcome.Stored {
				note(memoryPlace, item.Key, item.Value == nil)
			}
		}
	}
	return touched
}

func (v worldView) isChanged(collection string, record agentcore.Object) bool {
	return v.changed[collection+"/"+value.Text(record["id"])]
}

// records lists a collection. In one too long to draw, what changed comes first.
func (v worldView) records(collection string) []agentcore.Object {
	records := v.World.Records(collection)
	if len(records) > mostRows {
		rank := func(record agentcore.Object) string { return either(v.isChanged(collection, record), "a", "b") }
		slices.SortStableFunc(records, func(a, b agentcore.Object) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return records
}

func (v worldView) table(collection string) table {
	t := tableOf(collection, v.records(collection), mostRows)
	t.editable = true
	for i, row := range t.rows {
		t.rows[i].changed = v.changed[collection+"/"+row.id]
	}
	return t
}

var folderNames = map[string]string{"emails": "Received", "drafts": "Drafts", "sent": "Sent", "scheduled": "Scheduled"}

// folder lists emails newest first.
func (v worldView) folder(name string) []agentcore.Object {
	emails := v.records(name)
	emails = emails[:min(len(emails), mostRows)]
	slices.Reverse(emails)
	slices.SortStableFunc(emails, func(a, b agentcore.Object) int { return cmp.Compare(cell(b["date"]), cell(a["date"])) })
	return emails
}

func (v worldView) asJSON() string {
	shown := agentcore.Object{}
	for _, name := range v.collections {
		shown[name] = v.World.Records(name)
	}
	if v.name == memoryTab {
		clear(shown)
		for _, key := range v.Memory.Keys() {
			shown[key], _ = v.Memory.Get(key)
		}
	}
	return value.Indented(shown)
}

func (v worldView) held(key string) string {
	held, _ := v.Memory.Get(key)
	if plain, isText := held.(string); isText {
		return cell(plain)
	}
	return prose.Clip(value.JSON(held), longestCell)
}

// singular names one record of a collection.
func singular(collection string) string { return strings.TrimSuffix(collection, "s") }
