// Package planner is the built-in driver: a rule-based planner, not a language model.
//
// It is a pure function of the context. Every cycle starts afresh: it takes in
// what the user said, scans the goals from the top, reads their text as it is
// now, binds values from the goal and then the notes, and acts on the first
// goal that binds. That is why an edit to the pad changes what it does. It
// never guesses at a write: it asks about a goal that it cannot read, or
// passes over it, and the reasoning says so.
//
// A goal is matched against the skills, which are exact phrases. With
// [Config.Reading], any other line goes to the reader (read.go), which takes
// a person's own words. docs/planner.md describes both.
package planner
