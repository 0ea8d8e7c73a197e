package sitting

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"faultline/internal/progress"
	"faultline/internal/tui/screen"
)

func saveKey(env *screen.Env, s progress.Sitting) screen.Key {
	return screen.On("save", func() {
		name := fmt.Sprintf("faultline-%s-%s.md", s.Mode, s.At.In(env.Now().Location()).Format("2006-01-02-150405"))
		path := filepath.Join(env.ReportDir, name)
		if !env.Failed(writeNew(path, env.ReportMarkdown(s))) {
			env.Notify("Saved in the working folder: " + name)
		}
	}, "w")
}

// writeNew refuses to replace a file, which the learner may have added notes to.
func writeNew(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return fmt.Errorf("the report was not saved: %w", err)
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
