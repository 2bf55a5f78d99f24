// Package wordings has no code. Its tests play people's own words against the planner, and
// measure the reader. docs/planner.md gives the method and the score.
package wordings
