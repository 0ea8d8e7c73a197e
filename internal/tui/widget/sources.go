package widget

import "faultline/lessons"

// WriteSources lists sources with their addresses.
func WriteSources(d *Doc, sources []lessons.Source) {
	for _, source := range sources {
		d.Gap()
		d.Hang("• ", d.Plain, source.Title)
		if source.URL != "" {
			d.Hang("  ", d.Code, source.URL)
		}
	}
}
