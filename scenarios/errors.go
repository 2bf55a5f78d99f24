package scenarios

import (
	"errors"

	"github.com/agentpad/agentpad/internal/data/yamldoc"
)

// ErrNoBuiltin comes from [Builtin] and [Source] for a name that is not among [Names].
var ErrNoBuiltin = errors.New("there is no built-in scenario")

// LoadError is what is wrong with a scenario's text, for [errors.As] with a
// *LoadError. Its fields are File and Mistakes, a list in the file's order.
type LoadError = yamldoc.Error

// Mistake is one thing wrong with a scenario. Its fields are Line and Column,
// which count characters from 1, and Message.
type Mistake = yamldoc.Mistake
