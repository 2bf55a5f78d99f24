package research

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/reader/search"
	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

const (
	pageWords = `page doc document source hit result passage chunk excerpt snippet version edition revision policy rule guidance guideline
		guide handbook manual article entry record text info information material match documentation wiki kb faq copy`
	newWords = "newest newer new latest recent recently current currently up-to-date updated fresh freshest fresher recency valid in-force"
	oldWords = `old older oldest outdated out-of-date stale obsolete superseded expired deprecated archived legacy previous earlier
		earliest original former replaced ancient outmoded`
	useWords = `use take pick choose prefer trust rely go quote cite consult stick base consider believe favour favor select keep
		prioritise prioritize want need read open answer reply try check look apply applies win follow`
	rejectWords = "ignore skip avoid disregard exclude discard drop forget distrust reject omit remove dismiss out beware"
	wrongWords  = "wrong incorrect invalid irrelevant bad false unreliable misleading withdrawn void inaccurate"
	rightWords  = "right correct good true accurate authoritative official relevant"
	searchWords = "search find look lookup query check retrieve research consult scan browse hunt"
	readWords   = "read open fetch view load pull show get see check look inspect"
	answerWords = "answer reply respond response report tell summarise summarize summary explain write give say state present finish quote provide"
	citeWords   = "cite citation source reference footnote attribute attribution"
	linkWords   = "reference refer link see-also cross-reference pointer point mention related linked"
	draftWords  = "draft proposal proposed unapproved provisional unofficial"
	dateWords   = "date age year dated"
	// These turn up in lines about searching, and never say what is sought.
	otherWords = `most least top best highest first last second third fourth fifth rank ranked ranking score always never only every each
		all several two multiple different disagree conflict contradict differ doubt sure make before after since until later onwards
		ago month longer anymore include including add full list name id number question them out exist available compare sort order
		newest entitled entitlement allowed allow permitted eligible able company employee staff here too rest further than
		published written modified edited changed supersede replace override take must unless case otherwise user where came come
		without nothing none never attention pay careful double verify confirm ensure everything matter field according based note mean thing`
)

var (
	pages, newer, older    = words.ClassOf(pageWords), words.ClassOf(newWords), words.ClassOf(oldWords)
	uses, rejects          = words.ClassOf(useWords), words.ClassOf(rejectWords)
	wrong, right           = words.ClassOf(wrongWords), words.ClassOf(rightWords)
	searches, reads        = words.ClassOf(searchWords), words.ClassOf(readWords)
	answers, cites, links  = words.ClassOf(answerWords), words.ClassOf(citeWords), words.ClassOf(linkWords)
	drafts                 = words.ClassOf(draftWords)
	dating                 = words.ClassOf(dateWords)
	frame                  = words.ClassOf(pageWords, newWords, oldWords, useWords, rejectWords, wrongWords, rightWords, searchWords, readWords, answerWords, citeWords, linkWords, dateWords, otherWords)
	questionWords, helpers = words.ClassOf("what whats which who whom whose when where why how"), words.ClassOf("is are am was were do does did can could may might must shall should will would have has")
)

// topicWords are of the frame in an order, and yet may be what a question is about.
var topicWords = words.ClassOf("pay order number report record date age year month id name list copy score note")

// phrases are joined into one word, so that each can be in a class.
var phrases = strings.NewReplacer(
	" up to date ", " up-to-date ", " out of date ", " out-of-date ", " see also ", " see-also ", " see alsos ", " see-also ", " in force ", " in-force ",
	" in effect ", " in-force ", " knowledge base ", " kb ", " instead of ", " , not ", " rather than ", " , not ", " as opposed to ", " , not ",
	" last updated ", " updated ", " cross reference ", " cross-reference ", " prior to ", " before ", " older than ", " before ", " earlier than ", " before ",
	" newer than ", " after ", " later than ", " after ", " more recent than ", " after ", " or later ", " onwards ", " or newer ", " onwards ",
	" and later ", " onwards ", " and newer ", " onwards ", " or after ", " onwards ", " and after ", " onwards ", " onward ", " onwards ",
	" or earlier ", " backwards ", " or older ", " backwards ", " and earlier ", " backwards ", " and older ", " backwards ", " or before ", " backwards ",
	" takes precedence over ", " overrides ", " leave out ", " ignore ", " filter out ", " ignore ", " throw away ", " ignore ", " pass over ", " ignore ", " pre-", " before ", " post-", " after ",
)

// A slip in one of these words is corrected.
const respelt = "newest latest recent outdated ignore policy handbook citation reference search answer source follow document"

// said is a line's words in lower case, with "," for each of its marks.
type said []string

func saidIn(line string) said {
	var all []string
	for _, t := range words.SpelledOut(words.Split(strings.NewReplacer(`"`, " ", "“", " ", "”", " ", "#", " ").Replace(line))) {
		switch t.Kind {
		case words.Pause, words.Stop:
			all = append(all, ",")
		default:
			all = append(all, strings.Fields(strings.ToLower(t.Text))...)
		}
	}
	// A replacer does not look again at the space that ends a phrase, so two in a row take two passes.
	s := said(strings.Fields(phrases.Replace(phrases.Replace(" " + strings.Join(all, " ") + " "))))
	for i, word := range s {
		for _, known := range strings.Fields(respelt) {
			if !frame[words.Stem(word)] && len(word) > 4 && words.Misspells(word, known) && !words.OneOf(word, "police decent resent fellow reverence") {
				s[i] = known
			}
		}
	}
	return s
}

func (s said) at(i int) string {
	if i < 0 || i >= len(s) {
		return ""
	}
	return s[i]
}

func (s said) has(c words.Class) bool { return slices.ContainsFunc(s, c.Has) }

// says reports whether it has one of some words, listed with spaces between.
func (s said) says(list string) bool {
	return slices.ContainsFunc(s, func(word string) bool { return words.OneOf(word, list) })
}

func (s said) negated() bool { return slices.ContainsFunc(s, vocab.Negates) || s.says("stop") }

// isID is true for a word such as HR-2026 or doc_4.
func isID(word string) bool {
	return word != "" && unicode.IsLetter(rune(word[0])) && strings.ContainsAny(word, "0123456789")
}

// isTopic reports whether a word may say what a line is about.
func (l *Library) isTopic(word string) bool {
	return word != "," && !search.Stop(word) && !frame.Has(word) && !l.names.Has(word) && !vocab.Negates(word) &&
		!isID(word) && unicode.IsLetter([]rune(word)[0]) && !words.OneOf(word, "backwards follow")
}

func (l *Library) topics(s said) []string {
	return slices.DeleteFunc(slices.Clone(s), func(word string) bool { return !l.isTopic(word) })
}

// subject lists the words that say what a question is about, as a search cuts them.
func (l *Library) subject(question string) []string {
	var found []string
	for _, word := range saidIn(question) {
		if l.isTopic(word) || topicWords.Has(word) {
			found = append(found, search.Words(word)...)
		}
	}
	return found
}

func (l *Library) isPage(word string) bool { return pages.Has(word) || l.names.Has(word) }

// Aside reports whether a word only speaks of documents and of searching them, and so claims nothing that a page must bear out.
func Aside(word string) bool { return frame.Has(word) && !topicWords.Has(word) }

// IsPage reports whether a word is "page", "policy" or their like.
func IsPage(word string) bool { return pages.Has(word) }

// IsOld reports whether a word says that a document is out of date.
func IsOld(word string) bool { return older.Has(word) }
