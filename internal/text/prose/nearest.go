package prose

import "strings"

// Texts longer than this are not compared: the distance is quadratic.
const longestCompared = 200

// Nearest returns the candidate that word is most likely a misspelling of, or "".
func Nearest(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	if len(typed) > longestCompared {
		return ""
	}
	best, bestDistance := "", max(2, len(typed)/3)+1
	for _, candidate := range candidates {
		if d := distance(typed, []rune(strings.ToLower(candidate))); d < bestDistance && d < len(typed) {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// Suggest ends an error about an unknown word: with the nearest candidate if
// there is one, else with them all.
func Suggest(word string, candidates []string) string {
	if near := Nearest(word, candidates); near != "" {
		return "did you mean " + near + "?"
	}
	if len(candidates) == 0 {
		return "there are none"
	}
	return "use " + Or(candidates)
}

// distance is the Levenshtein distance.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i, x := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j, y := range b {
			if x != y {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
