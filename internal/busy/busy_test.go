package busy

import (
	"errors"
	"slices"
	"testing"
)

func watch(t *testing.T, w Watcher) {
	Watch(w)
	t.Cleanup(func() { Watch(nil) })
}

func TestAStopEndsTheWorkAndSaysHowFarItCame(t *testing.T) {
	var heard []string
	watch(t, func(p Progress) bool {
		heard = append(heard, p.String())
		return len(heard) == 4
	})
	err := Try(func() error {
		At("Opening", 1, 2)
		Check()
		At("Playing cycle", 7, 0)
		Check()
		t.Error("the work went on")
		return nil
	})
	if want := []string{"Opening: 50%", "Working", "Playing cycle 7", "Playing cycle 7"}; !errors.Is(err, ErrStopped) || !slices.Equal(heard, want) {
		t.Errorf("got %v after %q, want a stop after %q", err, heard, want)
	}
}

func TestWhatIsMadeOnceIsNeverLeftHalfMade(t *testing.T) {
	watch(t, func(Progress) bool { return true })
	made := OnceValue(func() int {
		Check()
		return 7
	})
	got := 0
	if stopped := Stopped(func() { got = made(); Check() }); !stopped || got != 7 {
		t.Errorf("made %d, and stopped afterwards is %t", got, stopped)
	}
}

func TestAStopWaitsForTheNextCheckOfTheSameWork(t *testing.T) {
	pressed := true
	watch(t, func(Progress) (stop bool) {
		stop, pressed = pressed, false
		return stop
	})
	if !Stopped(func() { Pause(); Check() }) {
		t.Error("a stop at a pause was lost")
	}
	pressed = true
	if Check(); Stopped(Check) {
		t.Error("a stop reached later work")
	}
}

func TestAFaultIsNotTakenForAStop(t *testing.T) {
	watch(t, func(Progress) bool { return false })
	defer func() {
		if fault := recover(); fault != "a fault" {
			t.Errorf("recovered %v", fault)
		}
	}()
	Stopped(func() { panic("a fault") })
}
