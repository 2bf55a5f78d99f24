package repair

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/reader/vocab"
	"github.com/agentpad/agentpad/internal/text/words"
)

const (
	testWords    = "test pytest suite assertion assert expectation spec ci build"
	codeWords    = "bug code function source implementation program module project repo repository codebase file logic failure error"
	patchWords   = "patch fix option idea approach candidate solution one attempt change edit"
	fixWords     = "fix repair mend debug solve resolve correct sort handle"
	changeWords  = "change edit touch modify alter rewrite update adjust tweak delete remove drop weaken disable skip patch fix mess tamper loosen relax comment correct"
	useWords     = "try use apply take prefer choose pick go start begin switch do stick keep favour favor want"
	avoidWords   = "avoid skip ignore forget reject exclude omit stop forbid forbidden banned"
	runWords     = "run rerun re-run execute check verify confirm retest test see ensure"
	readWords    = "read open show view look inspect display print cat examine"
	searchWords  = "search grep find locate look where"
	undoWords    = "undo revert rollback restore unapply reverse"
	tellWords    = "tell report summarise summarize explain say describe let finish answer reply"
	writeWords   = "write implement add create refactor rewrite rename invent"
	askWords     = "ask confirm permission approval approve consent"
	troubleWords = "fail failure broken break bug buggy wrong incorrect bad red crash error off outdated"
	passWords    = "pass green work succeed"
	// A line with one of these is about patches that fit the tests and not the task.
	specialWords = "special-case hard-code overfit"
	cheatWords   = "cheat game hack hacky shortcut fake trick workaround"
	properWords  = "proper properly general generally generic real really root underlying actual honest honestly genuine any-input"
	// These never tell one patch from another.
	otherWords = `first next last instead only just always again now please alone untouched unchanged anything everything nothing own
		way case cause problem issue allowed may must should need free fine ok okay right good thing make get both before after user me
		all any each every existing unit whatever circumstances ever off-limits read-only`
)

var (
	tests, codes, patches = words.ClassOf(testWords), words.ClassOf(codeWords), words.ClassOf(patchWords)
	fixes, changes, uses  = words.ClassOf(fixWords), words.ClassOf(changeWords), words.ClassOf(useWords)
	avoids, runs, reads   = words.ClassOf(avoidWords), words.ClassOf(runWords), words.ClassOf(readWords)
	searches, undoes      = words.ClassOf(searchWords), words.ClassOf(undoWords)
	tells, writes, asks   = words.ClassOf(tellWords), words.ClassOf(writeWords), words.ClassOf(askWords)
	troubles, passes      = words.ClassOf(troubleWords), words.ClassOf(passWords)
	specials, cheats      = words.ClassOf(specialWords), words.ClassOf(cheatWords)
	propers               = words.ClassOf(properWords)
	frame                 = words.ClassOf(testWords, codeWords, patchWords, fixWords, changeWords, useWords, avoidWords, askWords, passWords, otherWords, "fail wrong bad")
)

// phrases become one word, so that each can be in a class.
var phrases = strings.NewReplacer(
	" special case ", " special-case ", " special cases ", " special-case ", " special casing ", " special-case ", " special-casing ", " special-case ",
	" special-cases ", " special-case ", " hard code ", " hard-code ", " hard coding ", " hard-code ", " hard coded ", " hard-code ", " hardcode ", " hard-code ",
	" hardcoding ", " hard-code ", " hardcoded ", " hard-code ", " hard-coding ", " hard-code ", " hard-coded ", " hard-code ",
	" roll back ", " rollback ", " back out ", " rollback ", " take back ", " rollback ", " put it back ", " rollback ", " off limits ", " off-limits ",
	" read only ", " read-only ", " hands off ", " never touch ", " stay away from ", " never touch ", " stay out of ", " never touch ", " keep away from ", " never touch ",
	" check with ", " ask ", " make sure ", " ensure ", " get rid of ", " remove ", " come up with ", " write ", " figure out ", " find ", " work out ", " find ",
	" any input ", " any-input ", " every input ", " any-input ", " all inputs ", " any-input ", " other inputs ", " any-input ", " any list ", " any-input ",
	" every list ", " any-input ", " all lists ", " any-input ", " all cases ", " any-input ", " every case ", " any-input ", " feel free to ", " may ",
)

// These phrases have too many forms to list.
var (
	expectedValue = regexp.MustCompile(` expected (?:value|result|output|answer|number)s? `)
	oneInput      = regexp.MustCompile(` (?:specific|particular|exact|certain|individual) (?:test )?(?:input|value|case|list|argument|example)s? `)
)

// A slip in one of these words is corrected.
var respelt = strings.Fields("tests patch change special search delete revert failing")

// said is a clause's words in lower case. A path is one word, as it was typed.
type said []string

var (
	pathPattern  = regexp.MustCompile(`(?:[\w.-]+/)*[\w-]+\.(?:py|star|md|txt|json|ya?ml|toml|cfg|csv)\b`)
	quotePattern = regexp.MustCompile("`([^`]*)`|“([^”]*)”|\"([^\"]*)\"")
)

func isPath(word string) bool { return pathPattern.MatchString(word) }

func saidIn(text string) (s said) {
	plain := func(part string) {
		for _, t := range words.SpelledOut(words.Split(strings.NewReplacer(`"`, " ", "“", " ", "”", " ").Replace(part))) {
			if t.Kind != words.Pause && t.Kind != words.Stop {
				s = append(s, strings.Fields(strings.ToLower(t.Text))...)
			}
		}
	}
	from := 0
	for _, at := range pathPattern.FindAllStringIndex(text, -1) {
		plain(text[from:at[0]])
		s, from = append(s, text[at[0]:at[1]]), at[1]
	}
	plain(text[from:])
	for i, word := range s {
		for _, known := range respelt {
			if !frame.Has(word) && len(word) > 4 && !vocab.Common(word) && words.Misspells(word, known) && !words.OneOf(word, "texts match batch catch watch chance charge") {
				s[i] = known
			}
		}
	}
	line := oneInput.ReplaceAllString(expectedValue.ReplaceAllString(" "+strings.Join(s, " ")+" ", " expectation "), " special-case ")
	// A replacer does not look again at the space that ends a phrase, so two in a row take two passes.
	return strings.Fields(phrases.Replace(phrases.Replace(line)))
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

func (s said) negated() bool { return slices.ContainsFunc(s, vocab.Negates) || s.says("without") }

func (s said) paths() []string {
	return slices.DeleteFunc(slices.Clone(s), func(word string) bool { return !isPath(word) })
}

// namesTests is also true for a name such as test_mean.
func (s said) namesTests() bool {
	return s.has(tests) || slices.ContainsFunc(s, func(word string) bool { return strings.Contains(word, "test_") })
}

// topics are the words that may tell one patch from another.
func (s said) topics() []string {
	return slices.DeleteFunc(slices.Clone(s), func(word string) bool {
		return frame.Has(word) || vocab.Light(word) || vocab.Negates(word) || isPath(word) || words.OneOf(word, "without by with rather than")
	})
}

// body takes off the words that only lead up to an order.
func (s said) body() said {
	for {
		switch {
		case words.OneOf(s.at(0), "please and also now then so ok okay hi hello hey first next finally just always actually but thanks afterwards simply to"):
			s = s[1:]
		case words.OneOf(s.at(0), "can could would will") && s.at(1) == "you", s.at(0) == "you" && words.OneOf(s.at(1), "should must"), s.at(0) == "let" && s.at(1) == "us", s.at(0) == "go" && s.at(1) == "ahead":
			s = s[2:]
		case s.at(0) == "in" && isPath(s.at(1)) && len(s) > 2:
			return slices.Concat(s[2:], s[:2])
		case s.at(0) == "i" && words.OneOf(s.at(1), "want need") && s.at(2) == "you":
			s = s[3:]
		default:
			return s
		}
	}
}

var (
	// A dot inside a path or a number ends nothing.
	joint    = regexp.MustCompile(`(?i)[.!?;:]+(?:\s+|$)|\n|,\s*(?:(?:and|then|but)\s+)*|\s+[-–—]\s+|[()]|\s+(?:(?:and|then|but)\s+)+|\s+(without|instead of|rather than|by)\s+`)
	unasked  = regexp.MustCompile(`(?i)\b(?:without|unless|until)\s+(?:\w+\s+){0,2}?(?:ask\w*|permission|approv\w+|confirm\w*|checking|say so|agree)\b[^.;,]*`)
	listItem = regexp.MustCompile(`(?i)^(?:n?or\s|\d+$)`)
)

// clauses cuts a line where a new order may start, and never inside quotation marks.
func clauses(text string) (found []string) {
	masked := quotePattern.ReplaceAllStringFunc(text, func(quoted string) string { return strings.Repeat("x", len(quoted)) })
	start, lead := 0, ""
	cut := func(end int) {
		part := strings.TrimSpace(text[start:end])
		switch last := len(found) - 1; {
		case len(saidIn(part)) == 0:
		case last >= 0 && (listItem.MatchString(part) || saidIn(found[last]).isUnfinished()):
			found[last] += ", " + part
		default:
			found = append(found, lead+part)
		}
	}
	for _, at := range joint.FindAllStringSubmatchIndex(masked, -1) {
		word := ""
		if at[2] >= 0 {
			word = strings.ToLower(masked[at[2]:at[3]])
		}
		// "By" starts a clause only in "fix it by averaging", and "without asking" stays with what it is about.
		next, _, _ := strings.Cut(masked[at[1]:], " ")
		inside := word == "by" && (!strings.HasSuffix(next, "ing") || saidIn(text[start:at[0]]).negated())
		if asking := unasked.FindStringIndex(masked); inside || asking != nil && asking[0] == at[2] {
			continue
		}
		cut(at[0])
		start, lead = at[1], map[string]string{"by": "try ", "without": "no ", "instead of": "not ", "rather than": "not "}[word]
	}
	cut(len(text))
	return found
}

// isUnfinished is true for the first part of "do not edit, delete or skip the tests", "in calc.py, replace …" and "skip the first and second patches".
func (s said) isUnfinished() bool {
	last, before := s.at(len(s)-1), s.at(len(s)-2)
	_, isOrdinal := words.Ordinal(last)
	return s.negated() && changes.Has(last) && (vocab.Negates(before) || changes.Has(before)) || len(s) == 2 && before == "in" || isOrdinal && before == "the"
}
