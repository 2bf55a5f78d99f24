//go:build js && wasm

package main

import (
	"strconv"
	"syscall/js"
	"time"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/wasm/internal/promise"
)

const (
	// firstTurn is late enough for ordinary work to end with no sign of it.
	firstTurn    = time.Second
	betweenTurns = 100 * time.Millisecond
	// After a stop, what remains of the message has this long to draw before it is stopped too.
	afterStop = 400 * time.Millisecond
	// brief is how long unasked work may hold the page, or one call of code in work that may be dropped.
	brief = 200 * time.Millisecond
)

// turns is when the page may next draw and hear the person, while one message is handled.
type turns struct {
	began   time.Time
	due     time.Duration
	stopped bool
}

// giveTurn is a [busy.Watcher]. web/assets/busy.js has the other side.
func (e *engine) giveTurn(progress busy.Progress) (stop bool) {
	t := &e.turns
	spent := time.Since(t.began)
	if busy.IsUnasked() {
		return spent > brief
	}
	if spent < t.due {
		return false
	}
	text := progress.String() + "… " + strconv.Itoa(int(spent/time.Second)) + " s"
	pressed, _ := promise.Await(js.Global().Call("agentpadTurn", text)) // it is never rejected
	t.due = time.Since(t.began) + betweenTurns
	if t.stopped = t.stopped || pressed.Truthy(); t.stopped {
		t.due += afterStop
	}
	return t.stopped
}
