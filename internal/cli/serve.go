package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"faultline/internal/search"
	"faultline/sim"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", Short: "Offer a scenario's tools and the course search to any MCP client, over stdio", Args: cobra.NoArgs,
		Example: "  faultline serve --scenario search-outage --shape swallowed",
	}
	var shape string
	scenario := cmd.Flags().String("scenario", "", "whose tools to offer (default the lab's first)")
	choiceFlag(cmd, &shape, "shape", "how the tools report failure (default structured)", sim.Shapes())
	_ = cmd.RegisterFlagCompletionFunc("scenario", a.completeScenarios) // fails only for a flag that does not exist
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		lab, err := a.lab()
		if err != nil {
			return err
		}
		situation, err := lab.Find(cmp.Or(*scenario, lab.IDs()[0]))
		if err != nil {
			return err
		}
		server, err := sim.NewServer(situation.Scenario, shape, time.Now)
		if err != nil {
			return err
		}
		desk, _ := a.desk() // the course has opened already, for the lab
		search.AddTool(server, desk.Index)
		fmt.Fprintf(cmd.ErrOrStderr(), "Serving MCP on stdio. Ask the model: %s\n", situation.Brief.Request)
		return server.Run(cmd.Context(), &mcp.StdioTransport{})
	}
	return cmd
}
