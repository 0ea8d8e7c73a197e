package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"faultline/internal/course"
	"faultline/internal/progress"
	"faultline/internal/tui/screen"
	"faultline/internal/tui/widget"
	"faultline/sim"
)

func (w workshop) showChallenges() {
	list := &widget.List{Theme: w.Theme, Title: "Repair challenges", Verb: "open", Intro: func(d *widget.Doc) {
		d.Text(d.Plain, "Each starts from a result that goes wrong. Rewrite it in your own words: it is judged by running the agent on it.")
	}}
	list.Load = func() []widget.Item {
		history, err := w.Store.ItemsOf(progress.Challenge)
		w.Failed(err)
		list.Status = w.repaired(history)
		var items []widget.Item
		for _, c := range w.Challenges {
			item := widget.Item{Label: c.Title, Detail: c.Scenario, Do: func() { w.push(w.newChallenge(c)) }}
			if history[c.ID].Rights > 0 {
				item.Status = w.Theme.Good.Render("✓ repaired")
			}
			items = append(items, item)
		}
		return items
	}
	w.Push(list)
}

// challenge is an editor with a goal.
type challenge struct {
	*editor
	brief     course.Challenge
	situation course.Situation
	hints     int
	tried     string // the payload of the last run
}

func (w workshop) newChallenge(brief course.Challenge) (screen.Screen, error) {
	situation, err := w.Find(brief.Scenario)
	if err != nil {
		return nil, err
	}
	c := &challenge{brief: brief, situation: situation}
	c.editor = w.newEditor(situation, brief.ID, brief.Start, c.judge)
	c.title, c.extra = "Repair · "+brief.Title, c.keys
	c.intro = func(d *widget.Doc) {
		d.Field("Truth", introColumn, d.Plain, situation.Truth)
		d.Field("Goal", introColumn, d.Strong, brief.Goal)
	}
	return c, nil
}

func (c *challenge) keys() []screen.Key {
	return []screen.Key{
		screen.On("hint", c.hint, "ctrl+t").As("^t"),
		screen.On("watch the run", c.watch, "ctrl+l").As("^l").If(c.tried != ""),
	}
}

func (c *challenge) setup(payload string) sim.Setup {
	return sim.Setup{Agent: c.brief.Agent, Payload: payload}
}

func (c *challenge) hint() {
	c.hints = min(c.hints+1, len(c.brief.Hints))
	c.show(func(d *widget.Doc) {
		d.Rule(fmt.Sprintf("Hint %d of %d", c.hints, len(c.brief.Hints)))
		for _, hint := range c.brief.Hints[:c.hints] {
			d.Hang("• ", d.Plain, hint)
		}
	})
}

func (c *challenge) watch() {
	b, err := c.newBench(c.situation, c.setup(c.start), c.setup(c.tried))
	if !c.Failed(err) {
		b.focus = 1
		b.finish()
		c.Push(b)
	}
}

func (c *challenge) judge(payload string) {
	result, err := sim.Run(context.Background(), c.situation.Scenario, c.setup(payload))
	if c.Failed(err) {
		return
	}
	unmet := c.brief.Needs.Unmet(result)
	c.tried = payload
	task, _ := c.brief.Page.Split()
	c.Saved(c.Store.Record(progress.Answer{
		At: c.Now(), Ref: progress.Ref{Kind: progress.Challenge, Item: c.brief.ID, Task: task}, Given: payload, Correct: unmet == "",
	}))
	if unmet == "" {
		c.celebrate(result)
		return
	}
	c.show(func(d *widget.Doc) {
		d.Rule("The run")
		d.Hang(d.Mark(false)+" ", d.Bad, "Not yet. "+unmet)
		widget.WriteAnswer(d, result)
		writeUnderstanding(d, payload)
	})
}

func (c *challenge) celebrate(result sim.Result) {
	next := slices.IndexFunc(c.Challenges, func(other course.Challenge) bool { return other.ID == c.brief.ID }) + 1
	c.show(nil)
	c.Push(&widget.Reader{
		Theme: c.Theme, Title: c.title,
		Write: func(d *widget.Doc) {
			d.Hang(d.Mark(true)+" ", d.Good.Bold(true), "Repaired, in "+widget.Count(result.ToolCalls, "call")+".")
			widget.WriteAnswer(d, result)
			d.Gap()
			d.Text(d.Muted, "A run shows what your result makes the agent do. Whether your words are true is for you to judge: "+c.situation.Truth)
			d.Gap()
			d.Rule("One way to write it")
			for line := range strings.SplitSeq(strings.TrimSpace(c.brief.Solutions[0]), "\n") {
				d.HangStyled("", d.Code.Render(line))
			}
		},
		Extra: []screen.Key{
			screen.On("next challenge", func() { c.Back(); c.Back(); c.push(c.newChallenge(c.Challenges[next])) }, "enter").If(next < len(c.Challenges)),
			screen.On("watch the run", c.watch, "l"),
		},
	})
}
