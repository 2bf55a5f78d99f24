package code

import (
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/agentpad/agentpad/internal/busy"
)

// Sandbox turns the JSON of a [Request] into the JSON of a [Response]. If it had to
// stop the interpreter, its error is one from [Passed]. Any other means that it is unavailable.
type Sandbox func(request []byte) (response []byte, err error)

var sandbox atomic.Pointer[Sandbox]

// Use sets the program's sandbox, and returns the one before. With nil, no code runs.
func Use(s Sandbox) (before Sandbox) {
	answers.forget()
	if old := sandbox.Swap(&s); old != nil {
		return *old
	}
	return nil
}

// Run carries out a request in the program's sandbox. It is safe for concurrent use.
func Run(request Request) Response {
	busy.Check()
	question, err := json.Marshal(request)
	if err != nil {
		return Response{Error: &Error{Kind: Failed, Message: "cannot pass the arguments to the code: " + err.Error()}}
	}
	answer, known := answers.get(question)
	if !known {
		if answer, err = ask(question); err != nil {
			return unavailable(err)
		}
		answers.put(question, answer)
	}
	var response Response
	if err := json.Unmarshal(answer, &response); err != nil {
		return unavailable(err)
	}
	return response
}

func ask(question []byte) ([]byte, error) {
	s := sandbox.Load()
	if s == nil || *s == nil {
		return nil, errors.New("this program runs no code")
	}
	answer, err := (*s)(question)
	if stopped, ok := errors.AsType[*Error](err); ok {
		return json.Marshal(Response{Error: stopped})
	}
	return answer, err
}

// NotRun starts the message of an [Unavailable] error, and so marks it in a trace or a check's detail.
const NotRun = "the code could not be run: "

func unavailable(err error) Response {
	return Response{Error: &Error{Kind: Unavailable, Message: NotRun + err.Error()}}
}

// Check finds the first mistake in a file without running it. With a function's name, the
// file must define it with parameters such as these. It returns nil if there is no mistake.
func Check(file, source, function string, params ...string) *Error {
	return Run(Request{Files: map[string]string{file: source}, Main: file, Call: function, Params: append([]string{}, params...)}).Error
}

// answers keeps recent answers. The page judges a run again whenever it draws it,
// and code that passes a bound should cost its time only once.
var answers cache

const cacheBytes = 1 << 23

type cache struct {
	mu      sync.Mutex
	entries map[string][]byte
	size    int
}

func (c *cache) get(question []byte) ([]byte, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	answer, ok := c.entries[string(question)]
	return answer, ok
}

func (c *cache) put(question, answer []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil || c.size > cacheBytes {
		c.entries, c.size = map[string][]byte{}, 0
	}
	c.entries[string(question)] = answer
	c.size += len(question) + len(answer)
}

func (c *cache) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = nil
}
