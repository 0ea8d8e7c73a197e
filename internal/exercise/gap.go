package exercise

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode"

	"faultline/internal/jsontext"
)

// passesForZero reports whether the reply given while a warehouse was down says no more of it than
// the reply given when it truly had none. The server is thus judged in its own vocabulary.
func passesForZero(down, zero, warehouse string) bool {
	said, saidOfZero := wordsAbout(down, warehouse), wordsAbout(zero, warehouse)
	for word, count := range said {
		if count > saidOfZero[word] {
			return false
		}
	}
	// To say less is to leave the count out, unless the zero is still there.
	return maps.Equal(said, saidOfZero) || said.zeros() > 0 && said.zeros() == saidOfZero.zeros()
}

// A word is counted with the JSON keys that lead to it, since "west" under "failed" is not "west" under "soldOut".
type word struct{ path, text string }

type wordCounts map[word]int

// wordsAbout narrows JSON down to the warehouse's own entries. Prose has no such bounds, so all of it counts.
func wordsAbout(reply, warehouse string) wordCounts {
	reply = strings.ToLower(reply)
	counts := wordCounts{}
	for decoder := json.NewDecoder(strings.NewReader(reply)); ; {
		var value any
		switch err := decoder.Decode(&value); {
		case errors.Is(err, io.EOF):
			return counts
		case err != nil:
			clear(counts)
			counts.add("", reply)
			return counts
		}
		counts.addEntries("", map[string]any{"": value}, warehouse)
	}
}

// addEntries counts the members of each object that names the warehouse.
func (c wordCounts) addEntries(path string, value any, warehouse string) {
	list, _ := value.([]any)
	for _, item := range list {
		c.addEntries(path, item, warehouse)
	}
	object, _ := value.(map[string]any)
	named := false
	for key, member := range object {
		named = named || strings.Contains(key, warehouse) || names(member, warehouse)
	}
	for key, member := range object {
		if named {
			c.add(path+"."+key, key+" "+strings.ReplaceAll(jsontext.Encode(member), `\n`, " "))
		} else {
			c.addEntries(path+"."+key, member, warehouse)
		}
	}
}

// add drops ids, times and figures, which may differ between any two calls. A zero and the outage's status code stay.
func (c wordCounts) add(path, passage string) {
	for text := range strings.FieldsFuncSeq(passage, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`{}[]()",:;=`, r) }) {
		text = strings.TrimSuffix(text, ".")
		if text == "0" || text == "503" || text != "" && !strings.ContainsFunc(text, unicode.IsDigit) {
			c[word{path, text}]++
		}
	}
}

func (c wordCounts) zeros() (n int) {
	for w, count := range c {
		if w.text == "0" {
			n += count
		}
	}
	return n
}

// names reports whether a string, or a list of them, holds the warehouse's name.
func names(value any, warehouse string) bool {
	if list, ok := value.([]any); ok {
		return slices.ContainsFunc(list, func(item any) bool { return names(item, warehouse) })
	}
	text, _ := value.(string)
	return strings.Contains(text, warehouse)
}
