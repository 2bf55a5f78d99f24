package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
)

// integrity is a digest in the form that fetch checks.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// serviceWorker bundles a script that stores every asset written so far. Any
// change to them or to the page changes the script, which is how a browser
// learns of a new release.
func serviceWorker(digests, onDemand map[string]string) ([]byte, error) {
	id := sha256.Sum256(fmt.Append(nil, digests, onDemand)) // fmt sorts a map's keys
	assets := maps.Clone(digests)
	maps.DeleteFunc(assets, func(name, _ string) bool { return !strings.HasPrefix(name, "assets/") })
	release, err := json.Marshal(map[string]any{"id": fmt.Sprintf("%x", id[:6]), "assets": assets, "onDemand": onDemand})
	if err != nil {
		return nil, err
	}
	return bundle("offline/service-worker.js", "--define:RELEASE="+string(release))
}
