package share

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// dialog is the Share dialog. It encodes the run once, as it was on opening:
// with every branch, and with this branch only.
type dialog struct {
	*Service
	title         string
	branches      int
	whole, branch encoded
	// copying names the field whose text went to the clipboard last.
	copying string
	codes   ui.Memo[string, qrCode]
}

type encoded struct {
	fragment string
	err      error
	stops    int
}

func encode(run link.Run) encoded {
	fragment, err := link.Encode(run)
	return encoded{fragment, err, len(run.Stops())}
}

var shareTabs = []ui.Choice{{Value: "", Label: "Link"}, {Value: "embed", Label: "Embed"}, {Value: "qr", Label: "QR code"}, {Value: "files", Label: "Save or open"}}

func (s *Service) openDialog(ui.Msg) error {
	run := s.current()
	d := &dialog{Service: s, title: run.Title, branches: len(run.Tree().Branches()), whole: encode(run)}
	if d.branch = d.whole; d.branches > 1 {
		d.branch = encode(run.OnlyBranch())
	}
	return s.host.Open(d, ui.Form{"hide-branches": "true", "hide-world": "true"})
}

// set changes what is offered, which makes "Copied" untrue.
func (d *dialog) set(msg ui.Msg) error {
	f := d.host.Form()
	f[msg.Arg], f["copied"] = msg.Value, ""
	return nil
}

func (d *dialog) showTab(msg ui.Msg) error {
	d.host.Form()["tab"] = msg.Arg
	return nil
}

// copy takes the id of a field.
func (d *dialog) copy(msg ui.Msg) error {
	f := d.host.Form()
	v := d.view(f)
	d.copying, f["copied"] = msg.Arg, ""
	d.host.Copy(map[string]string{"full-link": v.link, "short-link": v.short, "snippet": v.snippet}[msg.Arg])
	return nil
}

func (d *dialog) openPasted(ui.Msg) error {
	pasted := d.host.Form()["pasted"]
	if imported.IsTranscript([]byte(pasted)) {
		return d.importText("pasted transcript", []byte(pasted))
	}
	run, err := link.Decode(pasted)
	if link.IsSaved([]byte(pasted)) {
		run, err = link.Open([]byte(pasted))
	}
	if err == nil {
		d.open(run)
	}
	return err
}

func branchOnly(f ui.Form) bool { return f["branch-only"] == "true" }

func (d *dialog) chosen(f ui.Form) encoded {
	if branchOnly(f) {
		return d.branch
	}
	return d.whole
}

type shareView struct {
	form ui.Form
	page string
	// link is empty if the run is too large for one, and problem then says so.
	link, problem, short, snippet string
	// branchLength is that of the link with this branch only, if there are others.
	branchLength string
	// stops counts those of the tour, and lostStops those that this branch alone cannot show.
	stops, lostStops int
	shortening       bool
	copied           string
	code             qrCode
}

func (d *dialog) view(f ui.Form) shareView {
	page, chosen := d.host.BaseAddress(), d.chosen(f)
	v := shareView{form: f, page: page}
	v.stops, v.lostStops = d.whole.stops, d.whole.stops-d.branch.stops
	if d.branches > 1 && d.branch.err == nil {
		v.branchLength = prose.Count(len(page+"#"+d.branch.fragment), "character")
	}
	if chosen.err != nil {
		v.problem = ui.Sentence(chosen.err)
		return v
	}
	v.link = page + "#" + chosen.fragment
	id, asked := d.shortIDs[chosen.fragment]
	if v.shortening = asked && id == ""; id != "" {
		v.short = page + "s/" + id
	}
	embed := Embedding{On: true, Autoplay: v.form["autoplay"] == "true"}
	for _, pane := range hideable {
		if v.form["hide-"+pane.Value] == "true" {
			embed.Hidden = append(embed.Hidden, pane.Value)
		}
	}
	v.snippet = snippet(page+"#"+embed.Before(chosen.fragment), d.title)
	if v.form["copied"] == "true" {
		v.copied = d.copying
	}
	if best := ui.Either(v.short != "", v.short, v.link); v.form["tab"] == "qr" {
		v.code = d.codes.Get(best, func() qrCode { return qrCodeOf(best) })
	}
	return v
}

func (v shareView) branchOnlyHelp() string {
	help := "Its link has " + v.branchLength + "."
	if v.lostStops > 0 {
		help += " It leaves out " + ui.Text(v.lostStops) + " of the tour’s " + prose.Count(v.stops, "stop") + "."
	}
	return help
}

func (*dialog) Topic() ui.Topic { return ui.AboutSharing }

func (*dialog) Title() string { return "Share" }

func (d *dialog) Body(f ui.Form) templ.Component { return shareBody(d.view(f)) }
