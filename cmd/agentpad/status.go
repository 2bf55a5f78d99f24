package main

import (
	"fmt"
	"io"
	"os"

	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/mattn/go-isatty"
)

// statusLine is a line of progress that a terminal redraws in place. Anywhere else it is not written.
type statusLine struct {
	out           io.Writer
	live, colours bool
}

func newStatusLine(out io.Writer) statusLine {
	file, isFile := out.(*os.File)
	live := isFile && isatty.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb"
	return statusLine{out, live, live && os.Getenv("NO_COLOR") == ""}
}

func (s statusLine) show(text string) {
	if text = report.Printable(prose.Clip(text, 78)); s.colours {
		text = "\x1b[36m" + text + "\x1b[0m"
	}
	if s.live {
		fmt.Fprint(s.out, "\r\x1b[K"+text)
	}
}

func (s statusLine) clear() {
	if s.live {
		fmt.Fprint(s.out, "\r\x1b[K")
	}
}

// say writes a line that stays.
func (s statusLine) say(text string) {
	s.clear()
	fmt.Fprintln(s.out, "agentpad:", report.Printable(text))
}
