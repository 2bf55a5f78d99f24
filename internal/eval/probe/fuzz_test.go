package probe

import (
	"reflect"
	"testing"
)

// A probe that loads can grade the planner's answer, and gives it the same grade each time.
func FuzzLoad(f *testing.F) {
	for _, entry := range List()[:3] {
		source, _ := Source(entry.Name)
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		p, err := Load("own.yaml", source)
		if err != nil {
			return
		}
		if grade := p.Grade(p.PlannerAnswer()); grade.Score < 0 || grade.Score > 100 || !reflect.DeepEqual(grade, p.Grade(p.PlannerAnswer())) {
			t.Errorf("the grade is %+v", grade)
		}
	})
}
