// Command agentpad serves the playground and runs scenarios from a terminal.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/agentpad/agentpad/internal/run/report"
	"github.com/agentpad/agentpad/internal/run/script"
)

// errNotPassed is a run that did not finish or failed a check.
var errNotPassed = errors.New("the run did not pass")

// errFailed gives exit status 1: the input was good, but the work failed or missed its threshold.
type errFailed struct{ error }

func main() { os.Exit(execute(rootCommand())) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "agentpad",
		Short: "A playground for learning how a tool-using agent reasons",
		Long: "A playground for learning how a tool-using agent reasons.\n\n" +
			"Exit status: 0 it worked; 1 a check failed or the run did not finish; 2 bad usage or input.",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %q", err, cmd.CommandPath()+" --help")
	})
	root.AddCommand(serveCommand(), exportCommand(), listCommand(), runCommand(), linkCommand(), checkCommand(), newCommand(),
		evalCommand(), importCommand(), modelsCommand(), gradeCommand())
	root.AddCommand(licencesCommand())
	completeSources(root)
	return root
}

// execute runs a command, and returns the exit status.
func execute(root *cobra.Command) int {
	err := root.Execute()
	if err == nil {
		return 0
	}
	fmt.Fprintln(root.ErrOrStderr(), "agentpad:", report.Printable(err.Error()))
	if errors.Is(err, errNotPassed) || errors.Is(err, script.ErrNotReached) || errors.As(err, new(errFailed)) {
		return 1
	}
	return 2
}
