// Package brief is the planner's side of handing work to a sub-agent: it writes a brief from a
// goal and the notes that the goal names, takes a brief apart again, and reads a report.
package brief

import (
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// Family is that of the tools that hand work over, as in agent.finder, and Param is their one parameter.
const (
	Family = "agent"
	Param  = reader.BriefArg
)

// Brief is what a sub-agent is told. As text, the task comes first, and then a line for each fact, question and answer.
type Brief struct {
	Task string
	// Facts are notes, written "key = value".
	Facts []string
	// Answers are to what an earlier sub-agent asked, as this one will ask it again.
	Answers []Answer
}

// Answer is a question with its answer.
type Answer struct{ Question, Text string }

const questionLabel, answerLabel = "Question: ", "Answer: "

// Parse takes a brief apart. Whoever wrote it, any line that is no fact, question or answer is part of the task.
func Parse(text string) (b Brief) {
	var task []string
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		question, asks := strings.CutPrefix(line, questionLabel)
		answer, answered := strings.CutPrefix(lines[min(i+1, len(lines)-1)], answerLabel)
		switch _, _, isFact := agentcore.Fact(line); {
		case asks && answered:
			b.Answers = append(b.Answers, Answer{question, answer})
			i++
		case isFact:
			b.Facts = append(b.Facts, line)
		case line != "":
			task = append(task, b.withoutFacts(line))
		}
	}
	b.Task = sentences(task...)
	return b
}

// withoutFacts takes the facts out of a line of the task: "…, land_by = 15:00".
func (b *Brief) withoutFacts(line string) string {
	tokens := words.Split(line)
	for i := 1; i+1 < len(tokens); i++ {
		from := valueAfterKey(tokens, i)
		to := from
		for to < len(tokens) && tokens[to].Kind != words.Pause && tokens[to].Kind != words.Stop && (to == from || tokens[to].Text != "and") {
			to++
		}
		if from == 0 || to == from {
			continue
		}
		// Not every word can be a note's key: "what's = 3" stays in the task.
		fact := tokens[i].Text + " = " + line[tokens[from].Start:tokens[to-1].End]
		if _, _, isFact := agentcore.Fact(fact); isFact {
			b.Facts = append(b.Facts, fact)
			before := strings.TrimRight(line[:tokens[i].Start], " ,(")
			for _, joint := range []string{" with", " and", " where", ","} {
				before = strings.TrimSuffix(before, joint)
			}
			return b.withoutFacts(before + strings.TrimPrefix(line[tokens[to-1].End:], ")"))
		}
	}
	return line
}

// valueAfterKey is the index of the value in "key = value" or "some_key 12" at an index, or 0.
func valueAfterKey(tokens []words.Token, i int) int {
	switch key := tokens[i].Text; {
	case tokens[i].Kind != words.Word || i+1 == len(tokens):
		return 0
	case tokens[i+1].Text == "=":
		return i + 2
	case !strings.Contains(key, "_") || strings.ContainsAny(key, "0123456789@"):
		return 0
	case tokens[i+1].Text == ":":
		return i + 2
	case strings.IndexAny(tokens[i+1].Text, "0123456789") == 0:
		return i + 1
	}
	return 0
}

// sentences joins texts with a full stop where they lack one.
func sentences(texts ...string) (all string) {
	for _, text := range texts {
		if all != "" && !strings.ContainsAny(all[len(all)-1:], ".!?:;,") {
			all += "."
		}
		all = strings.TrimSpace(all + " " + text)
	}
	return all
}

// String is the inverse of [Parse].
func (b Brief) String() string {
	lines := append([]string{b.Task}, b.Facts...)
	for _, a := range b.Answers {
		lines = append(lines, questionLabel+prose.OneLine(a.Question), answerLabel+prose.OneLine(a.Text))
	}
	return strings.Join(lines, "\n")
}

// AnswerTo gives the latest answer to a question, or "". The question may have come at the end of a longer report.
func (b Brief) AnswerTo(question string) (text string) {
	for _, a := range b.Answers {
		if question != "" && strings.HasSuffix(a.Question, prose.OneLine(question)) {
			text = a.Text
		}
	}
	return text
}
