package ui

import "fmt"

// Form is what has been typed, by field name.
type Form map[string]string

// Field describes an input. It is one line of text unless it says otherwise.
type Field struct {
	Name, Label, Help, Placeholder string
	Choices                        []Choice
	Long, Tick, Mono, Required     bool
	// Code is long text whose lines do not wrap, and in which Enter keeps the indentation.
	Code bool
	// Passing is for what nobody composes, such as a count or a pasted link. A dialog that closes does not keep it.
	Passing bool
	// Offers are suggested for a line of text, which can be anything else too.
	Offers []string
}

// Choice is an option of a select.
type Choice struct{ Value, Label string }

// ChoicesOf makes choices that are labelled with their own values.
func ChoicesOf(values ...string) []Choice {
	choices := make([]Choice, len(values))
	for i, v := range values {
		choices[i] = Choice{Value: v, Label: v}
	}
	return choices
}

// FieldID is safe in a selector, whatever a record's field is called.
func FieldID(message, name string) string { return fmt.Sprintf("%s-%x", message, name) }
