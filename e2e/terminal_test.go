//go:build unix

package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience only bounds a failing test; a passing one never waits it out.
const patience = 30 * time.Second

const (
	enter     = "\r"
	escape    = "\x1b[27u" // unambiguous, so that it needs no pause after it
	up        = "\x1b[A"
	down      = "\x1b[B"
	right     = "\x1b[C"
	left      = "\x1b[D"
	wheelDown = "\x1b[<65;10;10M"
)

// terminal is the program running on an emulated screen.
type terminal struct {
	t       testing.TB
	cmd     *exec.Cmd
	tty     *os.File
	started time.Time
	painted chan struct{}

	mu      sync.Mutex
	screen  *vt.Emulator
	raw     bytes.Buffer
	arrived time.Time // of the latest output
}

// machine is a data folder and an environment to run the program in.
type machine struct {
	t    testing.TB
	home string
	env  []string
	// flags come before a command's own arguments, and wrapper before the program.
	flags, wrapper []string
}

func newMachine(tb testing.TB) *machine {
	tb.Helper()
	return &machine{t: tb, home: tb.TempDir()}
}

func (m *machine) command(args ...string) *exec.Cmd {
	line := slices.Concat(m.wrapper, []string{binary()}, m.flags, args)
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Dir = m.t.TempDir()
	cmd.Env = append([]string{"TERM=xterm-256color", "LANG=C.UTF-8", "FAULTLINE_HOME=" + m.home}, m.env...)
	return cmd
}

// query runs a text command with --json and decodes its output.
func (m *machine) query(into any, args ...string) {
	m.t.Helper()
	output, err := m.command(append(args, "--json")...).Output()
	if err == nil {
		err = json.Unmarshal(output, into)
	}
	if err != nil {
		m.t.Fatalf("%v: %v", args, err)
	}
}

func (m *machine) answers() int {
	m.t.Helper()
	var stats struct{ Answers int }
	m.query(&stats, "stats")
	return stats.Answers
}

func (m *machine) start(args ...string) *terminal {
	m.t.Helper()
	term := &terminal{t: m.t, cmd: m.command(args...), screen: vt.NewEmulator(80, 24), painted: make(chan struct{}, 1)}
	term.started = time.Now()
	var err error
	if term.tty, err = pty.StartWithSize(term.cmd, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		m.t.Fatal(err)
	}
	// Both copies end with an error when the program does, which is how they are meant to.
	go func() { _, _ = io.Copy(term, term.tty) }()
	go func() {
		_, _ = io.Copy(term.tty, term.screen) // the emulator's replies to queries
		_, _ = io.Copy(io.Discard, term.screen)
	}()
	m.t.Cleanup(term.kill)
	return term
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.raw.Write(p)
	term.arrived = time.Now()
	select {
	case term.painted <- struct{}{}:
	default:
	}
	return term.screen.Write(p)
}

func (term *terminal) text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.String()
}

func (term *terminal) press(keys ...string) {
	term.t.Helper()
	if _, err := term.tty.WriteString(strings.Join(keys, "")); err != nil {
		term.t.Fatal(err)
	}
}

// await waits until the screen matches a pattern, and returns the match and its groups.
func (term *terminal) await(pattern string) []string {
	term.t.Helper()
	wanted, deadline := regexp.MustCompile(pattern), time.After(patience)
	for {
		if match := wanted.FindStringSubmatch(term.text()); match != nil {
			return match
		}
		select {
		case <-term.painted:
		case <-deadline:
			term.t.Fatalf("the screen never showed %q:\n%s", pattern, term.text())
		}
	}
}

// do presses keys and waits for their effect.
func (term *terminal) do(keys, pattern string) {
	term.t.Helper()
	term.press(keys)
	term.await(pattern)
}

func (term *terminal) resize(width, height uint16) {
	term.t.Helper()
	term.mu.Lock()
	defer term.mu.Unlock()
	term.screen.Resize(int(width), int(height))
	if err := pty.Setsize(term.tty, &pty.Winsize{Cols: width, Rows: height}); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) quit() {
	term.t.Helper()
	term.press("\x03")
	if err := term.cmd.Wait(); err != nil {
		term.t.Fatalf("leaving: %v\n%s", err, term.text())
	}
}

// kill ends the program as kill -9 does. It may have ended already.
func (term *terminal) kill() {
	_, _, _ = term.cmd.Process.Kill(), term.cmd.Wait(), term.tty.Close()
}
