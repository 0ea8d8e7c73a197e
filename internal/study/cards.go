package study

import (
	"faultline/internal/progress"
	"faultline/lessons"
)

// CardRef names a lesson's term or recall question.
func CardRef(kind progress.Kind, task, id string) progress.Ref {
	return progress.Ref{Kind: kind, Item: task + "/" + id, Task: task}
}

// Cards lists the self-graded cards that reading a page brings into review.
func Cards(task string, page lessons.Page) []progress.Ref {
	var refs []progress.Ref
	for _, term := range page.Terms {
		refs = append(refs, CardRef(progress.Term, task, term.ID))
	}
	for _, recall := range page.Recall {
		refs = append(refs, CardRef(progress.Recall, task, recall.ID))
	}
	return refs
}
