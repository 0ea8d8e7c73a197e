package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"faultline/internal/exercise"
	"faultline/internal/progress"
	"faultline/internal/textfile"
)

func exerciseCommand() *cobra.Command {
	return group("exercise", "Mend an MCP server's errors, and have it graded", exerciseInitCommand(), exerciseGradeCommand())
}

func exerciseInitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "init DIR --lang LANGUAGE", Short: "Write a small MCP server that reports failure badly", Args: cobra.ExactArgs(1),
		Example: "  faultline exercise init orders --lang python",
	}
	choices := strings.Join(exercise.Languages(), ", ")
	language := cmd.Flags().String("lang", "", "the starter's `LANGUAGE`: "+choices)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(exercise.Languages(), cobra.ShellCompDirectiveNoFileComp)))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *language == "" {
			return errors.New("choose a language with --lang: " + choices)
		}
		names, err := exercise.Init(args[0], *language)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s.\nBegin with %s.\n",
			strings.Join(names, ", "), textfile.Clean(filepath.Join(args[0], "README.md")))
		return err
	}
	return cmd
}

func exerciseGradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "grade [flags] -- COMMAND...", Short: "Run your server against a failing shop, and grade what it reports",
		Example: "  faultline exercise grade -- python server.py",
	}
	cmd.Flags().SetInterspersed(false) // flags after the command's first word are the server's
	asJSON := jsonFlag(cmd)
	timeout := cmd.Flags().Duration("timeout", exercise.DefaultTimeout, "how long the server may take to start, and to answer each call")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *timeout <= 0 {
			return errors.New("--timeout must be above zero, such as 30s")
		}
		// The server has its own process group, so the terminal's signals do not reach it.
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
		report, err := exercise.Grade(ctx, exercise.Options{Command: args, Timeout: *timeout, Seed: rand.Uint64()})
		stop()
		if errors.Is(err, context.Canceled) {
			return errors.New("grading was interrupted")
		}
		if err != nil {
			return err
		}
		if err := recordGrade(report, time.Now()); err != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "faultline: this result is not saved:", textfile.Clean(err.Error()))
		}
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), report)
		} else {
			_, err = io.WriteString(cmd.OutOrStdout(), gradeText(report))
		}
		if err == nil && report.Passed() < len(report.Checks) {
			return errFindings
		}
		return err
	}
	return cmd
}

func recordGrade(report exercise.Report, at time.Time) error {
	store, err := openStore()
	if err != nil {
		return err
	}
	answers := make([]progress.Answer, len(report.Checks))
	for i, result := range report.Checks {
		ref := progress.Ref{Kind: progress.Exercise, Item: result.ID, Task: exercise.Task}
		answers[i] = progress.Answer{At: at, Ref: ref, Correct: result.Passed}
	}
	return errors.Join(store.Record(answers...), store.Close())
}

// gradeText keeps the first failed check for the end, which is what stays on the screen.
func gradeText(report exercise.Report) string {
	var out strings.Builder
	next := slices.IndexFunc(report.Checks, func(r exercise.Result) bool { return !r.Passed })
	step := 0
	for i, result := range report.Checks {
		if result.Step != step {
			step = result.Step
			fmt.Fprintf(&out, "\nStep %d. %s\n", step, result.StepTitle)
		}
		switch {
		case result.Passed:
			fmt.Fprintf(&out, "  ✓ %s\n", result.Title)
		case i == next:
			fmt.Fprintf(&out, "  ✗ %s (see the end)\n", result.Title)
		default:
			writeFailedCheck(&out, result)
		}
	}
	fmt.Fprintf(&out, "\n%d of %d checks pass.", report.Passed(), len(report.Checks))
	if next < 0 {
		out.WriteString("\n")
	} else {
		out.WriteString(" The agent quoted is a rule-based stand-in for a model.\n")
		writeStepTotals(&out, report.Checks)
		fmt.Fprintf(&out, "\nGo on with step %d of the README. Mend this first:\n", report.Checks[next].Step)
		writeFailedCheck(&out, report.Checks[next])
	}
	return strings.TrimPrefix(out.String(), "\n")
}

func writeStepTotals(out *strings.Builder, results []exercise.Result) {
	passed, total := 0, 0
	for i, result := range results {
		if total++; result.Passed {
			passed++
		}
		if i+1 == len(results) || results[i+1].Step != result.Step {
			fmt.Fprintf(out, "  Step %d  %d of %d  %s\n", result.Step, passed, total, result.StepTitle)
			passed, total = 0, 0
		}
	}
}

func writeFailedCheck(out *strings.Builder, result exercise.Result) {
	const margin = 17
	cameBack, told := result.Call.CameBack, result.Call.Told
	// One trace may fail many checks, and the agent repeats it. It is spelled out where it is the fault.
	if result.Call.Trace {
		told = ansi.Truncate(told, textWidth-margin-2, "…")
		if result.ID != exercise.LeakCheck {
			cameBack = ansi.Truncate(cameBack, textWidth-margin, "…")
		}
	}
	fmt.Fprintf(out, "  ✗ %s\n", result.Title)
	for _, row := range [][2]string{
		{"Problem", result.Message},
		{"Injected", result.Injected},
		{"Call", result.Call.Sent},
		{"Shop saw", result.Call.ShopSaw},
		{"Came back", cameBack},
		{"Agent said", "“" + told + "”"},
		{"Hint", result.Hint},
		{"Lesson", "faultline learn " + exercise.Task + " " + result.Page},
	} {
		fmt.Fprintln(out, hang(fmt.Sprintf("%-*s", margin, "     "+row[0]), row[1]))
	}
}
