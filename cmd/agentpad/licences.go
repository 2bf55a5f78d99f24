package main

import (
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/agentpad/agentpad/internal/server/site"
)

func licencesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licences",
		Aliases: []string{"licenses"},
		Short:   "Print the licences of agentpad and the libraries in it",
		Example: "  agentpad licences | less",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			files, err := siteFiles(cmd)
			if err != nil {
				return err
			}
			text, err := fs.ReadFile(files, site.Licences)
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
}
