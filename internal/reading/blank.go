package reading

import (
	"slices"
	"strings"
)

// stockWords fit any failure, so a message made of nothing else says nothing.
const stockWords = " a again an be been call calling complete completed contact could encountered error errors exception " +
	"execute executing execution fail failed failure for happened has have internal is issue it later mcp not occurred oops " +
	"operation please problem process processing request run running server service something sorry support technical that the " +
	"there this to tool try unable unavailable unexpected unknown unsuccessful was we went while with wrong your "

var (
	toolName  = pattern(`['"]\w+['"]|\b[a-z]+(_[a-z]+)+\b`)
	word      = pattern(`\pL+`)
	emptyText = pattern(`^(\[\s*\]|null|none|(found )?(no|0|zero) (matching \w+|matches|results|hits|rows|\w+ (found|matched))\b.*|nothing (found|matched).*)?$`)
)

func isStock(message string) bool {
	if len(message) > wordingLimit {
		return false
	}
	words := word().FindAllString(toolName().ReplaceAllString(strings.ToLower(message), ""), -1)
	return !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(stockWords, " "+w+" ") })
}

// isEmpty reports whether a successful result holds nothing: it says so, or every list in it is empty.
func isEmpty(text string, body map[string]any) bool {
	if body == nil {
		return len(text) <= wordingLimit && emptyText().MatchString(strings.ToLower(text))
	}
	hasEmptyList := false
	for key, value := range body {
		list, ok := value.([]any)
		if len(list) > 0 {
			return false
		}
		hasEmptyList = hasEmptyList || ok && !slices.Contains([]string{"errors", "warnings", "failures"}, FoldKey(key))
	}
	return hasEmptyList || len(body) == 0
}
