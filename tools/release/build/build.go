// Package build holds the flags of a released binary, so that the benchmarks measure what is shipped.
package build

// Args returns the arguments of the go command that build a version of the program.
func Args(version, output string) []string {
	return []string{
		"build", "-trimpath", "-ldflags", "-s -w -X faultline/internal/cli.release=" + version,
		// Inlining is kept only for the core of the standard library and SQLite, which saves 2 MB. The last match wins.
		"-gcflags=all=-l", "-gcflags=std=", "-gcflags=modernc.org/...=", "-gcflags=net/...=-l", "-gcflags=crypto/...=-l",
		"-o", output, "faultline",
	}
}
