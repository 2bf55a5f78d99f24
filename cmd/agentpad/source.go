package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/agentpad/agentpad/internal/data/yamldoc"
	"github.com/agentpad/agentpad/internal/limits"
	"github.com/agentpad/agentpad/internal/run/link"
	"github.com/agentpad/agentpad/internal/run/session"
	"github.com/agentpad/agentpad/internal/text/prose"
	"github.com/agentpad/agentpad/scenarios"
)

const sourceHelp = "a name from \"agentpad list\", a scenario file, a saved run or a share link"

// openSource starts a scenario, or resumes a saved run or a link where it stands.
func openSource(source string) (link.Run, error) {
	if slices.Contains(scenarios.Names(), source) {
		text, _ := scenarios.Source(source) // it has just been found
		return start(source+".yaml", text)
	}
	if link.Is(source) {
		return link.Decode(source)
	}
	if strings.Contains(source, "://") {
		return link.Run{}, errors.New("this address holds no run, and agentpad fetches nothing; open it in a browser, press Share and copy the full link")
	}
	file, err := readUpTo(source, limits.RunBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return link.Run{}, fmt.Errorf("%q is neither a file nor a built-in scenario; %s", source, prose.Suggest(source, scenarios.Names()))
	} else if err != nil {
		return link.Run{}, err
	}
	// A link carries a scenario as UTF-8. Load says what is wrong with a file that is not text.
	if text, err := yamldoc.Text(file); err == nil && !link.IsSaved(file) {
		file = []byte(text)
	}
	if !link.Holds(file) {
		return start(source, file)
	}
	run, err := link.Read(file)
	if err != nil {
		return run, fmt.Errorf("%s: %w", source, err)
	}
	return run, nil
}

func start(filename string, text []byte) (link.Run, error) {
	scenario, err := scenarios.Load(filename, text)
	if err != nil {
		return link.Run{}, err
	}
	return link.Run{Session: session.New(scenario), Text: string(text)}, nil
}
