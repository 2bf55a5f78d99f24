//go:build js && wasm

package main

import (
	"time"
	"errors"
	"syscall/js"

	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/wasm/internal/promise"
	"github.com/agentpad/agentpad/web"
)

// engine handles messages on a goroutine of its own, so that a handler which needs the
// sandbox can simply wait while it is fetched. The bridge sends nothing else meanwhile.
type engine struct {
	messages chan string
	// answers has a response, or a promise of one.
	answers chan any
	// resolve is set once the message in hand has been answered with a promise.
	resolve js.Value
	// noSandbox is why the sandbox could not be fetched. The next message tries again.
	noSandbox error
	turns     turns
}

// handle is the bridge's way in.
func (e *engine) handle(_ js.Value, args []js.Value) any {
	e.messages <- args[0].String()
	return <-e.answers
}

func (e *engine) serve() {
	var app web.App
	for message := range e.messages {
		e.resolve, e.noSandbox = js.Undefined(), nil
		e.turns = turns{began: time.Now(), due: firstTurn}
		if response := app.Handle(message); e.resolve.IsUndefined() {
			e.answers <- response
		} else {
			e.resolve.Invoke(response)
		}
	}
}

// answerLater lets the bridge's call return, without which nothing could be fetched.
func (e *engine) answerLater() {
	if !e.resolve.IsUndefined() {
		return
	}
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any {
		e.resolve = args[0]
		return nil
	})
	defer keep.Release()
	e.answers <- js.Global().Get("Promise").New(keep)
}

// askSandbox is a [code.Sandbox]. web/assets/sandbox.js has the other side.
func (e *engine) askSandbox(request []byte) ([]byte, error) {
	sandbox := js.Global().Get("agentpadSandbox")
	if e.noSandbox == nil && !sandbox.Call("running").Bool() {
		e.answerLater()
		if _, err := promise.Await(sandbox.Call("start")); err != nil {
			e.noSandbox = errors.New("the interpreter could not be fetched or started; check your connection and try again")
		}
	}
	if e.noSandbox != nil {
		return nil, e.noSandbox
	}
	answer := sandbox.Call("ask", string(request))
	if bound := answer.Get("passed"); bound.Truthy() {
		return nil, code.Passed(code.Bound(bound.String()))
	}
	return []byte(answer.Get("response").String()), nil
}
