// Command freeze adds a revision for each built-in that is new or has changed.
// Run it from the repository's root, as `make freeze` does.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/agentpad/agentpad/internal/data/value"
	"github.com/agentpad/agentpad/internal/run/link"
)

func main() {
	log.SetFlags(0)
	files, err := link.Unfrozen()
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range value.Keys(files) {
		path := filepath.Join("internal", "run", "link", "revisions", name)
		if err := os.WriteFile(path, files[name], 0o644); err != nil {
			log.Fatal(err)
		}
		fmt.Println(path)
	}
}
