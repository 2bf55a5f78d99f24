package course

import (
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// classList has the classes that a learner has joined, or that a teacher has given out, by their keys in storage.
// A class's key comes from its title and its choice of lessons, so a new text of a lesson replaces the old.
type classList map[string]classroom.Class

func classKeyIn(prefix string, l classroom.Label) string {
	ids := slices.Clone(l.Lessons)
	slices.Sort(ids)
	return prefix + ui.Digest(l.Title+"\n"+strings.Join(ids, "\n"))
}

// take takes in a key as storage has it. What does not load is left there, and out of the list.
func (list classList) take(key, content string) {
	delete(list, key)
	if class, err := classroom.ReadUnfinished(content); err == nil {
		list[key] = class
	}
}

// listClass adds a class to a list, and stores it.
func (c *Screen) listClass(list classList, prefix string, class classroom.Class) {
	if key := classKeyIn(prefix, class.Label()); len(class.Lessons) > 0 && list[key].File() != class.File() {
		list[key] = class
		c.host.Save(key, class.File())
	}
}

type classRow struct{ key, title, lessons string }

// besides lists all the classes but one, by title.
func (list classList) besides(shown classroom.Class) (rows []classRow) {
	var order []string
	for _, key := range value.Keys(list) {
		if !list[key].Label().Is(shown.Label()) {
			order = append(order, list[key].Title+"\n"+key)
		}
	}
	slices.Sort(order)
	for _, line := range order {
		key := line[strings.LastIndex(line, "\n")+1:]
		rows = append(rows, classRow{key, titleOf(list[key]), lessonsOf(list[key])})
	}
	return rows
}

func titleOf(class classroom.Class) string {
	return ui.Either(class.Title == "", "An untitled class", class.Title)
}

// lessonsOf tells apart classes that have the same title, or none.
func lessonsOf(class classroom.Class) string {
	var titles []string
	for _, e := range class.Lessons {
		titles = append(titles, e.Title)
	}
	return prose.Count(len(titles), "lesson") + ": " + prose.Clip(strings.Join(titles, "; "), 70)
}
