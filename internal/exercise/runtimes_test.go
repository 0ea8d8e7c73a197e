//go:build runtimes

// These tests need more than Go. .ci/steps/exercise.sh installs it and runs them.

package exercise_test

import (
	"os"
	"path/filepath"
	"testing"

	"faultline/internal/exercise"
)

func tool(path string) string { return must(filepath.Abs("../../.ci/tools/exercise/" + path)) }

// gradeStarterThenSolution does as a learner would: init, grade, change the one file, grade again.
func gradeStarterThenSolution(t *testing.T, dir, language, file string, prepare func() (command []string)) {
	t.Helper()
	must(exercise.Init(dir, language))
	wantFailures(t, grade(t, prepare()...), starterFailures())
	solution := must(os.ReadFile("../../content/exercise/solution-" + language + "/" + file))
	must(0, os.WriteFile(filepath.Join(dir, file), solution, 0o600))
	wantFailures(t, grade(t, prepare()...), "")
}

func TestRuntimePython(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	gradeStarterThenSolution(t, dir, "python", "server.py", func() []string {
		return []string{tool("python/bin/python"), filepath.Join(dir, "server.py")}
	})
}

func TestRuntimeTypeScript(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(0, os.Symlink(tool("node/node_modules"), filepath.Join(dir, "node_modules")))
	gradeStarterThenSolution(t, dir, "typescript", "server.ts", func() []string {
		run(t, dir, "npm", "run", "build")
		return []string{"node", filepath.Join(dir, "dist", "server.js")}
	})
}

// The Go starter's own go.mod and go.sum may name modules that this project does not use.
func TestRuntimeGoModule(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(exercise.Init(dir, "go"))
	run(t, dir, "go", "build", "-o", "orders", ".")
	wantFailures(t, grade(t, filepath.Join(dir, "orders")), starterFailures())
}
