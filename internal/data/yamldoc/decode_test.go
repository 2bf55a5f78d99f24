package yamldoc

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/agentpad/agentpad/internal/data/value"
)

type recipe struct {
	Title    string         `yaml:"title"`
	ServesUp int            `json:"serves_up"`
	Cost     *float64       `yaml:"cost"`
	Hot      bool           `yaml:"hot"`
	Tags     []string       `yaml:"tags"`
	Steps    []step         `yaml:"steps"`
	Extra    map[string]any `yaml:"extra"`
}

type step struct {
	Name    string `yaml:"name,key"`
	Do      string `yaml:"do,short"`
	Minutes int    `yaml:"minutes"`
}

func decode(text string) (r recipe, doc *Document, err error) {
	if doc, err = Decode("f.yaml", []byte(text), &r); err == nil {
		err = doc.Err()
	}
	return r, doc, err
}

func TestDecode(t *testing.T) {
	for text, want := range map[string]recipe{
		"{title: 12, serves_up: '4', cost: 0, hot: yes}": {Title: "12", ServesUp: 4, Cost: new(0.0), Hot: true},
		`{"$schema": "x", "serves_up": 2.0}`:             {ServesUp: 2},
		"{Serves Up: 1, TITLE: ' a '}":                   {Title: "a", ServesUp: 1},
		"title:\ncost: null\ntags: ~":                    {},
		"tags: one":                                      {Tags: []string{"one"}},
		"{title: &t x, tags: [*t, y]}":                   {Title: "x", Tags: []string{"x", "y"}},
		"steps: [stir, {do: bake, minutes: 5}]":          {Steps: []step{{Do: "stir"}, {Do: "bake", Minutes: 5}}},
		"steps: {z: stir, a: {minutes: 5}}":              {Steps: []step{{Name: "z", Do: "stir"}, {Name: "a", Minutes: 5}}},
		"extra: {My Key: [1.5, true, {a: null}]}":        {Extra: map[string]any{"My Key": []any{1.5, true, map[string]any{"a": nil}}}},
	} {
		got, _, err := decode(text)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", text, err, diff)
		}
	}
}

func TestUntypedValuesStayAsTyped(t *testing.T) {
	for text, want := range map[string]any{
		"12": 12.0, "-0.5": -0.5, "0": 0.0, "False": false,
		`"12"`: "12", `"true"`: "true", "no": "no", "007": "007", "+4420": "+4420", "1e3": "1e3", "0x10": "0x10",
		"1234567890123456": "1234567890123456", "19:30": "19:30", "2025-06-20": "2025-06-20", ".inf": ".inf",
	} {
		if got, _, err := decode("extra: {v: " + text + "}"); got.Extra["v"] != want || err != nil {
			t.Errorf("%s: got %#v, %v; want %#v", text, got.Extra["v"], err, want)
		}
	}
}

func TestDecodingMistakesArePlaced(t *testing.T) {
	for text, want := range map[string]string{
		"- a":                            "1:1 expected keys and values",
		"titel: a":                       `1:1 unknown key "titel"; did you mean title?`,
		"steps:\n  - {zzzzzz: 1}":        "2:6 use name, do or minutes",
		"title: a\ntitle: b":             `2:1 "title" is given twice`,
		"serves_up: 1\nservesUp: 2":      `2:1 "serves_up" is given twice`,
		"serves_up: 1.5":                 `1:12 expected a whole number, not "1.5"`,
		"cost: £3":                       `1:7 expected a number, not "£3"`,
		"hot: maybe":                     `1:6 expected true or false, not "maybe"`,
		"title: [a]":                     "1:8 expected a single value",
		"extra: text":                    "1:8 expected keys and values here",
		"extra: {é: Hello, Sam}":         `1:19 "Sam" has no value`,
		"extra:\n  [a]: b":               "2:3 a key must be text",
		"extra: {a: &a {}, b: {<<: *a}}": "1:23 merge keys",
		"hot: 2\ntitle: a: b\nx: 1":      "1:6 true or false\n2:9 a colon cannot stand here\n3:1 unknown key",
	} {
		t.Run(text, func(t *testing.T) {
			_, _, err := decode(text)
			wantMistakes(t, err, want)
		})
	}
}

func TestLaterMistakesArePlacedByPath(t *testing.T) {
	_, doc, err := decode("Serves-Up: 1\nsteps:\n  - stir\n  - {do: bake, minutes: 5}\n")
	if err != nil {
		t.Fatal(err)
	}
	if !doc.Has("serves_up") || doc.Has("steps.0.minutes") {
		t.Error("Has does not follow the text")
	}
	doc.Fail("steps.1.minutes", "%d is too few", 5)
	doc.Fail("steps.0.minutes", "not given")
	doc.Fail("steps.0.minutes", "not given")
	doc.Fail("title", "no title")
	want := "f.yaml:1:1: no title\nf.yaml:3:5: not given\nf.yaml:4:25: 5 is too few"
	if diff := cmp.Diff(want, doc.Err().Error()); diff != "" {
		t.Error(diff)
	}
}

func TestALongListOfMistakesIsCut(t *testing.T) {
	_, _, err := decode("tags:\n" + strings.Repeat("  - []\n", mostReported+3))
	if lines := strings.Split(err.Error(), "\n"); len(lines) != mostReported+1 || lines[mostReported] != "f.yaml: and 3 more" {
		t.Error(err)
	}
}

func TestSchemaHasEveryFormThatDecodes(t *testing.T) {
	definitions := Schema(recipe{})["definitions"].(object)
	const stepRef = `{"$ref":"#/definitions/yamldoc.step"}`
	for path, want := range map[[2]string]string{
		{"recipe", "additionalProperties"}: `false`,
		{"recipe", "properties.serves_up"}: `{"type":"integer"}`,
		{"recipe", "properties.cost"}:      `{"type":"number"}`,
		{"recipe", "properties.extra"}:     `{"additionalProperties":{},"type":["object","null"]}`,
		{"recipe", "properties.steps"}:     `{"anyOf":[{"items":` + stepRef + `,"type":"array"},{"additionalProperties":` + stepRef + `,"type":"object"}]}`,
		{"step", "type"}:                   `["object","string","number","boolean","null"]`,
	} {
		if got, _ := value.At(definitions["yamldoc."+path[0]], path[1]); value.JSON(got) != want {
			t.Errorf("%s: got %s, want %s", path, value.JSON(got), want)
		}
	}
}

func TestSpellings(t *testing.T) {
	known := Spellings{}
	known.Add("from_city", "fromCity")
	known.Offer("Seat No")
	known.Offer("seat_no")
	for typed, want := range map[string]string{"From City": "from_city", "fromCity": "fromCity", "seat_no": "Seat No", "Other": "Other"} {
		if got := known.Of(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}
