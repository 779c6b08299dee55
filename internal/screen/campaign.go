package screen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mattn/go-runewidth"

	"snake/internal/atlas"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/view"
)

// A campaign is how far the arena has come through a list of levels.
type campaign struct {
	atlas.Campaign
	stages []stage
	at     int
	next   int // The level that is being opened.
}

type stage struct {
	contest store.Contest
	won     bool
	total   int // The score on leaving it, which the next level starts with.
}

// Campaign puts in the arena the first level that has not been won as it now
// stands, so that the score carried into it is a true one.
func (s *Session) Campaign(levels atlas.Campaign, crew match.Crew) error {
	c := &campaign{Campaign: levels}
	a := &arena{Session: s, crew: crew, campaign: c}
	var book store.Book
	if a.mayStore() {
		book, _ = s.Scores.Load() // If it cannot be read, saving will say why.
	}
	var faults []error
	for _, source := range c.Levels {
		level, err := source.Load(s.Adjust)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		stage := stage{contest: store.ContestFor(level)}
		stage.won, stage.total = book.Progress(c.ID, source.Name, stage.contest.Key)
		c.stages = append(c.stages, stage)
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	return a.openLevel(max(0, slices.IndexFunc(c.stages, func(s stage) bool { return s.total == 0 })))
}

func (a *arena) openLevel(i int) error {
	a.source, a.campaign.next = a.campaign.Levels[i], i
	return a.open()
}

// goOn starts the next level after a win, and otherwise the same game again.
func (a *arena) goOn() {
	if a.hasNextLevel() {
		a.report(a.openLevel(a.campaign.at + 1))
	} else {
		a.report(a.open())
	}
}

// chooseLevel goes to the level before or after, of those that have been reached.
func (a *arena) chooseLevel(key terminal.Event) {
	c, step := a.campaign, 1
	if key == 'b' {
		step = -1
	}
	for i := c.at + step; i >= 0 && i < len(c.stages); i += step {
		if c.isReached(i) {
			a.report(a.openLevel(i))
			return
		}
	}
}

func (a *arena) isWon() bool { return a.match.Result() == grid.Result{Ending: grid.Win} }

func (a *arena) hasNextLevel() bool {
	return a.campaign != nil && a.isWon() && a.campaign.at+1 < len(a.campaign.stages)
}

func (c *campaign) isReached(i int) bool { return i == 0 || c.stages[i-1].won || c.stages[i].won }

// enter moves on to the level that has opened, whose file may have been edited.
func (c *campaign) enter(level *mapfile.Level) {
	c.at = c.next
	c.stages[c.at].contest = store.ContestFor(level)
}

func (c *campaign) clear(total int) { c.stages[c.at].won, c.stages[c.at].total = true, total }

// nextStage is the place of the level that is being opened. With no campaign it is zero.
func (c *campaign) nextStage() (stage replay.Stage) {
	if c != nil {
		stage = replay.Stage{Number: c.next + 1, Of: len(c.stages)}
		if c.next > 0 {
			stage.Carried = c.stages[c.next-1].total
		}
	}
	return stage
}

func (c *campaign) entry(total int) store.Cleared {
	return store.Cleared{Campaign: c.ID, Level: c.Levels[c.at].Name, Key: c.stages[c.at].contest.Key, Total: total}
}

// contest is all the levels together, as played.
func (c *campaign) contest() store.Contest {
	var keys []string
	for _, stage := range c.stages {
		keys = append(keys, string(stage.contest.Key))
	}
	return store.Contest{Key: store.KeyOf(keys...), Name: c.Name, Settings: "level 1: " + cmp.Or(c.stages[0].contest.Settings, "default")}
}

// list names the levels near this one, narrowly enough to stand beside the widest.
func (c *campaign) list() (lines []view.Line) {
	const shown, width = 12, 14
	first := max(0, min(c.at-shown/2, len(c.stages)-shown))
	for i := first; i < min(first+shown, len(c.stages)); i++ {
		style, mark, name := view.Plain, " ", c.stages[i].contest.Name
		if i == c.at {
			style, mark = view.Good, ">"
		} else if !c.isReached(i) {
			style, name = view.Faint, "-"
		}
		lines = append(lines, view.Line{Style: style, Text: runewidth.Truncate(fmt.Sprintf("%s%2d %s", mark, i+1, name), width, "")})
	}
	return lines
}
