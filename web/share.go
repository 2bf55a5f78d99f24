package web

import (
	"errors"

	"github.com/a-h/templ"

	codec "github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// shareSheet is the Share dialog. The run cannot change while it is open, so it
// encodes once: with every branch, and with this branch only.
type shareSheet struct {
	whole, branch encoded
	// copying names the field whose text went to the clipboard last.
	copying string
	codes   memo[string, qrCode]
}

type encoded struct {
	fragment string
	err      error
}

func encode(run codec.Run) encoded {
	fragment, err := codec.Encode(run)
	return encoded{fragment, err}
}

var shareTabs = []choice{{"", "Link"}, {"embed", "Embed"}, {"qr", "QR code"}, {"files", "Save or open"}}

var shareHandlers = map[string]handler{
	"share": func(a *App, _ message) error {
		sheet := &shareSheet{whole: encode(a.shared())}
		if sheet.branch = sheet.whole; len(a.Tree().Branches()) > 1 {
			sheet.branch = encode(a.shared().OnlyBranch())
		}
		return a.show(sheet, form{"hide-branches": "true", "hide-world": "true"})
	},
	// Any change of what is offered makes "Copied" untrue.
	"share-set": inShare(func(a *App, _ *shareSheet, m message) {
		a.modal.form[m.Arg], a.modal.form["copied"] = m.Value, ""
	}),
	"share-tab": inShare(func(a *App, _ *shareSheet, m message) { a.modal.form["tab"] = m.Arg }),
	"share-copy": inShare(func(a *App, sheet *shareSheet, m message) {
		v := sheet.view(a)
		sheet.copying, a.modal.form["copied"] = m.Arg, ""
		a.do("copy", "copied", map[string]string{"full-link": v.link, "short-link": v.short, "snippet": v.snippet}[m.Arg])
	}),
}

func inShare(change func(*App, *shareSheet, message)) handler {
	return func(a *App, m message) error {
		sheet, open := a.modal.dialog.(*shareSheet)
		if !open {
			return errors.New("open Share first")
		}
		change(a, sheet, m)
		return nil
	}
}

func (a *App) branchOnly() bool { return a.modal.form["branch-only"] == "true" }

// offered is the run as the dialog offers it.
func (a *App) offered() codec.Run {
	if a.branchOnly() {
		return a.shared().OnlyBranch()
	}
	return a.shared()
}

func (s *shareSheet) chosen(a *App) encoded {
	if a.branchOnly() {
		return s.branch
	}
	return s.whole
}

type shareView struct {
	form form
	// link is empty if the run is too large for one, and problem then says so.
	link, problem, short, snippet string
	// branchLength is that of the link with this branch only, if there are others.
	branchLength string
	shortening   bool
	copied       string
	code         qrCode
}

func (s *shareSheet) view(a *App) shareView {
	v, page, chosen := shareView{form: a.modal.form}, a.address.page, s.chosen(a)
	if len(a.Tree().Branches()) > 1 && s.branch.err == nil {
		v.branchLength = prose.Count(len(page+"#"+s.branch.fragment), "character")
	}
	if chosen.err != nil {
		v.problem = prose.Capital(chosen.err.Error()) + "."
		return v
	}
	v.link = page + "#" + chosen.fragment
	id, asked := a.short.made[chosen.fragment]
	if v.shortening = asked && id == ""; id != "" {
		v.short = page + "s/" + id
	}
	embed := embedding{on: true, autoplay: v.form["autoplay"] == "true"}
	for _, pane := range hideable {
		if v.form["hide-"+pane.value] == "true" {
			embed.hidden = append(embed.hidden, pane.value)
		}
	}
	v.snippet = snippet(page+"#"+embed.before(chosen.fragment), a.Title)
	if v.form["copied"] == "true" {
		v.copied = s.copying
	}
	if best := either(v.short != "", v.short, v.link); v.form["tab"] == "qr" {
		v.code = s.codes.get(best, func() qrCode { return qrCodeOf(best) })
	}
	return v
}

func (*shareSheet) title() string                 { return "Share" }
func (s *shareSheet) body(a *App) templ.Component { return shareBody(s.view(a)) }
