package link

import (
	"bytes"
	"compress/flate"
	"io"
	"slices"
	"sync"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// From this size a run is compressed quickly and less well: its link is too long for
// a chat anyway, and the page encodes it after each change.
const quickFrom, quickLevel = 256 << 10, 3

// Encode writes a run as a link's fragment, without the "#".
func Encode(run Run) (string, error) {
	doc, err := documentOf(run)
	if err != nil {
		return "", withSubject("this run", err)
	}
	doc.dropRaw()
	base := nearest(doc.Scenario)
	if doc.Scenario.Text == base.text() {
		doc.Scenario.Text = ""
	}
	plain, err := doc.bytes()
	if err != nil {
		return "", withSubject("this run", err)
	}
	level := flate.BestCompression
	if len(plain) > quickFrom {
		level = quickLevel
	}
	payload := bytes.NewBuffer(slices.Clone(base.id[:]))
	deflate(payload, plain, level, base.saved)
	sealed := seal(payload.Bytes())
	if len(sealed.body) > limits.LinkLength {
		return "", withSubject("this run", refuse(ErrTooLarge, "a link can have at most %s characters; save a file", prose.Thousands(limits.LinkLength)))
	}
	return sealed.String(), nil
}

// deflaters spares each link a new one. The page makes a link after every Step, and at 0.8 MB
// they would be most of what its collector has to clear up.
var deflaters sync.Pool

type deflater struct {
	*flate.Writer
	level      int
	dictionary []byte
}

func deflate(to *bytes.Buffer, plain []byte, level int, dictionary []byte) {
	d, _ := deflaters.Get().(*deflater)
	if d != nil && d.level == level && bytes.Equal(d.dictionary, dictionary) {
		d.Reset(to)
	} else {
		writer, _ := flate.NewWriterDict(to, level, dictionary) // the level is valid
		d = &deflater{writer, level, dictionary}
	}
	_, _ = d.Write(plain) // a Buffer never fails
	_ = d.Close()
	deflaters.Put(d)
}

// Decode opens a link: a whole address or its fragment, as mail or chat left it.
func Decode(text string) (Run, error) {
	run, err := decode(text)
	return run, withSubject("this link", err)
}

func decode(text string) (Run, error) {
	sealed, err := find(text)
	if err != nil {
		return Run{}, err
	}
	payload, err := sealed.open()
	if err != nil {
		return Run{}, err
	}
	if len(payload) < idBytes {
		return Run{}, refuse(ErrDamaged, "it holds no run")
	}
	base := revisionByID(revisionID(payload))
	if base == nil {
		return Run{}, refuse(ErrNewer, "it builds on a scenario that this one does not have; open it where it was made, or update")
	}
	plain, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(payload[idBytes:]), base.saved), limits.RunBytes+1))
	if err != nil {
		return Run{}, refuse(ErrDamaged, "it cannot be inflated")
	}
	doc, err := parse(plain)
	if err != nil {
		return Run{}, err
	}
	if doc.Scenario.Text == "" {
		doc.Scenario.Text = base.text()
	}
	return doc.replay()
}
