package classroom

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Book grades hand-ins against the teacher's copy of the lessons. It takes only
// picks, moves, checks and code from them, and plays those again.
type Book struct {
	class    Class
	handIns  []HandIn
	problems []Problem
	seen     map[digest]bool
	// texts has every text of a teacher's lesson that the class has had, for hand-ins that lack an outline.
	texts map[lessonText]lesson.Entry

	// graded counts the handIns that have been graded.
	graded   int
	learners map[string]*learnerWork
	// results caches grades, since many learners make the same moves.
	results map[attemptKey]attemptResult
}

type digest = [sha256.Size]byte

type lessonText struct{ id, edition string }

type exerciseOf struct {
	lesson string
	index  int
}

// HandIn is a learner's progress as it reached the teacher. Source says where it was found, and Text is its link or its file.
type HandIn struct {
	Progress
	Source, Text string
}

// Learner is the name of its row.
func (h HandIn) Learner() string { return cmp.Or(h.Name, "No name ("+h.Source+")") }

// Problem is a submission that could not be read.
type Problem struct {
	Source  string `json:"source"`
	Message string `json:"message"`
}

// learnerWork is one learner's work, with every result worked out afresh.
type learnerWork struct {
	name    string
	handIns int
	work    map[string]Work
	notes   []string
	// outside has the IDs of the lessons that are not in the class.
	outside []string
	// written has each hand-in's answer to an explain exercise, in the order that they came.
	written map[exerciseOf][]lesson.Attempt
}

type attemptKey struct {
	exercise *lesson.Exercise
	attempt  string
}

type attemptResult struct {
	lesson.Result
	err error
}

// NewBook starts an empty book.
func NewBook(c Class) *Book {
	b := &Book{seen: map[digest]bool{}, texts: map[lessonText]lesson.Entry{}}
	b.SetClass(c)
	return b
}

// SetClass has the hand-ins graded again, against other lessons.
func (b *Book) SetClass(c Class) {
	b.class, b.graded, b.learners, b.results = c, 0, map[string]*learnerWork{}, map[attemptKey]attemptResult{}
	for _, e := range c.Lessons {
		if e.Own() {
			f, _ := e.Load() // a teacher's lesson is loaded before it joins a class
			b.texts[lessonText{e.ID, f.Edition()}] = e
		}
	}
}

// Clear drops the hand-ins.
func (b *Book) Clear() {
	b.handIns, b.seen, b.graded, b.learners = nil, map[digest]bool{}, 0, map[string]*learnerWork{}
}

// ClearProblems forgets the submissions that could not be read.
func (b *Book) ClearProblems() { b.problems = nil }

// Add takes a file or pasted text, which may hold many hand-ins, and has them graded.
func (b *Book) Add(source string, raw []byte) { b.Read(source, raw, b.Take) }

// Take has a hand-in graded. The same one twice counts once.
func (b *Book) Take(h HandIn) (hadRoom bool) {
	if len(b.handIns) == limits.HandIns {
		return false
	}
	if content := sha256.Sum256([]byte(h.File())); !b.seen[content] {
		b.seen[content], b.handIns = true, append(b.handIns, h)
	}
	return true
}

// Read gives take each hand-in of a file or pasted text, until that has no room. One that cannot be read becomes a [Problem].
func (b *Book) Read(source string, raw []byte, take func(HandIn) (hadRoom bool)) {
	if len(raw) > limits.RunBytes {
		b.Refuse(source, fmt.Errorf("it has more than %s bytes", prose.Thousands(limits.RunBytes)))
		return
	}
	text, err := yamldoc.Text(raw)
	if err != nil {
		b.Refuse(source, err)
		return
	}
	found := split(text)
	several, cut := len(found) > 1, len(found) >= mostLinks
	// A reply quotes the mail that gave out the class.
	if handIns := slices.DeleteFunc(slices.Clone(found), isClassLink); len(handIns) > 0 {
		found = handIns
	} else if len(found) > 0 {
		b.Refuse(source, errors.New("this is the link of a class, and not a hand-in: a learner gets theirs from “Hand in”"))
		return
	} else {
		b.Refuse(source, errors.New(`there is no hand-in here: one is a link with "#handin=" in it, or a file from “Hand in”`))
	}
	for i, each := range found {
		place := source
		if several {
			place = fmt.Sprint(source, ", line ", each.Line)
		}
		if busy.Stopped(func() { busy.At("Reading the hand-ins", i, len(found)) }) {
			b.Refuse(place, errors.New("you stopped the reading, so this and the rest were left out"))
			return
		}
		if p, err := ReadProgress(each.Text); err != nil {
			b.Refuse(place, err)
		} else if !take(HandIn{p, place, each.Text}) {
			b.Refuse(place, fmt.Errorf("at most %s hand-ins can be graded at one time, so this and the rest were left out", prose.Thousands(limits.HandIns)))
			return
		}
	}
	if cut {
		b.Refuse(source, fmt.Errorf("only its first %s links were read", prose.Thousands(mostLinks)))
	}
}

// mostLinks leaves room for each hand-in to come with quoted links.
const mostLinks = 4 * limits.HandIns

func isClassLink(f link.Found) bool {
	return !isJSON(f.Text) && link.Class.In(f.Text) && !link.HandIn.In(f.Text)
}

// split finds files that were pasted one after another, and links.
func split(text string) (found []link.Found) {
	if isJSON(text) && json.Valid([]byte(text)) {
		return []link.Found{{Line: 1, Text: text}}
	}
	// A file is written on one line, which is blanked so that the others keep their numbers.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if IsProgress(line) && len(found) < mostLinks {
			found, lines[i] = append(found, link.Found{Line: i + 1, Text: line}), ""
		}
	}
	found = append(found, link.All(strings.Join(lines, "\n"), mostLinks)...)
	if len(found) == 0 && isJSON(text) {
		return []link.Found{{Line: 1, Text: text}}
	}
	slices.SortStableFunc(found, func(a, b link.Found) int { return a.Line - b.Line })
	return found
}

// Refuse lists a submission as one that could not be read.
func (b *Book) Refuse(source string, err error) {
	if p := (Problem{source, err.Error()}); !slices.Contains(b.problems, p) {
		b.problems = append(b.problems, p)
	}
}

// Waiting is how many hand-ins are still to be graded.
func (b *Book) Waiting() int { return len(b.handIns) - b.graded }

// GradeNext grades one hand-in, so that a page can draw between them.
func (b *Book) GradeNext() {
	h := b.handIns[b.graded]
	b.graded++
	name := h.Learner()
	r := b.learners[strings.ToLower(name)]
	if r == nil {
		r = &learnerWork{name: name, work: map[string]Work{}, written: map[exerciseOf][]lesson.Attempt{}}
		b.learners[strings.ToLower(name)] = r
	}
	if r.handIns++; h.For.Lessons != nil && !h.For.Is(b.class.Label()) {
		r.note("handed in for another class: " + h.For.String())
	}
	for _, id := range value.Keys(h.Lessons) {
		if i := b.class.Index(id); i >= 0 {
			r.work[id] = r.work[id].merged(b.regrade(r, b.class.Lessons[i], h.Lessons[id]), lesson.Attempt.Merged)
		} else if !slices.Contains(r.outside, id) {
			r.outside = append(r.outside, id)
		}
	}
}

func (b *Book) regrade(r *learnerWork, entry lesson.Entry, claimed Work) (work Work) {
	f, err := entry.LoadEdition(claimed.Edition)
	if err != nil {
		r.note(err.Error())
		return work
	}
	if !entry.Grades(f, claimed.Edition) {
		r.note("worked on another text of " + entry.Name)
	}
	if done, known := b.texts[lessonText{entry.ID, claimed.Edition}]; known && claimed.Outline == nil {
		claimed = claimed.On(done)
	}
	claimed = claimed.On(entry)
	for i, e := range f.Exercises {
		a := claimed.At(i)
		if e.Kind == lesson.Explain {
			if a.HandedIn() != a.Text {
				r.note(fmt.Sprintf("%s %d was cut to %d characters", entry.Name, i+1, limits.WrittenAnswer))
			}
			written := lesson.Attempt{}.WithText(strings.TrimSpace(harmless(a.HandedIn())))
			if written.Saw, written.Changed = a.Saw, a.Changed; written.Text != "" {
				r.written[exerciseOf{entry.ID, i}] = append(r.written[exerciseOf{entry.ID, i}], written)
			}
			continue
		}
		key := attemptKey{e, value.JSON([]any{a.Picks, a.Moves, a.Checks, a.Code, a.Saw})}
		g, known := b.results[key]
		if !known {
			if busy.Stopped(func() { g.Result, g.err = e.Grade(a) }) {
				g.err = busy.ErrStopped
			} else {
				b.results[key] = g
			}
		}
		if a.Result, a.Hints = g.Result, min(max(0, a.Hints), len(e.Hints)); g.err != nil {
			r.note(fmt.Sprintf("%s %d cannot be replayed: %s", entry.Name, i+1, prose.Clip(g.err.Error(), 120)))
		}
		work = work.With(i, a)
	}
	return work
}

// mostNamed is how many lessons a note names.
const mostNamed = 5

func (r *learnerWork) outsideNote() string {
	var names []string
	for _, id := range slices.Sorted(slices.Values(r.outside))[:min(len(r.outside), mostNamed)] {
		names = append(names, prose.Clip(harmless(id), 70))
	}
	if more := len(r.outside) - len(names); more > 0 {
		names = append(names, prose.Count(more, "other lesson"))
	}
	verb := "are"
	if len(names) == 1 {
		verb = "is"
	}
	return "has work on " + prose.And(names) + ", which " + verb + " not in this class"
}

func (r *learnerWork) note(text string) {
	if !slices.Contains(r.notes, text) {
		r.notes = append(r.notes, text)
	}
}
