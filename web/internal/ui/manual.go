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
	AboutProbes     = Topic{"lessons.html#probes"}
	AboutTeaching   = Topic{"teaching.html"}
	AboutModels     = Topic{"models.html#connect-a-model"}
	AboutPageModels = Topic{"models.html#a-model-in-the-browser"}
	AboutClassModel = Topic{"hosting.html#one-model-for-a-class"}
	AboutPublishing = Topic{"first-build.html#3-publish-it"}
	AboutImporting  = Topic{"transcripts.html"}
	AboutSecrets    = Topic{"transcripts.html#secrets"}
	AboutSharing    = Topic{"sharing.html"}
	AboutTours      = Topic{"sharing.html#tours"}
	AboutEvaluation = Topic{"evaluation.html"}
	AboutYourAgent  = Topic{"code.html#write-the-agent"}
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
