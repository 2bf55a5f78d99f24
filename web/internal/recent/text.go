package recent

import (
	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// textDialog shows kept text, to be put back, copied or saved.
type textDialog struct {
	host *ui.Host
	key  string
	kept ui.Kept
}

// textKind lists the text that any screen has had the host keep.
func textKind(host *ui.Host) Kind {
	return Kind{
		Prefix: ui.KeptPrefix, Removable: true,
		Describe: func(content string) (Item, bool) {
			k, readable := ui.ReadKept(content)
			return Item{Title: k.Title, Detail: k.Detail, Changed: k.Changed}, readable
		},
		Open: func(key, content string) error {
			k, _ := ui.ReadKept(content) // it has been listed
			host.Focus("dialog-body")
			return host.Open(textDialog{host, key, k}, ui.Form{})
		},
	}
}

func (d textDialog) Title() string { return d.kept.Title }

func (d textDialog) Body(f ui.Form) templ.Component { return keptTexts(d, f["copied"] != "") }

// take copies the text whose place is in Arg or, if Value is "file", saves it.
func (d textDialog) take(msg ui.Msg) error {
	switch i := ui.Number(msg.Arg); {
	case i < 0 || i >= len(d.kept.Texts):
	case msg.Value == "file":
		d.host.Download(d.kept.File, d.kept.Texts[i].Text)
	default:
		d.host.Copy(d.kept.Texts[i].Text)
	}
	return nil
}
