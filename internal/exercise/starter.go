package exercise

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"faultline/content"
	"faultline/internal/nearest"
	"faultline/internal/textfile"
)

// Languages lists the languages that have a starter.
func Languages() []string { return []string{"python", "typescript", "go"} }

// Init writes a language's starter into dir and returns the names of its files.
// If any of them exists already, it writes none.
func Init(dir, language string) ([]string, error) {
	if err := nearest.Check("language", language, Languages()); err != nil {
		return nil, err
	}
	files, err := starterFiles(language)
	if err != nil {
		return nil, err
	}
	names := slices.Sorted(maps.Keys(files))
	var taken []string
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			taken = append(taken, name)
		}
	}
	if len(taken) > 0 {
		return nil, fmt.Errorf("%s already has %s; nothing was written, so choose another folder", dir, strings.Join(taken, ", "))
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	for _, name := range names {
		// This also refuses a file that has appeared since the look above.
		if err := textfile.Create(filepath.Join(dir, name), files[name], 0o666); err != nil {
			return nil, err
		}
	}
	return names, nil
}

func starterFiles(language string) (map[string][]byte, error) {
	source, folder := content.Exercise(), "starter-"+language
	entries, err := fs.ReadDir(source, folder)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		// A folder with a go.mod is another module, and cannot be embedded; hence the suffix.
		name := strings.TrimSuffix(entry.Name(), ".tmpl")
		if files[name], err = fs.ReadFile(source, path.Join(folder, entry.Name())); err != nil {
			return nil, err
		}
	}
	steps, err := fs.ReadFile(source, "steps.md")
	files["README.md"] = slices.Concat(files["README.md"], []byte("\n"), steps)
	return files, err
}
