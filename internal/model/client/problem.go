package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// problem is a failure with what the client needs to decide on another attempt.
type problem struct {
	model.Failure
	status int
	// lowerBody is the reply's body in lower case, and wait is the delay that the server asked for.
	lowerBody string
	wait      time.Duration
	// tooLarge is true if the request was refused for its size.
	tooLarge bool
	// These describe the request that failed.
	usedQuirks            map[quirk]bool
	onResponses, hadTools bool
	outputLimit           int
	// fromRelay is true if a class's relay worded the failure.
	fromRelay bool
}

func fail(kind model.Kind, cure, format string, args ...any) *problem {
	return &problem{Failure: *model.Fail(kind, cure, format, args...)}
}

func (p *problem) transient() bool {
	return p.Kind == model.Busy || p.Kind == model.Network || p.Kind == model.Mistake
}

func (p *problem) final(failures int) *model.Failure {
	f := p.Failure
	if p.wait > longestWait {
		f.Cure = "It asks for a wait of " + prose.Duration(p.wait) + "."
	} else if failures > 1 {
		f.Cause += fmt.Sprintf(" That was attempt %d.", failures)
	}
	return &f
}

func (p *problem) mentions(phrases ...string) bool {
	return prose.ContainsAny(p.lowerBody, phrases...)
}

const checkAddress = "Check the base URL: most end in /v1."

func notAnAPI(sent string) *problem {
	if strings.HasPrefix(strings.TrimSpace(sent), "<") {
		sent = "a web page"
	}
	return fail(model.Setup, checkAddress, "The address answered with %s, and not as a model's API does.", prose.Clip(sent, 80))
}

// ErrBlocked is for a browser's HTTP to report a server that is there, but whose answer the page may not read.
var ErrBlocked = errors.New("blocked by CORS")

// explain turns the error that ended an exchange into a problem with a cause and a cure.
func (x *exchange) explain(err error) *problem {
	p, known := errors.AsType[*problem](err)
	var failure *model.Failure
	switch cause := context.Cause(x.ctx); {
	case err == nil:
		return nil
	case known:
	case errors.Is(cause, errIdle):
		p = fail(model.Silent, "Try again, or raise the idle timeout for a slow model.", "%s sent nothing for %s.", x.Host(), prose.Count(int(x.idleTimeout().Seconds()), "second"))
	case cause != nil:
		p = fail(model.Stopped, "", "Stopped.")
	case errors.As(err, &failure): // the runtime in the page has explained itself
		p = &problem{Failure: *failure}
	case x.received.Len() > 0:
		p = fail(model.Busy, "", "The connection was interrupted before the reply ended.")
	case errors.Is(err, ErrBlocked):
		p = fail(model.Setup, cmp.Or(x.Provider().Allow, "Allow this page's origin (CORS) on the server. A refused key can look the same, so check that too."),
			"%s is there, but the browser may not read its answer.", x.Host())
	case x.InBrowser:
		p = fail(model.Network, "Check the address, and that the server is running. A hosted page may need your leave to reach this computer; one from “agentpad serve” does not.",
			"%s cannot be reached.", x.Host())
	default:
		if wrapped, is := errors.AsType[*url.Error](err); is {
			err = wrapped.Err
		}
		p = fail(model.Network, "Check the base URL, and that the server is running.", "%s cannot be reached: %v.", x.Host(), err)
	}
	if p.Kind == model.Key && x.Key == "" {
		p.Cure = "No key was given: give one."
	}
	p.Cause, p.usedQuirks, p.onResponses = x.Scrub(p.Cause), x.usedQuirks, x.onResponses
	p.hadTools, p.outputLimit = len(x.tools) > 0, x.maxTokens()
	x.forLearner(p)
	return p
}

// refusal reads an error body, which may be nested, flat, in a list, or plain text.
func refusal(status int, header http.Header, body string) *problem {
	return describeRefusal(status, header, decoded(body), body)
}

// decoded is the JSON value that a text holds. Anything else comes back as it is.
func decoded(v any) any {
	var inner any
	if text, is := v.(string); is && json.Unmarshal([]byte(text), &inner) == nil {
		return inner
	}
	return v
}

// refusalIn is for an error that came inside a reply with HTTP 200.
func refusalIn(event object) *problem {
	return describeRefusal(http.StatusOK, nil, event, value.JSON(event))
}

// describeRefusal takes the body both decoded and as text, in which it looks for known phrases.
func describeRefusal(status int, header http.Header, v any, body string) *problem {
	fields := innermost(v)
	if p := relayRefusal(fields); p != nil {
		return p
	}
	if code, _ := value.Number(value.Text(fields["code"])); status == http.StatusOK && code >= 400 && code < 600 {
		status = int(code)
	}
	message := messageOf(v)
	metadata, _ := fields["metadata"].(object)
	if upstream := messageOf(decoded(metadata["raw"])); upstream != "" {
		// OpenRouter's own message is only "Provider returned error".
		message = strings.TrimPrefix(value.Text(metadata["provider_name"])+": "+upstream, ": ")
	}
	if reasons := value.Text(metadata["reasons"]); !strings.Contains(message, reasons) {
		message += " (" + reasons + ")"
	}
	if made := value.Text(fields["failed_generation"]); made != "" {
		message += " The model wrote: " + made
	}
	p := &problem{status: status, lowerBody: strings.ToLower(body), wait: askedWait(header, fields, message)}
	lead := p.classify(metadata)
	if status != http.StatusOK {
		lead += fmt.Sprintf(" (HTTP %d)", status)
	}
	if message != "" {
		lead += ": " + prose.Quote(prose.Clip(message, 600))
	}
	p.Cause = lead + "."
	return p
}

// messageOf gives the words of an error.
func messageOf(v any) string {
	fields := innermost(v)
	message := cmp.Or(messageText(fields["message"]), messageText(fields["detail"]), messageText(v))
	if strings.HasPrefix(strings.TrimSpace(message), "<") {
		return "a web page"
	}
	return message
}

func innermost(v any) object {
	for _, fields := range objects(v) {
		switch inner := fields["error"].(type) {
		case object:
			return innermost(inner)
		case string:
			return object{"message": cmp.Or(value.Text(fields["message"]), inner), "code": fields["code"]}
		}
		return fields
	}
	return nil
}

// messageText gives the text of a message that may be a validator's list of complaints.
func messageText(v any) string {
	var parts []string
	for _, fields := range objects(v) {
		if fields["detail"] != nil {
			parts = append(parts, messageText(fields["detail"]))
		} else if fields["msg"] != nil {
			parts = append(parts, strings.ReplaceAll(value.Text(fields["loc"]), ", ", ".")+": "+value.Text(fields["msg"]))
		}
	}
	return cmp.Or(strings.Join(parts, "; "), value.Text(v))
}

// askedWait also reads the message, since a page may not be allowed to read the header.
func askedWait(header http.Header, fields object, message string) time.Duration {
	delay, _ := value.At(fields, "details.retryDelay")
	_, worded, _ := strings.Cut(message, "try again in ")
	worded, _, _ = strings.Cut(worded, " ")
	for _, asked := range []string{header.Get("Retry-After") + "s", value.Text(delay), strings.TrimSuffix(worded, ".")} {
		if wait, err := time.ParseDuration(asked); err == nil && wait >= 0 {
			return max(wait, time.Millisecond)
		}
	}
	if until, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return max(time.Until(until), time.Millisecond)
	}
	return 0
}

const sendLess = "Show the agent only the last few cycles, use text mode, or use a model or plan with a higher limit."

// classify sets the kind and the cure, and returns the start of the cause. metadata is OpenRouter's.
func (p *problem) classify(metadata object) string {
	is := func(kind model.Kind, lead, cure string) string {
		p.Kind, p.Cure = kind, cure
		return lead
	}
	switch status := p.status; {
	case p.mentions("tool_use_failed", "parsing tool call", "parse tool call", "failed to parse input", "does not match the expected"):
		return is(model.Mistake, "The model made a tool call that could not be read", "")
	// This comes early, because the body quotes the flagged text, which could say anything.
	case metadata["flagged_input"] != nil, metadata["patterns"] != nil, metadata["error_type"] == "refusal",
		status/100 != 5 && p.mentions("requires moderation", "was flagged", "content_policy_violation", `"content_filter"`):
		return is(model.Filtered, "The provider's content filter refused this request", "Reword what it flagged, or use another model.")
	case p.mentions("anthropic-workspace-id"):
		return is(model.Setup, "The key needs the id of a workspace",
			"Give it under Workspace in the model's settings, or in ANTHROPIC_WORKSPACE_ID on the command line; or use a key that is tied to one workspace.")
	case p.mentions("output limit was reached"):
		return is(model.OutputLimit, "The output limit ran out while the model was still thinking", model.ErrOutputLimit.Cure)
	case p.mentions("insufficient_quota", "insufficient balance", "credit balance") || status == http.StatusPaymentRequired:
		return is(model.Quota, "The account is out of credit", "Add credit, or use another provider.")
	case p.mentions("dangerous-direct-browser-access"):
		return is(model.Setup, "The provider wants its browser opt-in header", "It is sent only to the Anthropic preset's own address; use that.")
	case status == http.StatusUnauthorized, p.mentions("invalid_api_key", "api key not valid", "valid api key", "incorrect api key"):
		return is(model.Key, "The key was refused", "Check that it is whole, and from this provider.")
	case status == http.StatusForbidden:
		return is(model.Key, "Access was refused", "Check what the key may do.")
	case p.mentions("support tools", "tool-call-parser", "--jinja", "support tool use", "tool calling is not supported"):
		return is(model.Setup, "This endpoint takes no tools as it is set up", "Change that, or use text mode.")
	case p.mentions("context length", "context_length", "context size", "context window", "prompt is too long"):
		return is(model.Refused, "The context is too long for this model", "Show the agent only the last few cycles, lower the output limit, or give the model a larger context.")
	case status == http.StatusRequestEntityTooLarge, p.mentions("request too large"):
		if p.tooLarge = true; p.mentions("per min") {
			return is(model.Refused, "The request, with its output limit, is more than the provider allows in a minute", "Lower the output limit. "+sendLess)
		}
		return is(model.Refused, "The request is too large", sendLess)
	case status == http.StatusServiceUnavailable && p.mentions("loading", "not loaded"):
		return is(model.Busy, "The model is still loading", "Try again in a moment.")
	case status == http.StatusTooManyRequests:
		p.RateLimited = true
		return is(model.Busy, "The provider is limiting requests", "Try again later.")
	case status/100 == 3:
		return is(model.Setup, "The address redirects, and the key is not sent on", "Use the address that it redirects to.")
	case p.mentions("model") && p.mentions("not found", "not_found", "not exist", "invalid model", "valid model"):
		return is(model.Setup, "The endpoint has no such model", "Check the model's name.")
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed, p.mentions("no route", "unexpected endpoint"):
		return is(model.Setup, "There is no API at this address", checkAddress)
	case status >= 500, status == http.StatusRequestTimeout, status == http.StatusOK && !p.mentions("invalid_request"):
		return is(model.Busy, "The provider failed", "Try again later.")
	}
	return is(model.Refused, "The request was refused", "")
}
