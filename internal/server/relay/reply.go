package relay

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/model"
)

const eventStream = "text/event-stream"

// reply is the answer to a learner. Once anything has been sent it is a stream
// of events with the status 200, and whatever ends it has to be an event too.
type reply struct {
	w http.ResponseWriter
	// takesEvents is false for a client that must be kept waiting in silence.
	takesEvents bool
	cancel      context.CancelCauseFunc

	mu            sync.Mutex
	begun, closed bool
	pulse         *time.Timer
}

// patience is how long a learner who has stopped reading can hold a slot.
const patience = 30 * time.Second

// pulseEvery is how often a stream shows that it is alive. Only a write tells a Worker that the learner has gone.
const pulseEvery = time.Second

func startReply(w http.ResponseWriter, takesEvents bool, cancel context.CancelCauseFunc) *reply {
	r := &reply{w: w, takesEvents: takesEvents, cancel: cancel}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pulse = time.AfterFunc(pulseEvery, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if takesEvents && !r.closed {
			r.write(":\n") // a comment, which may stand between any two lines
			r.pulse.Reset(pulseEvery)
		}
	})
	return r
}

// place tells the learner where they are in the queue, or with 0 that their turn has come.
func (r *reply) place(n int) {
	if r.takesEvents {
		r.send(`data: {"choices":[],"queue_place":` + strconv.Itoa(n) + "}\n\n")
	}
}

func (r *reply) send(lines string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.write(lines)
}

func (r *reply) write(lines string) {
	if !r.begun {
		r.begun = true
		r.w.Header().Set("Content-Type", eventStream)
		r.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the stream back
	}
	control := r.extendDeadline()
	if _, err := io.WriteString(r.w, lines); err != nil || control.Flush() != nil {
		r.cancel(context.Canceled)
	}
}

// extendDeadline replaces the server's limit on a whole response, which a long queue would pass.
func (r *reply) extendDeadline() *http.ResponseController {
	control := http.NewResponseController(r.w)
	_ = control.SetWriteDeadline(time.Now().Add(patience)) // a failure shows at the next write
	return control
}

// ending is the last of a reply. The zero value adds nothing to what has been sent.
type ending struct {
	// body is a whole JSON reply, with its status.
	status     int
	body       string
	retryAfter string
	why        *refusal
	// done ends a stream as complete.
	done bool
}

// endedBy gives the reason for which a request was cancelled. A learner who has gone needs none.
func endedBy(ctx context.Context) ending {
	why, _ := errors.AsType[*refusal](context.Cause(ctx))
	return ending{why: why}
}

func (r *reply) end(e ending) {
	r.close()
	if e.why != nil {
		e.status, e.body = e.why.status, e.why.json()
	}
	switch {
	case e.done:
		r.send("data: [DONE]\n\n")
	case e.status == 0:
	case !r.begun:
		if r.extendDeadline(); e.retryAfter != "" {
			r.w.Header().Set("Retry-After", e.retryAfter)
		}
		writeJSON(r.w, e.status, e.body)
	case e.status == http.StatusOK || e.why != nil:
		r.send("\ndata: " + e.body + "\n\ndata: [DONE]\n\n")
	default:
		// The client reads this as the refusal that it would have had with no queue in the way.
		late := map[string]any{"type": model.RelayError, "code": e.status, "message": e.body, "retry_after": e.retryAfter}
		r.send("\ndata: " + value.JSON(map[string]any{"error": late}) + "\n\n")
	}
}

// close stops the keep-alive timer, which must not outlast the handler.
func (r *reply) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	r.pulse.Stop()
}
