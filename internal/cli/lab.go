package cli

import (
	"github.com/spf13/cobra"

	"faultline/internal/tui/screen"
)

func (a *app) labCommand() *cobra.Command {
	return &cobra.Command{
		Use: "lab [SCENARIO]", Short: "Watch an error's shape change what an agent does", Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeScenarios,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.show(screen.Lab{}, "sim list")
			}
			if _, _, err := a.situation(args[0]); err != nil {
				return err
			}
			return a.show(screen.Lab{Scenario: args[0]}, "sim run "+args[0])
		},
	}
}
