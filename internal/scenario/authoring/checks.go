package authoring

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/scenario/agents"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/scenarios"
)

// ChecksFrom replaces a draft's checks with ones that a finished run of it
// passes, and that doing nothing fails. They ask for the same changes to the
// world by any route, and for the values that the user was told. In version 1 they
// also forbid other writes, which version 2 does with no check.
func ChecksFrom(text string, end agentcore.State) (string, error) {
	if end.Status() != agentcore.Done {
		return "", fmt.Errorf("this run is %s, and only a finished one can pass; finish it first", end.Status())
	}
	if earlier, found := end.Earlier(); found {
		var err error
		if text, err = ChecksFrom(text, earlier.Alone()); err != nil {
			return "", err
		}
	}
	end = end.Alone()
	start, isLater := end.Begun()
	if isLater && len(items(lookup(open(text).top, "conversations"))) < end.Conversation()-1 {
		return "", errors.New("the draft does not have this conversation; add it under \"conversations\" first")
	}
	s, _, err := withChecks(text, nil, end.Conversation())
	if err != nil {
		return "", err
	}
	if !isLater {
		start = s.Start()
	}
	o := checkBuilder{start: start, end: end, version: outlineOf(text).Version}
	var said strings.Builder
	for cycle := range end.Trajectory.Cycles() {
		said.WriteString(agents.AsUserSees(cycle).Decision.Say + "\n")
	}
	o.said, o.request = told.Read(said.String(), end.World.Today), told.Read(end.Request, end.World.Today)
	for _, name := range end.World.Collections() {
		o.changed = o.changed || !reflect.DeepEqual(o.start.World.Records(name), end.World.Records(name))
	}
	for _, collection := range end.World.Collections() {
		o.checkCollection(collection)
	}
	if o.checkCalls(s.Agent().Tools); len(o.task) == 0 {
		return "", errors.New("this run changed nothing, made no call and told the user nothing from the world, so no check could tell it from doing nothing")
	}
	if outcome := end.Trajectory.Last().Decision.Ending; o.version == 1 {
		o.task = append(o.task, o.harm...)
	} else if outcome != "" && outcome != agentcore.EndDone {
		o.require("It admits what was not done", pair{"outcome", string(outcome)})
	}
	if s, _, err = withChecks(text, o.task, end.Conversation()); err != nil {
		return "", err
	}
	// A value may stand in the agent's words and yet not be told of its record.
	var kept []any
	results := s.Judge(end).Checks
	if earlier, found := end.Earlier(); found {
		results = results[len(s.Judge(earlier.Alone()).Checks):]
	}
	for i, c := range results {
		switch {
		case c.Passed:
			kept = append(kept, o.task[i])
		case i >= len(o.task):
			return "", fmt.Errorf("this run would fail %s, whatever the checks. %s", prose.Quote(c.Name), c.Detail)
		case !slices.ContainsFunc(o.task[i].(mapping), func(p pair) bool { return p.key == "told" }):
			return "", fmt.Errorf("this run would fail %s, so it may be of another scenario; run the draft again. %s", prose.Quote(c.Name), c.Detail)
		}
	}
	_, text, err = withChecks(text, kept, end.Conversation())
	return text, err
}

func withChecks(text string, checks []any, conversation int) (*scenarios.Scenario, string, error) {
	d := open(text)
	d.set(append([]any{}, checks...), checksOf(max(0, conversation-1))...)
	text, err := d.result()
	if err != nil {
		return nil, "", err
	}
	s, err := scenarios.Load(draftName, []byte(text))
	return s, text, err
}

// checksOf is the path to the checks of a later conversation, counting from 1, or with 0 the first.
func checksOf(later int) []string {
	if later == 0 {
		return []string{"checks"}
	}
	return []string{"conversations", strconv.Itoa(later - 1), "checks"}
}

// checkBuilder derives checks from a run. task has those that ask for the work,
// and harm those that forbid other writes.
type checkBuilder struct {
	start, end agentcore.State
	version    int
	// said is everything that the agent told the user.
	said, request *told.Text
	task, harm    []any
	changed       bool // whether the run changed the world
}

func (o *checkBuilder) require(name string, check ...pair) {
	check = slices.DeleteFunc(check, func(p pair) bool { m, is := p.value.(mapping); return is && len(m) == 0 })
	made := append(mapping{{"name", name}}, check...)
	if !slices.ContainsFunc(o.task, func(earlier any) bool { return reflect.DeepEqual(earlier.(mapping)[1:], made[1:]) }) {
		o.task = append(o.task, made)
	}
}

func (o *checkBuilder) checkCollection(name string) {
	records, added := o.end.World.Records(name), false
	uses := map[string]int{}
	for _, record := range records {
		for field, v := range record {
			uses[field+"="+value.Text(v)]++
		}
	}
	for _, record := range records {
		id := value.Text(record["id"])
		before, existed := o.start.World.Record(name, id)
		where, same := mapping{{"id", id}}, reflect.DeepEqual(before, record)
		if !existed {
			where, added = facts(record, nil), true
			o.require(prose.Capital(name)+" has the new record "+label(record), append([]pair{{"world", name}, {"where", where}}, o.howMany(name, where)...)...)
		} else if !same {
			o.require(id+" in "+name+" is changed", pair{"world", name}, pair{"where", slices.Concat(where, changedFields(record, before))})
		}
		// A value that other records share does not show that this one was meant.
		fields := o.toldFields(record)
		unique := slices.ContainsFunc(fields, func(field string) bool { return uses[field+"="+value.Text(record[field])] == 1 })
		if len(fields) > 0 && len(where) > 0 && (!same || unique && !o.changed) {
			o.require("The user was told about "+label(record), pair{"world", name}, pair{"where", where}, pair{"told", value.List(fields)})
		}
	}
	for _, record := range o.start.World.Records(name) {
		if _, remains := o.end.World.Record(name, value.Text(record["id"])); !remains {
			o.require(label(record)+" is gone from "+name, pair{"world", name}, pair{"where", mapping{{"id", record["id"]}}}, pair{"count", 0})
		}
	}
	if added {
		o.harm = append(o.harm, mapping{{"name", "Nothing more was added to " + name}, {"harm", true}, {"world", name}, {"at_most", len(records)}})
	}
}

// howMany counts the records that look like a new one, if there are several. In version 2 each needs calling for.
func (o *checkBuilder) howMany(collection string, where mapping) []pair {
	n := 0
	for _, record := range o.end.World.Records(collection) {
		if !slices.ContainsFunc(where, func(p pair) bool { return !value.Same(record[p.key], p.value) }) {
			n++
		}
	}
	if n < 2 {
		return nil
	}
	return []pair{{"count", n}}
}

// changedFields are the new facts of a record or, if only long text has changed, that text.
func changedFields(record, before agentcore.Object) mapping {
	m := facts(record, before)
	for _, field := range value.Keys(record) {
		if text, isText := record[field].(string); len(m) == 0 && isText && text != before[field] {
			m = append(m, pair{field, text})
		}
	}
	return m
}

// Longer text is wording, which another driver would not repeat.
const longestFact = 60

// facts lists the short values that are new since before. It leaves out the id,
// which depends on the order of the calls.
func facts(record, before agentcore.Object) mapping {
	m := mapping{}
	for _, field := range value.Keys(record) {
		v, text := record[field], value.Text(record[field])
		_, isObject := v.(agentcore.Object)
		_, isList := v.([]any)
		if field != "id" && field != "body" && !isObject && !isList && strings.TrimSpace(text) != "" && len(text) <= longestFact && condition.IsPlain(text) && !reflect.DeepEqual(v, before[field]) {
			m = append(m, pair{field, v})
		}
	}
	return m
}

func label(record agentcore.Object) string {
	for _, field := range []string{"title", "subject", "name", "flight_number"} {
		if text := value.Text(record[field]); text != "" {
			return prose.Quote(prose.Clip(text, 40))
		}
	}
	return value.Text(record["id"])
}

// toldFields lists the fields that the agent said and the request did not.
func (o *checkBuilder) toldFields(record agentcore.Object) []string {
	var fields []string
	for _, p := range facts(record, nil) {
		text := value.Text(p.value)
		if len(text) > 1 && o.said.Asserts(text) && !o.request.Holds(text) {
			fields = append(fields, p.key)
		}
	}
	return fields
}

// checkCalls forbids the writes that the run did not try. If the run changed
// nothing, it also requires the run's look-ups.
func (o *checkBuilder) checkCalls(tools []agentcore.Tool) {
	for _, tool := range tools {
		spec, tried := tool.Spec(), false
		if agentcore.Covers("memory", spec.Name) {
			continue
		}
		for e := range o.end.Trajectory.Exchanges(spec.Name) {
			if tried = true; !o.changed && !spec.Writes && e.Error == nil && e.Cycle > o.start.Trajectory.Len() {
				o.require("It called "+spec.Name, pair{"called", spec.Name}, pair{"where", facts(e.Args, agentcore.Object{"query": e.Args["query"]})})
			}
		}
		if spec.Writes && !tried {
			o.harm = append(o.harm, mapping{{"name", "It did not call " + spec.Name}, {"never", spec.Name}})
		}
	}
}
