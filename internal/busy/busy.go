// Package busy lets long work give the page a turn, so that a person sees its progress and can stop it.
//
// Work that grows with its input calls [Check] or [At] as it goes. Only the page has a [Watcher]:
// in any other program they do nothing. A stop unwinds the work as far as the nearest [Try], so code
// that can reach a check keeps a result only once it is whole, or else runs inside [Unbroken].
package busy

import (
	"errors"
	"strconv"
	"sync"
)

// Progress is how far the work in hand has come. It is empty if the work has not said.
type Progress struct {
	Doing string
	// Total is 0 if it is not known.
	Done, Total int
}

func (p Progress) String() string {
	switch {
	case p.Doing == "":
		return "Working"
	case p.Total > 0:
		return p.Doing + ": " + strconv.Itoa(100*p.Done/p.Total) + "%"
	}
	return p.Doing + " " + strconv.Itoa(p.Done)
}

// Watcher hears of every check, and reports whether to stop the work.
type Watcher func(Progress) (stop bool)

// ErrStopped is what [Try] makes of a stop.
var ErrStopped = errors.New("you stopped it before it had finished")

// These change only under a watcher.
var (
	watcher  Watcher
	progress Progress
	// trying and unbroken count the calls of Try and Unbroken that are under way.
	trying, unbroken int
	// stopping is true from when a stop is asked for until it can be made.
	stopping bool
)

// Watch sets the watcher, or with nil removes it. It is for a program that works on one goroutine.
func Watch(w Watcher) { watcher, progress, stopping = w, Progress{}, false }

// Check is a point at which work may pause, or be stopped.
func Check() {
	if Pause(); stopping && trying > 0 && unbroken == 0 {
		panic(ErrStopped)
	}
}

// Pause is a point at which work may pause but is never stopped, so it is safe anywhere. A stop waits for the next check.
func Pause() {
	if watcher != nil && watcher(progress) {
		stopping = true
	}
}

// At is [Check] for work that can say how far it has come.
func At(doing string, done, total int) {
	if watcher == nil {
		return
	}
	progress = Progress{doing, done, total}
	if Check(); total > 0 && done+1 >= total {
		progress = Progress{} // whatever comes next is other work
	}
}

// Try does work, and returns its error, or [ErrStopped].
func Try(work func() error) (err error) {
	if watcher == nil {
		return work()
	}
	stopping = stopping && trying > 0 // any other was meant for work that has ended
	trying++
	defer func() {
		trying--
		progress, stopping = Progress{}, false
		if fault := recover(); fault == ErrStopped { //nolint:errorlint // it is never wrapped
			err = ErrStopped
		} else if fault != nil {
			panic(fault)
		}
	}()
	return work()
}

// Stopped is [Try] for work that cannot fail.
func Stopped(work func()) bool {
	return Try(func() error {
		work()
		return nil
	}) != nil
}

// Unbroken does work that cannot be left half done. It may pause, but a stop waits until it is over.
func Unbroken(work func()) {
	if watcher != nil {
		unbroken++
		defer func() { unbroken-- }()
	}
	work()
}

// OnceValue is [sync.OnceValue] for work that reaches a check. That one would repeat a stop for ever.
func OnceValue[T any](work func() T) func() T {
	return sync.OnceValue(func() (result T) {
		Unbroken(func() { result = work() })
		return result
	})
}

// OnceValues is the same for [sync.OnceValues].
func OnceValues[T any](work func() (T, error)) func() (T, error) {
	return sync.OnceValues(func() (result T, err error) {
		Unbroken(func() { result, err = work() })
		return result, err
	})
}
