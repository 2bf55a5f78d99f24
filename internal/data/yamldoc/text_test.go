package yamldoc

import "testing"

func TestText(t *testing.T) {
	for name, c := range map[string]struct{ raw, want string }{
		"UTF-8 with a mark":      {"\xef\xbb\xbfa: é", "a: é"},
		"UTF-16 LE with a mark":  {"\xff\xfea\x00\xe9\x00\x3d\xd8\x00\xde", "aé😀"},
		"UTF-16 BE with a mark":  {"\xfe\xff\x00a\x00\xe9", "aé"},
		"UTF-16 LE":              {"a\x00\xe9\x00", "aé"},
		"UTF-16 BE":              {"\x00a\x00\xe9", "aé"},
		"Windows-1252":           {"\x93caf\xe9\x94 \x805", "“café” €5"},
		"Windows-1252 and UTF-8": {"é \xe9", "é é"},
		"line ends":              {"a\r\nb\rc\r\r\nd\u2028e", "a\nb\nc\nd\ne"},
		"padding at the end":     {"abc\x1a\x00\x00", "abc"},
	} {
		if got, err := Text([]byte(c.raw)); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
	if got, err := Unicode([]byte("a\r\n")); got != "a\r\n" || err != nil {
		t.Errorf("Unicode changed a line end: %q, %v", got, err)
	}
}

func TestHasKey(t *testing.T) {
	for text, want := range map[string]bool{
		"a: [\nsteps: 1": true, "Steps :": true, `"steps": 1`: true, `{"steps": []}`: true,
		"a:\n  steps: 1": false, "# steps: 1": false, `{"a": {"steps": 1}}`: false,
	} {
		if got := HasKey(text, "steps"); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestHeading(t *testing.T) {
	text := []byte("version: 1\r\nworld:\r\n  title: inner\r\ntitle: \"A: b\"\r\n")
	for key, want := range map[string]string{"title": "A: b", "summary": ""} {
		if got := TopLevelValue(text, key); got != want {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}
