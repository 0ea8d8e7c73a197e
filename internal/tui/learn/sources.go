package learn

import "faultline/internal/tui/widget"

func (r *Reader) showSources() {
	page := r.page()
	r.env.Push(&widget.Reader{Theme: r.env.Theme, Title: "Sources · " + page.Title, Write: func(d *widget.Doc) {
		for _, source := range r.lesson.Cited(page.Sources) {
			d.Gap()
			d.Hang("• ", d.Plain, source.Title)
			if source.URL != "" {
				d.Hang("  ", d.Code, source.URL)
			}
		}
	}})
}
