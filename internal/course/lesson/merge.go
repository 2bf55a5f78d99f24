package lesson

import (
	"cmp"
	"slices"
)

// ranks orders the statuses by which of two stands. A wrong prediction is final.
var ranks = []Status{Untried, Tried, Written, Shown, Solved, Missed}

// Merged makes one attempt of two at the same exercise. The result that got further stands, then the
// cheaper, then the newer. Hints, the cycles tried and written answers are kept from both.
func (a Attempt) Merged(other Attempt) Attempt {
	order := cmp.Or(
		slices.Index(ranks, other.Result.Status)-slices.Index(ranks, a.Result.Status),
		cmp.Compare(a.Result.Cost, other.Result.Cost),
	)
	if order == 0 && a.Text == "" && other.isNewerThan(a) {
		order = 1
	}
	if order > 0 {
		a, other = other, a
	}
	switch typedSince := other.Changed > a.Changed && other.Result.Status == Tried; {
	case a.Result.Status == Tried:
		a.Picks = slices.Concat(slices.DeleteFunc(slices.Clone(other.Picks), func(pick int) bool { return slices.Contains(a.Picks, pick) }), a.Picks)
	case typedSince && a.Result.Status == Shown:
		a.Moves, a.Checks, a.Code = other.Moves, other.Checks, other.Code
	case typedSince && other.Code != "":
		a.Draft = other.Code
	case a.Result.Status == Solved && other.Result.Status == Solved && other.Changed > a.Changed && (other.Again != nil || other.Draft != ""):
		a.Again, a.Draft = other.Again, other.Draft
	}
	a.Hints, a.Changed = max(a.Hints, other.Hints), max(a.Changed, other.Changed)
	return a.withTextOf(other)
}

// isNewerThan goes by what only ever grows if neither attempt has a time. Failing that, an unfinished one counts as newer.
func (a Attempt) isNewerThan(other Attempt) bool {
	order := cmp.Or(cmp.Compare(a.Changed, other.Changed), cmp.Compare(a.Hints, other.Hints), len(a.Picks)-len(other.Picks))
	return order > 0 || order == 0 && !a.Result.Over()
}
