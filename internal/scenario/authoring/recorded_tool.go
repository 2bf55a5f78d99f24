package authoring

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/data/condition"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/inspect"
	"github.com/agentpad/agentpad/internal/scenario/imported"
	"github.com/agentpad/agentpad/internal/scenario/yamltool"
	"github.com/agentpad/agentpad/internal/text/prose"
)

type recordedTool struct {
	imported.Tool
	name   string
	schema mapping
	// calls are indexes into the recording's.
	calls []int
}

// declare gives each tool a name that a scenario allows, and parameters that take all its recorded calls.
func (r *recording) declare() {
	calls := map[string][]int{}
	for i, call := range r.calls {
		calls[call.Tool], r.calls[i].Args = append(calls[call.Tool], i), withPlainNames(call.Args)
	}
	for _, t := range r.Tools {
		// One that is neither defined nor called here was a sub-agent's.
		if len(calls[t.Name]) > 0 || !t.Inferred {
			r.tools = append(r.tools, &recordedTool{Tool: t, calls: calls[t.Name]})
		}
	}
	if len(r.tools) > limits.Items {
		slices.SortStableFunc(r.tools, func(a, b *recordedTool) int { return len(b.calls) - len(a.calls) })
		r.leftOut(len(r.tools)-limits.Items, "tool", "of those least used")
		r.tools = r.tools[:limits.Items]
	}
	taken := map[string]bool{prompt.AskUser: true, prompt.TellUser: true, prompt.Finish: true}
	var renamed, loosened, guessed []string
	for _, t := range r.tools {
		for t.name = identifier(t.Name); t.name == "" || taken[t.name]; {
			t.name += "_"
		}
		if taken[t.name] = true; t.name != t.Name {
			renamed = append(renamed, t.name)
		}
		if t.Inferred {
			guessed = append(guessed, t.name)
		}
		var made []agentcore.Object
		for _, i := range t.calls {
			made = append(made, r.calls[i].Args)
		}
		if t.admit(made) && !t.Inferred {
			loosened = append(loosened, t.name)
		}
	}
	r.remarkOn(renamed, "Renamed, since a scenario does not allow the old name: %s.")
	r.remarkOn(guessed, "The transcript does not define %s. Each has the arguments that it was called with, and needs a description.")
	r.remarkOn(loosened, "The parameters of %s are looser than the transcript's, so that every recorded call gets its answer.")
}

func (r *recording) remarkOn(names []string, format string) {
	const mostNamed = 8
	if len(names) > mostNamed+1 {
		names = append(names[:mostNamed], fmt.Sprint(len(names)-mostNamed, " more"))
	}
	if len(names) > 0 {
		r.remark(format, prose.And(names))
	}
}

// withPlainNames renames arguments as [schemaDraft.renameArguments] does.
func withPlainNames(args agentcore.Object) agentcore.Object {
	plain := agentcore.Object{}
	for _, given := range value.Keys(args) {
		name := identifier(given)
		for name == "" || name != given && (args[name] != nil || plain[name] != nil) {
			name += "_"
		}
		plain[name] = args[given]
	}
	return plain
}

// admit sets the tool's schema, and reports whether it had to give way to let the calls through.
func (t *recordedTool) admit(calls []agentcore.Object) (loosened bool) {
	if d := open(inline(mapping{{"parameters", t.Parameters}}, true, true)); d.err == nil && len(t.Parameters) > 0 {
		t.schema, _ = pastedParameters(lookup(d.top, "parameters"))
	}
	root := &schemaDraft{t.schema}
	properties, _ := root.get("properties").(mapping)
	required, _ := root.get("required").([]any)
	spec, sound := specOf(t.schema)
	for _, args := range calls {
		for _, name := range value.Keys(args) {
			i := slices.IndexFunc(properties, func(p pair) bool { return p.key == name })
			if i < 0 {
				properties, loosened = append(properties, pair{name, mapping{}}), true
			} else if p, known := spec.Param(name); known && args[name] != nil && (agentcore.ToolSpec{Params: []agentcore.Param{p}}).Check(agentcore.Object{name: args[name]}) != nil {
				properties[i].value, loosened = described(properties[i].value), true
			}
		}
		before := len(required)
		required = slices.DeleteFunc(required, func(name any) bool { return args[value.Text(name)] == nil })
		loosened = loosened || len(required) < before
	}
	if loosened {
		root.drop("properties")
		root.drop("required")
		if root.keywords = append(root.keywords, pair{"properties", properties}); len(required) > 0 {
			root.keywords = append(root.keywords, pair{"required", required})
		}
		t.schema = root.keywords
		spec, sound = specOf(t.schema)
	}
	if sound && !slices.ContainsFunc(calls, func(args agentcore.Object) bool { return spec.Check(args) != nil }) {
		return loosened
	}
	for i := range properties {
		properties[i].value = described(properties[i].value)
	}
	t.schema = mapping{{"type", "object"}, {"properties", properties[:min(len(properties), limits.Items)]}}
	if len(properties) > limits.Items {
		t.schema = append(t.schema, pair{"additionalProperties", true})
	}
	return true
}

// described is a schema that takes any value.
func described(schema any) mapping {
	keywords, _ := schema.(mapping)
	return slices.DeleteFunc(slices.Clone(keywords), func(p pair) bool { return p.key != "description" })
}

// specOf reads a schema as deep in a file as a tool's is.
func specOf(schema mapping) (spec agentcore.ToolSpec, sound bool) {
	var file struct {
		Tools []yamltool.Declaration `yaml:"tools"`
	}
	text := inline(mapping{{"tools", []any{mapping{{"name", "t"}, {"description", "t"}, {"parameters", schema}, {"recorded", []any{}}}}}}, true, true)
	doc, err := yamldoc.Decode(draftName, []byte(text), &file)
	if err != nil || doc.Err() != nil {
		return spec, false
	}
	sound = true
	spec = yamltool.Compile(file.Tools[0], "tool", yamltool.Setting{Report: func(condition.Finding) { sound = false }}).Spec()
	return spec, sound
}

// fitting says how much of a recording goes into a file: texts of at most longest bytes, the first so many calls,
// and the spare tools, which were never called.
type fitting struct {
	longest, calls int
	spare          bool
}

// written gives the declarations, and says what did not fit.
func (r *recording) written(fit fitting) (tools []any, cuts []string) {
	cut, left := 0, &recording{}
	for _, t := range r.tools {
		calls := slices.DeleteFunc(slices.Clone(t.calls), func(i int) bool { return i >= fit.calls })
		if len(calls) == 0 && !fit.spare {
			continue
		}
		description := cmp.Or(strings.TrimSpace(t.Description), prose.Capital(strings.Join(words(t.name), " "))+".")
		tool := mapping{{"name", t.name}, {"description", asLines(description)}}
		if len(t.schema) > 0 {
			tool = append(tool, pair{"parameters", t.schema})
		}
		if inspect.MayWrite(t.Name) {
			tool = append(tool, pair{"writes", true})
		}
		recorded := []any{}
		for _, call := range r.withoutLastRepeats(calls) {
			busy.Check()
			entry, wasCut := recordedEntry(call, fit.longest)
			if recorded = append(recorded, entry); wasCut {
				cut++
			}
		}
		tools = append(tools, append(tool, pair{"recorded", recorded}))
	}
	if cut > 0 {
		left.remark("Cut to %s bytes, to fit a file: %s. Each says so.", prose.Thousands(fit.longest), prose.Count(cut, "long answer"))
	}
	left.leftOut(len(r.tools)-len(tools), "tool", "with no call here, to fit a file")
	left.leftOut(len(r.calls)-fit.calls, "call", "at the end of the run, to fit a file")
	return append([]any{}, tools...), left.remarks
}

// withoutLastRepeats drops an answer that only repeats the last different one, which is given again anyway.
func (r *recording) withoutLastRepeats(indexes []int) (calls []agentcore.Exchange) {
	later := map[string]string{}
	changes := map[string]bool{}
	kept := map[string]int{}
	for _, i := range slices.Backward(indexes) {
		call := r.calls[i]
		args, reply := value.JSON(call.Args), value.JSON(call.Reply)
		if next, repeated := later[args]; repeated && next == reply && !changes[args] {
			calls[kept[args]].Tool = ""
		} else if repeated {
			changes[args] = true
		}
		later[args], kept[args], calls = reply, len(calls), append(calls, call)
	}
	slices.Reverse(calls)
	return slices.DeleteFunc(calls, func(call agentcore.Exchange) bool { return call.Tool == "" })
}

func recordedEntry(call agentcore.Exchange, longest int) (entry mapping, wasCut bool) {
	if len(call.Args) > 0 {
		entry = mapping{{"with", exactly(call.Args)}}
	}
	reply, wasCut := imported.Shortened(call.Reply, longest)
	if reply.Error == nil {
		return append(entry, pair{"result", exactly(reply.Result)}), wasCut
	}
	if entry = append(entry, pair{"error", asLines(reply.Error.Message)}); reply.Error.Code != "error" {
		entry = append(entry, pair{"code", reply.Error.Code})
	}
	return entry, wasCut
}

// exactly is an object as YAML if that reads back the same, and otherwise as JSON in quotation marks.
// A number of many digits would come back as text, for one.
func exactly(object agentcore.Object) any {
	if len(object) == 0 {
		return mapping{}
	}
	written := asLines(object)
	// It stands this deep in the file.
	d := open(blockPair(pair{"tools", []any{mapping{{"recorded", []any{mapping{{"with", written}}}}}}}, 0) + "\n")
	if d.err != nil || value.JSON(yamldoc.Value(lookup(d.top, "tools", "0", "recorded", "0", "with"))) != value.JSON(object) {
		return value.JSON(object)
	}
	return written
}

// asLines has each text of several lines in a value written line for line.
func asLines(v any) any {
	switch v := ordered(v).(type) {
	case mapping:
		for i := range v {
			v[i].value = asLines(v[i].value)
		}
		return v
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = asLines(item)
		}
		return list
	case string:
		if strings.Contains(v, "\n") {
			return exactText(v)
		}
	}
	return v
}
