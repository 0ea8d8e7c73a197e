//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
)

func TestSmallWindowAsksForRoomAndRecovers(t *testing.T) {
	t.Parallel()
	term := newMachine(t).start("learn", "2.2")
	term.await(`page 1/`)
	term.resize(50, 10)
	term.await(`More room, please`)
	term.resize(140, 40)
	term.await(`(?s)page 1/.*Four kinds of failure`)
}

func TestNoColor(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`\x1b\[(\d+;)*[34]8[;:]`)
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		m := newMachine(t)
		m.env = []string{env}
		term := m.start("lab", "search-outage")
		term.await(`Truth`)
		term.do(enter, `✗ misled.*✓ correct`)
		term.mu.Lock()
		if got := colour.Match(term.raw.Bytes()); got != want {
			t.Errorf("with %s, colour is used: %v", env, got)
		}
		term.mu.Unlock()
	}
}

func TestDamagedDataIsLeftAlone(t *testing.T) {
	t.Parallel()
	const junk = "These are somebody's notes, and not a database at all."
	m := newMachine(t)
	path := filepath.Join(m.home, "progress.db")
	if err := os.WriteFile(path, []byte(junk), 0o600); err != nil {
		t.Fatal(err)
	}
	term := m.start("triage")
	term.await(`(?s)cannot be opened.*damaged.*Study without saving`)
	term.do(enter, `Triage 1/10`)
	term.do(enter+enter+escape, `not saving`)
	term.quit()
	if after, err := os.ReadFile(path); err != nil || string(after) != junk {
		t.Errorf("the file now holds %q (%v)", after, err)
	}
}

func TestClosedTerminalKeepsTheQuiz(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	term := m.start("quiz", "--task", "2.2", "--seed", "1")
	term.await(`Quiz 1/10`)
	term.do("1", `\(•\)`)
	if err := term.cmd.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	if err := term.cmd.Wait(); err != nil {
		t.Errorf("a hang-up was not a clean exit: %v", err)
	}
	m.start().await(`Your unfinished quiz .*1 of 10 answered`)
}
