package model_test

import (
	"strings"
	"testing"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/run/script/scripttest"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/scenarios"
)

func TestWithNoRequestTheUsersMessagesAreTheRequest(t *testing.T) {
	const ask = "What is on my calendar tomorrow?"
	scenario, err := scenarios.Builtin("assistant")
	if err != nil {
		t.Fatal(err)
	}
	for _, commands := range []string{"", "step", "say " + ask, "step\nsay " + ask, "say " + ask + "\nstep 3", "step\nsay " + ask + "\nstep 3"} {
		s := session.New(scenario)
		scripttest.Play(t, s, commands)
		for _, textMode := range []bool{false, true} {
			messages := model.Build(model.Endpoint{TextMode: textMode}, s.State().Context(s.Agent().Tools), "").Messages
			if !strings.Contains(messages[0].Content, "the user's messages are your request") || messages[1].Role != model.User {
				t.Errorf("%q, text mode %v: it opens with %+v", commands, textMode, messages[:2])
			}
			heard := false
			for _, m := range messages {
				if m.Role == model.User && (strings.TrimSpace(m.Content) == "" || strings.Contains(m.Content, `User: ""`)) {
					t.Errorf("%q, text mode %v: an empty message in %q", commands, textMode, m.Content)
				}
				// The pad may quote the request too, so only what comes before it counts.
				said, _, _ := strings.Cut(m.Content, "Current step:")
				heard = heard || m.Role == model.User && (strings.Contains(said, ask) || strings.Contains(m.Content, `User: "`+ask))
			}
			if heard != strings.Contains(commands, ask) {
				t.Errorf("%q, text mode %v: the request was sent: %v", commands, textMode, heard)
			}
			if !textMode && strings.HasPrefix(commands, "say") && !strings.HasPrefix(messages[1].Content, ask) {
				t.Errorf("%q: the first message is %q", commands, messages[1].Content)
			}
		}
	}
}

func TestADeclaredToolKeepsTheWordsForItsParameters(t *testing.T) {
	ctx := agentcore.Context{Tools: []agentcore.ToolSpec{{Name: "shop.order", Params: []agentcore.Param{
		{Name: "title", Type: agentcore.TypeText, Description: "As printed on the spine."},
		{Name: "pad", Type: agentcore.TypeInteger, Description: "Sheets of padding."},
	}}}}
	sent := value.JSON(model.Build(model.Endpoint{}, ctx, "").Tools[0])
	for _, want := range []string{"As printed on the spine.", "Sheets of padding.", "scratch_pad"} {
		if !strings.Contains(sent, want) {
			t.Errorf("%q is not in %s", want, sent)
		}
	}
}
