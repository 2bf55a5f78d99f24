package link

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/text/prose"
)

// envelope is a link's outer layer, written "KIND=VERSION.LENGTH.BODY". The body is
// base64url and then a checksum in hex, so that a link never ends in punctuation.
// The length tells a cut link from a damaged one, and the link from what follows it.
type envelope struct {
	version int
	body    string
}

const checksumLength = 8

func checksum(version int, data string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, version, ".", data)))
}

func seal(payload []byte) envelope {
	data := base64.RawURLEncoding.EncodeToString(payload)
	return envelope{version, data + checksum(version, data)}
}

func (e envelope) as(kind Kind) string {
	return fmt.Sprintf("%s=%d.%d.%s", kind, e.version, len(e.body), e.body)
}

func (e envelope) String() string { return e.as(runKind) }

func (e envelope) open() ([]byte, error) {
	split := max(0, len(e.body)-checksumLength)
	data, sum := e.body[:split], e.body[split:]
	payload, err := base64.RawURLEncoding.DecodeString(data)
	if err != nil || sum != checksum(e.version, data) {
		return nil, refuse(ErrDamaged, "some of its characters have changed; ask for it again")
	}
	return payload, nil
}

// Quoted-printable mail writes "=" as "=3D".
var header = regexp.MustCompile(`^(?:3D)?(\d{1,9})\.(?:(\d{1,9})\.)?`)

// after is what follows the first "KIND=" that starts the text, a fragment or a part of one.
func (k Kind) after(text string) (rest string, found bool) {
	_, rest, found = strings.Cut("&"+strings.ReplaceAll(unwrap(text), "#", "&"), "&"+string(k)+"=")
	return rest, found
}

// In reports whether text is meant as a link of this kind, even a broken one.
func (k Kind) In(text string) bool {
	_, found := k.after(text)
	return found
}

// Is reports whether text is meant as a link to a run, even a broken one.
func Is(text string) bool { return runKind.In(text) }

func find(text string) (envelope, error) { return runKind.find(text) }

// find takes the envelope out of an address or a fragment.
func (k Kind) find(text string) (envelope, error) {
	tooLong := refuse(ErrTooLarge, "a link can have at most %s characters", prose.Thousands(limits.LinkLength))
	if len(text) > 4*limits.LinkLength { // room for percent-encoding
		return envelope{}, tooLong
	}
	text, found := k.after(text)
	if !found {
		return envelope{}, refuse(k.wrongKindError(), `it has no "#%s="`, k)
	}
	head := header.FindStringSubmatch(text)
	if head == nil {
		head = []string{"", "0", ""}
	}
	made, _ := strconv.Atoi(head[1])   // nine digits fit
	length, _ := strconv.Atoi(head[2]) // 0 if absent
	body := strings.Map(keepBase64, text[len(head[0]):])
	switch {
	case made > version:
		return envelope{}, newer(made)
	case length == 0 && strings.Trim(body, "0123456789") == "":
		return envelope{}, refuse(ErrCut, "almost all of it is missing; copy the whole link")
	case length == 0 || made == 0:
		return envelope{}, refuse(ErrDamaged, "its beginning cannot be read; ask for it again")
	case length > limits.LinkLength:
		return envelope{}, tooLong
	case len(body) < length:
		return envelope{}, refuse(ErrCut, "it lacks %s of %s; copy the whole link%s",
			prose.Count(length-len(body), "character"), prose.Thousands(length), alternatives[k])
	}
	return envelope{made, body[:length]}, nil
}

func newer(made int) error {
	return refuse(ErrNewer, "it has format %d, and this one reads up to %d; open it where it was made, or update", made, version)
}

// keepBase64 drops what mail puts into a wrapped line, such as ">" and "=".
func keepBase64(r rune) rune {
	if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) || r == '-' || r == '_' {
		return r
	}
	return -1
}

var escape = regexp.MustCompile(`%(?:25)*[0-9A-Fa-f]{2}`)

// unwrap undoes percent-encoding, however often it was applied, and line wrapping.
// net/url would give up on the whole link for one escape that was cut in two.
func unwrap(text string) string {
	unspaced := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return unspaced(escape.ReplaceAllStringFunc(unspaced(text), func(escaped string) string {
		code, _ := strconv.ParseUint(escaped[len(escaped)-2:], 16, 8) // the pattern says so
		return string([]byte{byte(code)})
	}))
}
