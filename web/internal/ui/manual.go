package ui

import "strings"

// Topic is a place in the manual, which is served beside the page.
type Topic struct{ address string }

// Every place that the page links to. A test in internal/build/page checks that each exists.
var (
	AboutEverything = Topic{"index.html"}
	AboutFirstRun   = Topic{"first-run.html"}
	AboutScenarios  = Topic{"scenarios.html"}
	AboutLessons    = Topic{"lessons.html"}
	AboutProbes     = Topic{"probes.html"}
	AboutTeaching   = Topic{"teaching.html"}
	AboutModels     = Topic{"models.html"}
	AboutPageModels = Topic{"small-models.html"}
	AboutClassModel = Topic{"relay.html"}
	AboutImporting  = Topic{"transcripts.html"}
	AboutSharing    = Topic{"sharing.html"}
	AboutTours      = Topic{"tours.html"}
	AboutEvaluation = Topic{"evaluation.html"}
	AboutYourAgent  = Topic{"your-agent.html"}
	AboutLimits     = Topic{"limits.html"}
)

// Explained is a dialog whose head links to the manual.
type Explained interface {
	Topic() Topic
}

// statesALimit goes by the words, since a problem may have come from a worker or a server as text.
func statesALimit(problem string) bool {
	return strings.Contains(problem, "(the limit ") || strings.Contains(problem, " at most ")
}
