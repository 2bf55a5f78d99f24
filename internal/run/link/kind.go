package link

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/agentpad/agentpad/internal/busy"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// Kind is what a link holds, and the word that starts its fragment.
type Kind string

// The kinds. A class or a hand-in is deflated JSON in an envelope, and needs no revision.
const (
	runKind Kind = "run"
	Class   Kind = "class"
	HandIn  Kind = "handin"
)

// alternatives are what else to ask for when a link of a kind was cut short.
var alternatives = map[Kind]string{runKind: ", or ask for a short link or a file", Class: ", or ask for a file", HandIn: ", or ask for a file"}

func (k Kind) wrongKindError() error {
	switch k {
	case Class:
		return errors.New("is not a class")
	case HandIn:
		return errors.New("is not a hand-in")
	}
	return ErrNotALink
}

// Pack writes JSON as a link's fragment, without the "#".
func (k Kind) Pack(plain []byte) (string, error) {
	if err := Fits(plain); err != nil {
		return "", withSubject("this link", err)
	}
	var payload bytes.Buffer
	deflater, _ := flate.NewWriter(&payload, flate.BestCompression) // the level is valid
	_, _ = deflater.Write(plain)                                    // a Buffer never fails
	_ = deflater.Close()
	sealed := seal(payload.Bytes())
	if len(sealed.body) > limits.LinkLength {
		return "", withSubject("this link", refuse(ErrTooLarge, "a link can have at most %s characters; save a file", prose.Thousands(limits.LinkLength)))
	}
	return sealed.as(k), nil
}

// Unpack gives the JSON in an address or a fragment, as mail or chat left it.
func (k Kind) Unpack(text string) ([]byte, error) {
	sealed, err := k.find(text)
	if err != nil {
		return nil, withSubject("this link", err)
	}
	payload, err := sealed.open()
	if err != nil {
		return nil, withSubject("this link", err)
	}
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(payload)), limits.HandInBytes+1))
	if err != nil {
		return nil, withSubject("this link", refuse(ErrDamaged, "it cannot be inflated"))
	}
	return plain, withSubject("this link", Fits(plain))
}

// Fits checks the size of a class's or a hand-in's JSON before it is decoded.
// The error is worded to follow "this link" or "this file".
func Fits(plain []byte) error {
	if len(plain) > limits.HandInBytes {
		return refuse(ErrTooLarge, "it can hold at most %s bytes", prose.Thousands(limits.HandInBytes))
	}
	return checkShape(plain)
}

// Found is a link among other text.
type Found struct {
	Line int
	// Text is the link's fragment and all that follows, up to the next link.
	Text string
}

// linkStart allows for percent-encoding, and for a line that mail has wrapped and quoted.
var linkStart = sync.OnceValue(func() *regexp.Regexp {
	const gap = `(?:=?\r?\n[ >]*)?`
	word := func(k Kind) string { return strings.Join(strings.Split(string(k), ""), gap) + gap }
	return regexp.MustCompile(`(?m)(?:^|[#&\s]|%(?:25)*23)` + gap + `((?:` + word(HandIn) + `|` + word(Class) + `|` + word(runKind) + `)(?:=|%(?:25)*3[Dd]))` + gap + `(?:\d|$)`)
})

var wrapping = strings.NewReplacer("=\r\n", "", "=\n", "", ">", "")

// linkStarts gives up to most matches of linkStart. To search megabytes takes the page seconds, so it checks in as it reads.
func linkStarts(text string, most int) (starts [][]int) {
	for from := 0; len(starts) < most; {
		at := linkStart().FindReaderSubmatchIndex(&watchedText{text: text, at: from})
		if at == nil {
			break
		}
		for i := range at {
			at[i] += from
		}
		// No link starts at the last character of a match, so "^" finds no false one there.
		starts, from = append(starts, at), at[1]-1
	}
	return starts
}

type watchedText struct {
	text    string
	at, due int
}

func (w *watchedText) ReadRune() (rune, int, error) {
	if w.at >= w.due {
		busy.At("Looking for links", w.at, len(w.text))
		w.due = w.at + 1<<16
	}
	if w.at == len(w.text) {
		return 0, 0, io.EOF
	}
	r, size := utf8.DecodeRuneInString(w.text[w.at:])
	w.at += size
	return r, size, nil
}

// All finds up to most links, of any kind, in a list, a chat or a mail.
func All(text string, most int) []Found {
	starts, line, from := linkStarts(text, most+1), 1, 0
	var found []Found
	for i, at := range starts[:min(len(starts), most)] {
		end := len(text)
		if i+1 < len(starts) {
			end = max(at[3], starts[i+1][0])
		}
		line, from = line+strings.Count(text[from:at[2]], "\n"), at[2]
		// The "=" of the marker itself may end a line, so it is kept apart.
		found = append(found, Found{line, wrapping.Replace(text[at[2]:at[3]]) + wrapping.Replace(text[at[3]:end])})
	}
	return found
}
