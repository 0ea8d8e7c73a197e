package lab

import (
	"cmp"
	"context"
	"slices"

	"faultline/internal/course"
	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/sim"
)

type view int

const (
	storyView view = iota
	framesView
	messagesView
	viewCount
)

// side is one of the bench's two runs.
type side struct {
	setup  sim.Setup // as chosen; result.Setup has the defaults filled in
	result sim.Result
	pane   widget.Pane
}

// bench runs one scenario two ways, side by side.
type bench struct {
	workshop
	situation course.Situation
	sides     [2]side
	focus     int
	view      view
	indented  bool
	beats     int  // how much of the story has been told
	follow    bool // scroll to the newest step on the next draw
}

func (w workshop) newBench(situation course.Situation, setups ...sim.Setup) (*bench, error) {
	if len(setups) == 0 {
		setups = w.contrast(situation)
	}
	b := &bench{workshop: w, situation: situation}
	for i := range b.sides {
		if err := b.run(i, setups[i]); err != nil {
			return nil, err
		}
	}
	return b, nil
}

// contrast returns the two runs that the scenario's lesson compares.
func (w workshop) contrast(situation course.Situation) []sim.Setup {
	task, pageID := situation.Page.Split()
	setups := []sim.Setup{{Shape: "generic"}, {}}
	lesson, _ := w.Course.Lesson(task) // the lab works without its lesson
	for _, page := range lesson.Pages {
		if page.Lab != nil && page.Lab.Scenario == situation.ID {
			setups = []sim.Setup{course.Setup(page.Lab.Panes[0]), course.Setup(page.Lab.Panes[1])}
			if page.ID == pageID {
				break
			}
		}
	}
	return setups
}

func (b *bench) run(i int, setup sim.Setup) error {
	result, err := sim.Run(context.Background(), b.situation.Scenario, setup)
	if err == nil {
		b.sides[i], b.follow = side{setup: setup, result: result}, true
	}
	return err
}

// change reruns a side with part of its setup changed, keeping a finished story finished.
func (b *bench) change(i int, edit func(*sim.Setup)) {
	setup, finished := b.sides[i].setup, b.finished()
	edit(&setup)
	if !b.Failed(b.run(i, setup)) && finished {
		b.finish()
	}
}

// beatEnds returns how many steps are in sight after each key press. The answer is one beat more.
func beatEnds(steps []sim.Step) []int {
	var ends []int
	for i, step := range steps {
		last := i == len(steps)-1
		if last || step.Subagent == "" && step.Kind == sim.Called || steps[i+1].Kind == sim.Called {
			ends = append(ends, i+1)
		}
	}
	return ends
}

func (b *bench) lastBeat() int {
	return max(len(beatEnds(b.sides[0].result.Steps)), len(beatEnds(b.sides[1].result.Steps))) + 1
}

func (b *bench) finished() bool { return b.beats >= b.lastBeat() }

func (b *bench) finish() { b.beats, b.follow = b.lastBeat(), true }

func (b *bench) setView(v view) {
	b.view, b.follow = v, true
	for i := range b.sides {
		b.sides[i].pane.Reset()
	}
}

// Keys implements screen.Screen.
func (b *bench) Keys() []screen.Key {
	stepping := b.view == storyView && !b.finished()
	wireHelp := [viewCount]string{"wire", "as Messages API", "story"}[b.view]
	keys := []screen.Key{
		screen.On("step", func() { b.beats, b.follow = b.beats+1, true }, "space").If(stepping),
		screen.On("run", b.finish, "enter").If(stepping),
		screen.On("pane", func() { b.focus = 1 - b.focus }, "tab", "shift+tab", "left", "right"),
	}
	return slices.Concat(keys, b.sides[b.focus].pane.Keys(), b.setupKeys(), []screen.Key{
		screen.On(wireHelp, func() { b.setView((b.view + 1) % viewCount) }, "w"),
		screen.On("indent", func() { b.indented = !b.indented; b.setView(b.view) }, "i").If(b.view != storyView),
		screen.On("edit", b.edit, "e"),
		screen.On("matrix", func() { b.Push(b.newMatrix(b.sides[b.focus].result.Agent)) }, "m"),
		screen.On("replay from the start", func() { b.beats = 0; b.setView(storyView) }, "r").Quietly().If(b.beats > 0),
		screen.On("predict verdicts for this scenario", func() { b.push(b.newPrediction([]course.Situation{b.situation})) }, "p").Quietly(),
		screen.On("the lesson page on this scenario", func() { b.openPage(b.situation.Page) }, "l").Quietly(),
		screen.On("back to the story", func() { b.setView(storyView) }, "esc").Quietly().If(b.view != storyView),
	})
}

func (b *bench) setupKeys() []screen.Key {
	now := b.sides[b.focus].result
	picker := func(help, name, title string, ids []string, about map[string]string, current string, set func(*sim.Setup, string)) screen.Key {
		key := screen.On(help, func() {
			b.pick(title, ids, about, current, func(id string) { b.change(b.focus, func(s *sim.Setup) { set(s, id) }) })
		}, name)
		key.Quiet = b.view != storyView
		return key
	}
	bothAgents := func() {
		b.pick("The agent in both panes", sim.Agents(), b.Guide.Agents, now.Agent, func(id string) {
			for i := range b.sides {
				b.change(i, func(s *sim.Setup) { s.Agent = id })
			}
		})
	}
	agent := screen.On("agent", bothAgents, "a")
	host := picker("host", "h", "The host in this pane", sim.Hosts(), b.Guide.Hosts, now.Host, func(s *sim.Setup, id string) { s.Host = id })
	// The footer has room for the one option that this scenario is about.
	hostMatters := b.sides[0].setup.Host != b.sides[1].setup.Host
	host.Quiet = host.Quiet || !hostMatters
	agent.Quiet = b.view != storyView || hostMatters || b.situation.Delegates()
	return []screen.Key{
		picker("shape", "s", "The shape in this pane", sim.Shapes(), b.Guide.Shapes, now.Shape, func(s *sim.Setup, id string) { s.Shape, s.Payload = id, "" }),
		picker("subagents", "b", "The subagents in this pane", sim.Subagents(), b.Guide.Subagents, now.Subagents,
			func(s *sim.Setup, id string) { s.Subagents = id }).If(b.situation.Delegates()),
		host, agent,
	}
}

func (b *bench) edit() {
	now := b.sides[b.focus]
	start, err := sim.Draft(b.situation.Scenario, now.setup)
	if err != nil {
		b.Notify("Nothing to edit: " + err.Error() + ".")
		return
	}
	name := b.situation.ID + "/" + cmp.Or(now.setup.Shape, "structured")
	b.Push(b.newEditor(b.situation, name, start, func(payload string) {
		b.Back()
		b.change(b.focus, func(s *sim.Setup) { s.Payload = payload })
		b.setView(storyView)
		b.finish()
	}))
}
