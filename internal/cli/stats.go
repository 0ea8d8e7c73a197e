package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"faultline/internal/study"
	"faultline/internal/textfile"
	"faultline/quiz"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "stats", Short: "Print where you stand", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.withProgress(func(desk study.Desk) error {
			stats, err := desk.Stats()
			if err != nil {
				return err
			}
			if *asJSON {
				return writeJSON(cmd.OutOrStdout(), stats)
			}
			out := columns(cmd.OutOrStdout())
			writeStats(out, stats)
			return out.Flush()
		})
	}
	return cmd
}

func writeStats(out io.Writer, s study.Stats) {
	fmt.Fprintf(out, "Answers: %d. Due for review: %d. Repair challenges solved: %d.\n", s.Answers, s.Due, s.Repairs)
	if s.Exercise.Total > 0 {
		fmt.Fprintf(out, "Build exercise: %d of %d checks passed.\n", s.Exercise.Right, s.Exercise.Total)
	}
	fmt.Fprintln(out, "\nTask\tLevel\tFirst try\tTried\tPages")
	for _, t := range s.Tasks {
		accuracy := "-"
		if t.FirstAttempt.Total > 0 {
			accuracy = fmt.Sprintf("%d%%", t.FirstAttempt.Percent())
		}
		fmt.Fprintf(out, "%s %s\t%s\t%s\t%d/%d\t%d/%d\n", t.Task, t.Title, t.Level, accuracy, t.FirstAttempt.Total, t.Questions, t.PagesRead, t.Pages)
	}
	fmt.Fprintf(out, "A task is unknown until %d of its questions have been tried.\n", study.EnoughEvidence)
	if s.Triage.Total > 0 {
		fmt.Fprintf(out, "\nTriage: %d of %d right. Rows are the answer, columns what you chose.\n", s.Triage.Right, s.Triage.Total)
		writeConfusion(out, quiz.Categories(), s.Triage.Categories)
		writeConfusion(out, quiz.Responses(), s.Triage.Responses)
	}
	if len(s.Sittings) > 0 {
		fmt.Fprintln(out, "\nSittings")
	}
	for _, sitting := range s.Sittings {
		fmt.Fprintf(out, "%s\t%s\t%s\t%d/%d\t%d%%\n", sitting.At.Local().Format(time.DateOnly), textfile.Clean(string(sitting.Mode)),
			textfile.Clean(sitting.Title), sitting.Right, sitting.Total, sitting.Percent())
	}
	fmt.Fprintln(out, "\nReviews in the coming week")
	for _, day := range s.Week {
		fmt.Fprintf(out, "%s\t%d\n", day.Date, day.Due)
	}
}

func writeConfusion(out io.Writer, answers []string, counts map[string]map[string]int) {
	fmt.Fprintln(out, "\n\t"+strings.Join(answers, "\t"))
	for _, best := range answers {
		fmt.Fprint(out, best)
		for _, given := range answers {
			fmt.Fprint(out, "\t", counts[best][given])
		}
		fmt.Fprintln(out)
	}
}
