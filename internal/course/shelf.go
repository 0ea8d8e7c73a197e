package course

import (
	"io/fs"
	"sync"
)

// A shelf has room for the whole built-in course. A larger one is read again as needed, so memory does not grow with it.
const shelfSize = 32

// loaded is content, with the place where each part of it was written.
type loaded[T any] struct {
	value  T
	places map[string]place
}

// lazily reads content once, on first use.
func lazily[T any](files fs.FS, read func(*loader) T) func() (loaded[T], error) {
	return sync.OnceValues(func() (loaded[T], error) {
		l := newLoader(files)
		value := read(l)
		return loaded[T]{value, l.places}, l.err()
	})
}

// shelf reads one kind of content a task at a time, and keeps the tasks that it read last.
type shelf[T any] struct {
	files fs.FS
	read  func(l *loader, task string) T

	mu    sync.Mutex
	kept  map[string]func() (loaded[T], error)
	order []string // oldest first
}

func newShelf[T any](files fs.FS, read func(*loader, string) T) *shelf[T] {
	return &shelf[T]{files: files, read: read, kept: map[string]func() (loaded[T], error){}}
}

func (s *shelf[T]) get(task string) (loaded[T], error) {
	s.mu.Lock()
	load, kept := s.kept[task]
	if !kept {
		load = lazily(s.files, func(l *loader) T { return s.read(l, task) })
		s.kept[task], s.order = load, append(s.order, task)
	}
	if len(s.order) > shelfSize {
		delete(s.kept, s.order[0])
		s.order = s.order[1:]
	}
	s.mu.Unlock()
	return load() // outside the lock, so that tasks are parsed side by side
}
