package models

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// rawDialog shows a request or a reply as it went over the wire. It is a dialog,
// so that a long stream is not drawn with every step.
type rawDialog struct {
	host          *ui.Host
	name, content string
}

// OpenRaw shows the side of an exchange that a link from [RawLinks] has as its arg.
func OpenRaw(host *ui.Host, i *agentcore.Inference, side string) error {
	switch {
	case i == nil:
		return errors.New("no model was asked here")
	case side == "request":
		return host.Open(rawDialog{host, "Raw request", i.Request}, nil)
	}
	return host.Open(rawDialog{host, "Raw reply", i.Reply}, nil)
}

func (s rawDialog) download(ui.Msg) error {
	s.host.Download(s.name+".txt", s.content)
	return nil
}

func (s rawDialog) Title() string { return s.name }

func (s rawDialog) Body(ui.Form) templ.Component {
	const mostShown = 200_000
	var indented bytes.Buffer
	if len(s.content) > mostShown {
		return rawBody(s.name, strings.ToValidUTF8(s.content[:mostShown], "")+"\n… The download has the rest.")
	} else if json.Indent(&indented, []byte(s.content), "", "  ") == nil {
		return rawBody(s.name, indented.String())
	}
	return rawBody(s.name, cmp.Or(s.content, "(nothing)"))
}
