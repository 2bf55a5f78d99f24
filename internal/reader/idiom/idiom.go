// Package idiom rewrites short forms and turns of phrase as the plain words that the reader works with.
package idiom

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/agentpad/agentpad/internal/text/words"
)

// idioms give, for the words that the reader works with, the other ways to say them.
var idioms = [][2]string{
	// Short forms
	{"tomorrow", "tmrw|tmr|tmw|tmrow|tomo|2moro|2morrow|tomoz|tomorrows"}, {"today", "todays|2day"}, {"calendar", "cal"}, {"appointment", "appt|apt"},
	{"with", "w /|w"}, {"are", "r"}, {"tick-off", "tick off|cross off|check off"}, {"what is", "whats|wats"}, {"what", "wat"},
	{"when is", "whens"}, {"who is", "whos"}, {"how is", "hows"}, {"i will", "ill"}, {"they are", "theyre"}, {"reference", "ref"},
	{"ascending", "asc"}, {"descending", "desc"}, {"catch-up", "1:1|1-1|1-2-1|1on1|one-to-one|one-on-one|one to one|one on one"},
	{"tracking", "tracking no|tracking number"}, {"number", "phone number|mobile number|telephone number"},
	{"where", "what room|which room|what is the venue|which venue"},
	{"tell me", "i want to know|i just want to know|i would like to know|i need to know|i only want to know|lmk|i wonder|do you know|any idea"},
	{"approve", "sign it off|sign off|sign off on|green-light"},
	{"ok", "lgtm|out of curiosity|just curious|just wondering|just asking|just checking|looks good|sweet|ace"},
	{"forget", "hold off on|hold off with|ignoring"}, {"now", "rn|atm|at the moment|at present"},
	{"1 business day from today", "the next working day|next working day|the next business day|next business day"},
	{"only", "on its own|by itself"}, {"where is", "wheres"}, {"message", "msg"}, {"meeting", "mtg"},
	{"about", "abt"}, {"address", "addr|addy"}, {"your", "ur"}, {"please", "pl|plse|pleas"}, {"there is", "theres"},
	{"keep", "hang on to|hold on to|hang onto|hold onto"},
	{"no need", "i will remember on my own|i will remember by myself|i will remember anyway|i can remember on my own"},
	{"2", "a pair of"}, {"12", "a dozen"}, {"check-in", "sign in"}, {"no need", "no need for one|do not need one|do not want one"}, {"collected", "picked up"}, {"for 2 people", "us both|both of us|the two of us"}, {"thanks", "thnx|tnx|thanx|thks|tysm|thankyou"},
	{"have not", "havent"}, {"has not", "hasnt"}, {"are not", "arent"}, {"was not", "wasnt"}, {"give me", "gimme"}, {"let me", "lemme"},
	{"i have", "ive"},
	{"2 days from today", "the day after tomorrow|day after tomorrow"}, {"i would like", "id like"}, {"i would rather", "id rather"},
	{"i would prefer", "id prefer"},

	{"through", "thru"}, {"what", "wot|wut"}, {"oh", "or nah|or not"}, {"next week", "next weeks"}, {"this week", "this weeks"},
	{"not-going", "not going to make|will not make|can not make"}, {"remind me", "do not let me forget"}, {"release", "free up|give up"},
	{"meant", "ment"}, {"could", "coud|cud|coudl"}, {"would", "woud|wud|woudl"}, {"should", "shoud|shud|shoudl"},
	{"because", "bc|bcs|coz|cuz|cause|cos"}, {"too", "aswell"}, {"yes", "ya|yea|yeh|yah|ye|yess|yus|aye|yep yep|uh huh"},
	{"no", "na|naw|noo|nooo|nop|no no|no no no"},
	{"have to", "gotta|got to"}, {"tonight", "2nite|tonite"}, {"people", "ppl"}, {"with", "wiv"}, {"minutes", "minuts"},
	{"do not know", "dunno|idk"}, {"wait", "wait wait|wait wait wait"}, {"stop", "stop stop|stop stop stop"},
	{"oh", "omg|bro|bruh|dude|mate|lmao|lmfao|lolol|hahaha|haha|hehe|ugh|argh|aargh|gah|meh|oof|yikes|damn|darn|wow|whoa|woah|ooh|ohh|" +
		"ohhh|ahh|aha|hmmm|mmm|erm|eh|huh|yo|hiya|heya|howdy|tbh|imo|imho|ngl|fr|smh|soz|sry|srry|oh dear|oh no|oh well|oh bother|" +
		"right then|ok then|okey|okie|kk|alrighty|anyhoo|dear me|goodness|blimey|gosh"},
	{"please", "pretty please|ta very much|would you kindly|be so kind as to|be a dear and|do me a favour and|do me a favor and|" +
		"real quick|by any chance|if you get a chance|whenever you can|at your convenience|at some point|in that case|if so|" +
		"at the very least|this time|from now on|just to be sure|just to be safe|one more thing|one last thing|quick question|" +
		"quick one|quick favour"},

	// Verbs of several words
	{"lookup", "look up|look-up"}, {"search", "look for|look through|go through|dig through|have a look for|do a search|run a search"},
	{"check", "have a look at|take a look at|have a look|take a look|double check|look into|check up on|check on"},
	{"find", "find out|pull up|bring up|dig up|dig out|track down"},
	{"work-out", "work out|figure out"}, {"remove", "get rid of|do away with"}, {"cancel", "call off"},
	{"arrange", "set up|setup|fix up|line up|sort out"},
	{"check-out", "check out"}, {"take-out", "take out"}, {"drop-out", "drop out|pull out|back out"},
	{"need to cancel", "am dropping out|am pulling out"},
	{"returned", "is back|are back|came back|has come back|dropped off|brought back|handed in|handed back|gave back"},
	{"1 more", "an extra|one extra"}, {"sign-up", "sign up|sign me up|signup"}, {"write-back", "write back|get back to"},
	{"top-up", "top up"},
	{"turn-on", "turn on|switch on"}, {"turn-off", "turn off|switch off|shut off"}, {"return", "give back|bring back|hand back|hand in|take back"},
	{"tell me", "let me know|keep me posted|give me an update|get back to me"},
	{"tell the user", "let the user know|let user know|let them know|get back to the user|report back"},
	{"tell the customer", "let the customer know"}, {"remember", "keep in mind|bear in mind|make a note|keep a note|take a note"}, {"heads-up", "heads up"},
	{"follow-up", "follow up"},
	{"catch-up", "catch up"}, {"double-booked", "double booked"}, {"one-way", "one way"},
	{"way-back", "the way back|way back|other direction|other way round|other way around|other way|opposite direction|return flight|" +
		"return flights|flight back|flights back|return trip|return journey|wrong way round"},
	{"check-in", "check in date"}, {"email", "email address of|e mail"},

	// Comparisons
	{"under", "less than|no more than|not more than|cheaper than|lower than|at most|no higher than|not over|not above|below|" +
		"nothing over|nothing above|nothing more than|fewer than|a maximum of|maximum of|max of|up to"},
	{"over", "more than|exceed|exceeds|exceeding|at least|no less than|higher than|greater than"}, {"or-less", "or less|or under|or cheaper|or below|at the most|tops"},
	{"before", "no later than|not after|earlier than"}, {"after", "later than|not before|no earlier than"},
	{"instead-of", "instead of|rather than|in place of"},
	{"cheapest", "least expensive|lowest priced|lowest price|lowest fare|lowest cost|best price|most affordable|best deal|" +
		"costs the least|costs least|least costly"},
	{"dearest", "most expensive|highest price|costs the most|costs most|highest priced|priciest"}, {"latest", "most recent"},
	{"except", "apart from|other than|but not|anything but|excluding"},

	// Politeness, some of which would read as a negation or a condition
	{"ok", "no problem|no worries|no rush|why not|you know what|tell you what|by the way|btw|sounds good|sounds great|that works|" +
		"all right|hi there|hello there|good morning|good afternoon|good evening|to be honest|to be safe|just in case|of course|" +
		"got it|i see|fair enough|will do"},
	{"please", "if you do not mind|if it is not too much trouble|if possible|if you can|if you could|if you would|if you please|" +
		"i should think|i am afraid|if that is ok|if that is okay|if that is alright|if that is possible|when you can|" +
		"when you get a chance|as soon as possible|right now|right away|for me|as well|at all|for now|on my behalf|why do not you|" +
		"while you are at it|you forgot to|you have forgotten to"},
	{"thanks", "thank you so much|thank you very much|thank you|thanks a lot|thanks so much|thanks very much|thanks a million|" +
		"thanks a bunch|thanks for your help|thanks for the help|thanks for helping|many thanks|much appreciated|appreciate it|" +
		"appreciated|nice one|well done|good job|great job|nice work|good work|great work|that is all|that will be all|" +
		"that is everything|nothing else|you are a star|you are the best|lifesaver|legend|amazing|wonderful|fantastic|superb|helpful|" +
		"bye|goodbye|see you|all good|all done"},
	{"actually", "on second thought|on second thoughts|on reflection|i have changed my mind|i changed my mind|changed my mind|" +
		"change of plan|change of plans|plans have changed|plans changed|after all|in fact|my mistake|my bad|correction|scratch that"},
	{"actually try", "how about|what about"},

	// Stopping and going on
	{"hold-on", "hold on|hang on|wait a moment|wait a minute|wait a second|wait a sec|one moment|one second|one sec|just a moment|" +
		"just a second|just a sec|just a minute|give me a minute|give me a moment|give me a second|not yet|hold off|hold it|hold up|" +
		"hold fire|not so fast|let me think|i need to think|stand by"},
	{"go-on", "go on then|carry on|keep going|go for it|please do|continue|proceed|resume|as you were|try again|retry|try that again|try it again"},
	{"not-going", "not going|not be going|can not go|can not make it|can not attend|can not come|not attending|not be attending|" +
		"not coming|no longer going|no longer attending|not go|not attend|not travelling|not flying|staying home"},
	{"forget", "i have changed my mind about|i changed my mind about|changed my mind about|never mind|do not bother with|" +
		"do not bother|do not worry about|leave out|ignore|disregard|no point|scrub"},
	{"do not need", "no longer need|no longer want"},
	{"help", "what can you do|what else can you do|what do you do|how does this work|what can i ask|who are you|" +
		"what are you able to do|how can you help|what tools do you have|what can you help with|what can you help me with"},
}

type idiom struct{ from, to []string }

// idiomsByFirstWord has the longest first.
var idiomsByFirstWord = sync.OnceValue(func() map[string][]idiom {
	index := map[string][]idiom{}
	for _, pair := range idioms {
		for way := range strings.SplitSeq(pair[1], "|") {
			from := strings.Fields(way)
			index[from[0]] = append(index[from[0]], idiom{from, strings.Fields(pair[0])})
		}
	}
	for _, list := range index {
		sort.SliceStable(list, func(i, j int) bool { return len(list[i].from) > len(list[j].from) })
	}
	return index
})

// opens reports whether some tokens start with the idiom.
func (i idiom) opens(tokens []words.Token) bool {
	isWord := func(word string, t words.Token) bool { return t.Kind == words.Word && t.Text == word }
	return len(tokens) >= len(i.from) && slices.EqualFunc(i.from, tokens[:len(i.from)], isWord)
}

// Replace puts plain words in the place of idioms. Each keeps the idiom's whole place in the line.
func Replace(tokens []words.Token) []words.Token {
	out := make([]words.Token, 0, len(tokens))
	for len(tokens) > 0 {
		known := idiomsByFirstWord()[tokens[0].Text]
		at := slices.IndexFunc(known, func(i idiom) bool { return i.opens(tokens) })
		if at < 0 {
			out, tokens = append(out, tokens[0]), tokens[1:]
			continue
		}
		size := len(known[at].from)
		for _, word := range known[at].to {
			out = append(out, words.Token{Text: word, Start: tokens[0].Start, End: tokens[size-1].End})
		}
		tokens = tokens[size:]
	}
	return out
}
