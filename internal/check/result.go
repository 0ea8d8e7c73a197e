package check

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"faultline/internal/jsontext"
	"faultline/internal/reading"
	"faultline/internal/transcript"
)

type format int

const (
	mcpFormat format = iota
	blockFormat
	rpcErrorFormat
)

// A result is the answer to one call, in whichever format it came.
type result struct {
	format format
	at     *place
	call   call // zero where the input does not hold the call

	flagged bool // as a client sees it
	meant   bool // as the author meant it: a misspelt flag counts

	texts      []string // what a model can read
	beside     string   // the JSON that travels beside the texts
	stray      string   // the part of beside that the author added to the result itself
	structured string   // the rest of it
	media      bool     // it has blocks other than text
	malformed  bool
}

func (r result) text() string { return strings.TrimSpace(strings.Join(r.texts, "\n")) }

// mcpResult reads a CallToolResult. Off the wire, it may be an SDK's object rather than what was sent.
func (c *checker) mcpResult(n node, onWire bool) result {
	r := result{format: mcpFormat, at: n.at}
	r.readBeside(n)
	c.readFlag(&r, n, "isError", mcpFlagSpelling, func(key string) (Level, string) {
		switch {
		case onWire || key != "is_error":
			return Error, ""
		case n.has("structured_content", "meta"):
			return Note, ", as in a dump of a Python SDK object, which the SDK renames when it sends"
		default:
			return Warning, ", which is right only where a Python SDK renames it before sending"
		}
	})
	content := n.member("content")
	if _, ok := content.value.([]any); ok {
		c.readBlocks(&r, content)
	} else if n.has("content") {
		c.misshapen(&r, content, "content is "+content.kind()+", not a list of blocks")
	} else {
		c.misshapen(&r, content, "content is missing")
	}
	return r
}

func (c *checker) blockResult(n node) result {
	r := result{format: blockFormat, at: n.at}
	c.readFlag(&r, n, "is_error", blockFlagSpelling, func(string) (Level, string) { return Error, "" })
	content := n.member("content")
	switch value := content.value.(type) {
	case nil:
	case string:
		r.texts = []string{value}
	case []any:
		c.readBlocks(&r, content)
	default:
		c.misshapen(&r, content, "content is "+content.kind()+", not a string or a list of blocks")
	}
	return r
}

// readFlag reads the flag called name. weigh gives the level of a misspelling that hides a failure, and any remark on it.
func (c *checker) readFlag(r *result, n node, name string, spelling rule, weigh func(key string) (Level, string)) {
	fields, _ := n.value.(object)
	r.flagged = fields[name] == true
	r.meant = r.flagged
	for _, key := range keysLike(fields, "iserror") {
		flag := n.member(key)
		set, boolean := flag.value.(bool)
		set = set || slices.Contains([]any{"true", "True", json.Number("1")}, flag.value)
		r.meant = r.meant || set
		switch {
		case key == name && !boolean:
			c.report(spelling, Error, flag.at, "The flag is %s, not true or false", flag.kind())
		case key == name:
		case set && !r.flagged:
			level, remark := weigh(key)
			c.report(spelling, level, flag.at, "The flag is spelled %s%s", quote(key), remark)
		case !r.flagged:
			c.report(spelling, Note, flag.at, "The flag is spelled %s, which will matter once a call fails", quote(key))
		}
	}
}

// keysLike returns, in order, the keys that hold a value and spell one of the folded names in any way.
func keysLike(fields object, names ...string) (keys []string) {
	for key, value := range fields {
		if value != nil && slices.Contains(names, reading.FoldKey(key)) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

func (c *checker) readBlocks(r *result, content node) {
	for _, block := range content.elements() {
		text, isText := block.member("text").value.(string)
		switch kind := block.text("type"); {
		case kind == "", r.format == mcpFormat && !slices.Contains(mcpBlockTypes, kind):
			c.misshapen(r, block, "This element of content is not a block of a known type")
		case kind == transcript.Text && !isText:
			c.misshapen(r, block, "This block's text is "+block.member("text").kind()+", not a string")
		case kind == transcript.Text:
			r.texts = append(r.texts, text)
		case r.meant && kind == "resource":
			r.texts = append(r.texts, block.member("resource").text("text"))
		default:
			r.media = true
		}
	}
}

// mcpBlockTypes is closed. The Messages API adds types often, so there any type passes.
var mcpBlockTypes = []string{"text", "image", "audio", "resource", "resource_link"}

// misshapen reports content once, and keeps its words so that the other rules can still judge them.
func (c *checker) misshapen(r *result, n node, what string) {
	if !r.malformed {
		c.report(contentShape, Error, n.at, "%s", what)
	}
	r.malformed = true
	if n.has("text") {
		n = n.member("text")
	}
	if text, ok := n.value.(string); ok {
		r.texts = append(r.texts, text)
	} else if n.value != nil {
		r.texts = append(r.texts, jsontext.Encode(n.value))
	}
}

// readBeside gathers structuredContent and any keys that the author added to the result itself.
func (r *result) readBeside(n node) {
	fields, _ := n.value.(object)
	added, structured := object{}, object{}
	for key, value := range fields {
		if !slices.Contains([]string{"content", "iserror", "structuredcontent", "meta", "resulttype"}, reading.FoldKey(key)) {
			added[key] = value
		}
	}
	for _, key := range []string{"structured_content", "structuredContent"} {
		members, _ := fields[key].(object)
		maps.Copy(structured, members)
	}
	r.stray, r.structured = encodeIfAny(added), encodeIfAny(structured)
	r.beside = r.structured
	if len(added) > 0 {
		maps.Copy(added, structured)
		r.beside = jsontext.Encode(added)
	}
}

func encodeIfAny(fields object) string {
	if len(fields) == 0 {
		return ""
	}
	return jsontext.Encode(fields)
}
