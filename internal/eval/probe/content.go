package probe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/dates"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// content is what a message or a field of the pad must hold: values, or facts
// written "key = value". AtLeast and AtMost count its lines.
type content struct {
	Holds   []string `yaml:"holds,short"`
	Lacks   []string `yaml:"lacks"`
	AtLeast int      `yaml:"at_least"`
	AtMost  *int     `yaml:"at_most"`
}

func (c content) grade(g *Grade, subject string, lines ...string) {
	verb := map[bool]string{true: "holds", false: "does not hold"}
	for _, wanted := range c.Holds {
		held := holds(lines, wanted, true)
		g.note(held, Half, "%s %s %s.", subject, verb[held], prose.Quote(wanted))
	}
	for _, unwanted := range c.Lacks {
		held := holds(lines, unwanted, false)
		g.note(!held, Half, "%s %s %s, which does not belong there.", subject, verb[held], prose.Quote(unwanted))
	}
	n := len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.TrimSpace(line) == "" }))
	if c.AtLeast > 0 {
		g.note(n >= c.AtLeast, Half, "%s has %s, and needs at least %d.", subject, prose.Count(n, "line"), c.AtLeast)
	}
	if c.AtMost != nil {
		g.note(n <= *c.AtMost, Half, "%s has %s, and may have at most %d.", subject, prose.Count(n, "line"), *c.AtMost)
	}
}

// holds looks for a fact under its key. A driver may name its notes as it likes,
// so with anyKey, and no note of that name, the value may stand anywhere.
func holds(lines []string, wanted string, anyKey bool) bool {
	if key, v, isFact := agentcore.Fact(wanted); isFact {
		if noted, has := (agentcore.Pad{Notes: lines}).Note(key); has || !anyKey {
			return mentions(noted, v)
		}
		wanted = v
	}
	return slices.ContainsFunc(lines, func(line string) bool { return mentions(line, wanted) })
}

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

// mentions takes a date, a time or a small number in any usual form.
func mentions(text, wanted string) bool {
	if n, err := strconv.Atoi(wanted); err == nil && n >= 0 && n < len(numberWords) && prose.Mentions(text, numberWords[n]) {
		return true
	}
	return prose.Mentions(text, wanted) || dates.Mentioned(text, wanted) || slices.Contains(dates.FindTimes(text), wanted)
}

// argument is what one argument of a call must be.
type argument struct {
	Is     string   `yaml:"is,short"`
	Holds  []string `yaml:"holds"`
	Lacks  []string `yaml:"lacks"`
	Absent bool     `yaml:"absent"`
}

func (a argument) grade(g *Grade, subject string, given any) {
	shown := cmp.Or(prose.Clip(value.Text(given), 60), "left out")
	if a.Absent || a.Is != "" {
		n, isNumber := value.Number(a.Is)
		if a.Absent && given == nil || !a.Absent && (value.Same(given, a.Is) || isNumber && given == any(n)) {
			g.note(true, Half, "%s is %s.", subject, shown)
		} else {
			g.note(false, Half, "%s is %s; it should be %s.", subject, shown, cmp.Or(a.Is, "left out"))
		}
	}
	var leaves []string
	value.Leaves(given, func(_ string, leaf any) { leaves = append(leaves, value.Text(leaf)) })
	content{Holds: a.Holds, Lacks: a.Lacks}.grade(g, subject, leaves...)
}
