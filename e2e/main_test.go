//go:build unix

// Package e2e drives the real binary, on an emulated terminal and from scripts.
package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	_ "faultline/internal/cli" // so that a change to the program invalidates cached results
)

const binaryVariable = "FAULTLINE_TEST_BINARY"

func binary() string { return os.Getenv(binaryVariable) }

func TestMain(m *testing.M) {
	code, err := withBinary(m.Run)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func withBinary(run func() int) (int, error) {
	dir, err := os.MkdirTemp("", "faultline")
	if err != nil {
		return 0, err
	}
	path := filepath.Join(dir, "faultline")
	if output, err := exec.Command("go", "build", "-o", path, "faultline").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("building: %w\n%s", err, output)
	}
	if err := os.Setenv(binaryVariable, path); err != nil {
		return 0, err
	}
	return run(), os.RemoveAll(dir)
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary())+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("FAULTLINE_HOME", filepath.Join(env.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
	})
}

// expectStatus is the script command "status N PROGRAM ARGS...", which checks an exact exit status.
func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
