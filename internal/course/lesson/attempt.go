package lesson

import (
	"errors"
	"slices"
	"strconv"

	"github.com/agentpad/agentpad/internal/data/value"
)

// Attempt is a learner's work on one exercise. It is stored: add fields, and change none.
type Attempt struct {
	// Picks are the choice of a prediction, from 1, or the cycles tried in a find.
	Picks []int `json:"picks,omitempty"`
	// Moves are those of the cheapest solution so far or, until there is one, of the latest try.
	Moves []Move `json:"moves,omitempty"`
	// Again are those of the latest try since it was solved, if that did no better. They are not handed in.
	Again []Move `json:"again,omitempty"`
	// Restarted is true if the learner has started again since the latest try, and has made no others.
	Restarted bool `json:"restarted,omitempty"`
	// Text is a written answer, as it was typed.
	Text  string `json:"text,omitempty"`
	Hints int    `json:"hints,omitempty"`
	// Checks are those that solved a checks exercise or, until some do, the latest typed.
	Checks string `json:"checks,omitempty"`
	// Code is the agent that solved a code exercise or, until one does, the latest typed.
	// Draft is the code or the checks that have been typed since it was solved, and is not handed in.
	Code  string `json:"code,omitempty"`
	Draft string `json:"draft,omitempty"`
	// Saw is when the learner looked at the solution, if they did.
	Saw When `json:"saw,omitempty"`
	// Changed is when the answer last changed, in Unix milliseconds. It says which of two attempts is newer.
	Changed int64 `json:"changed,omitempty"`
	// Result is kept so that the learner's own page need not play everything again. Grading never reads it.
	Result Result `json:"result,omitzero"`
}

// When says whether a learner saw the solution before solving the exercise.
type When string

// The two moments.
const (
	Before When = "before"
	After  When = "after"
)

// Status is how an exercise stands.
type Status string

// The statuses. All but the first two end an exercise.
const (
	Untried Status = ""
	Tried   Status = "tried"
	Missed  Status = "missed"
	Shown   Status = "shown"
	Solved  Status = "solved"
	// Written is for an answer in words, which is neither right nor wrong.
	Written Status = "written"
)

// Result is the grade of an attempt.
type Result struct {
	Status Status `json:"status,omitempty"`
	// Cost is the edits, cycles or picks that solving took.
	Cost int `json:"cost,omitempty"`
}

// Over reports whether the exercise has been solved, missed, given up or answered in writing.
func (r Result) Over() bool { return r.Status != Untried && r.Status != Tried }

var errOtherKind = errors.New("the answer is to another kind of exercise")

// Grade works out an attempt's result from what the learner did.
func (e *Exercise) Grade(a Attempt) (Result, error) {
	switch {
	case e.Kind == Explain:
		return a.WithText(a.Text).Result, nil
	case a.Saw == Before:
		return Result{Status: Shown}, nil
	case a.Checks != "":
		return e.gradeChecks(a.Checks)
	case a.Code != "":
		return e.gradeCode(a.Code)
	case len(a.Picks)+len(a.Moves) == 0:
		return Result{}, nil
	case e.Played() != (len(a.Picks) == 0), e.Kind == Checks, e.Kind == Coding:
		return Result{}, errOtherKind
	case e.Kind == Predict:
		// Only the first pick was made before the reveal.
		if a.Picks[0] < 1 || a.Picks[0] > len(e.Choices) {
			return Result{}, errors.New("the prediction is not one of the choices")
		} else if !e.Choices[a.Picks[0]-1].Right {
			return Result{Status: Missed}, nil
		}
		return Result{Solved, 1}, nil
	case e.Kind == Find:
		if i := slices.Index(a.Picks, e.Cycle); i >= 0 {
			return Result{Solved, i + 1}, nil
		}
		return Result{Status: Tried}, nil
	}
	setup, err := e.Setup()
	if err != nil {
		return Result{}, err
	}
	outcome, err := setup.Replay(a.Moves)
	if err != nil || !outcome.Passed {
		return Result{Status: Tried}, err
	}
	return Result{Solved, outcome.Cost}, nil
}

// Pick adds a prediction or a guess at the cycle, unless the exercise is over.
func (e *Exercise) Pick(a Attempt, pick int) (Attempt, error) {
	if a.Result.Over() || slices.Contains(a.Picks, pick) {
		return a, nil
	}
	a.Picks = append(slices.Clip(a.Picks), pick)
	var err error
	a.Result, err = e.Grade(a)
	return a, err
}

// With returns the attempt updated with the moves so far. outcome is zero unless their run has ended.
func (a Attempt) With(moves []Move, outcome Outcome) Attempt {
	solved := a.Result.Status == Solved
	a.Restarted = a.Restarted && len(moves) == 0
	switch {
	case len(moves) == 0:
	case solved && value.JSON(moves) == value.JSON(a.Moves):
		a.Again = nil
	case solved && (a.Saw != "" || !outcome.Passed || outcome.Cost >= a.Result.Cost):
		a.Again = moves
	case a.Saw != "":
		a.Moves = moves
	case outcome.Passed:
		a.Moves, a.Again, a.Result = moves, nil, Result{Solved, outcome.Cost}
	default:
		a.Moves, a.Result = moves, Result{Status: Tried}
	}
	return a
}

// LatestTry is the moves that the learner made last.
func (a Attempt) LatestTry() []Move {
	if len(a.Again) > 0 {
		return a.Again
	}
	return a.Moves
}

// WithSolutionSeen records that the learner has seen the solution. Nothing counts after that.
func (a Attempt) WithSolutionSeen() Attempt {
	if a.Saw == "" && a.Result.Over() {
		a.Saw = After
	} else if a.Saw == "" {
		a.Saw, a.Result = Before, Result{Status: Shown}
	}
	return a
}

// Miss says why a cycle is not the one to find.
func (e *Exercise) Miss(cycle int) string {
	if why := e.Not[strconv.Itoa(cycle)]; why != "" {
		return why
	} else if cycle < e.Cycle {
		return "All is still well here. Look later."
	}
	return "The trouble had begun before this. Look earlier."
}
