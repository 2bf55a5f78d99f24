package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestThePagesLinksToTheManualLeadSomewhere(t *testing.T) {
	files, err := renderManual(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile("../../../web/internal/ui/manual.go")
	topics := regexp.MustCompile(`Topic\{"([^"#]*)#?(.*)"\}`).FindAllStringSubmatch(string(source), -1)
	if len(topics) == 0 || len(topics) != strings.Count(string(source), "Topic{") {
		t.Fatalf("not every topic was read (error: %v)", err)
	}
	for _, topic := range topics {
		if page, exists := files[topic[1]]; !exists || topic[2] != "" && !strings.Contains(string(page), ` id="`+topic[2]+`"`) {
			t.Errorf("the manual has no %s", topic[0])
		}
	}
	for name, page := range files {
		// A word in angle brackets is taken for a tag, and lost.
		if strings.Contains(string(page), "raw HTML omitted") && name != "tools.html" {
			t.Errorf("%s has HTML outside a code span", name)
		}
	}
}

func TestTheManualIsRendered(t *testing.T) {
	files, err := renderManual(fstest.MapFS{
		"README.md": {Data: []byte("# x\r\nIntro\r\n## The manual\r\n\r\n### Learn\r\n\r\n- [First](docs/a.md)\r\n\r\n## Licence\r\n")},
		"docs/a.md": {Data: []byte("# A & B\n## 1. What's `cycle_limit`?\n## Twice\n## Twice\n<script>x</script>\n\n" +
			"[b](b.md#c) [up](../README.md#the-manual) [here](#twice) [out](https://example.com/a.md) see [`the` code](../web/app.go).\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`<title>A &amp; B · agentpad</title>`, `id="1-whats-cycle_limit"`, `id="twice"`, `id="twice-1"`,
		`href="b.html#c"`, `href="index.html#the-manual"`, `href="#twice"`, `href="https://example.com/a.md"`, `see <code>the</code> code.`,
		"<h2>Learn</h2>\n<ul>\n" + `<li><a href="a.html" aria-current="page">First</a>`,
	} {
		if !strings.Contains(string(files["a.html"]), want) {
			t.Errorf("no %s in:\n%s", want, files["a.html"])
		}
	}
	for _, unwanted := range []string{"<script>x", "Intro", "Licence"} {
		if strings.Contains(string(files["a.html"])+string(files["index.html"]), unwanted) {
			t.Errorf("the manual holds %q", unwanted)
		}
	}
}
