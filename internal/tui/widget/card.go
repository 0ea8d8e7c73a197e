package widget

import "faultline/internal/tui/screen"

// Card is an open question that learners answer in their heads and grade once they have seen the back.
type Card struct {
	Front, Back string
	Graded      func(knew, shaky bool)

	turned, done, knew bool
}

// Done reports whether the card has been graded.
func (c *Card) Done() bool { return c.done }

// Write adds the card to a document, and returns its lines.
func (c *Card) Write(d *Doc) Span {
	from := len(d.Lines)
	mark := d.Accent.Render("? ")
	if c.done {
		mark = d.Mark(c.knew) + " "
	}
	d.Hang(mark, d.Strong, c.Front)
	if c.turned {
		d.Hang("  ", d.Plain, c.Back)
	} else {
		d.Hang("  ", d.Muted, "Answer it aloud or on paper before you look.")
	}
	return Span{from, len(d.Lines)}
}

// Keys returns the keys that turn and grade the card.
func (c *Card) Keys() []screen.Key {
	grade := func(knew, shaky bool) func() {
		return func() {
			c.done, c.knew = true, knew
			c.Graded(knew, shaky)
		}
	}
	switch {
	case c.done:
		return nil
	case !c.turned:
		return []screen.Key{screen.On("show the answer", func() { c.turned = true }, "enter", "space")}
	default:
		return []screen.Key{
			screen.On("missed it", grade(false, false), "1"),
			screen.On("only just", grade(true, true), "2"),
			screen.On("knew it", grade(true, false), "3", "enter"),
		}
	}
}
