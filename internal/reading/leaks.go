package reading

import "regexp"

// Leak is a kind of internal detail that belongs in the server's log.
type Leak string

// Leaks are named by kind and never carry the text, so a secret cannot be echoed.
const (
	LeakTrace  Leak = "a stack trace"
	LeakPath   Leak = "a server path"
	LeakHost   Leak = "an internal host"
	LeakSecret Leak = "a secret"
)

var leakPatterns = []struct {
	leak    Leak
	pattern func() *regexp.Regexp
}{
	{LeakTrace, pattern(`Traceback \(most recent|File "[^"]+", line \d+|\bat [^\n]{0,120}\.[a-z]{1,4}:\d+|goroutine \d+ \[|\.go:\d+`)},
	{LeakPath, pattern(`(^|[\s"'(:=])/(srv|home|var|usr|opt|etc|app|root|Users)/[\w.-]+|\b[A-Z]:\\+\w+\\`)},
	{LeakHost, pattern(`\b(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d{1,3}){2,3}:\d+|\b(10\.\d{1,3}|192\.168)(\.\d{1,3}){2}\b|` +
		`\b[a-z][\w.-]*\.(internal|local|corp|lan|svc)\b|\blocalhost:\d+`)},
	{LeakSecret, pattern(`(?i)(api[_-]?key|access[_-]?token|token|secret|password|passwd)=[^\s&"']{6,}|\bbearer [\w.~+/-]*\d[\w.~+/-]{8,}|` +
		`://[^\s/:@]+:[^\s/@]+@|\b(sk-[\w-]{16,}|gh[pousr]_\w{20,}|AKIA[0-9A-Z]{16})`)},
}

// Leaks lists the kinds of internal detail in text.
func Leaks(text string) []Leak {
	var leaks []Leak
	for _, p := range leakPatterns {
		if p.pattern().MatchString(text) {
			leaks = append(leaks, p.leak)
		}
	}
	return leaks
}
