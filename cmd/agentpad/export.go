package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/agentpad/agentpad/internal/server/site"
)

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: "Write the playground as a static site",
		Long: "Write the playground as a static site, which works under any path on any static host.\n" +
			"An earlier export in DIR is replaced. No other file is changed or removed.",
		Example: "  agentpad export public/agentpad",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("export takes one folder, as in \"agentpad export public\"")
			}
			files, err := siteFiles(cmd)
			if err != nil {
				return err
			}
			if err := site.Export(files, args[0]); err != nil {
				return fmt.Errorf("cannot export to %s: %w", args[0], err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "The site is in %s. Serve it over HTTP: a browser will not run it from a file.\n", args[0])
			return nil
		},
	}
}
