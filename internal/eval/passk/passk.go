// Package passk computes pass^k: the chance that k trials of a task all pass.
package passk

// Task counts the graded trials of one task, and those of them that passed.
type Task struct{ Passes, Trials int }

// Curve gives pass^1, pass^2 and so on: each the mean over tasks of
// C(passes, k) / C(trials, k). It ends at the fewest trials that a task has, so
// that every figure is about the same tasks. A task with no trials is left out.
func Curve(tasks []Task) []float64 {
	counted, depth := 0, 0
	for _, task := range tasks {
		if task.Trials > 0 {
			if counted++; counted == 1 || task.Trials < depth {
				depth = task.Trials
			}
		}
	}
	curve := make([]float64, depth)
	for _, task := range tasks {
		// A running product, since the binomials themselves would overflow.
		chance := 1.0
		for k := range min(depth, task.Passes, task.Trials) {
			chance *= float64(task.Passes-k) / float64(task.Trials-k)
			curve[k] += chance
		}
	}
	for k := range curve {
		curve[k] /= float64(counted)
	}
	return curve
}
