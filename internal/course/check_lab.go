package course

import (
	"context"
	"slices"
	"strings"

	"faultline/lessons"
	"faultline/quiz"
	"faultline/sim"
)

func (c *checker) checkLab(ctx context.Context) {
	lab, labErr := c.course.lab()
	cases, casesErr := c.course.caseFiles()
	if c.sound(labErr) {
		c.checkSituations(ctx, lab.value.Situations, lab.places)
		for _, challenge := range lab.value.Challenges {
			c.checkChallenge(ctx, c.locate(lab.places, "challenge "+challenge.ID), lab.value, challenge)
		}
	}
	if c.sound(casesErr) {
		c.checkSituations(ctx, cases.value, cases.places)
	}
}

func (c *checker) checkSituations(ctx context.Context, situations []Situation, places map[string]place) {
	for _, s := range situations {
		at := c.locate(places, "scenario "+s.ID)
		c.ids.claim(at, "scenario", s.ID)
		task, page := s.Page.Split()
		c.checkPageRef(at, task, page)
		if s.Triage != nil {
			c.TriageCases++
			checkEvidence(at, s)
			checkResponses(ctx, at, s)
		}
	}
}

func checkEvidence(at place, s Situation) {
	shown := strings.ToLower(s.Triage.Evidence + " " + s.Triage.Context)
	for _, category := range quiz.Categories() {
		at.require(category == "none" || !strings.Contains(shown, category), "the evidence names the category %q; reword it", category)
	}
	truth := "none"
	if fault := s.Backend[s.Focus().Name].Fault; fault != nil {
		truth = fault.Category
	}
	best := s.Triage.Categories.Best().Answer
	at.require(best == truth, "the best category is given as %s, but the fault makes it %s; make them agree", best, truth)
}

// checkResponses plays all six responses, so that a key stands only if the simulator bears it out.
func checkResponses(ctx context.Context, at place, s Situation) {
	plays := map[string]sim.Play{}
	for _, response := range quiz.Responses() {
		play, err := sim.PlayResponse(ctx, s.Scenario, response, s.Triage.Tries)
		if err != nil {
			at.check(err)
			return
		}
		plays[response] = play
	}
	key := s.Triage.Responses.Best().Answer
	best := plays[key]
	at.require(best.Verdict == sim.Correct, "the best response, %s, ends as %s (%s); change the key or the fault", key, best.Verdict, best.Because)
	for _, response := range quiz.Responses() {
		switch play := plays[response]; {
		case play.Beats(best):
			at.report("%s beats the best response, %s (%s); change the key or the fault", response, key, best.Cost)
		case !s.Triage.Responses.Accepts(response):
			at.require(best.Beats(play), "%s does as well as %s; list it as defensible, or set `handover`", response, key)
		default:
			at.require(slices.Contains([]sim.Verdict{sim.Correct, sim.GaveUp}, play.Verdict),
				"%s is listed as defensible but ends as %s (%s); remove it", response, play.Verdict, play.Because)
			at.require(!s.Triage.Tempting.Accepts(response), "%s is listed as both right and tempting; keep one", response)
		}
	}
}

func (c *checker) checkChallenge(ctx context.Context, at place, lab Lab, challenge Challenge) {
	task, page := challenge.Page.Split()
	c.checkPageRef(at, task, page)
	situation, _ := lab.Find(challenge.Scenario) // the loader has checked the id
	for i, payload := range append([]string{challenge.Start}, challenge.Solutions...) {
		result, err := sim.Run(ctx, situation.Scenario, sim.Setup{Agent: challenge.Agent, Payload: payload})
		switch unmet := challenge.Needs.Unmet(result); {
		case err != nil:
			at.report("a payload does not run (%v); mend it", err)
		case i == 0:
			at.require(unmet != "", "the challenge passes as given; make its `start` worse")
		default:
			at.require(unmet == "", "solution %d fails (%s); mend it", i, unmet)
		}
	}
}

func (c *checker) checkLabLink(ctx context.Context, at place, link lessons.LabLink) {
	lab, err := c.course.Lab()
	if err != nil {
		return // reported with the lab
	}
	situation, err := lab.Find(link.Scenario)
	if err != nil {
		at.check(err)
		return
	}
	for _, pane := range link.Panes {
		result, err := sim.Run(ctx, situation.Scenario, Setup(pane))
		at.check(err)
		at.require(err != nil || string(result.Verdict) == pane.Expect,
			"the page expects %s to end as %q, but it ends as %s; correct the page", pane.Shape, pane.Expect, result.Verdict)
	}
}
