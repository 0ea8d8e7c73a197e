package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"faultline/internal/check"
	"faultline/internal/textfile"
)

const (
	stdinName  = "-"
	textWidth  = 80
	blindSpots = "No payload can reveal a swallowed failure: an outage returned as an empty result looks " +
		"exactly like a true one. Only injecting faults shows it, as `faultline exercise grade` does."
)

type checkedFile struct {
	File string `json:"file"`
	check.Report
	Error string `json:"error,omitempty"`
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check [FILE...]", Short: "Find faults in saved tool results and transcripts",
		Long: "Find faults in saved tool results and transcripts. Each FILE, or standard input, holds\n" + check.Expected + ".\n\n" +
			"The exit status is 1 after an error or a warning, and 2 if a file could not be read.\n\n" + hang("", blindSpots),
		Example: "  faultline check result.json\n  faultline check --json < session.jsonl",
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if len(names) == 0 {
			if file, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(file.Fd()) {
				return errors.New("name a file, or pipe one in (use - to paste one). It should hold " + check.Expected)
			}
			names = []string{stdinName}
		}
		files := make([]checkedFile, len(names))
		for i, name := range names {
			files[i] = checkFile(name, cmd.InOrStdin())
		}
		var err error
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), struct {
				Caveat string        `json:"caveat,omitempty"`
				Files  []checkedFile `json:"files"`
			}{caveat(files), files})
		} else {
			err = writeChecked(cmd.OutOrStdout(), files)
		}
		return cmp.Or(err, checkOutcome(files))
	}
	return cmd
}

func checkFile(name string, stdin io.Reader) checkedFile {
	file := checkedFile{File: textfile.Clean(name)}
	var err error
	if file.Report, err = checkInput(name, stdin); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // the name is given beside it
		}
		file.Findings, file.Error = []check.Finding{}, textfile.Clean(err.Error())
	}
	return file
}

func checkInput(name string, stdin io.Reader) (check.Report, error) {
	if name == stdinName {
		return check.Run(stdin)
	}
	var file fs.File
	file, err := os.Open(name)
	if err != nil {
		return check.Report{}, err
	}
	defer file.Close()
	return check.Run(file)
}

// checkOutcome puts an unreadable file above findings, since the job was not done.
func checkOutcome(files []checkedFile) error {
	var unread []error
	for _, file := range files {
		if file.Error != "" {
			unread = append(unread, fmt.Errorf("cannot check %s: %s", file.label(), file.Error))
		}
	}
	if len(unread) == 0 && slices.ContainsFunc(files, checkedFile.Faulty) {
		return errFindings
	}
	return errors.Join(unread...)
}

func (f checkedFile) label() string {
	if f.File == stdinName {
		return "standard input"
	}
	return f.File
}

// caveat applies only where a result claims success, since that is what a swallowed failure looks like.
func caveat(files []checkedFile) string {
	if slices.ContainsFunc(files, func(f checkedFile) bool { return f.Successes > 0 }) {
		return blindSpots
	}
	return ""
}

func writeChecked(w io.Writer, files []checkedFile) error {
	out := bufio.NewWriter(w)
	gap := ""
	for _, file := range files {
		if file.Error == "" {
			fmt.Fprint(out, gap)
			writeReport(out, file)
			gap = "\n"
		}
	}
	if text := caveat(files); text != "" {
		fmt.Fprintf(out, "\n%s\n", hang("", text))
	}
	return out.Flush()
}

// writeReport leaves file names and places unwrapped, so that they can be copied.
func writeReport(out io.Writer, file checkedFile) {
	counts := map[check.Level]int{}
	for _, finding := range file.Findings {
		counts[finding.Level]++
	}
	fmt.Fprintf(out, "%s · results: %d, errors: %d, warnings: %d, notes: %d\n",
		file.label(), file.Results, counts[check.Error], counts[check.Warning], counts[check.Note])
	for _, f := range file.Findings {
		fmt.Fprintf(out, "\n  %s %s at %s\n%s\n%s\n", f.Level, f.Rule, f.Path, hang("    ", f.Message), hang("    Fix: ", f.Fix))
	}
	if agent := file.Agent; agent != nil {
		fmt.Fprintf(out, "\n%s\n", hang("  ", "A rule-based agent reads it as: "+agent.Gist))
		if len(agent.Known) > 0 {
			fmt.Fprintln(out, hang("    It can tell: ", strings.Join(agent.Known, "; ")))
		}
		if len(agent.Unknown) > 0 {
			fmt.Fprintln(out, hang("    It cannot tell: ", strings.Join(agent.Unknown, "; ")))
		}
	}
}

// hang wraps text after a label, and lines the rest up under its first word.
func hang(label, text string) string {
	margin := ansi.StringWidth(label)
	return label + strings.ReplaceAll(ansi.Wrap(text, textWidth-margin, ""), "\n", "\n"+strings.Repeat(" ", margin))
}
