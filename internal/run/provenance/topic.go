package provenance

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/text/words"
)

var (
	fillers = words.Set("a an the to of for in on at by is and or my me with from per it i no num number total new max min")
	counts  = words.Set("count total length size matches hits results found n")
	// synonyms gives one topic to the words that tools and people use for the same quantity.
	synonyms = [][2]string{
		{"money", " amount pric cost far fee pay payment balanc budget refund charg credit deposit gbp usd eur "},
		{"person", " person guest party passenger adult us cover attende seat ticket "},
		{"day", " day night "},
		{"minut", " minut min "},
		{"length", " duration length "},
		{"quantity", " quantity qty "},
	}
)

// topicsOf gives the meanings of the words in a name such as reminder_days.
func topicsOf(name string) (topics []string) {
	for _, word := range words.OfName(name) {
		if fillers[word] || isIndex(word) {
			continue
		}
		topic := words.Stem(word)
		for _, group := range synonyms {
			if strings.Contains(group[1], " "+topic+" ") {
				topic = group[0]
			}
		}
		topics = append(topics, topic)
	}
	return topics
}

func isMoney(name string) bool { return slices.Contains(topicsOf(name), "money") }

func (s *sought) about(topic string) bool { return slices.Contains(s.topics, topic) }

// likeKey reports whether a field's name means much what the value's name does. The field's
// own name may only be a heading, as in prices.economy, so the name before it counts too.
func (s *sought) likeKey(path string) bool {
	names := namesIn(path)
	if len(names) > 1 && isMoney(names[len(names)-2]) && s.about("money") {
		return true
	}
	return lastName(path) == s.key || slices.ContainsFunc(topicsOf(lastName(path)), s.about)
}

// isCount reports whether a field says how many things a tool found.
func isCount(path string) bool {
	name := words.OfName(lastName(path))
	return len(name) > 0 && len(namesIn(path)) == 1 && counts[name[len(name)-1]]
}

// namesIn lists the names in a path, without the places in lists.
func namesIn(path string) []string { return slices.DeleteFunc(strings.Split(path, "."), isIndex) }

func lastName(path string) string {
	if names := namesIn(path); len(names) > 0 {
		return names[len(names)-1]
	}
	return ""
}
