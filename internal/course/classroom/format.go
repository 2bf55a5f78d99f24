// Package classroom holds what passes between a teacher and learners: a class,
// a learner's progress, and the grades. docs/formats.md gives the stored formats.
package classroom

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// version is the newest format of a class and of progress. Every older one must keep opening.
const version = 1

func isJSON(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

// decode reads a link or a file's JSON into target. made points at target's version field.
func decode(kind link.Kind, what, text string, target any, made *int) (err error) {
	plain, subject := []byte(text), "this file"
	if !isJSON(text) {
		subject = "this link"
		if plain, err = kind.Unpack(text); err != nil {
			return err
		}
	} else if err := link.Fits(plain); err != nil {
		return fmt.Errorf("%s %w", subject, err)
	}
	// A field of the wrong type does not stop the version from being read.
	switch err := json.Unmarshal(plain, target); {
	case *made > version:
		return fmt.Errorf("%s %w: it has format %d, and this one reads up to %d", subject, link.ErrNewer, *made, version)
	case err != nil && (*made > 0 || !json.Valid(plain)):
		return fmt.Errorf("%s %w: %s", subject, link.ErrDamaged, prose.Clip(err.Error(), 120))
	case *made < 1:
		return fmt.Errorf("%s is not %s from agentpad", subject, what)
	}
	return nil
}
