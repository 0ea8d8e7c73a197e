package exercise

import (
	"fmt"
	"io/fs"

	"github.com/goccy/go-yaml"

	"faultline/content"
)

// Task is the exam task that the exercise practises, and whose lesson its pages belong to.
const Task = "2.2"

// LeakCheck is the id of the check that any trace fails.
const LeakCheck = "no-leaks"

// Check describes one thing that is asked of the server.
type Check struct {
	ID        string `yaml:"id" json:"id"`
	Title     string `yaml:"title" json:"title"`
	Injected  string `yaml:"injected" json:"injected"`
	Hint      string `yaml:"hint" json:"hint"`
	Page      string `yaml:"page" json:"page"`
	Step      int    `yaml:"-" json:"step"`
	StepTitle string `yaml:"-" json:"stepTitle"`
}

// Checks lists the checks in the order of the README's steps.
func Checks() ([]Check, error) {
	data, err := fs.ReadFile(content.Exercise(), "checks.yaml")
	if err != nil {
		return nil, err
	}
	var steps []struct {
		Title  string  `yaml:"step"`
		Checks []Check `yaml:"checks"`
	}
	if err := yaml.UnmarshalWithOptions(data, &steps, yaml.Strict()); err != nil {
		return nil, fmt.Errorf("checks.yaml: %w", err)
	}
	var checks []Check
	for i, step := range steps {
		for _, check := range step.Checks {
			check.Step, check.StepTitle = i+1, step.Title
			checks = append(checks, check)
		}
	}
	return checks, nil
}
