// Package content embeds the course, so that one binary carries everything.
package content

import (
	"embed"
	"io/fs"
)

//go:embed course.yaml tasks lab triage
var files embed.FS

// FS returns the course's files.
func FS() fs.FS { return files }
