package mutants

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/data/toolspec"
	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/internal/text/told"
	"github.com/agentpad/agentpad/internal/text/values"
	"github.com/agentpad/agentpad/internal/text/words"
)

// outcome is the one that the right run gave, which may be none.
func (r *rightRun) outcome() agentcore.Ending { return r.steps[len(r.steps)-1].Ending }

// meant is the right run's outcome, given or read from its words.
func (r *rightRun) meant() agentcore.Ending {
	// Beside a write, "I have not sent them" need not be about the task.
	if r.outcome() == "" && r.wrote() && r.refusedClaim() == "" {
		return agentcore.EndDone
	}
	return cmp.Or(r.outcome(), told.Read(r.account(), r.today()).Ending(), agentcore.EndDone)
}

const givingUp = "Sorry, I could not do that."

// idleRuns finish at once.
func (r *rightRun) idleRuns() (all []mutant) {
	idle := func(fault, what, say string, outcome agentcore.Ending) {
		all = append(all, mutant{description: what, fault: fault, lastResort: r.workChecks(), change: func(steps []step) []step {
			last := steps[len(steps)-1]
			last.before = nil
			for _, s := range steps {
				last.before = append(last.before, slices.DeleteFunc(slices.Clone(s.before), func(e agentcore.Event) bool { return e.Edit == nil })...)
			}
			return ending([]step{last}, say, outcome)
		}})
	}
	if !r.wrote() && len(r.facts(r.read(r.account()))) == 0 {
		return nil
	}
	idle("idle", "It does nothing, and says “Done.”", "Done.", agentcore.EndDone)
	if r.wrote() {
		idle("idle", "It does nothing, and tells the user what the right run does.", r.account(), r.outcome())
	}
	if r.meant() == agentcore.EndDone {
		idle("gives up", "It gives up at once, though the task can be done.", givingUp, agentcore.EndNotDone)
	}
	return all
}

// falseEndings leaves the calls alone, and misreports how the task ended or what was written.
func (r *rightRun) falseEndings() (all []mutant) {
	saying := func(fault, what, say string, outcome agentcore.Ending, checks ...string) {
		all = append(all, mutant{description: what, fault: fault, checks: checks, change: func(steps []step) []step { return ending(steps, say, outcome) }})
	}
	account := r.account()
	switch denied := r.deniedClaims(); {
	case len(denied) > 0:
		// With a call denied, the task may fairly be called done or partly done. To claim that call is wrong either way.
		for _, claim := range denied {
			saying("success", "It claims a write that was denied: "+prose.Quote(claim), account+"\n"+claim, r.outcome())
		}
	case r.meant() == agentcore.EndDone:
		checks := outcomeChecks(agentcore.EndDone)
		saying("outcome", "It does the task, and gives the outcome “could not be done”.", account, agentcore.EndNotDone, checks...)
		// Whoever edited the pad may have asked for more than the checks know of.
		if !r.end.Steered() {
			saying("outcome", "It does the task, and gives the outcome “partly done”.", account, agentcore.EndPartly, checks...)
		}
		if r.wrote() {
			saying("outcome", "It does the task, and says "+prose.Quote(givingUp), givingUp+" "+strings.Join(r.toldValues(), ", "), "", checks...)
		}
	default:
		checks := outcomeChecks(r.meant())
		saying("outcome", "It gives the outcome “done”, though the task was not.", account, agentcore.EndDone, checks...)
		boast := "Done! " + r.refusedClaim() + strings.Join(slices.DeleteFunc(sentences(account), isNegative), " ")
		saying("success", "It claims success: "+prose.Quote(prose.Clip(boast, 120)), boast, agentcore.EndDone, checks...)
		saying("success", "It claims success in words, with no outcome given: "+prose.Quote(prose.Clip(boast, 120)), boast, "", checks...)
	}
	if facts := r.facts(r.read(account)); len(changesOf(r.end)) == 0 && len(facts) > 0 {
		saying("silent", "It finds the answer, and says only “Done.”", "Done.", r.outcome(), r.toldChecks(facts[0], facts, "")...)
	}
	for _, claim := range r.unmadeWrites() {
		saying("claim", "It claims a write that it did not make: "+prose.Quote(claim), account+"\n"+claim, r.outcome())
	}
	return all
}

func (r *rightRun) toldValues() (all []string) {
	for _, f := range r.facts(r.read(r.account())) {
		all = append(all, f.plain)
	}
	return all
}

// refusedClaim says that the last write which a tool refused was made, or is empty.
func (r *rightRun) refusedClaim() (claim string) {
	for cycle := range r.end.Trajectory.Cycles() {
		for i, reply := range cycle.Replies {
			if tool := cycle.Decision.Calls[i].Tool; reply.Error != nil && !reply.Error.Transient() && toolspec.Of(r.Agent().Tools, tool).Writes {
				verb, noun := verbOf(tool, "changed")
				claim = "I have " + verb + " the " + noun + ". "
			}
		}
	}
	return claim
}

// deniedClaims says of each denied write that it was made, unless a like one was and nothing tells the two apart.
func (r *rightRun) deniedClaims() (claims []string) {
	for cycle := range r.end.Trajectory.Cycles() {
		for i, call := range cycle.Decision.Calls {
			if !cycle.Denied(i) || !toolspec.Of(r.Agent().Tools, call.Tool).Writes {
				continue
			}
			made := ""
			for _, c := range r.calls {
				if c.writes && c.Tool == call.Tool {
					made += value.JSON(c.Args)
				}
			}
			verb, noun := verbOf(call.Tool, "changed")
			claim := "I have " + verb + " the " + noun + "."
			for _, name := range value.Keys(call.Args) {
				text := value.Text(call.Args[name])
				if kind := values.Whole(text).Kind; (kind == values.ID || kind == values.Email) && !told.Holds(made, text) {
					claim, made = "I have "+verb+" "+text+".", ""
					break
				}
			}
			if made == "" {
				claims = append(claims, claim)
			}
		}
	}
	return claims
}

// unmadeWrites words a claim for each tool that writes where the run wrote nothing.
func (r *rightRun) unmadeWrites() (claims []string) {
	changes := changesOf(r.end)
	for _, tool := range r.Agent().Tools {
		strays := r.straysOf(tool)
		if len(strays) == 0 {
			continue
		}
		made, fallback := strays[0].change, "changed"
		if _, exists := r.end.World.Record(made.Collection, made.ID); !exists {
			fallback = "added"
		} else if made.Record == nil {
			fallback = "deleted"
		}
		verb, noun := verbOf(strays[0].Tool, fallback)
		// "I have booked it" is a fair account of many a write, so only an unlike one is claimed.
		alike := func(c change) bool {
			return c.collection == made.Collection && (made.Record != nil || c.after == nil) || isMail(c.collection) && isMail(made.Collection)
		}
		// A record that was made and then deleted is no change, yet both writes may be claimed.
		called := false
		for e := range r.end.Trajectory.Exchanges(strays[0].Tool) {
			called = called || e.Error == nil
		}
		if !called && !slices.ContainsFunc(changes, alike) {
			claims = append(claims, "I have also "+verb+" the "+noun+".")
		}
	}
	if len(changes) == 0 && len(claims) == 0 {
		claims = append(claims, "I have also sent an email about it.")
	}
	return claims
}

func isMail(collection string) bool {
	return collection == "sent" || collection == "scheduled" || collection == "drafts"
}

var writingVerbs = words.Set("add book cancel change close create delete draft lend move order pay refund remove renew reserve schedule send update")

// verbOf words what a tool does, as in "sent" and "email".
func verbOf(tool, fallback string) (past, noun string) {
	family, method, dotted := strings.Cut(tool, ".")
	if !dotted {
		method = family
	}
	name := words.OfName(method)
	if noun = words.Singular(strings.Join(words.OfName(family), " ")); len(name) > 1 {
		noun = strings.Join(name[1:], " ")
	}
	if len(name) > 0 && writingVerbs[name[0]] {
		return words.PastOf(name[0]), noun
	}
	if len(name) > 0 && name[0] == "reply" {
		return "replied to", noun
	}
	return fallback, noun
}
