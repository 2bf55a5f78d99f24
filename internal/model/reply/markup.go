package reply

import "strings"

// Chat templates wrap a call in these. The closer may be missing.
var wrappers = [][2]string{
	{"<tool_call>", "</tool_call>"}, {"<tool_calls>", "</tool_calls>"}, {"<function=", "</function>"},
	{"[TOOL_REQUEST]", "[END_TOOL_REQUEST]"}, {"[TOOL_CALLS]", "</s>"}, {"<|python_tag|>", "<|eom_id|>"},
}

// markup takes in the calls in wrappers, and returns the text without them. If
// they must stand alone, one that shares a line with a sentence is only quoted.
func (r *reader) markup(text string, alone bool) string {
	for _, w := range wrappers {
		var rest strings.Builder
		for startsLine := true; ; {
			before, after, found := strings.Cut(text, w[0])
			if !found {
				break
			}
			upToNext, _, _ := strings.Cut(after, w[0])
			inside, _, closed := strings.Cut(upToNext, w[1])
			next := strings.TrimPrefix(after[len(inside):], w[1])
			lead := strings.TrimRight(before, " \t")
			startsLine = strings.HasSuffix(lead, "\n") || startsLine && lead == ""
			trail := strings.TrimLeft(next, " \t\r")
			stands := startsLine && (trail == "" || trail[0] == '\n' || strings.HasPrefix(trail, w[0]))
			if w[0] == "<function=" {
				inside = w[0] + inside
			}
			if stands || !alone && closed {
				r.takeWrappedCall(strings.TrimSpace(inside))
				rest.WriteString(before)
			} else {
				rest.WriteString(text[:len(text)-len(next)])
				startsLine = false
			}
			text = next
		}
		text = rest.String() + text
	}
	return text
}

var (
	xmlFunction  = pattern(`^<function=([^>\s]+)>`)
	xmlParameter = pattern(`(?s)<parameter=([^>\s]+)>(.*?)</parameter>`)
)

func (r *reader) takeWrappedCall(inside string) {
	if head := xmlFunction().FindStringSubmatch(inside); head != nil {
		body := strings.TrimSuffix(inside[len(head[0]):], "</function>")
		args, readable := arguments(xmlParameter().ReplaceAllString(body, ""))
		if !readable {
			r.refuse(r.resolvedName(head[1]), inside, "The call was not made: a parameter is not closed. Send it again.")
			return
		}
		for _, p := range xmlParameter().FindAllStringSubmatch(body, -1) {
			args[p[1]] = strings.Trim(p[2], "\r\n")
		}
		r.call(head[1], "", args, inside)
		r.convertArgTypes()
		return
	}
	before := len(r.Calls) + len(r.Refused)
	if v, _, ok := literal(inside); ok {
		r.object(v, inside)
	} else if !strings.HasPrefix(inside, "{") {
		r.proseCalls(inside)
	}
	if len(r.Calls)+len(r.Refused) == before {
		r.refuse("", inside, `The call was not made: it could not be read. Send it again, as valid JSON with "name" and "arguments".`)
	}
}

// withoutMarkers drops a template's markup that leaked into the text beside a real call.
func withoutMarkers(text string) string {
	for _, w := range append([][2]string{{"<｜"}, {"<|"}}, wrappers...) {
		text, _, _ = strings.Cut(text, w[0])
	}
	return text
}
