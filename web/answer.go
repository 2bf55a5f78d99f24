package web

import (
	"errors"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/run/session"
)

// answer is a decision that a person is filling in, as the model or on a probe.
// Its keys are "reasoning", "say", and for action N "N/" and "N/ARGUMENT".
type answer form

const (
	padOnly     = "pad"
	mostActions = 8
)

func actionKey(n int) string { return text(n) + "/" }

// fields lists the form as it stands. Each call chosen offers one more, to make at the same time.
func (w answer) fields(tools []agentcore.ToolSpec) []field {
	var fields []field
	for n := range mostActions {
		f := field{name: actionKey(n), label: "Action", choices: []choice{{"", "Choose…"}}}
		specs := prompt.WithSpeech(tools)
		if n > 0 {
			f.label, f.choices, specs = "Call "+text(n+1)+", at the same time", []choice{{"", "None"}}, tools
		}
		for _, spec := range specs {
			f.choices = append(f.choices, choice{spec.Name, spec.Name})
		}
		if n == 0 {
			f.choices = append(f.choices, choice{padOnly, "Only write on the pad"})
		}
		chosen, _ := specOf(specs, w[f.name])
		f.help = chosen.Description
		fields = append(fields, f)
		for _, argument := range argumentFields(chosen) {
			argument.name = f.name + argument.name
			fields = append(fields, argument)
		}
		if _, calls := specOf(tools, w[f.name]); !calls {
			break
		}
	}
	if _, speaks := prompt.SpeechMove(w[actionKey(0)]); !speaks && w[actionKey(0)] != "" {
		fields = append(fields, field{name: "say", label: "Also say to the user", placeholder: "Optional"})
	}
	return append(fields, field{name: "reasoning", label: "Reasoning", placeholder: "Optional"})
}

func (w answer) decision(tools []agentcore.ToolSpec, pad agentcore.Pad) (agentcore.Decision, error) {
	d := agentcore.Decision{Driver: session.Person, Reasoning: w["reasoning"], Say: w["say"], Pad: pad, Move: agentcore.MovePlan}
	first := w[actionKey(0)]
	if move, speaks := prompt.SpeechMove(first); speaks {
		d.Move, d.Say = move, w[actionKey(0)+"message"]
	} else if first == "" {
		return d, errors.New("you are the model: choose an action first")
	}
	for n := range mostActions {
		spec, calls := specOf(tools, w[actionKey(n)])
		if !calls {
			break
		}
		own := form{}
		for key, typed := range w {
			if name, is := strings.CutPrefix(key, actionKey(n)); is {
				own[name] = typed
			}
		}
		args, err := own.arguments(spec)
		if err != nil {
			return d, err
		}
		d.Move, d.Calls = agentcore.MoveCall, append(d.Calls, agentcore.Call{Tool: spec.Name, Args: args})
	}
	return d, nil
}
