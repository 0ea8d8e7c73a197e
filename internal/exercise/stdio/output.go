package stdio

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

const (
	floodLimitMiB = 8 // for each stream, over the server's life
	tailBytes     = 16 << 10
	tailLines     = 12
	lineLimit     = 200
)

// meter counts a stream's bytes.
type meter int

func (m *meter) add(stream string, n int) error {
	if *m += meter(n); *m > floodLimitMiB<<20 {
		return fmt.Errorf("the server flooded %s with more than %d MiB; look for a loop that prints", stream, floodLimitMiB)
	}
	return nil
}

// messageFilter takes the server's stdout, and passes on only lines that are JSON-RPC messages.
type messageFilter struct {
	to      io.Writer
	fail    func(error)
	written meter
	line    []byte
}

func (f *messageFilter) Write(p []byte) (int, error) {
	if err := f.pass(p); err != nil {
		f.fail(err)
		return 0, err
	}
	return len(p), nil
}

func (f *messageFilter) pass(p []byte) error {
	if err := f.written.add("stdout", len(p)); err != nil {
		return err
	}
	for piece := range bytes.Lines(p) {
		f.line = append(f.line, piece...)
		if !bytes.HasSuffix(piece, []byte("\n")) {
			break
		}
		message := bytes.TrimSpace(f.line)
		f.line = nil
		if len(message) == 0 {
			continue
		}
		if _, err := jsonrpc.DecodeMessage(message); err != nil {
			return fmt.Errorf("the server printed to stdout, which is for MCP messages only; send this to stderr: %s",
				Excerpt(string(message), lineLimit))
		}
		_, _ = f.to.Write(append(message, '\n')) // fails only once nobody is listening
	}
	return nil
}

// tail keeps the end of the server's stderr. It may be read once the server has exited.
type tail struct {
	fail    func(error)
	written meter
	end     []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.end = append(t.end, p...)
	t.end = t.end[max(0, len(t.end)-tailBytes):]
	if err := t.written.add("stderr", len(p)); err != nil {
		t.fail(err)
		return len(p), err
	}
	return len(p), nil
}

func (t *tail) lastLines() string {
	text := strings.TrimSpace(string(t.end))
	if text == "" {
		return ""
	}
	if t.written > tailBytes {
		// The cut may have taken the part of a word that marks it as a secret.
		text = "…" + strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })
	}
	lines := strings.Split(text, "\n")
	lines = lines[max(0, len(lines)-tailLines):]
	for i, line := range lines {
		lines[i] = "  " + Excerpt(line, lineLimit)
	}
	return strings.Join(lines, "\n")
}
