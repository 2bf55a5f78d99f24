package busy

import "errors"

// unasked and optional are true inside the functions of those names, and only under a watcher.
var unasked, optional bool

var errDropped = errors.New("optional work was dropped")

// Unasked does work that nobody is waiting for, so that any of it may be dropped. It reports whether it was.
func Unasked(work func()) (dropped bool) {
	if watcher != nil {
		unasked = true
		defer func() { unasked = false }()
	}
	return Stopped(work)
}

// Optional does work, such as a forecast, that is not worth waiting for slow code. It reports whether it was dropped.
func Optional(work func()) (dropped bool) {
	if watcher != nil {
		defer func(before bool) {
			optional = before
			if fault := recover(); fault == errDropped { //nolint:errorlint // it is never wrapped
				dropped = true
			} else if fault != nil {
				panic(fault)
			}
		}(optional)
		optional = true
	}
	work()
	return false
}

// IsUnasked reports whether the work in hand is [Unasked], and can be dropped here.
func IsUnasked() bool { return unasked && unbroken == 0 }

// MayDrop reports whether the work in hand is [Unasked] or [Optional], and can be dropped here.
func MayDrop() bool { return (unasked || optional) && unbroken == 0 }

// Drop ends work of which [MayDrop] is true.
func Drop() {
	if unasked {
		panic(ErrStopped)
	}
	panic(errDropped)
}
