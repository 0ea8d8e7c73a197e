package widget

import "charm.land/bubbles/v2/textinput"

// NewInput returns a focused one-line text field.
func NewInput(placeholder string, limit int) textinput.Model {
	input := textinput.New()
	input.Prompt, input.Placeholder, input.CharLimit = "› ", placeholder, limit
	input.KeyMap.Paste.SetEnabled(false) // the terminal's own paste works, and needs no helper program
	input.Focus()
	return input
}

// WriteInput adds a text field to a document, in the document's theme.
func WriteInput(d *Doc, input *textinput.Model) {
	const promptAndCursor = 3
	styles := textinput.DefaultStyles(d.Dark)
	styles.Focused.Prompt, styles.Focused.Text, styles.Focused.Placeholder = d.Heading, d.Strong, d.Muted
	styles.Cursor.Blink, styles.Cursor.Color = false, d.Accent.GetForeground()
	input.SetStyles(styles)
	input.SetWidth(d.Width - promptAndCursor)
	d.Add(Fit(input.View(), d.Width))
}
