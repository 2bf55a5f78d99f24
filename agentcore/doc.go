// Package agentcore runs a tool-using agent, one phase at a time.
//
// An agent works in cycles of four phases: it Sees its [Context], a [Driver]
// Decides, it Acts through a [Tool], and it Writes the result down. Start with
// [Agent.Next], which is the whole cycle. [Runner.Run] plays cycles to the end.
//
// It has three stores. The [Trajectory] is what happened, the [Pad] is what the
// agent believes and intends, and [Memory] is what it chose to keep.
//
// A run is a list of [Event] values, and a [State] is a fold over them. Events
// hold facts, so a replay needs neither driver nor tools. A [Tree] keeps every
// branch of a run: an event added in the past starts a new one.
//
// Nothing here does I/O or has a clock, a goroutine or randomness. States share
// structure, so never write to a slice or map that this package gave you or
// that you gave to it.
package agentcore
