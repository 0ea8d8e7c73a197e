// Package study joins the course to the learner's progress: what to ask, what is due, and where they stand.
package study

import (
	"time"

	"faultline/internal/course"
	"faultline/internal/progress"
)

// CoreTask is the task that triage, the lab and the build exercise teach.
const CoreTask = "2.2"

// Desk is one learner at work on one course.
type Desk struct {
	Course *course.Course
	Store  *progress.Store
	Now    func() time.Time
	// Seed returns a fresh seed for each draw.
	Seed func() uint64
}
