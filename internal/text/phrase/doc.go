// Package phrase matches goals and messages against phrases with typed slots.
//
// A phrase is words, with (a|b) for a choice, [a] for something optional and
// {name:type} for a slot. It must account for the whole text: only filler may
// be left over, and a negation is never filler. That is why "do not email Cy"
// cannot match "email {who:word}".
package phrase
