package transcript

import (
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
)

const (
	// wrapper is the one field of a result that was not an object.
	wrapper = "content"
	// codeReported is the code of an error that came with none. Its message is the whole content.
	codeReported = "error"
)

// ReplyOf reads a tool's content. [ContentOf] is its inverse.
func ReplyOf(content any) agentcore.Reply {
	v := withPlainNumbers(decodeIfJSON(content))
	fields, _ := v.(object)
	inner, _ := fields["error"].(object)
	code, message := str(inner["code"]), str(inner["message"])
	switch start := strings.ToLower(str(v)[:min(len(str(v)), len("error:"))]); {
	case len(fields) == 1 && len(inner) == 2 && code != "" && code != codeReported && message != "":
		return agentcore.Failure(code, message).Reply
	case start == "error:", len(fields) == 1 && (len(inner) > 0 || str(fields["error"]) != ""):
		return agentcore.Failure(codeReported, asText(content)).Reply
	case v == nil:
		return agentcore.Reply{Result: object{wrapper: ""}}
	case needsWrapper(v):
		return agentcore.Reply{Result: object{wrapper: v}}
	}
	return agentcore.Reply{Result: fields}
}

// needsWrapper is true also of an object that could be taken for a wrapped value.
func needsWrapper(v any) bool {
	fields, isObject := v.(object)
	return !isObject || isWrapped(fields)
}

func isWrapped(fields object) bool {
	return len(fields) == 1 && fields[wrapper] != nil && needsWrapper(fields[wrapper])
}

// ContentOf writes a reply as a tool's content.
func ContentOf(reply agentcore.Reply) string {
	switch {
	case reply.Error != nil && reply.Error.Code == codeReported:
		return reply.Error.Message
	case reply.Error != nil:
		return value.JSON(reply)
	case isWrapped(reply.Result):
		return asText(reply.Result[wrapper])
	case reply.Result == nil:
		return "{}"
	}
	return value.JSON(reply.Result)
}
