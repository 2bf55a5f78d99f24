package research

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// AnswerGoal is the goal that the agent writes after its searches.
const AnswerGoal = "Answer from what was found, with citations"

// Goals words a line as goals and notes for the pad. A question that says "it" or "them" takes the subject of the one before.
func (l *Library) Goals(n *Line, before string) (goals, notes []string) {
	parts := n.Parts
	if n.Kind == Guide {
		parts = []*Line{n}
	}
	for _, part := range parts {
		switch {
		case part.Kind == Guide, part.Kind == Answer && slices.ContainsFunc(part.rules, func(r rule) bool { return r.kind != cite || r.off }):
			notes = append(notes, prose.Capital(prose.OneLine(part.Text)))
		case part.Kind == Search && part.query != "" && (part.query == part.Text || len(part.rules) == 0):
			query := l.withSubject(part.query, before)
			goals, before = append(goals, "Search the "+part.shelf.name+" for "+prose.Quote(query)), query
		case part.Kind != Answer:
			goals = append(goals, prose.Capital(prose.OneLine(part.Text)))
		}
	}
	return goals, notes
}

// withSubject adds to "can I split it?" the subject of the query before, in brackets.
func (l *Library) withSubject(query, before string) string {
	query = prose.OneLine(strings.NewReplacer(`"`, "", "“", "", "”", "").Replace(query))
	own, carried := ownWords(before)
	s := withoutLead(saidIn(query))
	if !s.says("it them they") && !words.OneOf(s.at(len(s)-2), "that those this") || len(l.subject(query)) > 2 || !isQuestion(s) {
		return query
	}
	if carried == "" {
		carried = strings.Join(slices.DeleteFunc(l.topics(saidIn(own)), isMeasure), " ")
	}
	if carried == "" {
		return query
	}
	return query + " (" + carried + ")"
}

// ownWords parts a query from the subject that was added to it.
func ownWords(query string) (own, carried string) {
	if at := strings.LastIndex(query, " ("); at > 0 && strings.HasSuffix(query, ")") {
		return query[:at], query[at+2 : len(query)-1]
	}
	return query, ""
}

func isMeasure(word string) bool {
	return words.OneOf(words.Singular(word), "day week month year hour time amount number") || search.IsYear(word)
}
