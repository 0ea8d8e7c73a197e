//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func report(b *testing.B, samples []time.Duration, percentile int, unit string) float64 {
	b.Helper()
	slices.Sort(samples)
	millis := float64(samples[(len(samples)-1)*percentile/100]) / float64(time.Millisecond)
	b.ReportMetric(millis, unit)
	b.ReportMetric(0, "ns/op") // the loop's own time includes pauses, and would mislead
	return millis
}

func (term *terminal) lastOutput() time.Time {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.arrived
}

func BenchmarkBudgets(b *testing.B) {
	for _, size := range []struct {
		name string
		m    *machine
	}{{"usual", usualMachine(b)}, {"large", largeMachine(b)}} {
		run := func(name string, measure func(*testing.B, *machine)) {
			b.Run(name+"/"+size.name, func(b *testing.B) {
				size.m.t = b
				measure(b, size.m)
			})
		}
		run("Start", measureStart)
		run("KeyInLesson", measureKeys(`page \d+/`, slices.Concat(slices.Repeat([]string{right}, 20), slices.Repeat([]string{left}, 20)), "learn", "2.2", "start"))
		run("KeyInTriage", measureKeys(`What happened|What next`, []string{enter}, "triage"))
		run("KeyInLab", measureKeys(`Truth`, []string{" ", " ", enter, "w", "w", "w", "r"}, "lab", "search-outage"))
		run("KeyInExam", measureKeys(`Exam \d+/`, []string{"1", "2", right, "f", "f", left}, "exam"))
		run("Memory", measureMemory)
	}
}

func measureStart(b *testing.B, m *machine) {
	b.Helper()
	var home, version []time.Duration
	for b.Loop() {
		term := m.start("version")
		term.await(`faultline`)
		version = append(version, term.lastOutput().Sub(term.started))
		term.kill()

		term = m.start()
		term.await(`Continue`)
		home = append(home, term.lastOutput().Sub(term.started))
		term.kill()
	}
	b.ReportMetric(report(b, home, 50, "home-ms")/report(b, version, 50, "version-ms"), "ratio")
}

// measureKeys times each key from its sending to the first output after it.
func measureKeys(ready string, keys []string, args ...string) func(*testing.B, *machine) {
	return func(b *testing.B, m *machine) {
		b.Helper()
		term := m.start(args...)
		if args[0] == "exam" {
			term.await(`Start`)
			term.press(enter)
		}
		term.await(ready)
		var samples []time.Duration
		for i := 0; b.Loop(); i++ {
			// A random pause keeps the samples from locking to the frame clock.
			time.Sleep(time.Duration(20_000+rand.IntN(30_000)) * time.Microsecond)
			for len(term.painted) > 0 {
				<-term.painted
			}
			sent := time.Now()
			term.press(keys[i%len(keys)])
			select {
			case <-term.painted:
				samples = append(samples, term.lastOutput().Sub(sent))
			case <-time.After(patience):
				b.Fatalf("key %d painted nothing:\n%s", i, term.text())
			}
		}
		report(b, samples, 50, "median-ms")
		report(b, samples, 95, "p95-ms")
	}
}

// measureMemory visits the screens that load the most, and reads the peak resident size from Linux.
func measureMemory(b *testing.B, m *machine) {
	b.Helper()
	for b.Loop() {
		term := m.start()
		term.await(`Next up`)
		term.do("8", `First attempts`)
		term.do(escape+"4m", `false statements`)
		term.do(escape+escape+"/retry", `open the page`)
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", term.cmd.Process.Pid))
		if err != nil {
			b.Skip("peak memory is read from /proc")
		}
		kib, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		b.ReportMetric(kib/1024, "peak-MiB")
		term.kill()
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkBinarySize(b *testing.B) {
	path := filepath.Join(b.TempDir(), "faultline")
	for b.Loop() {
		build := exec.Command("go", "build", "-ldflags", "-s -w", "-o", path, "faultline")
		if output, err := build.CombinedOutput(); err != nil {
			b.Fatal(err, strings.TrimSpace(string(output)))
		}
	}
	info, err := os.Stat(path)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(info.Size())/1e6, "stripped-MB")
	b.ReportMetric(0, "ns/op")
}
