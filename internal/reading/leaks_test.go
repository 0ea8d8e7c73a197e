package reading

import (
	"slices"
	"strings"
	"testing"
)

func TestLeaks(t *testing.T) {
	for want, texts := range map[Leak][]string{
		LeakTrace: {
			"Traceback (most recent call last):\nKeyError",
			"TypeError: x is undefined\n    at lend (loans.js:10:4)",
			"java.lang.IllegalStateException\n\tat org.shelf.Loans.lend(Loans.java:88)",
			"panic: nil map\n\ngoroutine 7 [running]:",
			"at Shelf.Loans.Lend() in Loans.cs:line 31",
			"loans.rb:12:in 'lend'",
			`{"stack":"Error: no\n    at loans.mjs:3:9"}`,
			`{"trace":"  File \"loans.py\", line 3"}`,
		},
		LeakPath: {
			"ENOENT: open '/var/lib/shelf/loans.db'", "cannot lock /Users/build/shelf/state.json", `cannot open C:\inetpub\shelf\web.config`,
			`{"message":"cannot open D:\\shelf\\loans.db"}`, "bad file:///opt/shelf/main",
		},
		LeakHost: {
			"dial tcp 10.4.0.17:5432: refused", "no route to 172.20.1.9", "pg-1.shelf.internal is down", "GET http://loans.default.svc/v1 failed",
			"could not connect to vault.local", "localhost:6379 refused", "postgres://loans-db/prod is read-only",
		},
		LeakSecret: {
			"GET https://shelf.example/q?access_token=madeup-value gave 401", "sent Authorization: Bearer madeup1234567890",
			"https://svc:madeup-pass@shelf.example refused", `{"config":{"apiKey":"madeup-value"}}`, "password: madeup99 was refused",
			"key sk-" + strings.Repeat("m4", 12) + " is revoked", "bad token eyJtYWRlIjoidXAifQ.eyJtYWRlIjoidXAifQ.c2ln", "DB_PASSWORD=madeup-value",
		},
		"": {
			"The branch opens at 09:30.", "No answer at api.shelf.example:443.", "Syntax error at query.sql:12.", "See https://shelf.example/home/help.",
			"GET /users/42 gave 404.", "No route /app/settings.", "Edit .env.local or settings.local.json.", "Needs version 10.2.1.",
			"The bearer token has expired.", "api_key=[REDACTED] was refused.", "token=******** was refused.", "page_token=abcdef123 is stale.",
			"password: must have 12 characters", `{"password":"required"}`, "An internal error in the local cache.", "Set api_key=<your key>.",
		},
	} {
		for _, text := range texts {
			if got := Leaks(text); want == "" && got != nil || want != "" && !slices.Equal(got, []Leak{want}) {
				t.Errorf("%s: got %q, want %q", text, got, want)
			}
		}
	}
}

func TestWhatTheCallerSuppliedIsNoLeak(t *testing.T) {
	const given = `{"path":"/home/me/notes.txt","host":"10.0.0.8"}`
	if got := LeaksBeyond(given, "No file /home/me/notes.txt.", "10.0.0.8 is off."); got != nil {
		t.Errorf("got %q", got)
	}
	if got := LeaksBeyond(given, "No file /home/me/notes.txt in /srv/mirror/a."); !slices.Equal(got, []Leak{LeakPath}) {
		t.Errorf("got %q", got)
	}
}
