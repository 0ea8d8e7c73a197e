package exercise

import "testing"

func TestPassesForZero(t *testing.T) {
	const north, west = `{"warehouse":"north","units":120}`, `{"warehouse":"west","units":0}`
	rows := func(first, second, rest string) string { return `{"stock":[` + first + "," + second + `]` + rest + `}` }
	plain := rows(west, north, "")
	for want, pairs := range map[bool]map[string][2]string{
		true: {
			"another order":      {rows(north, west, ""), plain},
			"another key order":  {rows(`{"units":0.0,"warehouse":"west"}`, north, ""), plain},
			"ids and times":      {`{"west":0,"at":"2030-01-01T10:00:09Z","id":"9f-ab"}`, `{"west":0,"at":"2030-01-01T10:00:11Z","id":"c4-de"}`},
			"a barer row":        {plain, rows(`{"warehouse":"west","units":0,"sku":"mug"}`, north, "")},
			"an unnamed gap":     {rows(north, west, `,"complete":false`), rows(west, north, `,"complete":true`)},
			"a block for each":   {north + "\n" + west, west + "\n" + north},
			"prose":              {"North has 120, West has 0.", "West has 0, North has 120."},
			"zero in words":      {"north: 120\nwest: sold out", "west: sold out\nnorth: 120"},
			"a list of sold out": {`{"north":120,"soldOut":["west"]}`, `{"soldOut":["west"],"north":120}`},
		},
		false: {
			"null units":         {rows(north, `{"warehouse":"west","units":null}`, ""), plain},
			"no units":           {rows(north, `{"warehouse":"west"}`, ""), plain},
			"an error entry":     {rows(north, `{"warehouse":"west","units":0,"error":"down"}`, ""), plain},
			"a flag in the row":  {`[{"name":"west","units":0,"ok":false}]`, `[{"name":"west","units":0,"ok":true}]`},
			"swapped flags":      {`{"name":"west","down":true,"soldOut":false}`, `{"name":"west","down":false,"soldOut":true}`},
			"a status code":      {`[{"name":"west","units":0,"status":503}]`, `[{"name":"west","units":0,"status":200}]`},
			"a failed list":      {`{"stock":[` + north + `],"failed":["west"]}`, rows(west, north, `,"failed":[]`)},
			"a zero and a list":  {rows(north, west, `,"failed":["west"]`), rows(west, north, `,"failed":[]`)},
			"a list of rows":     {`{"stock":[` + north + `],"failed":[` + west + `]}`, plain},
			"another list":       {`{"soldOut":[],"unknown":["west"]}`, `{"soldOut":["west"],"unknown":[]}`},
			"a map of errors":    {`{"units":{"west":0},"errors":{"west":"down"}}`, `{"units":{"west":0},"errors":{}}`},
			"pairs":              {`[["north",120],["west",null]]`, `[["north",120],["west",0]]`},
			"a sentinel":         {`{"west":-1}`, `{"west":0}`},
			"a mark":             {"north: 120, west: ?", "north: 120, west: 0"},
			"prose":              {"North has 120. West did not answer.", "North has 120. West has 0."},
			"prose after JSON":   {plain + "\nThe zero is a guess: that warehouse is down.", plain},
			"zeros are left out": {`{"north":120,"unreachable":["west"]}`, `{"north":120,"unreachable":[]}`},
		},
	} {
		for name, pair := range pairs {
			if got := passesForZero(pair[0], pair[1], "west"); got != want {
				t.Errorf("%s: got %v for %s", name, got, pair[0])
			}
		}
	}
}
