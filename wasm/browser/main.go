//go:build js && wasm

// Command browser is the page's engine. It takes a message from the bridge
// and gives back the response, both as JSON.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/code"
)

var ballast []byte //nolint:unused // its size is its use

func main() {
	// The collector has no thread of its own here, so each collection holds up the page.
	// The ballast is never touched. It spaces them out while the heap is small.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(1 << 30) // a large heap must not be left to grow fourfold
	ballast = make([]byte, 8<<20)
	e := &engine{messages: make(chan string), slow: map[uint32]bool{}}
	code.Use(e.askSandbox)
	busy.Watch(e.giveTurn)
	js.Global().Set("agentpadEngine", js.FuncOf(e.handle))
	e.serve()
}
