package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
)

func firstWord(text string) (word, rest string) {
	if at := strings.IndexFunc(text, unicode.IsSpace); at >= 0 {
		return text[:at], strings.TrimSpace(text[at:])
	}
	return text, ""
}

func cutWords(text string, words []string) (rest string, ok bool) {
	for _, wanted := range words {
		var word string
		if word, text = firstWord(text); !strings.EqualFold(word, wanted) {
			return "", false
		}
	}
	return text, true
}

func positive(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("expected a whole number from 1, not %q", prose.Clip(text, 40))
	}
	return n, nil
}

func assignment(text string) (key, value string, err error) {
	key, value, _ = strings.Cut(text, "=")
	if key, value = strings.TrimSpace(key), strings.TrimSpace(value); key == "" || value == "" {
		return "", "", errors.New("expected a name, = and a value")
	}
	return key, value, nil
}

// The functions below make a command's parser from the shape of its arguments.

type parser = func(rest string) (action, error)

func bare(do action) parser {
	return func(rest string) (action, error) {
		if rest != "" {
			return nil, fmt.Errorf("did not expect %q", prose.Clip(rest, 40))
		}
		return do, nil
	}
}

func withText(do func(s *session.Session, text string) error) parser {
	return func(rest string) (action, error) {
		if rest == "" {
			return nil, errors.New("something is missing")
		}
		return func(s *session.Session) error { return do(s, rest) }, nil
	}
}

func withNumber(then func(n int) parser) parser {
	return func(rest string) (action, error) {
		word, rest := firstWord(rest)
		n, err := positive(word)
		if err != nil {
			return nil, err
		}
		return then(n)(rest)
	}
}

// repeated moves N times, or as far as the run goes.
func repeated(move func(*session.Session) bool) parser {
	times := withNumber(func(n int) parser {
		return bare(func(s *session.Session) error {
			for done := 0; done < n && move(s); {
				done++
			}
			return nil
		})
	})
	return func(rest string) (action, error) {
		switch rest {
		case "":
			rest = "1"
		case "0":
			return func(*session.Session) error { return nil }, nil
		}
		return times(rest)
	}
}
