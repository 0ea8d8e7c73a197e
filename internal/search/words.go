package search

import (
	"slices"
	"strings"
	"unicode"
)

const stopWords = " a about after again all also am an and another any anyone anything are aren as at be because been being best between but by can " +
	"could d did didn do does doesn doing don each else even ever exactly explain for from get gets getting go going good got had happen happens has have " +
	"having he help her here him his how i if im in instead into is isn it its just keep keeps know let like ll m make makes many me mean means might more " +
	"most much must my need needs no not now of off ok okay on one or other our out over please put re really right s she should shouldn so some " +
	"something still such supposed sure t tell than that the their them then there these they thing things this those though to too up us use using ve " +
	"versus very vs want was way we well were what whats when where whether which while who why will with without won would yet you your "

// words splits text into lower-case words. An identifier gives its parts and also their
// join, so that isError, is_error and "is error" all find each other.
func words(text string) []string {
	var all []string
	for token := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		parts := identifierParts(token)
		if all = append(all, parts...); len(parts) > 1 {
			all = append(all, strings.Join(parts, ""))
		}
	}
	return all
}

func identifierParts(token string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range token {
		if r == '_' || unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		if previous = r; r != '_' {
			spaced.WriteRune(unicode.ToLower(r))
		}
	}
	return strings.Fields(spaced.String())
}

func isStopWord(word string) bool { return strings.Contains(stopWords, " "+word+" ") }

// indexed leaves out stop words, which no question is searched by.
func indexed(text string) string {
	return strings.Join(slices.DeleteFunc(words(text), isStopWord), " ")
}

// keywords returns the distinct words of a question that say what it is about.
func keywords(question string) []string {
	kept := slices.DeleteFunc(words(question), isStopWord)
	slices.Sort(kept)
	return slices.Compact(kept)
}
