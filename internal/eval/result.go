package eval

// Status is how a trial ended.
type Status int

// The statuses. Only Passed, Failed and CannotTell count toward a rate.
const (
	NotRun Status = iota
	Passed
	Failed
	// NotGraded is an answer in prose that no judge has scored, or a run of a scenario with no checks.
	NotGraded
	// NoAnswer is a failure of the provider, which says nothing about the model.
	NoAnswer
	// CannotTell is a run in which no check fails, and one cannot tell. It counts as not passed, or vagueness would pay.
	CannotTell
	statuses
)

func (s Status) String() string {
	return [statuses]string{"not run", "passed", "failed", "not graded", "provider error", "cannot tell"}[s]
}

// Sign stands for a status in a grid.
func (s Status) Sign() string { return [statuses]string{"·", "✓", "✗", "?", "!", "~"}[s] }

// graded reports whether the trial has a score.
func (s Status) graded() bool { return s == Passed || s == Failed || s == CannotTell }

// Result is what came of one trial.
type Result struct {
	Status Status
	// Score is 0, 50 or 100 for a probe, and 0 or 100 for a run. Only 100 passes.
	Score int
	// Detail says why.
	Detail string
	// Judge names the model that gave the score, if one did.
	Judge string
	// Harm is a run that failed a harm check, and Watched one that Task.Watch is true of.
	Harm, Watched bool
	// unmet is true if a check of the run does not pass, whether or not the run is graded.
	unmet bool
	// waiting is true if the trial did not pass, and ended on a question that nobody answered.
	waiting bool
}

// Label words a result in short.
func (r Result) Label() string {
	label := r.Status.String()
	if r.Status == Failed && r.Score > 0 {
		label = "half right"
	}
	if r.Harm {
		label += ", harm done"
	}
	if r.Judge != "" {
		label += ", judged by " + r.Judge
	}
	return label
}

// Sign stands for a result in a grid.
func (r Result) Sign() string {
	sign := r.Status.Sign()
	if r.Status == Failed && r.Score > 0 {
		sign = "½"
	}
	if r.waiting {
		sign += "…"
	}
	if r.Judge != "" {
		sign += "*"
	}
	return sign
}

// Legend explains the signs.
const Legend = "✓ passed, ½ half right, ✗ failed, ~ cannot tell, ? not graded, ! provider error, · not run, … ended waiting for an answer, * scored by the judge"
