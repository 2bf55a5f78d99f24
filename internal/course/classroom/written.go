package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
)

// Question is an explain exercise, with what the learners wrote. Nothing grades it.
type Question struct {
	Lesson   string   `json:"lesson"`
	Title    string   `json:"title"`
	Exercise int      `json:"exercise"`
	Question string   `json:"question"`
	Answers  []Answer `json:"answers"`
}

// Answer is what one learner wrote, with no control characters but line ends. Where their hand-ins differ, Text has each answer after a label.
type Answer struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Revised is true if they changed it after reading the lesson's own answer.
	Revised bool `json:"revised"`
}

// Remark is what to say after the answer, if anything.
func (a Answer) Remark() string {
	if a.Revised {
		return " (changed after reading the lesson’s answer)"
	}
	return ""
}

func (b *Book) questions(entry lesson.Entry) (all []Question) {
	if len(b.learners) == 0 {
		return nil // so that no lesson is loaded for an empty page
	}
	for i, e := range exercises(entry) {
		if e.Kind != lesson.Explain {
			continue
		}
		q := Question{entry.ID, entry.Title, i + 1, lesson.Unmarked(e.Goal), []Answer{}}
		for _, key := range value.Keys(b.learners) {
			if written := b.learners[key].written[exerciseOf{entry.ID, i}]; written != nil {
				q.Answers = append(q.Answers, answerFrom(b.learners[key].name, written))
			}
		}
		all = append(all, q)
	}
	return all
}

// answerFrom puts together what a learner wrote in several hand-ins, oldest first. An answer that a later one only adds to is left out.
func answerFrom(name string, written []lesson.Attempt) Answer {
	// A hand-in from an earlier release does not say when it was written.
	timed := !slices.ContainsFunc(written, func(a lesson.Attempt) bool { return a.Changed == 0 })
	answer, texts := Answer{Name: name}, []string(nil)
	if written = slices.Clone(written); timed {
		slices.SortStableFunc(written, func(a, b lesson.Attempt) int { return cmp.Compare(a.Changed, b.Changed) })
	}
	for _, a := range written {
		answer.Revised = answer.Revised || a.Saw == lesson.Before
		if timed || !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, a.Text) }) {
			texts = append(slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(a.Text, text) }), a.Text)
		}
	}
	for i, text := range texts {
		switch {
		case len(texts) == 1:
		case !timed:
			texts[i] = fmt.Sprintf("Answer %d of %d: %s", i+1, len(texts), text)
		case i < len(texts)-1:
			texts[i] = "Earlier answer: " + text
		default:
			texts[i] = "Latest answer: " + text
		}
	}
	answer.Text = strings.Join(texts, "\n\n")
	return answer
}

func (q Question) answerOf(name string) string {
	for _, a := range q.Answers {
		if a.Name == name {
			return a.Text + a.Remark()
		}
	}
	return ""
}

// Answered is the questions that somebody has answered.
func (r Report) Answered() (some []Question) {
	for _, q := range r.Written {
		if len(q.Answers) > 0 {
			some = append(some, q)
		}
	}
	return some
}
