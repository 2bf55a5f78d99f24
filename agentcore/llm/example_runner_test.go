//go:build !js

package llm_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/agentcore/llm"
	"github.com/agentpad/agentpad/mocktools"
)

// standIn is a model's server on loopback. It calls the tool, and answers once it has been sent the right result.
func standIn() *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch sent, _ := io.ReadAll(r.Body); {
		case r.Header.Get("Authorization") == "Bearer wrong":
			http.Error(w, `{"error": "invalid_api_key"}`, http.StatusUnauthorized)
		case strings.Contains(string(sent), `{\"words\":4}`):
			fmt.Fprint(w, `{"choices": [{"message": {"content": "It has 4 words."}}]}`)
		default:
			fmt.Fprint(w, `{"choices": [{"message": {"tool_calls": [{"function": {"name": "text_count_words", "arguments": "{\"text\": \"the quick brown fox\"}"}}]}}]}`)
		}
	}))
}

// A model runs to the end with a tool written in Go.
func ExampleModel() {
	server := standIn()
	defer server.Close()
	baseURL, key := server.URL, ""

	countWords := mocktools.New(agentcore.ToolSpec{
		Name: "text.count_words", Description: "Count the words in a text.",
		Params: []agentcore.Param{{Name: "text", Type: agentcore.TypeText, Required: true}},
	}, func(_ agentcore.Env, args agentcore.Object) agentcore.Outcome {
		words := len(strings.Fields(args["text"].(string)))
		return agentcore.Outcome{Reply: agentcore.Reply{Result: agentcore.Object{"words": words}}}
	})
	model, err := llm.New(llm.Config{BaseURL: baseURL, Model: "qwen3", Key: key})
	if err != nil {
		fmt.Println(err)
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	runner := agentcore.Runner{Decider: model, Tools: []agentcore.Tool{countWords}}
	end, err := runner.Run(ctx, agentcore.State{Request: "How many words has 'the quick brown fox'?"})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(end.Status(), "-", end.Trajectory.Last().Decision.Say)
	// Output:
	// done - It has 4 words.
}

// A model's failures are told apart with errors.Is.
func Example_errors() {
	server := standIn()
	model, err := llm.New(llm.Config{BaseURL: server.URL, Model: "qwen3", Key: "wrong"})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()
	ctx := context.Background()

	_, err = agentcore.Runner{Decider: model}.Run(ctx, agentcore.State{Request: "Hello."})
	switch {
	case errors.Is(err, llm.ErrKey):
		fmt.Println("check the key")
	case errors.Is(err, llm.ErrRateLimit), errors.Is(err, llm.ErrUnavailable):
		fmt.Println("try again later")
	case errors.Is(err, context.DeadlineExceeded):
		fmt.Println("out of time")
	case err != nil:
		fmt.Println(err)
	}
	// Output:
	// check the key
}
