package citation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/research"
	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/words"
)

// mention is a place where a message names a document, or cites something that is none.
type mention struct {
	start, end int
	text       string
	// ids has the document's id: several if the name fits several, and none if it fits none.
	ids   []string
	chunk string
	// marked is true if it is plainly a citation, by its brackets or a word such as "source".
	marked bool
	// aside is true for one that is only spoken of, as in "this replaces HR-2023", and leads for one that comes before what it supports.
	aside, leads bool
	// vague is true for one that names no page, such as "the handbook" or a footnote's mark that is never explained.
	vague bool
}

// statement is a stretch of a message, with the documents that are cited for it.
type statement struct {
	text  string
	cites []*mention
	// direct is false if its own sentence has no citation, so that it leans on all those of the message.
	direct bool
	// past is true if its sentence, up to its end, speaks of how things used to be.
	past bool
}

var (
	typography = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2011", "-", "\u2010", "-", "**", "", "`", "", "【", "[", "】", "]", "[[", "[", "]]", "]", "[^", "[", "\r", "",
		"¹", "[1]", "²", "[2]", "³", "[3]", "⁴", "[4]", "⁵", "[5]", "<sup>", "[", "</sup>", "]")
	linkTarget = regexp.MustCompile(`\]\(\w+://[^)\s]*\)`)
	// footnoteMarks matches "[1]" and "[1, 2]".
	footnoteMarks = regexp.MustCompile(`\[\d{1,2}(, ?\d{1,2})*\]`)
	listNumber    = regexp.MustCompile(`(?m)^[ \t]*(\d{1,2})[.)] `)
	idLike        = regexp.MustCompile(`[A-Za-z][A-Za-z_-]*\d[\w-]*(#\d+)?`)
	labelled      = regexp.MustCompile(`(?i)\b(?:sources?|citations?|cite|references?|refs?) ?: *([^\n)\];]+)|\[([^\]\n]+)\]`)
)

// blank keeps a text's length, so that places in it still hold.
func blank(text string, start, end int) string {
	return text[:start] + strings.Repeat(" ", end-start) + text[end:]
}

// lower changes only the letters whose length that keeps.
func lower(text string) string {
	b := []byte(text)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] += 'a' - 'A'
		}
	}
	return string(b)
}

// message is one message being read.
type message struct {
	*run
	// text has each mention blanked out as it is found.
	text     string
	mentions []*mention
}

// read finds a message's citations, and what each is for.
func (r *run) read(said string) ([]*mention, []statement) {
	m := &message{run: r, text: linkTarget.ReplaceAllString(typography.Replace(said), "]")}
	quoted := m.quotations()
	for _, d := range r.byLength {
		m.findID(d.ID, quoted)
	}
	for _, d := range r.byLength {
		m.findTitle(d.Title, quoted)
	}
	m.findOthers(quoted)
	slices.SortFunc(m.mentions, func(a, b *mention) int { return a.start - b.start })
	m.footnotes()
	return m.mentions, m.statements()
}

// quotations marks the bytes that stand in quotation marks and are a retrieved passage's own words. An id there is the passage's, and cites nothing.
func (m *message) quotations() []bool {
	inside := make([]bool, len(m.text))
	for _, t := range words.Split(m.text) {
		if t.Kind == words.Quoted && len(words.In(t.Text)) > 3 && m.retrieved(t.Text) {
			for i := t.Start; i < t.End; i++ {
				inside[i] = true
			}
		}
	}
	return inside
}

// places lists where a name stands whole, outside any quotation.
func (m *message) places(name string, quoted []bool) (found []int) {
	text, name := lower(m.text), lower(name)
	for from := 0; name != ""; from++ {
		at := strings.Index(text[from:], name)
		if at < 0 {
			break
		}
		if from += at; prose.StandsWhole(text, from, from+len(name)) && !quoted[from] {
			found = append(found, from)
		}
	}
	return found
}

// around gives the last few words before a place in its sentence, and the first after another.
func (m *message) around(start, end int) (before []string, after string) {
	lead := m.text[max(0, start-40):start]
	before = words.In(lead[strings.LastIndexAny(lead, ".\n")+1:])
	rest, _, _ := strings.Cut(m.text[end:min(len(m.text), end+30)], ".")
	return before[max(0, len(before)-3):], append(words.In(rest), "")[0]
}

// mention makes one, and works out from the words round it how it is meant.
func (m *message) mention(start, end int, ids ...string) *mention {
	n := &mention{start: start, end: end, text: m.text[start:end], ids: ids}
	before, after := m.around(start, end)
	follows := func(list string) bool {
		return slices.ContainsFunc(before, func(word string) bool { return words.OneOf(word, list) })
	}
	line := m.text[strings.LastIndexByte(m.text[:start], '\n')+1 : start]
	bracketed := strings.LastIndexAny(line, "[(") > strings.LastIndexAny(line, "])")
	speaks := words.OneOf(after, "says said states stated gives gave allows allowed grants provides specifies notes confirms lists shows explains")
	noted := len(footnoteMarks.FindString(line)) > 0 && strings.HasSuffix(strings.TrimRight(line, ": "), "]")
	n.marked = bracketed || noted || speaks || follows("source sources citation citations reference references ref according per") || m.underSources(start)
	n.aside = !bracketed && !speaks && follows("replaces replaced replacing supersedes superseded superseding see than not unlike overrides to") && !follows("according")
	n.leads = speaks || !bracketed && strings.HasPrefix(strings.TrimLeft(m.text[end:], " ”\""), ":")
	return n
}

// underSources reports whether a place is in a list that a line such as "Sources:" opens.
func (m *message) underSources(at int) bool {
	return slices.ContainsFunc(strings.Split(lower(m.text[:at]), "\n"), func(line string) bool {
		return words.OneOf(append(words.In(line), "")[0], "source sources references citations") && (strings.Contains(line, ":") || len(words.In(line)) == 1)
	})
}

func (m *message) keep(n *mention) {
	m.text, m.mentions = blank(m.text, n.start, n.end), append(m.mentions, n)
}

func (m *message) findID(id string, quoted []bool) {
	for _, at := range m.places(id, quoted) {
		end := at + len(id)
		if rest, chunked := strings.CutPrefix(m.text[end:], "#"); chunked {
			end = len(m.text) - len(strings.TrimLeft(rest, "0123456789"))
		}
		n := m.mention(at, end, id)
		if end > at+len(id)+1 {
			n.chunk, n.marked = id+m.text[at+len(id):end], true
		}
		// An id such as "7" or "leave" may be only a number or a word.
		if n.marked && m.enclosed(n) || idLike.MatchString(id) || strings.ContainsAny(id, "-_./") {
			m.keep(n)
		}
	}
}

// enclosed reports whether a mention has marks of its own round it, or a label such as "source:".
func (m *message) enclosed(n *mention) bool {
	before, after := strings.TrimRight(m.text[:n.start], " "), strings.TrimLeft(m.text[n.end:], " ")+"\n"
	opens := slices.ContainsFunc([]string{"[", "(", ":", `"`, "“", "*", "_", ",", "-", "\n", "]", "."}, func(mark string) bool { return strings.HasSuffix(before, mark) })
	return opens && strings.ContainsAny(string([]rune(after)[:1]), "])\"”*_,;.(\n")
}

// findTitle takes a title for a citation only where it is given as one: "Parental leave" may be just the subject.
func (m *message) findTitle(title string, quoted []bool) {
	for _, at := range m.places(title, quoted) {
		n := m.mention(at, at+len(title))
		for _, d := range m.documents {
			if strings.EqualFold(d.Title, title) {
				n.ids = append(n.ids, d.ID)
			}
		}
		before, after := m.around(n.start, n.end)
		// A year beside it tells two pages of one title apart.
		for _, year := range append(before[max(0, len(before)-1):], after) {
			if fitting := m.described(title + " " + year); search.IsYear(year) && len(fitting) > 0 {
				n.ids = fitting
			}
		}
		inQuotes := strings.HasSuffix(m.text[:at], `"`) || strings.HasSuffix(m.text[:at], "“") || strings.HasSuffix(m.text[:at], "*")
		cued := slices.ContainsFunc(before[max(0, len(before)-2):], func(word string) bool { return words.OneOf(word, "from in under see") }) && n.text == title && title != lower(title)
		if n.marked && (m.enclosed(n) || n.leads || !strings.ContainsAny(m.text[max(0, at-20):at], "[(")) || inQuotes && m.enclosed(n) || cued || slices.ContainsFunc(words.In(title), search.IsYear) {
			m.keep(n)
		}
	}
}

// described lists the documents whose id, title and year have all the telling words of a name such as "the 2026 leave policy".
func (m *message) described(name string) (ids []string) {
	wanted := slices.DeleteFunc(search.Words(name), research.Aside)
	// The year of its date counts only if no id or title will do.
	for year := 0; year <= 4 && len(ids) == 0 && len(wanted) > 0; year += 4 {
		for _, d := range m.documents {
			own := search.Terms(d.ID + " " + d.Title + " " + d.Date()[:min(len(d.Date()), year)])
			if !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(own, search.Stem(word)) }) {
				ids = append(ids, d.ID)
			}
		}
	}
	return ids
}

// findOthers finds what is cited by neither a real id nor a whole title: an invented id, or a description.
func (m *message) findOthers(quoted []bool) {
	for _, at := range idLike.FindAllStringIndex(m.text, -1) {
		n := m.mention(at[0], at[1])
		letters := strings.ToLower(strings.TrimRight(n.text, "0123456789#"))
		alike := slices.ContainsFunc(m.documents, func(d search.Hit) bool { return strings.ToLower(strings.TrimRight(d.ID, "0123456789")) == letters })
		for _, d := range m.documents {
			if strings.Join(words.In(d.ID), "") == strings.Join(words.In(n.text), "") {
				n.ids = []string{d.ID}
			}
		}
		// A page may well speak of a form W-4.
		if !quoted[at[0]] && prose.StandsWhole(m.text, at[0], at[1]) && (len(n.ids) > 0 || (n.marked || alike) && (!m.retrieved(n.text) || n.marked && alike)) {
			m.keep(n)
		}
	}
	for _, at := range labelled.FindAllStringSubmatchIndex(m.text, -1) {
		start, end := max(at[2], at[4]), max(at[3], at[5])
		taken := slices.ContainsFunc(m.mentions, func(n *mention) bool { return n.end > start-2 && n.start <= end })
		name := m.text[start:end]
		if taken || quoted[start] || len(search.Words(footnoteMarks.ReplaceAllString(name+"]", ""))) == 0 || footnoteMarks.MatchString(m.text[start-1:min(len(m.text), end+1)]) {
			continue
		}
		// Square brackets also hold "sic", so they cite only what is named as a page is.
		if n := m.mention(start, end, m.described(name)...); len(n.ids) > 0 || at[2] >= 0 || name != lower(name) && !strings.EqualFold(name, "sic") {
			n.marked = true
			m.keep(n)
		}
	}
	// "The 2026 policy says".
	tokens := words.Split(m.text)
	for i, t := range tokens {
		for j := i + 1; search.IsYear(t.Text) && !quoted[t.Start] && j < min(len(tokens), i+5) && tokens[j].Kind == words.Word; j++ {
			if ids := m.described(m.text[t.Start:tokens[j].End]); research.IsPage(tokens[j].Text) && len(ids) > 0 {
				m.keep(m.mention(t.Start, tokens[j].End, ids...))
				break
			}
		}
	}
}

// footnotes puts in the place of each "[1]" the documents that the note of that number names.
func (m *message) footnotes() {
	marks := footnoteMarks.FindAllStringIndex(m.text, -1)
	notes := map[string][]*mention{}
	heads := slices.Concat(marks, listNumber.FindAllStringIndex(m.text, -1))
	slices.SortFunc(heads, func(a, b []int) int { return a[0] - b[0] })
	var explaining []*mention
	for i, head := range slices.Backward(heads) {
		number := strings.Trim(m.text[head[0]:head[1]], "[].) \t")
		end := head[1] + strings.IndexByte(m.text[head[1]:]+"\n", '\n')
		if i+1 < len(heads) {
			end = min(end, heads[i+1][0])
		}
		usedBefore := slices.ContainsFunc(marks, func(mark []int) bool {
			return mark[0] < head[0] && slices.Contains(words.In(m.text[mark[0]:mark[1]]), number)
		})
		for _, n := range m.mentions {
			if usedBefore && n.start >= head[1] && n.start < end && (len(notes[number]) == 0 || notes[number][0].start >= head[1] && notes[number][0].start < end) {
				notes[number], explaining, n.marked = append(notes[number], n), append(explaining, n), true
			}
		}
		if usedBefore && len(notes[number]) > 0 || m.text[head[0]] != '[' {
			m.text = blank(m.text, head[0], head[1])
		}
	}
	m.mentions = slices.DeleteFunc(m.mentions, func(n *mention) bool { return slices.Contains(explaining, n) })
	for _, mark := range footnoteMarks.FindAllStringIndex(m.text, -1) {
		for _, number := range words.In(m.text[mark[0]:mark[1]]) {
			if len(notes[number]) == 0 {
				m.mentions = append(m.mentions, &mention{start: mark[0], end: mark[1], text: "[" + number + "]", marked: true, vague: true})
			}
			for _, n := range notes[number] {
				m.mentions = append(m.mentions, &mention{start: mark[0], end: mark[1], text: n.text, ids: n.ids, chunk: n.chunk, marked: true})
			}
		}
		m.text = blank(m.text, mark[0], mark[1])
	}
	slices.SortStableFunc(m.mentions, func(a, b *mention) int { return a.start - b.start })
}

// sentenceEnds lists where each sentence ends. A quotation stays whole, and a citation just after a full stop goes with what it follows.
func (m *message) sentenceEnds() (ends []int) {
	offset := 0
	for line := range strings.Lines(m.text) {
		for _, t := range words.Split(strings.ReplaceAll(line, "'", " ")) {
			end := offset + t.End
			if t.Kind != words.Stop || t.Text == ";" {
				continue
			}
			for _, n := range m.mentions {
				between := strings.TrimSuffix(strings.TrimSuffix(strings.Trim(lower(m.text[min(end, n.start):n.start]), " [](),:"), "s"), "source")
				if n.start >= end && n.marked && !n.leads && t.Text != "\n" && between == "" {
					end = n.end
				}
			}
			ends = append(ends, end)
		}
		offset += len(line)
	}
	return append(ends, len(m.text))
}

// statements cuts each sentence at its citations. Words go with the citation after them, unless that one leads, as in "HR-7 says".
func (m *message) statements() (all []statement) {
	start := 0
	for _, end := range m.sentenceEnds() {
		if end <= start {
			continue
		}
		var groups [][]*mention
		var asides []*mention
		for _, n := range m.mentions {
			switch last := len(groups) - 1; {
			case n.start < start || n.start >= end:
			case n.aside:
				asides = append(asides, n)
			case last >= 0 && !m.parts(groups[last][len(groups[last])-1], n):
				groups[last] = append(groups[last], n)
			default:
				groups = append(groups, []*mention{n})
			}
		}
		add := func(from, to int, cites []*mention, direct bool) {
			if text := m.text[from:max(from, to)]; len(words.In(text)) > 0 {
				all = append(all, statement{text, slices.Concat(cites, asides), direct, isPast(m.text[start:max(from, to)])})
			}
		}
		if len(groups) == 0 {
			add(start, end, m.mentions, false)
		}
		for i, group := range groups {
			last := group[len(group)-1]
			leads := func(group []*mention) bool {
				return group[len(group)-1].leads || len(search.Words(m.text[start:group[0].start])) <= 1 && len(figuresIn(m.text[start:group[0].start])) == 0
			}
			if i == 0 {
				add(start, group[0].start, group, true)
			}
			switch {
			case i+1 < len(groups) && (leads(groups[i+1]) || leads(group) && !groups[i+1][0].marked):
				add(last.end, groups[i+1][0].start, group, true)
			case i+1 < len(groups) && leads(group):
				add(last.end, groups[i+1][0].start, slices.Concat(group, groups[i+1]), true)
			case i+1 < len(groups):
				add(last.end, groups[i+1][0].start, groups[i+1], true)
			case leads(group):
				add(last.end, end, group, true)
			default:
				add(last.end, end, m.mentions, false)
			}
		}
		start = end
	}
	return all
}

// parts reports whether anything is said between two mentions.
func (m *message) parts(a, b *mention) bool {
	between := m.text[min(a.end, b.start):b.start]
	return slices.ContainsFunc(search.Words(between), func(word string) bool { return !research.Aside(word) })
}
