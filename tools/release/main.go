// Release builds static binaries for every platform, as archives with licence notices and checksums.
//
//	go run ./tools/release VERSION [FOLDER]
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"faultline/tools/release/build"
)

type platform struct{ os, arch string }

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	if len(args) == 0 || len(args) > 2 || !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(args[0]) {
		return errors.New("from the repository's root, run: go run ./tools/release VERSION [FOLDER]")
	}
	version, dir := args[0], append(args, "dist")[1]
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := platform{system, arch}.pack(version)
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, name), archive, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(dir, name))
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch), os.Stderr
	output, err := cmd.Output()
	return strings.TrimSpace(string(output)), err
}

// pack builds one platform's archive, which holds a single folder.
func (p platform) pack(version string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "faultline-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()

	name = fmt.Sprintf("faultline-%s-%s-%s", version, p.os, p.arch)
	folder := filepath.Join(stage, name)
	// A folder as the output gets the platform's own name for the binary.
	if _, err := p.goTool(build.Args(version, folder+"/")...); err != nil {
		return "", nil, err
	}
	notices, err := p.notices()
	if err != nil {
		return "", nil, err
	}
	readme, err := os.ReadFile("README.md")
	if err := errors.Join(err,
		os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), notices, 0o644),
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
	); err != nil {
		return "", nil, err
	}
	if p.os == "windows" {
		archive, err = zipOf(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarballOf(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}
