package reading

// Certainty is how firmly a result supports a conclusion about it.
type Certainty int

// The zero value means that nothing supports it.
const (
	Possible Certainty = iota + 1 // an innocent reading is as good
	Likely                        // it rests on wording
	Proven                        // it rests on structure
)

// Evidence is a sign that a result misreports what happened. Its clause never quotes
// the result, so it is safe to show.
type Evidence struct {
	Certainty Certainty
	Clause    string
}

// Found reports whether there is any evidence.
func (e Evidence) Found() bool { return e.Certainty > 0 }
