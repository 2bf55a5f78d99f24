package course

import (
	"net/url"

	"github.com/a-h/templ"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/web/internal/ui"
)

type homeView struct {
	classroom.Class
	cards []lessonCard
	// parts is nil for a class that reads better as one list.
	parts []partView
	// next is the first lesson that is not finished, if there is one.
	next *lessonCard
	// solved and exercises count only those that are scored.
	solved, exercises    int
	begun, joined, ready bool
	keeping
	// learning is true for someone with a class or any work, whose lessons come before all else.
	learning bool
	// risk says how the browser may lose their work, unless it has promised not to.
	risk string
	// otherClasses are those that they have been in, besides the one on show.
	otherClasses []classRow
}

// keeping says why work is not being kept, if it is not.
type keeping struct {
	unsaved bool
	// previewed is the link of a class that a teacher is trying.
	previewed string
}

func (c *Screen) keeping() keeping {
	return keeping{c.unsaved, ui.Either(c.previewing(), c.classLink, "")}
}

type lessonCard struct {
	lesson.Entry
	number   int
	statuses []lesson.Status
	finished bool
}

type partView struct {
	lesson.Part
	cards             []lessonCard
	minutes, finished int
	// open is true for the part that has the next lesson.
	open bool
}

// shortList is the most lessons that are shown without their parts.
const shortList = 12

func lessonAddress(id string) templ.SafeURL { return templ.SafeURL("#lesson=" + url.QueryEscape(id)) }

func (c *Screen) home() homeView {
	v := homeView{Class: c.lessons(), joined: c.classLink != "", ready: c.read, keeping: c.keeping()}
	v.learning, v.otherClasses = v.joined || len(c.work) > 0, c.joined.besides(c.class)
	if len(c.work) > 0 && v.keeping == (keeping{}) {
		v.risk = c.host.StorageRisk()
	}
	for i, entry := range v.Lessons {
		work := c.work[entry.ID].On(entry)
		card := lessonCard{Entry: entry, number: i + 1, finished: work.Owed(entry.Roles) < 0}
		for n, role := range entry.Roles {
			status := work.At(n).Result.Status
			card.statuses = append(card.statuses, status)
			if v.begun = v.begun || status != lesson.Untried; role != lesson.Scored {
				continue
			}
			if v.exercises++; status == lesson.Solved {
				v.solved++
			}
		}
		if v.next == nil && !card.finished {
			v.next = &card
		}
		v.cards = append(v.cards, card)
	}
	v.parts = v.inParts()
	return v
}

// inParts folds a long list, unless a teacher's order has split a part.
func (v homeView) inParts() (parts []partView) {
	if len(v.cards) <= shortList {
		return nil
	}
	seen, cards := map[lesson.Part]bool{}, v.cards
	for _, class := range v.Parts() {
		part := partView{Part: class.Lessons[0].Part, cards: cards[:len(class.Lessons)], minutes: class.Minutes()}
		if seen[part.Part] {
			return nil
		}
		seen[part.Part], cards = true, cards[len(class.Lessons):]
		for _, card := range part.cards {
			if part.open = part.open || v.next != nil && v.next.ID == card.ID; card.finished {
				part.finished++
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// roleWords go before a status, for an exercise that is not scored.
var roleWords = map[lesson.Role]string{lesson.Optional: "optional, ", lesson.Ungraded: "ungraded, "}

// statusMarks gives each status its sign and what the sign says.
var statusMarks = map[lesson.Status][2]string{
	lesson.Untried: {"", "not tried"}, lesson.Tried: {"", "not solved yet"}, lesson.Solved: {"✓", "solved"},
	lesson.Missed: {"✗", "predicted wrongly"}, lesson.Shown: {"–", "solution seen"}, lesson.Written: {"✓", "written"},
}
