package planner

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/reader"
	"github.com/agentpad/agentpad/internal/reader/brief"
	"github.com/agentpad/agentpad/internal/reader/instruct"
	"github.com/agentpad/agentpad/internal/reader/resolve"
)

func (p *Planner) assessRead(w *workspace, b binding) Assessment {
	m := b.meaning
	a := Assessment{Standing: Ready, Problem: m.Problem}
	copy(a.Choices[:], m.Choices)
	switch m.Kind {
	case resolve.Waits:
		a.Standing, a.Reason = Waiting, "waits for "+m.Text
	case resolve.Guides:
		a.Standing, a.Reason = Waiting, "needs no action of its own"
	case resolve.NoWay:
		a.Standing, a.Reason, a.Problem = Unknown, "has no tool", m.Text+" "+p.view(w).Abilities()
	case resolve.Unsure:
		a.Standing, a.Reason = Unknown, "cannot be read"
		a.Problem = cmp.Or(m.Problem, "The planner cannot read this, and will ask.")
		if len(m.Choices) > 0 {
			a.Standing, a.Offer = Ambiguous, m.Choices[0]
		}
	case resolve.Dropped:
		a.Problem = m.Text
	}
	a.Problem = ofThePlanner(a.Problem)
	return a
}

// ofThePlanner turns what the agent would say into what the page says of it.
func ofThePlanner(text string) string {
	if text == "" {
		return "" // most lines have no problem, and a replacer is dear to build
	}
	return strings.NewReplacer(
		"I did not", "It will not",
		"I cannot", "It cannot",
		"I can ", "It can ",
		"I need", "it needs",
		"I found", "It found",
		"I have", "It has",
		" your ", " the ",
	).Replace(text)
}

func (p *Planner) addReading(w *workspace, b binding, a *Assessment) {
	view := p.view(w)
	if _, isExact := p.exact(b.goal); isExact || b.meaning == nil {
		a.Reading = view.DescribeExact(b.goal)
	} else {
		a.Reading = view.Describe(b.meaning)
	}
	if b.step != nil {
		a.Reading = b.step.Reading
	} else if b.mend != nil {
		a.Reading = b.mend.Reading
	}
	a.Reports = view.Reports(b.goal)
}

// Reports gives [Assessment.Reports] for a goal. The wording decides it, so this costs far less than [Planner.Assess].
func (p *Planner) Reports(goal string) bool {
	if p.resolver == nil || strings.HasPrefix(goal, resolve.PendingPrefix) {
		return false
	}
	if m, isExact := p.exact(goal); isExact {
		return len(m.Tell) > 0
	}
	return p.resolver.Read(goal).Form == reader.Report
}

// NoteAssessment is how the planner reads one note.
type NoteAssessment struct {
	// Reading completes "Read as: …". It is empty for a note that is used just as it is written.
	Reading string
	// Problem says why the note cannot take effect.
	Problem string
	// Unread is true if no goal on the pad reads it.
	Unread bool
}

// AssessNotes assesses each note on the pad. It gives nil if the scenario has no reader.
func (p *Planner) AssessNotes(ctx agentcore.Context) []NoteAssessment {
	if p = p.in(&ctx); p.resolver == nil {
		return nil
	}
	p.withLater(&ctx, nil)
	w := &workspace{Context: ctx, reading: p.reading}
	var meanings []*resolve.Meaning
	var awaited []need
	for _, goal := range ctx.Pad.Goals[:min(len(ctx.Pad.Goals), limits.Items)] {
		switch b := p.bind(w, goal); {
		case b.meaning != nil:
			meanings = append(meanings, b.meaning)
		case b.skill != nil:
			bySkill := &resolve.Meaning{Origins: b.used}
			meanings = append(meanings, bySkill)
			if b.shared {
				// The reader still knows what a value is for, though the goal lacks others.
				bySkill.Origins = slices.DeleteFunc(b.used, intoArgument)
				meanings = append(meanings, p.view(w).Goal(goal))
			}
			awaited = append(awaited, need{agentcore.PlaceNote, b.key(b.Note)})
		}
	}
	assessments := make([]NoteAssessment, len(ctx.Pad.Notes))
	for i, note := range ctx.Pad.Notes[:min(len(assessments), limits.Items)] {
		key, _, _ := agentcore.Fact(note)
		n := p.view(w).Note(note, meanings)
		answers := key != "" && slices.Contains(awaited, need{agentcore.PlaceNote, key})
		assessments[i] = NoteAssessment{Reading: n.ReadAs, Problem: ofThePlanner(n.Problem), Unread: !n.Used && n.Problem == "" && !answers}
		if does := p.preference(note); does != "" {
			assessments[i] = NoteAssessment{Reading: does}
		}
	}
	return assessments
}

// Parting says how the request and the scenario's goals disagree, or is "". If overruled
// is true, cycle 1 draws its plan from the request, as the goals would make a write that nobody asked for.
func (p *Planner) Parting(ctx agentcore.Context) (why string, overruled bool) {
	if p = p.of(&ctx); p.resolver == nil || len(p.plan) == 0 {
		return "", false
	}
	return p.view(&workspace{Context: ctx, reading: p.reading}).Parting()
}

// AssessBrief says what a sub-agent that is about to start makes of each sentence of its brief: all that it would not
// have made of the brief without that sentence. Its result is agentpad's own.
func (p *Planner) AssessBrief(ctx agentcore.Context) (sentences []brief.Sentence) {
	texts := brief.Sentences(ctx.Request)
	whole := p.takenFrom(ctx, texts)
	for i, text := range texts {
		s := brief.Sentence{Text: text}
		rest := p.takenFrom(ctx, slices.Delete(slices.Clone(texts), i, i+1))
		for _, a := range whole {
			switch {
			case slices.Contains(rest, a):
			case a.Problem != "":
				s.Problems = append(s.Problems, a.Problem)
			case !slices.Contains(s.Readings, a.Reading):
				s.Readings = append(s.Readings, a.Reading)
			}
		}
		// A limit also shows in the reading of the task that it narrows, which another sentence has given.
		if last := len(s.Readings) - 1; i > 0 && last == 1 && strings.Contains(s.Readings[0], ", "+s.Readings[last]) {
			s.Readings = s.Readings[last:]
		}
		if len(brief.Parse(text).Answers) > 0 {
			s.Readings = append(s.Readings, "the answer to that question, should it come up")
		}
		sentences = append(sentences, s)
	}
	return sentences
}

// takenFrom lists the readings and problems of the pad that a sub-agent would write from some sentences.
func (p *Planner) takenFrom(ctx agentcore.Context, sentences []string) (taken []NoteAssessment) {
	if ctx.Request = strings.Join(sentences, "\n"); ctx.Request == "" || p.in(&ctx).resolver == nil {
		return nil
	}
	ctx.Pad = p.Decide(ctx).Pad
	add := func(reading, problem string) {
		if reading == resolve.BansNothing {
			problem = "The planner reads this as " + reading + ", so it changes nothing."
		} else if problem == "" && strings.Contains(reading, resolve.PassingOver) {
			problem = "Read only in part: " + reading + "."
		}
		if reading != "" || problem != "" {
			taken = append(taken, NoteAssessment{Reading: reading, Problem: problem})
		}
	}
	for i, a := range p.Assess(ctx) {
		if ctx.Pad.Goals[i] != resolve.ClosingReport {
			add(a.Reading, a.Problem)
		}
	}
	for i, a := range p.AssessNotes(ctx) {
		if a.Reading == "" && !a.Unread {
			a.Reading = "the note " + ctx.Pad.Notes[i]
		}
		add(a.Reading, a.Problem)
	}
	own := p.in(&ctx)
	for _, limit := range own.view(&workspace{Context: ctx, reading: own.reading}).RemarkedLimits() {
		add(limit, "")
	}
	return taken
}

// AssessPrompt says what the planner makes of a context's instructions and edited descriptions. Its result is agentpad's own.
func (p *Planner) AssessPrompt(ctx agentcore.Context) instruct.Assessment {
	p = p.of(&ctx)
	a, reading := instruct.Assessment{Descriptions: map[string]string{}, Astray: map[string]string{}}, p.in(&ctx)
	if p.resolver == nil {
		a.Lines, a.Unread = instruct.Read(nil, ctx.Instructions, nil), "Only a model reads the prompt here: the planner follows instructions in a scenario of version 2."
	} else {
		a.Lines = reading.withPreferences(reading.resolver.InstructionLines(ctx.Instructions))
	}
	for i, spec := range ctx.Tools {
		if i < len(p.specs) && spec.Description == p.specs[i].Description {
			continue
		}
		a.Descriptions[spec.Name] = instruct.Unread + "the planner goes by its listed phrases."
		if p.resolver == nil {
			continue
		}
		actions := reading.resolver.Actions()
		if reading != p {
			before := instruct.Described{Text: p.specs[i].Description, Actions: p.resolver.Actions()}
			a.Descriptions[spec.Name] = instruct.Redescribed(spec.Name, before, instruct.Described{Text: spec.Description, Actions: actions})
		}
		if fault := instruct.Astray(actions, spec); fault != "" {
			a.Astray[spec.Name], a.Descriptions[spec.Name] = fault, a.Descriptions[spec.Name]+" "+fault
		}
	}
	return a
}
