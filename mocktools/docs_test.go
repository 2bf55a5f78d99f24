package mocktools

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the reference in docs/tools.md")

const (
	page   = "../docs/tools.md"
	marker = "<!-- The rest is generated: go test ./mocktools -update -->\n"
)

func reference() string {
	var out strings.Builder
	out.WriteString("\n| Tool | Arguments | Writes |\n|---|---|---|\n")
	for _, tool := range All() {
		spec := tool.Spec()
		var names []string
		for _, p := range spec.Params {
			bold := map[bool]string{true: "**"}[p.Required]
			names = append(names, bold+p.Name+bold)
		}
		fmt.Fprintf(&out, "| `%s` | %s | %s |\n", spec.Name, strings.Join(names, ", "), map[bool]string{true: "yes"}[spec.Writes])
	}
	return out.String()
}

func TestReferencePage(t *testing.T) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	written, generated, _ := strings.Cut(string(text), marker)
	for _, kind := range FaultKinds() {
		if !strings.Contains(written, "| `"+kind+"` |") {
			t.Errorf("%s has no row for the fault %s", page, kind)
		}
	}
	if *update {
		if err := os.WriteFile(page, []byte(written+marker+reference()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(generated, reference()); diff != "" {
		t.Errorf("%s is out of date; run go test ./mocktools -update\n%s", page, diff)
	}
}
