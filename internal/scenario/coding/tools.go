// Package coding has a coding agent's tools (tools.go), the checks on its work (check.go), and
// the review of what a scenario writes for them (review.go). docs/agents.md describes them.
package coding

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/code/project"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/mocktools"
)

type (
	object  = agentcore.Object
	outcome = agentcore.Outcome
	param   = agentcore.Param
)

const mostMatches, longestMatch, longestPath = 50, 200, 200

// Tools makes the tools afresh, since a scenario gives its own the patches.
func Tools() []agentcore.Tool {
	file := param{Name: "path", Type: agentcore.TypeText, Required: true, Description: "The file's path, such as calc.py."}
	place := param{Name: "path", Type: agentcore.TypeText, Description: "A file or a folder. All of them if left out."}
	tool := func(name, description string, writes bool, run func(call) outcome, params ...param) agentcore.Tool {
		spec := agentcore.ToolSpec{Name: name, Description: description, Params: params, Writes: writes}
		return &project.Tool{Tool: mocktools.New(spec, func(env agentcore.Env, args object) outcome {
			return run(call{env.World, project.In(env.World), project.Clean(value.Text(args["path"])), args})
		})}
	}
	return []agentcore.Tool{
		tool(project.List, "List the project's files.", false, call.list, place),
		tool(project.Read, "Read a whole file.", false, call.read, file),
		tool(project.Search, "Find the lines that hold some text, in any case.", false, call.search,
			param{Name: "query", Type: agentcore.TypeText, Required: true, Description: "Plain text, and not a pattern."}, place),
		tool(project.Edit, "Replace one piece of a file. It gives the diff.", true, call.edit, file,
			param{Name: "old", Type: agentcore.TypeCode, Required: true, Description: "The text to replace, exactly as it stands. The file must have it just once."},
			param{Name: "new", Type: agentcore.TypeCode, Required: true, Description: "The text to put in its place."}),
		tool(project.Write, "Create a file, or replace all of its text. It gives the diff.", true, call.write, file,
			param{Name: "text", Type: agentcore.TypeCode, Required: true, Description: "The whole text."}),
		tool(project.Delete, "Delete a file.", true, call.delete, file),
		tool(project.RunTests, "Run each test_ function of each test_*.py file. Code is Starlark: Python with no classes, try or standard library.", false, call.test, place),
	}
}

type call struct {
	world agentcore.World
	files project.Files
	path  string
	args  object
}

func (c call) text(name string) string { return project.Normal(value.Text(c.args[name])) }

func answer(result object, changes ...agentcore.Change) outcome {
	return outcome{Reply: agentcore.Reply{Result: result}, Changes: changes}
}

func invalid(format string, args ...any) outcome {
	return agentcore.Failure(agentcore.CodeInvalidArguments, fmt.Sprintf(format, args...))
}

func (c call) notFound() outcome {
	return agentcore.Failure(agentcore.CodeNotFound, fmt.Sprintf("there is no file %q; %s", prose.Clip(c.path, longestPath), prose.Suggest(c.path, value.Keys(c.files))))
}

func (c call) list() outcome {
	found := []any{}
	for _, name := range c.files.Under(c.path) {
		found = append(found, object{"path": name, "lines": float64(len(project.Lines(c.files[name])))})
	}
	if len(found) == 0 && c.path != "" {
		return c.notFound()
	}
	return answer(object{"files": found, "count": float64(len(found))})
}

func (c call) read() outcome {
	text, exists := c.files[c.path]
	if !exists {
		return c.notFound()
	}
	return answer(object{"path": c.path, "text": text})
}

func (c call) search() outcome {
	names, query, found := c.files.Under(c.path), strings.ToLower(c.text("query")), []any{}
	if len(names) == 0 && c.path != "" {
		return c.notFound()
	}
	count := 0
	for _, name := range names {
		for i, line := range project.Lines(c.files[name]) {
			if !strings.Contains(strings.ToLower(line), query) {
				continue
			}
			if count++; count <= mostMatches {
				found = append(found, object{"path": name, "line": float64(i + 1), "text": prose.Shorten(line, longestMatch)})
			}
		}
	}
	return answer(object{"query": c.args["query"], "matches": found, "count": float64(count)})
}

func (c call) edit() outcome {
	text, exists := c.files[c.path]
	if !exists {
		return c.notFound()
	}
	if why := whyNoEdit(c.path, text, c.text("old")); why != "" {
		return agentcore.Failure("no_match", why)
	}
	return c.store(strings.Replace(text, c.text("old"), c.text("new"), 1))
}

// whyNoEdit says why some text does not pick one place in a file, or is "".
func whyNoEdit(name, text, old string) string {
	switch n := strings.Count(text, old); {
	case old == "":
		return "old is empty; give the text to replace"
	case n > 1:
		return fmt.Sprintf("%s has that text %d times; give more of what is around it", name, n)
	case n == 0 && strings.Contains(prose.OneLine(text), prose.OneLine(old)):
		return name + " has those words with other spaces or line breaks; copy the text exactly, with its indentation"
	case n == 0:
		return name + " does not have that text; read the file, and copy from it"
	}
	return ""
}

func (c call) write() outcome {
	if _, exists := c.files[c.path]; !exists {
		switch {
		case c.path == "" || len(c.path) > longestPath || strings.ContainsAny(c.path, "\n\t"):
			return invalid("path must name a file, on one line of at most %d characters", longestPath)
		case len(c.files.Under(c.path)) > 0:
			return invalid("%s is a folder; name a file in it", c.path)
		}
	}
	return c.store(c.text("text"))
}

func (c call) store(text string) outcome {
	if len(text) > limits.CodeFile {
		return agentcore.Failure(agentcore.CodeTooLarge, fmt.Sprintf("a file can have at most %d kB (the limit CodeFile)", limits.CodeFile>>10))
	}
	before, exists := c.world.Record(project.Collection, c.path)
	record, result := object{"id": c.path}, object{"path": c.path, "status": "changed", "diff": project.Diff(c.files[c.path], text)}
	if !exists {
		result["status"] = "created"
	} else if text == c.files[c.path] {
		result["status"] = "unchanged"
		return answer(result)
	}
	maps.Copy(record, before)
	record["text"] = text
	return answer(result, agentcore.Change{Collection: project.Collection, ID: c.path, Record: record})
}

func (c call) delete() outcome {
	text, exists := c.files[c.path]
	if !exists {
		return c.notFound()
	}
	return answer(object{"path": c.path, "status": "deleted", "diff": project.Diff(text, "")}, agentcore.Change{Collection: project.Collection, ID: c.path})
}

func (c call) test() outcome {
	// pytest names one test as FILE::NAME.
	place, only, _ := strings.Cut(c.path, "::")
	paths := c.files.Tests(place)
	if _, isFile := c.files[place]; isFile && project.IsCode(place) {
		paths = []string{place}
	} else if place != "" && len(c.files.Under(place)) == 0 {
		return c.notFound()
	}
	results, err := c.files.Run(paths)
	results = slices.DeleteFunc(results, func(t project.Test) bool { return only != "" && t.Name != "" && t.Name != only })
	switch {
	case err != nil:
		return agentcore.Failure(agentcore.CodeUnavailable, err.Error())
	case len(results) == 0:
		return agentcore.Failure(agentcore.CodeNotFound, "no test was found; a test is a function named test_…, in a file named test_….py")
	}
	return answer(results.Object())
}
