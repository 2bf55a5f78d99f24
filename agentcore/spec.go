package agentcore

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ToolSpec defines a tool once, for argument checks, a model's schema and the
// page's forms.
type ToolSpec struct {
	// Name is "family.method".
	Name        string
	Description string
	Params      []Param
	// Writes is true if a call can change the world or memory.
	Writes bool
}

// Param is one argument of a tool.
type Param struct {
	Name        string
	Type        ParamType
	Description string
	Required    bool
	// Choices, if any, are the only values that text or a number may have.
	Choices []string
	// Min and Max bound a number, unless both are zero. ±math.MaxFloat64 leaves a side open,
	// and so does a zero Max under a positive Min.
	Min, Max float64
	// Items describes the items of a list, and Fields the fields of an object.
	// Without them, any will do.
	Items  *Param
	Fields []Param
}

// ParamType is the kind of value that an argument takes.
type ParamType string

// The types of an argument.
const (
	TypeText    ParamType = "text"
	TypeInteger ParamType = "integer"
	TypeNumber  ParamType = "number"
	TypeDate    ParamType = "date"
	TypeTime    ParamType = "time"
	TypeEmail   ParamType = "email"
	TypeBoolean ParamType = "boolean"
	TypeList    ParamType = "list"
	TypeObject  ParamType = "object"
	TypeAny     ParamType = "any"
)

// Param finds an argument's definition.
func (s ToolSpec) Param(name string) (Param, bool) {
	i := slices.IndexFunc(s.Params, func(p Param) bool { return p.Name == name })
	if i < 0 {
		return Param{}, false
	}
	return s.Params[i], true
}

// Schema returns the JSON Schema of the tool's arguments.
func (s ToolSpec) Schema() Object {
	properties, required := Object{}, []any{}
	for _, p := range s.Params {
		properties[p.Name] = p.schema()
		if p.Required {
			required = append(required, p.Name)
		}
	}
	return Object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func (p Param) schema() Object {
	schema := Object{"description": p.Description, "type": "string"}
	switch p.Type {
	case TypeInteger, TypeNumber, TypeBoolean:
		schema["type"] = string(p.Type)
	case TypeList:
		schema["type"], schema["items"] = "array", Object{}
		if p.Items != nil {
			schema["items"] = p.Items.schema()
		}
	case TypeObject:
		if schema["type"] = "object"; len(p.Fields) > 0 {
			maps.Copy(schema, ToolSpec{Params: p.Fields}.Schema())
		}
	case TypeDate, TypeEmail:
		schema["format"] = string(p.Type)
	case TypeTime:
		schema["pattern"] = "^([01][0-9]|2[0-3]):[0-5][0-9]$"
	case TypeAny:
		delete(schema, "type")
	}
	if len(p.Choices) > 0 {
		choices := make([]any, len(p.Choices))
		for i, choice := range p.Choices {
			choices[i] = p.Read(choice)
		}
		schema["enum"] = choices
	}
	if p.bounded() && p.Min > -math.MaxFloat64 {
		schema["minimum"] = p.Min
	}
	if p.bounded() && p.highest() < math.MaxFloat64 {
		schema["maximum"] = p.Max
	}
	return schema
}

func (p Param) bounded() bool { return p.Min != 0 || p.Max != 0 }

func (p Param) highest() float64 {
	if p.Min > 0 && p.Max == 0 {
		return math.MaxFloat64
	}
	return p.Max
}

// Read gives text the argument's type where it can: "3", "yes", "a, b" or JSON.
// Notes and forms hold only text. Any other value comes back as an [Object] holds it.
func (p Param) Read(value any) any {
	text, isText := value.(string)
	if !isText {
		return plainOrSame(value)
	}
	var decoded any
	_ = json.Unmarshal([]byte(text), &decoded) // text that is not JSON leaves nil
	_, isNumber := decoded.(float64)
	_, isList := decoded.([]any)
	_, isObject := decoded.(Object)
	switch word := strings.ToLower(text); {
	case isNumber && (p.Type == TypeInteger || p.Type == TypeNumber), isList && p.Type == TypeList, isObject && p.Type == TypeObject:
		return decoded
	case p.Type == TypeBoolean && slices.Contains([]string{"true", "yes", "false", "no"}, word):
		return word == "true" || word == "yes"
	case p.Type == TypeList:
		return p.readItems(text)
	}
	return value
}

func (p Param) readItems(text string) []any {
	list := []any{}
	if strings.HasPrefix(text, "{") && json.Unmarshal([]byte("["+text+"]"), &list) == nil {
		return list
	}
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" && p.Items != nil {
			list = append(list, p.Items.Read(item))
		} else if item != "" {
			list = append(list, item)
		}
	}
	return list
}

// Read gives arguments that passed [ToolSpec.Check] the types that were declared,
// at every depth: a boolean is a bool even if it came as "yes", a number a
// float64, a list a []any and an object an [Object]. A null is left out.
func (s ToolSpec) Read(args Object) Object {
	args = plainOrSame(args)
	if !slices.ContainsFunc(s.Params, func(p Param) bool { return p.needsReading(args) }) {
		return args
	}
	read := maps.Clone(args)
	for _, p := range s.Params {
		if value := args[p.Name]; value != nil {
			read[p.Name] = p.readWhole(value)
		} else {
			delete(read, p.Name)
		}
	}
	return read
}

// needsReading spares most calls a copy of their arguments.
func (p Param) needsReading(args Object) bool {
	value, given := args[p.Name]
	return given && (value == nil || p.Type == TypeBoolean || p.Type == TypeList || p.Type == TypeObject)
}

func (p Param) readWhole(value any) any {
	switch read := p.Read(value).(type) {
	case []any:
		if p.Type != TypeList || p.Items == nil {
			return read
		}
		items := make([]any, len(read))
		for i, item := range read {
			items[i] = p.Items.readWhole(item)
		}
		return items
	case Object:
		return ToolSpec{Params: p.Fields}.Read(read)
	default:
		return read
	}
}

// Check names everything that is wrong with a call's arguments. A null stands
// for an argument left out.
func (s ToolSpec) Check(args Object) error {
	args, err := plain(args)
	if err != nil {
		return fmt.Errorf("an argument has a value that JSON cannot hold: %w", err)
	}
	var problems, names []string
	for _, p := range s.Params {
		names = append(names, p.Name)
		switch value := args[p.Name]; {
		case value == nil && p.Required:
			problems = append(problems, fmt.Sprintf("%s is required: %s", p.Name, p.expects()))
		case value != nil && !p.accepts(value):
			given, _ := json.Marshal(value) // an Object's values always encode
			problems = append(problems, fmt.Sprintf("%s must be %s, not %.80s", p.Name, p.expects(), given))
		}
	}
	const mostNamed = 10 // each repeats the list of arguments
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(args)), func(name string) bool { return slices.Contains(names, name) })
	for _, name := range unknown[:min(len(unknown), mostNamed)] {
		problems = append(problems, fmt.Sprintf("there is no argument %q; %s takes (%s)", name, s.Name, strings.Join(names, ", ")))
	}
	if len(unknown) > mostNamed {
		problems = append(problems, fmt.Sprintf("and %d more that it does not take", len(unknown)-mostNamed))
	}
	if len(problems) > 0 {
		return errors.New(strings.Join(problems, "; "))
	}
	return nil
}

func (p Param) accepts(value any) bool {
	text, isText := value.(string)
	switch p.Type {
	case TypeAny:
		return true
	case TypeInteger, TypeNumber:
		n, isNumber := value.(float64)
		chosen := len(p.Choices) == 0 || slices.ContainsFunc(p.Choices, func(choice string) bool { return p.Read(choice) == n })
		return isNumber && chosen && (p.Type == TypeNumber || n == math.Trunc(n)) && (!p.bounded() || p.Min <= n && n <= p.highest())
	case TypeBoolean:
		_, isTruth := p.Read(value).(bool)
		return isTruth
	case TypeList:
		list, isList := p.Read(value).([]any)
		return isList && (p.Items == nil || !slices.ContainsFunc(list, func(item any) bool { return !p.Items.accepts(item) }))
	case TypeObject:
		object, isObject := p.Read(value).(Object)
		return isObject && (len(p.Fields) == 0 || ToolSpec{Params: p.Fields}.Check(object) == nil)
	case TypeDate:
		return fitsLayout(time.DateOnly, text)
	case TypeTime:
		return fitsLayout("15:04", text)
	case TypeEmail:
		user, host, _ := strings.Cut(text, "@")
		return user != "" && strings.Contains(strings.Trim(host, "."), ".") && !strings.ContainsAny(user+host, "@ ,;<>\t\r\n")
	}
	return isText && strings.TrimSpace(text) != "" && (len(p.Choices) == 0 || slices.Contains(p.Choices, text))
}

func fitsLayout(layout, text string) bool {
	_, err := time.Parse(layout, text)
	return err == nil && len(text) == len(layout)
}

func (p Param) expects() string {
	bounds := ""
	if p.bounded() && p.Min > -math.MaxFloat64 {
		bounds = " from " + strconv.FormatFloat(p.Min, 'f', -1, 64)
	} else if p.bounded() {
		bounds = " up"
	}
	if p.bounded() && p.highest() < math.MaxFloat64 {
		bounds += " to " + strconv.FormatFloat(p.Max, 'f', -1, 64)
	}
	switch {
	case len(p.Choices) > 0:
		return "one of " + strings.Join(p.Choices, ", ")
	case p.Type == TypeInteger:
		return "a whole number" + bounds
	case p.Type == TypeNumber:
		return "a number" + bounds
	case p.Type == TypeDate:
		return "a date written YYYY-MM-DD"
	case p.Type == TypeTime:
		return "a time written HH:MM"
	case p.Type == TypeEmail:
		return "one email address"
	case p.Type == TypeBoolean:
		return "true or false"
	case p.Type == TypeList && p.Items != nil:
		return "a list in which each item is " + p.Items.expects()
	case p.Type == TypeList:
		return "a list"
	case p.Type == TypeObject && len(p.Fields) > 0:
		var fields []string
		for _, field := range p.Fields {
			fields = append(fields, field.Name+": "+field.expects())
		}
		return "an object with (" + strings.Join(fields, "; ") + ")"
	case p.Type == TypeObject:
		return "an object"
	case p.Type == TypeAny:
		return "any JSON value"
	}
	return "text that is not empty"
}
