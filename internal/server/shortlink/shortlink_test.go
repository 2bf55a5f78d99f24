package shortlink

import "testing"

// If this changed, a link shared again would get a second ID.
func TestIDsAreStable(t *testing.T) {
	if id := (Link{Fragment: "abc", Title: "is not part of it"}).ID(); id != "q9w1dfwf077y" {
		t.Error(id)
	}
}
