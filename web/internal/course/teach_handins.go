package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// gradesState has every hand-in that the teacher has taken in, for any class. The book has those of the class on show.
type gradesState struct {
	handIns map[string]*storedHandIn
	// unread has stored ones until they are wanted, since every page of the course loads them.
	unread map[string]string
	book   *classroom.Book
	// stale is true if the book has yet to follow a change to the class or the hand-ins.
	stale bool
	// pastes and lastAdded are the highest number of a paste, and the latest [storedHandIn.Added].
	pastes    int
	lastAdded int64
	// sliceEnded is when grading last gave way to drawing.
	sliceEnded time.Time
}

// storedHandIn is keyed by a digest of its content. Its grades are worked out afresh at each visit.
// Stored copies must keep opening: add fields freely, and raise the version for any other change.
type storedHandIn struct {
	Version int    `json:"version"`
	Source  string `json:"source"`
	// Added is in milliseconds since 1970.
	Added int64 `json:"added"`
	// Cleared ones are out of the table, and stay until they are removed for good.
	Cleared bool `json:"cleared,omitempty"`
	// Also has the keys of other classes in whose tables the teacher wants it.
	Also []string `json:"also,omitempty"`
	// Text is as it came. A link is far smaller than the file that it stands for.
	Text string `json:"hand_in"`

	key  string
	read classroom.HandIn
	// class is the key that its class has in the teacher's list, or empty if it names none.
	class string
}

const (
	handInVersion = 1
	// pastedKey has what is in the box for links.
	pastedKey = ui.TabPrefix + "pasted"
	// gradingSlice is how long grading holds up the page between drawings. A long table is slow
	// to draw, so the slice grows with the time that the last drawing took.
	gradingSlice, longestGradingSlice = 100 * time.Millisecond, 800 * time.Millisecond
)

func (c *Screen) takeStoredHandIn(key, content string) {
	delete(c.teach.handIns, key)
	c.teach.unread[key] = content
	c.regrade()
}

func (g *gradesState) readStored() {
	all := len(g.handIns) + len(g.unread)
	for key, content := range g.unread {
		busy.At("Reading the hand-ins", all-len(g.unread), all)
		h := &storedHandIn{}
		_ = json.Unmarshal([]byte(content), h) // what cannot be read has no version
		if p, err := classroom.ReadProgress(h.Text); err == nil && h.Version == handInVersion {
			g.hold(key, h, p)
		}
		delete(g.unread, key)
	}
}

func (g *gradesState) hold(key string, h *storedHandIn, p classroom.Progress) {
	if h.key, h.read = key, (classroom.HandIn{Progress: p, Source: h.Source}); p.For.Lessons != nil {
		h.class = classKeyIn(taughtPrefix, p.For)
	}
	g.handIns[key], g.lastAdded = h, max(g.lastAdded, h.Added)
	// A learner with no name is known by their source, so no later paste may have the same number.
	source, _, _ := strings.Cut(h.Source, ",")
	g.pastes = max(g.pastes, ui.Number(strings.TrimPrefix(source, "paste ")))
}

func (c *Screen) readPasted() {
	c.host.ReadStored(pastedKey, func(tab ui.Stored) error {
		c.teach.form["pasted"] = tab[pastedKey]
		return nil
	})
}

func (c *Screen) setPasted(text string) {
	c.teach.form["pasted"] = text
	c.host.Save(pastedKey, text)
}

func (c *Screen) takePasted(ui.Msg) error {
	t := &c.teach
	if strings.TrimSpace(t.form["pasted"]) == "" {
		return errors.New("paste the learners' links first")
	}
	t.readStored()
	t.pastes++
	source := "paste " + ui.Text(t.pastes)
	c.takeHandIns(source, []byte(t.form["pasted"]))
	// With a bad one among them the text stays, since the problem names its line.
	if !slices.ContainsFunc(t.book.Report().Problems, func(p classroom.Problem) bool { return strings.HasPrefix(p.Source+",", source+",") }) {
		c.setPasted("")
	}
	return nil
}

func (c *Screen) takeHandIns(source string, content []byte) {
	t := &c.teach
	t.readStored()
	room := limits.HandIns - len(t.handIns) + len(t.handInsWhere(isCleared))
	t.book.Read(source, content, func(read classroom.HandIn) bool {
		key := handInPrefix + ui.Digest(read.File())
		if known := t.handIns[key]; known != nil && !known.Cleared {
			return true
		}
		if room--; room < 0 {
			return false
		}
		h := &storedHandIn{Version: handInVersion, Source: read.Source, Added: max(time.Now().UnixMilli(), t.lastAdded+1), Text: read.Text}
		t.hold(key, h, read.Progress)
		if c.host.Save(key, value.JSON(h)); t.inTable(h) {
			t.book.Take(read)
		}
		return true
	})
	c.host.Focus("grades")
	c.gradeSoon()
}

// inTable is false for a hand-in that is plainly for another class, where its grade would mean nothing.
func (t *teachState) inTable(h *storedHandIn) bool {
	label := t.class.Label()
	return !h.Cleared && (h.class == "" || !h.read.For.Unrelated(label) || slices.Contains(h.Also, classKeyIn(taughtPrefix, label)))
}

func isCleared(h *storedHandIn) bool { return h.Cleared }

// handInsWhere lists them in the order that they came.
func (g *gradesState) handInsWhere(wanted func(*storedHandIn) bool) (found []*storedHandIn) {
	g.readStored()
	var order []string
	for key, h := range g.handIns {
		if wanted(h) {
			order = append(order, fmt.Sprintf("%020d %s", h.Added, key))
		}
	}
	slices.Sort(order)
	for _, line := range order {
		_, key, _ := strings.Cut(line, " ")
		found = append(found, g.handIns[key])
	}
	return found
}

// regrade has the table made afresh, once the teacher's page is on show.
func (c *Screen) regrade() {
	c.teach.stale = true
	c.gradeSoon()
}

func (c *Screen) gradeSoon() {
	if t := &c.teach; c.view == teachersView && (t.stale || t.book.Waiting() > 0) {
		c.host.After(0, "teach-tick")
	}
}

func (t *teachState) fillBook() {
	wanted := t.handInsWhere(t.inTable)
	t.stale = false
	t.book.Clear()
	for _, h := range wanted {
		busy.Pause()
		if !t.book.Take(h.read) {
			t.book.Refuse(h.Source, errors.New("the table has no room for it"))
		}
	}
}

func (c *Screen) gradeSome() {
	t := &c.teach
	if t.stale {
		t.fillBook()
	}
	slice := min(max(gradingSlice, 4*time.Since(t.sliceEnded)), longestGradingSlice)
	for began := time.Now(); t.book.Waiting() > 0 && time.Since(began) < slice; {
		t.book.GradeNext()
	}
	t.sliceEnded = time.Now()
	c.gradeSoon()
}

// clearHandIns clears those in the table, or those for the class whose key is in Arg.
func (c *Screen) clearHandIns(msg ui.Msg) error {
	t := &c.teach
	wanted := t.inTable
	if msg.Arg != "" {
		wanted = func(h *storedHandIn) bool { return !h.Cleared && h.class == msg.Arg }
	} else {
		t.book.ClearProblems()
	}
	if cleared := t.handInsWhere(wanted); cleared != nil {
		c.setCleared(cleared, true)
		t.undo = func() { c.setCleared(cleared, false) }
		c.host.Offer("Cleared "+prose.Count(len(cleared), "hand-in")+".", ui.Button("Undo", "teach-undo", ""))
	}
	return nil
}

func (c *Screen) setCleared(handIns []*storedHandIn, cleared bool) {
	for _, was := range handIns {
		if h := c.teach.handIns[was.key]; h != nil { // it may have been removed for good since
			h.Cleared = cleared
			c.host.Save(h.key, value.JSON(h))
		}
	}
	c.teach.fillBook()
	c.gradeSoon()
}

// useCleared takes "restore" or "remove" in Arg.
func (c *Screen) useCleared(msg ui.Msg) error {
	switch cleared := c.teach.handInsWhere(isCleared); msg.Arg {
	case "restore":
		c.setCleared(cleared, false)
		c.host.Focus("grades")
	case "remove":
		c.removeHandIns(isCleared)
		c.setPasted("")
		c.host.Notify("Removed " + prose.Count(len(cleared), "hand-in") + " from this browser, for good.")
	}
	return nil
}

func (c *Screen) removeHandIns(unwanted func(*storedHandIn) bool) {
	for _, h := range c.teach.handInsWhere(unwanted) {
		delete(c.teach.handIns, h.key)
		c.host.Save(h.key, "")
	}
	c.regrade()
}

// includeClass takes, in Arg, the key of another class whose hand-ins are to be graded against this one.
func (c *Screen) includeClass(msg ui.Msg) error {
	t := &c.teach
	for _, h := range t.handInsWhere(func(h *storedHandIn) bool { return h.class == msg.Arg && !h.Cleared && !t.inTable(h) }) {
		h.Also = append(h.Also, classKeyIn(taughtPrefix, t.class.Label()))
		c.host.Save(h.key, value.JSON(h))
	}
	c.regrade()
	return nil
}

// otherClass is one that hand-ins were made for, and that is not on show.
type otherClass struct {
	classroom.Label
	key      string
	learners []string
	inTable  bool
	// namesake is true if it has the title of the class on show.
	namesake bool
}

func (t *teachState) otherClasses() (others []otherClass) {
	own := classKeyIn(taughtPrefix, t.class.Label())
	for _, h := range t.handInsWhere(func(h *storedHandIn) bool { return !h.Cleared && h.class != "" && h.class != own }) {
		at := 0
		for at < len(others) && others[at].key != h.class {
			at++
		}
		if at == len(others) {
			others = append(others, otherClass{Label: h.read.For, key: h.class, inTable: t.inTable(h), namesake: h.read.For.Title == t.class.Title})
		}
		o := &others[at]
		if !slices.Contains(o.learners, h.read.Learner()) {
			o.learners = append(o.learners, h.read.Learner())
		}
	}
	return others
}

// sentence says whose hand-ins they are, and what has become of them.
func (o otherClass) sentence() string {
	const mostNamed = 3
	names := slices.Clone(o.learners[:min(len(o.learners), mostNamed)])
	if more := len(o.learners) - mostNamed; more > 0 {
		names = append(names, prose.Count(more, "other"))
	}
	return prose.And(names) + " handed in for " + ui.Either(o.namesake, "another version of this class, ", "another class, ") + o.String() + ", and " + ui.Either(len(o.learners) == 1, "is ", "are ") +
		ui.Either(o.inTable, "graded here on this one’s lessons.", "not in this table.")
}
