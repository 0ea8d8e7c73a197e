package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) exportCommand() *cobra.Command {
	questions := &cobra.Command{Use: "questions", Short: "Print the question bank, keys included", Args: cobra.NoArgs}
	jsonFlag(questions)
	questions.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := a.course()
		if err != nil {
			return err
		}
		bank, err := c.Questions(c.TaskIDs()...)
		if err != nil {
			return err
		}
		return writeJSON(cmd.OutOrStdout(), bank)
	}
	return group("export", "Get questions or progress out", questions)
}
