package passk

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestCurve(t *testing.T) {
	for name, c := range map[string]struct {
		tasks []Task
		want  []float64
	}{
		"no tasks":             {nil, []float64{}},
		"three of four":        {[]Task{{3, 4}}, []float64{0.75, 0.5, 0.25, 0}},
		"a mean over tasks":    {[]Task{{4, 4}, {0, 4}, {2, 4}, {3, 4}}, []float64{9.0 / 16, 5.0 / 12, 5.0 / 16, 0.25}},
		"uneven trials":        {[]Task{{2, 2}, {2, 4}}, []float64{0.75, 7.0 / 12}},
		"a task with no trial": {[]Task{{0, 0}, {1, 2}}, []float64{0.5, 0}},
	} {
		if diff := cmp.Diff(c.want, Curve(c.tasks), cmpopts.EquateApprox(0, 1e-12)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestManyTrialsDoNotOverflow(t *testing.T) {
	if got := Curve([]Task{{1999, 2000}})[999]; got < 0.4999 || got > 0.5001 {
		t.Errorf("pass^1000 with one failure in 2,000 is %v, want 0.5", got)
	}
}
