package course

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/recent"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// storedTry is a learner's moves that Undo, a branch or a new start took out of their attempt. It is listed in Recent.
// Stored copies must keep opening: add fields freely, and raise the version for any other change.
type storedTry struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
	// Changed is in milliseconds since 1970.
	Changed int64  `json:"changed"`
	Lesson  string `json:"lesson"`
	// Exercise counts from 1.
	Exercise int           `json:"exercise"`
	Moves    []lesson.Move `json:"moves"`
}

const tryVersion, tryPrefix = 1, "agentpad.try."

// keepTries stores the tries at a lesson that were in before and are not in after.
func (c *Screen) keepTries(id string, before, after classroom.Work) {
	for i, was := range before.Exercises {
		for _, moves := range [][]lesson.Move{was.Moves, was.Again} {
			if now := after.At(i); !startsWith(now.Moves, moves) && !startsWith(now.Again, moves) {
				c.keepTry(id, i, moves)
			}
		}
	}
}

func (c *Screen) keepTry(id string, exercise int, moves []lesson.Move) {
	title := id
	for _, class := range []classroom.Class{classroom.Course(), c.class} {
		if at := class.Index(id); at >= 0 {
			title = class.Lessons[at].Title
		}
	}
	try := storedTry{tryVersion, prose.Clip(title, 80), time.Now().UnixMilli(), id, exercise + 1, moves}
	c.storeLearner(tryPrefix+ui.Digest(value.JSON([]any{id, exercise, moves})), value.JSON(try))
}

func startsWith(moves, start []lesson.Move) bool {
	return len(moves) >= len(start) && slices.EqualFunc(moves[:len(start)], start, func(a, b lesson.Move) bool { return value.JSON(a) == value.JSON(b) })
}

// forgetTries removes all of the learner's answers that Recent has.
func (c *Screen) forgetTries() {
	for _, prefix := range []string{tryPrefix, textPrefix} {
		c.host.ReadStored(prefix, func(stored ui.Stored) error {
			for _, key := range value.Keys(stored) {
				c.storeLearner(key, "")
			}
			return nil
		})
	}
}

func readTry(content string) (try storedTry, readable bool) {
	err := json.Unmarshal([]byte(content), &try)
	return try, err == nil && try.Version == tryVersion
}

// Recent is how earlier tries are listed with other work.
func (c *Screen) Recent() recent.Kind {
	return recent.Kind{
		Prefix: tryPrefix, Removable: true,
		Describe: func(content string) (recent.Item, bool) {
			try, readable := readTry(content)
			detail := fmt.Sprintf("Earlier try at exercise %d, %s", try.Exercise, prose.Count(len(try.Moves), "move"))
			return recent.Item{Title: try.Title, Detail: detail, Changed: try.Changed}, readable
		},
		Open: func(_, content string) error {
			try, _ := readTry(content) // it has been listed
			return c.withProgress(func() error { return c.openTry(try) })
		},
	}
}

// openTry makes an earlier try the run of its exercise, and so the latest try.
func (c *Screen) openTry(try storedTry) error {
	if err := c.openWork(try.Lesson, try.Exercise-1); err != nil {
		return err
	}
	x := c.exercise()
	s := x.Open()
	if _, err := x.Restore(s, try.Moves); err != nil || !x.Played() {
		c.host.KeepFile(textPrefix, ui.Kept{Title: try.Title, Detail: "A try that no longer fits its exercise", File: "moves.json"}, value.Indented(try.Moves))
		return fmt.Errorf("that try no longer fits exercise %d, which has changed; Recent now has its moves as text", try.Exercise)
	}
	x.start(s, false)
	return nil
}
