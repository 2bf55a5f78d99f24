// Package guided gets a cycle's decision from a model too small to keep a pad.
//
// The harness takes the first goal, and asks which action it needs, and then for that action's
// arguments or message. Each answer is held to a schema. The decision's reasoning is the
// harness's own account of who did what: the model is asked for none.
package guided

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/model"
	"github.com/agentpad/agentpad/internal/model/prompt"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Asker gets one reply from the model. about says what it is being asked for.
type Asker func(about string, request model.Request) (model.Reply, error)

// cycle is one decision in the making.
type cycle struct {
	model.Situation
	ask Asker
	// said is the talk with the model so far. Each question adds to it, so a server's cache holds.
	said    []model.Message
	account []string
	notes   []string
}

// Decide makes one cycle's decision. The notes are for its inference, and have the odds if the model gave any.
func Decide(s model.Situation, ask Asker) (d agentcore.Decision, notes []string, err error) {
	c := &cycle{Situation: s, ask: ask}
	if d, err = c.decide(); err != nil {
		return agentcore.Decision{}, nil, err
	}
	d.Driver, d.Reasoning, d.Pad = model.GuidedDriver, strings.Join(c.account, "\n"), c.Pad
	if left := len(c.Pad.Goals); d.Move != agentcore.MoveFinish {
		d.Pad.Progress = fmt.Sprintf("Step %d of %d", s.Steps+1, s.Steps+max(1, left+d.Steps))
	}
	return d, c.notes, nil
}

func (c *cycle) harness(format string, args ...any) {
	c.account = append(c.account, "Harness: "+fmt.Sprintf(format, args...))
}

func (c *cycle) model(format string, args ...any) {
	c.account = append(c.account, "Model: "+fmt.Sprintf(format, args...))
}

func (c *cycle) decide() (agentcore.Decision, error) {
	answered := c.Asked != "" && len(c.Heard) > 0 && (c.Request != "" || c.Begun)
	if answered {
		c.addNote(fmt.Sprintf("Asked %s, the user said: %s", prose.Quote(prose.Clip(c.Asked, 120)), strings.Join(c.Heard, " ")))
		c.harness("noted the user's answer.")
	}
	needsPlan := !answered && len(c.Heard) > 0 || !c.Begun && c.Request != ""
	switch {
	case c.OddsOnly && (needsPlan || len(c.Pad.Goals) == 0):
		return agentcore.Decision{}, model.Fail(model.Refused, "Step first.", "There is no goal to choose an action for yet.")
	case c.Reviewing && len(c.Pad.Goals) == 0:
		return c.review()
	case c.Rules.Planning == agentcore.PlanStepwise && (needsPlan || c.Begun && len(c.Pad.Goals) == 0):
		return c.nextStep(!answered && len(c.Heard) > 0)
	case needsPlan:
		return c.plan()
	case !c.Begun:
		c.harness("there is no request yet, so it asks for one. The model was not asked.")
		c.Pad.CurrentStep = "Waiting for a request."
		return agentcore.Decision{Move: agentcore.MoveAsk, Say: "What would you like me to do?"}, nil
	case len(c.Pad.Goals) == 0:
		c.harness("no goal is left, so it asks for a last message.")
		return c.finish(closingGoal, agentcore.EndDone)
	}
	return c.work(c.Pad.Goals[0])
}

const closingGoal = "Tell the user the outcome"

func (c *cycle) addNote(note string) {
	c.Pad.Notes = append(slices.Clip(c.Pad.Notes), prose.Clip(prose.OneLine(note), limits.LineLength/2))
}

// plan writes the goals: the planner's if it has any, or else the model's.
func (c *cycle) plan() (agentcore.Decision, error) {
	d := agentcore.Decision{Move: agentcore.MovePlan}
	if c.Pad.CurrentStep = "The harness wrote the plan."; len(c.Plan) > 0 {
		c.Pad.Goals = c.Plan
		c.harness("wrote the %s that the rule-based planner has for this request. The model was not asked.", prose.Count(len(c.Plan), "goal"))
		return d, nil
	}
	answer, _, err := c.question("Writing the plan", c.planQuestion(), field{"steps", listOf(text(120), 1, 4)})
	if err != nil {
		return d, err
	}
	goals := goalsIn(answer, 4)
	if len(goals) == 0 {
		return d, unusable("a plan with no steps")
	}
	c.model("wrote %s.", prose.Count(len(goals), "goal"))
	c.Pad.Goals, c.Pad.CurrentStep = goals, "The model wrote the plan."
	if len(c.Heard) > 0 {
		c.addNote("The user said: " + strings.Join(c.Heard, " "))
		c.harness("noted the user's message, and put those goals in place of any that were left.")
	}
	return d, nil
}

// goalsIn reads the first few steps of an answer.
func goalsIn(answer object, most int) (goals []string) {
	steps, _ := answer["steps"].([]any)
	for _, step := range steps[:min(len(steps), most)] {
		if goal := prose.Clip(prose.OneLine(value.Text(step)), 200); goal != "" && !slices.Contains(goals, goal) {
			goals = append(goals, goal)
		}
	}
	return goals
}

// work has the model choose an action for a goal.
func (c *cycle) work(goal string) (agentcore.Decision, error) {
	if call, due := c.saveDue(); due && !c.OddsOnly {
		c.harness("the rule is to save before use, so it stores the last result in memory. The model was not asked.")
		return c.call(call, ""), nil
	}
	c.harness("took the first goal, %s.", prose.Quote(goal))
	actions := append(names(c.Tools), prompt.AskUser, prompt.TellUser)
	purpose := c.withDaysCounted(goal)
	action, err := c.choose(c.actionQuestion(purpose), actions, true)
	if err != nil || c.OddsOnly {
		return agentcore.Decision{}, err
	}
	c.model("chose %s, out of %s.", action, prose.Count(len(actions), "action"))
	switch {
	case action == prompt.AskUser:
		c.Pad = c.Pad.ReplaceGoal(0)
		return c.askUser(goal, 1)
	case action == prompt.TellUser && len(c.Pad.Goals) == 1:
		return c.finish(goal, agentcore.EndDone)
	case action == prompt.TellUser:
		c.Pad = c.Pad.ReplaceGoal(0)
		return c.tell(goal)
	}
	tool := c.tool(action)
	if lacking := c.lacks(tool); lacking != "" {
		return c.lookUp(purpose, tool, lacking)
	}
	return c.use(tool, purpose, goal)
}

// lookUp spends the cycle on a value that a tool needs and nothing has given. The goal stays.
func (c *cycle) lookUp(goal string, needy agentcore.ToolSpec, lacking string) (agentcore.Decision, error) {
	c.harness("%s needs %s, which nothing so far gives, so it asks how to find that.", needy.Name, lacking)
	ready := slices.DeleteFunc(slices.Clone(c.Tools), func(t agentcore.ToolSpec) bool { return t.Writes || c.lacks(t) != "" })
	action, err := c.choose(lookUpQuestion(needy, lacking), append(names(ready), prompt.AskUser), false)
	if err != nil {
		return agentcore.Decision{}, err
	}
	c.model("chose %s.", action)
	purpose := fmt.Sprintf("Find the %s for: %s", lacking, goal)
	if action == prompt.AskUser {
		return c.askUser(purpose, 0)
	}
	return c.use(c.tool(action), purpose, "")
}

// use has the model fill in a call, which is to clear a goal, or with no goal only to look something up.
func (c *cycle) use(tool agentcore.ToolSpec, purpose, goal string) (agentcore.Decision, error) {
	args, err := c.arguments(tool, purpose)
	if err != nil {
		return agentcore.Decision{}, err
	}
	call := agentcore.Call{Tool: tool.Name, Args: args}
	if why := c.whyNotAgain(tool, call, goal); why != "" {
		c.harness("did not make the call, since %s. It gave up the plan.", why)
		c.addNote("Not done: " + c.Pad.Goals[0])
		return c.finish("Tell the user that this could not be done, and why: "+c.Pad.Goals[0], c.fellShort())
	}
	return c.call(call, goal), nil
}

// fellShort is the ending of a task with something left undone.
func (c *cycle) fellShort() agentcore.Ending {
	if slices.ContainsFunc(c.Calls, func(e agentcore.Exchange) bool { return e.Error == nil && c.tool(e.Tool).Writes && !isMemory(e.Tool) }) {
		return agentcore.EndPartly
	}
	return agentcore.EndNotDone
}

// whyNotAgain keeps a model from going round in circles, or writing twice. It is empty for a call that may be made.
func (c *cycle) whyNotAgain(tool agentcore.ToolSpec, call agentcore.Call, goal string) string {
	failures := 0
	for _, e := range c.Calls {
		same := e.Tool == call.Tool && value.JSON(e.Args) == value.JSON(call.Args)
		if e.Error == nil {
			failures = 0
		} else {
			failures++
		}
		switch {
		case !same, e.Cleared() && !tool.Writes:
		case e.Error == nil && (goal == "" || tool.Writes && !isMemory(tool.Name)):
			return fmt.Sprint("the same one was answered in cycle ", e.Cycle)
		case e.Error != nil && !e.Error.Transient():
			return fmt.Sprint("the same one was refused in cycle ", e.Cycle)
		case e.Error != nil && e.Error.Uncertain() && tool.Writes && c.Rules.VerifyBeforeRetry:
			return fmt.Sprintf("the same one may have taken effect in cycle %d", e.Cycle)
		}
	}
	if failures >= max(1, min(c.Rules.Attempts, model.MostGuidedCalls)) {
		return prose.Count(failures, "call") + " in a row failed"
	}
	return ""
}

// call puts a call on the pad as pending: in place of its goal, or with none, before the first.
func (c *cycle) call(call agentcore.Call, goal string) agentcore.Decision {
	call.Goal, call.Pending = goal, "Receive the result of "+call.Tool
	if c.Pad.CurrentStep = "Calling " + call.Tool + "."; goal != "" {
		c.Pad = c.Pad.ReplaceGoal(0, call.Pending)
	} else {
		c.Pad = c.Pad.ReplaceGoal(0, call.Pending, c.Pad.Goals[0])
	}
	return agentcore.Decision{Move: agentcore.MoveCall, Calls: []agentcore.Call{call}}
}

const storeTool = "memory.store_item"

func isMemory(tool string) bool { return agentcore.Covers("memory", tool) }

// saveDue is the call that the rule "save before use" asks for, just after a result with a list in it.
func (c *cycle) saveDue() (call agentcore.Call, due bool) {
	if !c.Rules.SaveBeforeUse || len(c.Calls) == 0 || c.tool(storeTool).Name == "" {
		return call, false
	}
	last := c.Calls[len(c.Calls)-1]
	for _, key := range value.Keys(last.Result) {
		if list, _ := last.Result[key].([]any); len(list) > 0 && !isMemory(last.Tool) {
			return agentcore.Call{Tool: storeTool, Args: agentcore.Object{"key": key, "value": last.Result}}, true
		}
	}
	return call, false
}

// tool is the zero spec if the run has none of that name.
func (c *cycle) tool(name string) agentcore.ToolSpec {
	spec, _ := toolspec.Find(c.Tools, name)
	return spec
}

func names(tools []agentcore.ToolSpec) (all []string) {
	for _, t := range tools {
		all = append(all, t.Name)
	}
	return all
}
