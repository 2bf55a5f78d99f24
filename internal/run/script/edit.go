package script

import (
	"errors"
	"maps"
	"strings"

	"github.com/agentpad/agentpad/agentcore"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/scenario/valid"
)

var editCommands = []command{
	{"fault TOOL KIND [TIMES|always]", "break a tool; once by default", addFault},
	{"mend TOOL", "remove a tool's faults", withText((*session.Session).Mend)},
	{"rule NAME = VALUE", "change an operating rule", assigning(func(s *session.Session, name, text string) error {
		rules, err := valid.WithRule(s.State().Rules, name, text)
		if err != nil {
			return err
		}
		return s.SetRules(rules)
	})},
	{"memory KEY = VALUE", "write working memory; VALUE is JSON or text", assigning(func(s *session.Session, key, text string) error {
		v, err := valid.ParseValue(text)
		if err != nil {
			return err
		}
		return s.SetMemory(key, v)
	})},
	{"memory remove KEY", "remove a key from working memory", withText(func(s *session.Session, key string) error {
		return s.SetMemory(key, nil)
	})},
	{"world add COLLECTION JSON", "add a record to the world", namedObject(func(s *session.Session, collection string, record agentcore.Object) error {
		return s.SetRecord(collection, "", record)
	})},
	{"world edit COLLECTION.ID JSON", "change some fields of a record", namedObject(editRecord)},
	{"world remove COLLECTION.ID", "delete a record", withText(func(s *session.Session, name string) error {
		collection, id, _ := strings.Cut(name, ".")
		return s.SetRecord(collection, id, nil)
	})},
	{"args [N] JSON", "replace the arguments of the latest cycle's call N", callObject((*session.Session).SetArgs)},
	{"result [N] JSON", "replace the result of the latest cycle's call N", callObject(func(s *session.Session, call int, result agentcore.Object) error {
		return s.SetReply(call, agentcore.Reply{Result: result})
	})},
}

func addFault(rest string) (action, error) {
	words := strings.Fields(rest)
	if len(words) < 2 || len(words) > 3 {
		return nil, errors.New("expected a tool and a kind of fault")
	}
	words = append(words, "")
	return func(s *session.Session) error { return s.AddFault(words[0], words[1], words[2]) }, nil
}

func assigning(do func(s *session.Session, key, value string) error) parser {
	return func(rest string) (action, error) {
		key, value, err := assignment(rest)
		return func(s *session.Session) error { return do(s, key, value) }, err
	}
}

func namedObject(do func(s *session.Session, name string, object agentcore.Object) error) parser {
	return func(rest string) (action, error) {
		name, text := firstWord(rest)
		if name == "" {
			return nil, errors.New("something is missing")
		}
		object, err := valid.ParseObject(text)
		return func(s *session.Session) error { return do(s, name, object) }, err
	}
}

func callObject(do func(s *session.Session, call int, object agentcore.Object) error) parser {
	return func(rest string) (action, error) {
		if strings.HasPrefix(rest, "{") {
			rest = "1 " + rest
		}
		return withNumber(func(n int) parser {
			return func(text string) (action, error) {
				object, err := valid.ParseObject(text)
				return func(s *session.Session) error { return do(s, n-1, object) }, err
			}
		})(rest)
	}
}

func editRecord(s *session.Session, name string, fields agentcore.Object) error {
	collection, id, _ := strings.Cut(name, ".")
	if id == "" {
		return errors.New("name the record as COLLECTION.ID")
	}
	old, _ := s.State().World.Record(collection, id)
	record := agentcore.Object{}
	maps.Copy(record, old)
	maps.Copy(record, fields)
	return s.SetRecord(collection, id, record)
}
