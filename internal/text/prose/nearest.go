package prose

import "strings"

// Texts longer than this are not compared: the distance is quadratic.
const longestCompared = 200

// longestListed bounds a list of candidates, which a file can have repeated for each of its mistakes.
const longestListed = 1500

// Nearest returns the candidate that word is most likely a misspelling of, or "".
func Nearest(word string, candidates []string) string {
	typed := []rune(strings.ToLower(word))
	if len(typed) > longestCompared {
		return ""
	}
	best, bestDistance := "", max(2, len(typed)/3)+1
	for _, candidate := range candidates {
		if len(candidate) > 8*longestCompared {
			continue // it is too long to be near
		}
		if d := distance(typed, []rune(strings.ToLower(candidate))); d < bestDistance && d < len(typed) {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// Suggest ends an error about an unknown word: with the nearest candidate if
// there is one, else with as many as fit.
func Suggest(word string, candidates []string) string {
	if near := Nearest(word, candidates); near != "" {
		return "did you mean " + near + "?"
	}
	if len(candidates) == 0 {
		return "there are none"
	}
	length := 0
	for i, candidate := range candidates {
		if length += len(candidate); length > longestListed {
			return "use " + Or(append(candidates[:i:i], "another that there is"))
		}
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
