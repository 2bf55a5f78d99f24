package course

import (
	"cmp"
	"errors"
	"strings"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/web/internal/ui"
)

const (
	// textPrefix starts the keys of a learner's text in Recent.
	textPrefix = ui.KeptPrefix + "learner."
	// answerPrefix is for an earlier written answer, checks or code. Its place is "EXERCISE/LESSON", counting from 1.
	answerPrefix = textPrefix + "answer."
)

// isKept is false in a draft and in a preview.
func (x *exercise) isKept() bool { return x.scratch == nil && !x.course.previewing() }

func (x *exercise) kept(why string) ui.Kept {
	number := ui.Text(x.index + 1)
	file := map[lesson.Kind]string{lesson.Checks: "checks.yaml", lesson.Coding: "agent.star"}[x.Kind]
	return ui.Kept{Title: x.file.Title, Detail: "Exercise " + number + ", " + why, File: file, Place: number + "/" + x.id()}
}

// typedIn is the text in an exercise's box: a written answer, checks or code.
func typedIn(a lesson.Attempt) string {
	return cmp.Or(a.Text, a.Draft, a.Checks, a.Code)
}

// noteTyping keeps what the box held, if the learner has written over it.
func (x *exercise) noteTyping(before, after lesson.Attempt) {
	if x.history.Prefix == "" {
		// Every word of a written answer matters, while code is reworded all the time.
		x.history = ui.History{Prefix: answerPrefix, Item: x.kept("before you wrote over it"), Least: 20, Given: x.Checks + x.Code}
		if x.Kind == lesson.Explain {
			x.history.Least = 2
		}
	}
	// Starting again has kept the code already.
	if x.isKept() && (x.Kind != lesson.Coding || typedIn(after) != x.Code) {
		x.history.Changed(x.host, typedIn(before), typedIn(after))
	}
}

// keepReplaced lists in Recent the checks or the code that the learner had typed before starting again.
func (x *exercise) keepReplaced(text string) {
	if x.isKept() {
		x.host.KeepFile(answerPrefix, x.kept("before you started again"), text)
	}
}

// keepUnsent lists in Recent what is being typed into the run on show, before another takes its place.
func (x *exercise) keepUnsent() {
	if x.run == nil || !x.isKept() {
		return
	}
	k := x.kept("typed and not sent")
	k.File, k.Texts = "", x.run.Typing().Texts()
	if len(k.Texts) > 0 {
		x.host.Keep(textPrefix+ui.Digest(value.JSON(k)), k)
	}
}

// restoreAnswer puts a text back in its exercise's box. What that held is kept in its turn.
func (c *Screen) restoreAnswer(place, text string) error {
	number, id, _ := strings.Cut(place, "/")
	return c.withProgress(func() error {
		if err := c.openWork(id, ui.Number(number)-1); err != nil {
			return err
		}
		x := c.exercise()
		x.noteTyping(x.attempt(), lesson.Attempt{}) // however little it differs
		switch {
		case x.index+1 != ui.Number(number):
		case x.Kind == lesson.Explain:
			return x.write(ui.Msg{Value: text})
		case x.Kind == lesson.Checks:
			return x.typeChecks(ui.Msg{Value: text})
		case x.Kind == lesson.Coding:
			x.code.own.Replace(text)
			x.code.own.Typed()
			return nil
		}
		return errors.New("that exercise has changed; copy the text from Recent")
	})
}
