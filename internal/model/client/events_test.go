package client

import (
	"net/http"
	"strings"
	"testing"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
)

func askServed(tb testing.TB, key, body string) (model.Reply, error) {
	c := Client{HTTP: served{http.StatusOK, body}}
	return c.Ask(tb.Context(), model.Endpoint{BaseURL: "http://127.0.0.1/v1", Model: "m", Key: key}, model.Plain("s", "u"), nil)
}

// The same event, as a whole reply and as a stream.
func bothWays(event string) []string {
	return []string{event, "data: " + event + "\n\ndata: [DONE]\n\n"}
}

func TestANumberOutOfRangeCostsOnlyItsField(t *testing.T) {
	for _, body := range bothWays(`{"created": 1e999, "choices": [{"message": {"content": "Hello."}}]}`) {
		if reply, err := askServed(t, "", body); err != nil || reply.Text != "Hello." {
			t.Errorf("%s: got %q, %v", body, reply.Text, err)
		}
	}
}

func TestAKeyIsTakenOutOfEveryPartOfAnEvent(t *testing.T) {
	for _, spelling := range []string{"sk-secret/key", `sk-secret\/key`} {
		event := strings.ReplaceAll(`{"choices": [{"message": {"reasoning_details": [{"KEY": ["KEY"]}],`+
			`"tool_calls": [{"id": "a", "function": {"name": "f", "arguments": {"token": "KEY"}}}]}}]}`, "KEY", spelling)
		for _, body := range bothWays(event) {
			reply, err := askServed(t, "sk-secret/key", body)
			if err != nil {
				t.Fatal(err)
			}
			holds(t, "the calls and the echo", reply.Calls[0].Arguments+value.JSON(reply.Inference.Echo), "!secret", `{"token":"[key]"}`, `{"[key]":["[key]"]}`)
		}
	}
}

func BenchmarkStreamOfAThousandEvents(b *testing.B) {
	const event = `data: {"id":"c1","object":"chat.completion.chunk","model":"m","choices":[{"index":0,"delta":{"content":"a "},"finish_reason":null}]}` + "\n\n"
	body := strings.Repeat(event, 1000) + "data: [DONE]\n\n"
	b.ReportAllocs()
	for b.Loop() {
		if reply, err := askServed(b, "sk-secret/key", body); err != nil || len(reply.Text) != 2000 {
			b.Fatal(len(reply.Text), err)
		}
	}
}
