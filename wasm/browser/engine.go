//go:build js && wasm

package main

import (
	"errors"
	"hash/crc32"
	"syscall/js"
	"time"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/code"
	"github.com/agentpad/agentpad/wasm/internal/promise"
	"github.com/agentpad/agentpad/web"
)

// engine handles messages on a goroutine of its own, so that a handler which needs the
// sandbox can simply wait while it is fetched. The bridge sends nothing else meanwhile.
type engine struct {
	messages chan string
	// noSandbox is why the sandbox could not be fetched. The next message tries again.
	noSandbox error
	// slow has the checksums of the requests that have proved too slow to be asked briefly.
	slow  map[uint32]bool
	turns turns
}

// handle is the bridge's way in. Go returns to the bridge only once every goroutine
// is waiting, so the answer has usually been given by then.
func (e *engine) handle(_ js.Value, args []js.Value) any {
	e.messages <- args[0].String()
	return nil
}

func (e *engine) serve() {
	var app web.App
	for message := range e.messages {
		e.noSandbox, e.turns = nil, turns{began: time.Now(), due: firstTurn}
		js.Global().Call("agentpadAnswer", app.Handle(message))
	}
}

// askSandbox is a [code.Sandbox]. web/assets/sandbox.js has the other side.
func (e *engine) askSandbox(request []byte) ([]byte, error) {
	sandbox := js.Global().Get("agentpadSandbox")
	running := sandbox.Call("running").Bool()
	if busy.IsUnasked() && !running || busy.MayDrop() && e.slow[crc32.ChecksumIEEE(request)] {
		busy.Drop()
	}
	if e.noSandbox == nil && !running {
		if _, err := promise.Await(sandbox.Call("start")); err != nil {
			e.noSandbox = errors.New("the interpreter could not be fetched or started; check your connection and try again")
		}
	}
	if e.noSandbox != nil {
		return nil, e.noSandbox
	}
	var answer js.Value
	var err error
	if busy.MayDrop() {
		answer = e.askBriefly(sandbox, request)
	} else if answer, err = askPatiently(sandbox, request); err != nil {
		return nil, errors.New("the worker for slow code could not be fetched or started; check your connection and try again")
	}
	if bound := answer.Get("passed"); bound.Truthy() {
		return nil, code.Passed(code.Bound(bound.String()))
	}
	return []byte(answer.Get("response").String()), nil
}

// askBriefly drops the work in hand if the code is slow.
func (e *engine) askBriefly(sandbox js.Value, request []byte) js.Value {
	answer := sandbox.Call("ask", string(request), brief.Seconds())
	if timedOut(answer) {
		e.slow[crc32.ChecksumIEEE(request)] = true
		busy.Drop()
	}
	return answer
}

// askPatiently starts slow code again in a worker.
func askPatiently(sandbox js.Value, request []byte) (answer js.Value, err error) {
	if answer = sandbox.Call("ask", string(request)); timedOut(answer) {
		answer, err = awaitWorker(sandbox.Call("askWorker", string(request)))
	}
	return answer, err
}

func timedOut(answer js.Value) bool { return answer.Get("passed").Equal(js.ValueOf(string(code.Time))) }

func awaitWorker(worker js.Value) (js.Value, error) {
	defer worker.Call("end")
	for {
		busy.Check()
		if answer, err := promise.Await(worker.Call("wait")); err != nil || answer.Truthy() {
			return answer, err
		}
	}
}
