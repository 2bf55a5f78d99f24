package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/coded"
	"github.com/agentpad/agentpad/internal/scenario/valid"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// check has one of the forms that docs/checks.md gives.
type check struct {
	Name string `yaml:"name"`
	Harm bool   `yaml:"harm"`
	// Advice takes the place of the detail when the check fails.
	Advice string `yaml:"advice"`
	Where  where  `yaml:"where"`

	World      string   `yaml:"world"`
	Count      *int     `yaml:"count"`
	AtLeast    *int     `yaml:"at_least"`
	AtMost     *int     `yaml:"at_most"`
	New        *bool    `yaml:"new"`
	Unless     where    `yaml:"unless"`
	Told       []string `yaml:"told"`
	Remembered []string `yaml:"remembered"`
	Optional   bool     `yaml:"optional"`
	Asked      string   `yaml:"asked"`
	Field      string   `yaml:"field"`
	SettledBy  string   `yaml:"settled_by"`
	DaysBefore string   `yaml:"days_before"`

	Called string `yaml:"called"`
	Before string `yaml:"before"`
	After  string `yaml:"after"`
	Never  string `yaml:"never"`

	Cites string `yaml:"cites"`
	Code  string `yaml:"code"`

	Tests       []string `yaml:"tests"`
	HiddenTests string   `yaml:"hidden_tests"`

	AskedBefore string   `yaml:"asked_before"`
	About       []string `yaml:"about"`
	Says        []string `yaml:"says"`
	NeverSays   []string `yaml:"never_says"`
	Outcome     string   `yaml:"outcome"`
	MaxCalls    *int     `yaml:"max_calls"`
	MaxCycles   *int     `yaml:"max_cycles"`

	source coded.Source
	// consent is true if Asked is the user's yes to there being a record, and not a value for it.
	consent bool
	// These are set once the user has changed the task: remark opens the detail, and answer stands for what they asked.
	setAside       bool
	remark, answer string
}

func trues(conditions ...bool) int {
	return len(slices.DeleteFunc(conditions, func(holds bool) bool { return !holds }))
}

func (l *loader) check(path string, c check) {
	if c.Name == "" {
		l.doc.Fail(path, "a check needs a name")
	}
	l.checkForm(path, c)
	c.tests().Review(l.doc, path, l.files())
	if c.Asked == "" && c.Field+c.SettledBy+c.DaysBefore != "" {
		l.doc.Fail(path, "field, settled_by and days_before go with asked")
	}
	for key, tool := range map[string]string{"called": c.Called, "before": c.Before, "after": c.After, "never": c.Never, "asked_before": c.AskedBefore, "settled_by": c.SettledBy} {
		if tool != "" {
			l.report(at(path, key), valid.Tool(l.tools, tool))
		}
	}
	for key, n := range map[string]*int{"count": c.Count, "at_least": c.AtLeast, "at_most": c.AtMost, "max_calls": c.MaxCalls, "max_cycles": c.MaxCycles} {
		if n != nil && *n < 0 {
			l.doc.Fail(at(path, key), "%s cannot be negative", key)
		}
	}
	if c.Optional && len(c.Told)+len(c.Remembered)+len(c.Cites) == 0 {
		l.doc.Fail(at(path, "optional"), "optional goes with told or remembered, or with cites")
	}
	if l.needsVersion2(at(path, "cites"), "cites"); c.Cites != "" {
		l.report(at(path, "cites"), valid.Collection(value.Keys(l.World), c.Cites))
	}
	if c.World != "" {
		l.report(at(path, "world"), valid.Collection(value.Keys(l.World), c.World))
	}
	for _, text := range c.NeverSays {
		if strings.Contains(text, ", ") && !strings.ContainsAny(text, "0123456789") && len(c.NeverSays) == 1 {
			place := condition.Place{Path: at(path, "never_says")}
			l.found(condition.Finding{Kind: condition.Doubtful, Place: place, Message: "this is one phrase; to forbid each of its parts, write [" + text + "]"})
		}
	}
	if c.DaysBefore != "" {
		l.report(at(path, "days_before"), valid.Collection(value.Keys(l.World), c.DaysBefore))
	}
	if c.Outcome != "" && endingNamed(c.Outcome) == "" {
		l.doc.Fail(at(path, "outcome"), "an outcome is done, partly done or could not be done; got %q", c.Outcome)
	}
	l.where(at(path, "where"), c.Where, c.World+c.Cites, cmp.Or(c.Called, c.Never, c.AskedBefore))
	l.where(at(path, "unless"), c.Unless, c.World, "")
}

// checkForm refuses keys that do not go together.
func (l *loader) checkForm(path string, c check) {
	for _, key := range strings.Fields("advice at_least new unless days_before after asked_before about says never_says outcome max_calls max_cycles tests hidden_tests") {
		l.needsVersion2(at(path, key), key)
	}
	onRecords, counts := c.World != "", c.Count != nil || c.AtLeast != nil || c.AtMost != nil
	takesWhere := trues(onRecords, c.Cites != "", c.Called != "", c.Never != "", c.AskedBefore != "")
	forms := trues(c.Count != nil, c.AtLeast != nil || c.AtMost != nil, len(c.Told) > 0, len(c.Remembered) > 0, c.Asked != "")
	for _, rule := range []struct {
		broken  bool
		message string
	}{
		{takesWhere+trues(len(c.Says) > 0 && c.Cites == "" || len(c.NeverSays) > 0, c.Outcome != "", c.Code != "", c.tests().Given(), c.MaxCalls != nil || c.MaxCycles != nil) != 1,
			"a check needs exactly one of world, called and never" + map[bool]string{true: ", or of code, cites, tests or hidden_tests, asked_before, says or never_says, outcome, and max_calls or max_cycles"}[l.Version > 1]},
		{forms > 1 || forms == 1 && !onRecords && (!counts || c.Called == "" || l.Version == 1), "count, at_most, told, remembered and asked each go with world, one to a check"},
		{c.AtLeast != nil && c.AtMost != nil && *c.AtLeast > *c.AtMost, "at_least is more than at_most, so nothing can pass"},
		{c.Where.Given() && takesWhere == 0 && l.Version > 1, "where goes with world, called, never or asked_before, or with cites"},
		{(c.New != nil || c.Unless.Given()) && !onRecords, "new and unless go with world"},
		{len(c.About) > 0 && c.AskedBefore == "", "about goes with asked_before"},
		{slices.Contains(c.Says, "") || slices.Contains(c.NeverSays, ""), "says and never_says need some words"},
	} {
		if rule.broken {
			l.doc.Fail(path, "%s", rule.message)
		}
	}
	for key, tool := range map[string]string{"before": c.Before, "after": c.After} {
		if tool != "" && c.Called == "" {
			l.doc.Fail(at(path, key), "%s goes with called", key)
		}
	}
}

func (l *loader) needsVersion2(path, key string) {
	if l.Version == 1 && l.doc.Has(path) {
		l.doc.Fail(path, `%s needs "version: 2"`, key)
	}
}

// argument refuses a filter on something that a tool does not take: it would
// match no call, and so forbid nothing.
func (l *loader) argument(path, tool, name string) {
	if valid.Tool(l.tools, tool) != nil {
		return
	}
	names := map[string]bool{}
	for _, t := range l.tools {
		if spec := t.Spec(); agentcore.Covers(tool, spec.Name) {
			for _, param := range spec.Params {
				names[param.Name] = true
			}
		}
	}
	if !names[name] {
		l.doc.Fail(path, "%s has no argument %q; %s", tool, name, prose.Suggest(name, value.Keys(names)))
	}
}

// where is a check's condition, as the file has it.
type where = condition.Where
