package told

import "testing"

// A scenario is judged as it loads, so a world of thousands of records must cost little until something is said.
func TestNoValueIsReadBeforeAnythingIsSaid(t *testing.T) {
	a := NewAccounts(nil, "", []Record{{Names: []string{"p1", "Fern"}, Fields: map[string]string{"name": "Fern"}}}, []string{"name"}, nil, nil)
	if account := a.Of(0, "name"); account.Finding != Missing || len(a.sought) > 0 {
		t.Errorf("got %+v, after reading %d values", account, len(a.sought))
	}
}
