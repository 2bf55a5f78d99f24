package course

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/course/classroom"
	"github.com/agentpad/agentpad/internal/course/lesson"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/web/internal/play"
	"github.com/agentpad/agentpad/web/internal/ui"
)

// exercise is the screen of one exercise: the lesson's panel beside a run of its own.
type exercise struct {
	course *Screen
	host   *ui.Host
	*lesson.Setup
	lessonPlace
	index int
	run   *play.Model
	// chosen is the prediction that is ticked and not yet locked, or the cycle last given as an answer.
	chosen int
	// showsSolution is true while the run is the lesson's own solution.
	showsSolution bool
	// outcome is that of the branch that ends at judged, or nil if it has not ended.
	judged  *agentcore.Node
	outcome *lesson.Outcome

	// history has what the box for an answer, checks or code held before.
	history ui.History

	trials trialsState
	checks checksState
	code   codeState
	spent  ui.Memo[*agentcore.Node, lesson.Spending]
}

// exercise is the one on show, or nil.
func (c *Screen) exercise() *exercise {
	x, _ := c.host.Screen().(*exercise)
	return x
}

// judgedExercise is the one on show, with its moves recorded. A press commits the line being typed
// just before its handler runs, and that handler may put the run away.
func (c *Screen) judgedExercise() *exercise {
	x := c.exercise()
	if x != nil {
		x.judge()
	}
	return x
}

func (*exercise) Name() string { return "lesson" }

func (x *exercise) Run() *play.Model { return x.run }

func (x *exercise) Panes() []ui.Pane {
	return append(x.run.Panes(), ui.Pane{ID: "lesson", Draw: x.lessonPane}, ui.Pane{ID: "hint", Draw: x.goalPane})
}

// leftOut are the panes of a run that the exercise does not ask for.
func (x *exercise) leftOut() []string {
	panes := slices.DeleteFunc([]string{"timeline", "branches", "world", "pad"}, x.Shows)
	if !x.May(lesson.User) || x.showsSolution {
		panes = append(panes, "talk")
	}
	return append(panes, "hint", "caption", "imported", "live", "tour")
}

// focus brings a part of the lesson's panel into view, on a narrow screen too.
func (x *exercise) focus(id string) {
	x.run.Look(play.OnAside)
	x.host.Focus(id)
}

func (x *exercise) Updated() {
	x.run.Updated()
	x.judge()
}

func (x *exercise) Leave() {
	x.judge()
	x.run.Leave()
}

// restored is the run as the learner's stored attempt left it.
func (x *exercise) restored() *session.Session {
	attempt, s := x.attempt(), x.Open()
	x.trials.settings = x.Settings(attempt.LatestTry())
	switch _, err := x.Restore(s, attempt.LatestTry()); {
	case err != nil, attempt.Restarted:
		return x.Open()
	case x.Kind == lesson.Predict && attempt.Result.Over():
		return x.Reveal()
	case x.Kind == lesson.Repair && attempt.Result.Status == lesson.Solved && attempt.Again == nil:
		s.Run()
	}
	return s
}

// catchUp shows what another tab has done to the attempt, which was before. It stores nothing, so the tabs never answer each other.
func (x *exercise) catchUp(before lesson.Attempt) {
	switch now := x.attempt(); {
	case x.Kind == lesson.Coding:
		if typed := cmp.Or(now.Draft, now.Code, x.Code); typed != cmp.Or(before.Draft, before.Code, x.Code) {
			x.catchUpWithCode(typed)
		}
	case x.showsSolution:
	case x.Kind == lesson.Checks:
		if typed := cmp.Or(now.Draft, now.Checks); typed != cmp.Or(before.Draft, before.Checks) {
			x.checks.draft = cmp.Or(typed, x.Checks)
		}
		if now.Result.Status == lesson.Solved && now.Result != before.Result {
			x.startChecks(now.Checks, false)
		}
	case x.Kind == lesson.Find:
		x.chosen = 0
	case x.Kind == lesson.Predict && !slices.Equal(now.Picks, before.Picks), x.Played() && value.JSON([]any{now.LatestTry(), now.Result}) != value.JSON([]any{before.LatestTry(), before.Result}):
		x.run.Pause()
		x.chosen = 0
		typing := x.run.Typing()
		x.run = nil // its typing goes on in the next, and need not be kept
		x.start(x.restored(), false)
		x.run.Retype(typing)
	}
}

// start makes a session the exercise's run.
func (x *exercise) start(s *session.Session, isSolution bool) {
	x.keepUnsent()
	x.showsSolution, x.judged, x.outcome = isSolution, nil, nil
	x.run = play.New(x.course.env, link.Run{Session: s, Text: x.Source}, x.policy())
	x.run.LeaveOut(x.leftOut())
	x.run.Look(play.OnAside)
	// The stylesheet hides the controls that these words do not allow.
	words := "solution"
	if !isSolution {
		words = strings.Join(append([]string{string(x.Kind)}, x.Edit...), " may-")
	}
	x.host.SetRoot("lesson", words)
	x.run.ShowMoment()
}

// permissions are the words of an exercise's "edit" list that unlock a control.
var permissions = map[string]ui.Permission{
	lesson.Pad: ui.EditPad, lesson.Rules: ui.EditRules, lesson.User: ui.SpeakAsUser, lesson.World: ui.EditWorld, lesson.Memory: ui.EditMemory,
	lesson.Prompt: ui.EditPrompt, lesson.Summary: ui.EditSummary,
}

// policy withholds what would be no use, or would give the answer away. The session refuses the changes themselves.
func (x *exercise) policy() play.Policy {
	p := play.Policy{
		Locked: ui.Experiment, Floor: x.Floor, HidesGuidance: true, Aside: "Lesson", Code: x.code.editor,
		StopsAtFloor: x.Kind == lesson.Predict || x.Kind == lesson.Explain,
		PersonDrives: x.Kind == lesson.Model && !x.showsSolution,
		HidesNext:    !x.Shows("next") || x.Kind == lesson.Predict && !x.attempt().Result.Over(),
		HidesMarks:   x.Kind == lesson.Find,
	}
	for word, permission := range permissions {
		if !x.May(word) {
			p.Locked |= permission
		}
	}
	if x.showsSolution {
		p.Locked, p.EditTitle = p.Locked|ui.EditPad, "The solution’s edit"
	}
	return p
}

func (x *exercise) work() classroom.Work {
	if scratch := x.scratch; scratch != nil {
		return *scratch
	}
	return x.course.work[x.id()].On(x.class.Lessons[x.at])
}

func (x *exercise) attempt() lesson.Attempt { return x.work().At(x.index) }

func (x *exercise) setAttempt(attempt lesson.Attempt) {
	work := x.work()
	before := work.At(x.index)
	if value.JSON(attempt) == value.JSON(before) {
		return
	}
	// A hint leaves the answer as old as it was. A clock that is behind another computer's cannot make it older.
	if attempt.Hints == before.Hints {
		attempt.Changed = max(time.Now().UnixMilli(), before.Changed+1)
	}
	x.noteTyping(before, attempt)
	was := work
	work = work.With(x.index, attempt)
	if work.Edition = x.file.Edition(); x.scratch != nil {
		*x.scratch = work
	} else {
		x.course.keepTries(x.id(), was, work)
		x.course.storeWork(x.id(), work.On(x.class.Lessons[x.at]))
	}
}

// judge records the moves on the current branch, and grades them as a teacher will once it has ended.
func (x *exercise) judge() {
	if !x.Played() || x.showsSolution || x.judged == x.run.Tip() {
		return
	}
	if len(x.Trials) > 0 {
		x.judgeTrials()
		return
	}
	x.judged, x.outcome = x.run.Tip(), nil
	moves, err := x.Moves(x.run.Tip())
	var outcome lesson.Outcome
	_, speaks := x.run.UserSays(x.run.Tip().State)
	_, rules := x.run.Due(x.run.Tip().State)
	if err == nil && x.run.Tip().State.Status() != agentcore.Running && !speaks && !rules && x.run.Tip() != x.Floor {
		if outcome, err = x.Replay(moves); session.Stopped(x.run.Tip().State) {
			x.focus("lesson-result")
		}
		x.outcome = &outcome
	}
	if err != nil {
		x.host.Complain(err)
		return
	}
	x.setAttempt(x.attempt().With(moves, outcome))
}
