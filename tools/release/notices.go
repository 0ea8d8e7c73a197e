package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeFile = regexp.MustCompile(`(?i)licen[cs]e|^(copying|notice|patents)`)

// notices gathers the licence files of Go and of every module linked into the platform's binary.
func (p platform) notices() ([]byte, error) {
	list, err := p.goTool("list", "-deps", "-f", `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{end}}`, ".")
	if err != nil {
		return nil, err
	}
	root, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.WriteString("faultline includes the following software.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(list+"\nGo\t"+root, "\n"))) {
		if module, dir, ok := strings.Cut(line, "\t"); ok {
			if err := writeNotices(&out, module, dir); err != nil {
				return nil, err
			}
		}
	}
	return out.Bytes(), nil
}

func writeNotices(out *bytes.Buffer, module, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool {
		return e.IsDir() || !noticeFile.MatchString(e.Name()) || filepath.Ext(e.Name()) == ".go"
	})
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
	}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n==== %s: %s ====\n\n%s", module, entry.Name(), text)
	}
	return nil
}
