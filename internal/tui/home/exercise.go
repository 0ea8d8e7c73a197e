package home

import "faultline/internal/tui/widget"

func (h *Home) showExercise() {
	h.env.Push(&widget.Reader{Theme: h.env.Theme, Title: "Build a server that fails well", Write: func(d *widget.Doc) {
		command := func(lead, text string) {
			d.Gap()
			d.Text(d.Plain, lead)
			d.Hang("  ", d.Code, text)
		}
		d.Text(d.Plain, "This one is done in your shell and your editor. You get a small MCP server with the classic faults, and mend it.")
		command("1. Write a starter, in python, typescript or go:", "faultline exercise init orders --lang python")
		command("2. Follow the four steps of its README, which also says how to set it up.", "cd orders")
		command("3. Grade it as often as you like. Faults are injected behind it:", "faultline exercise grade -- .venv/bin/python server.py")
		command("To examine results and transcripts from your own work:", "faultline check result.json")
	}})
}
