package prose_test

import (
	"testing"

	"github.com/agentpad/agentpad/internal/text/prose"
)

func TestWording(t *testing.T) {
	tools := []string{"calendar", "email", "web"}
	for _, c := range [][2]string{
		{prose.Count(1, "goal"), "1 goal"},
		{prose.Count(1200, "goal"), "1,200 goals"},
		{prose.Thousands(-123456), "-123,456"},
		{prose.And(nil), ""},
		{prose.And(tools), "calendar, email and web"},
		{prose.Clip("crème \n brûlée", 12), "crème brûlée"},
		{prose.Clip("crème brûlée", 7), "crème…"},
		{prose.Capital("écru"), "Écru"},
		{prose.Suggest("Calender", tools), "did you mean calendar?"},
		{prose.Suggest("x", tools), "use calendar, email or web"},
		{prose.Suggest("x", nil), "there are none"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestMentionsWholeNumbersOnly(t *testing.T) {
	for text, want := range map[string]bool{
		"£89,": true, "89.00": true, "It is 89.": true, "189 or 89": true, "74, 89": true,
		"189": false, "89.50": false, "10:89": false, "KE89": false, "89,000": false, "": false,
	} {
		if got := prose.Mentions(text, "89"); got != want {
			t.Errorf("Mentions(%q, 89) = %v", text, got)
		}
	}
}
