// Package released tests today's code against every release: a program written
// for one keeps working, and whatever was stored with one opens, whole.
//
// Each folder in testdata was written by one release, with "make record-release":
//
//	api.txt       its exported Go names, as declarations
//	commands.txt  each of its commands, with every flag
//	outputs.jsonl the JSON that it gave for some command lines, most of which open a sample
//	samples/      files, links, short links and browser storage that it stored
//
// web/test/released.test.js opens the browser's samples in the page.
package released
