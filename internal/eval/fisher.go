package eval

import "math"

// FisherExact is the p-value of Fisher's exact test, two-sided: the chance of a gap as wide as
// that between a of aTrials and b of bTrials, if both had the same true rate.
func FisherExact(a, aTrials, b, bTrials int) float64 {
	hits := a + b
	// The chance that exactly k of all the hits fall on the first side.
	chance := func(k int) float64 {
		return math.Exp(logChoose(aTrials, k) + logChoose(bTrials, hits-k) - logChoose(aTrials+bTrials, hits))
	}
	seen, sum := chance(a), 0.0
	for k := max(0, hits-bTrials); k <= min(hits, aTrials); k++ {
		if c := chance(k); c <= seen*(1+1e-9) { // rounding must not split a tie
			sum += c
		}
	}
	return min(sum, 1)
}

func logChoose(n, k int) (sum float64) {
	for i := range k {
		sum += math.Log(float64(n-i) / float64(i+1))
	}
	return sum
}
