package screen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mattn/go-runewidth"

	"snake/internal/catalog"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/view"
)

// A campaign is how far a player has come through a list of levels.
type campaign struct {
	catalog.Campaign
	keys     []store.ScoreKey
	puzzles  []bool
	progress []store.Progress
	run      store.Run
}

// Campaign opens the first level that has not been won as it now stands, so
// that the score carried into it is a true one.
func (s *Session) Campaign(levels catalog.Campaign, players match.Players) error {
	c := &campaign{Campaign: levels, run: store.NewRun()}
	p := &playScreen{Session: s, sources: levels.Levels, players: players, campaign: c}
	var faults []error
	for _, source := range c.Levels {
		level, err := source.Load(s.Overrides)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		c.keys, c.puzzles = append(c.keys, store.KeyFor(level)), append(c.puzzles, level.IsPuzzle())
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	scores := p.storedScores()
	for i := range c.Levels {
		c.progress = append(c.progress, scores.Progress(c.cleared(i)))
	}
	first := max(0, slices.IndexFunc(c.progress, func(p store.Progress) bool { return p.Total == 0 }))
	if first > 0 {
		c.run = c.progress[first-1].Run
	}
	return p.open(first)
}

// goOn starts the next level after a win, and otherwise the same game again.
func (p *playScreen) goOn() {
	if p.hasNextLevel() {
		p.report(p.open(p.at + 1))
	} else {
		p.report(p.open(p.at))
	}
}

// chooseLevel goes to the level before or after, of those that have been reached.
func (p *playScreen) chooseLevel(key terminal.Event) {
	step := 1
	if key == 'b' {
		step = -1
	}
	for i := p.at + step; i >= 0 && i < len(p.sources); i += step {
		if p.campaign.isReached(i) {
			p.report(p.open(i))
			return
		}
	}
}

func (p *playScreen) isWon() bool { return p.match.Result() == grid.Result{Ending: grid.Win} }

func (p *playScreen) hasNextLevel() bool { return p.at+1 < len(p.sources) && p.isWon() }

// isReached lets a player pass over a puzzle that has beaten them.
func (c *campaign) isReached(i int) bool {
	return i == 0 || c.puzzles[i-1] && c.puzzles[i] || c.progress[i-1].Won || c.progress[i].Won
}

// enter notes the level as it has opened, since its file may have been edited.
func (c *campaign) enter(i int, level *mapfile.Level) { c.keys[i] = store.KeyFor(level) }

// stage is a level's place in the campaign. With no campaign it is zero.
func (c *campaign) stage(i int) (stage replay.Stage) {
	if c != nil {
		stage = replay.Stage{Number: i + 1, Of: len(c.Levels)}
		if i > 0 {
			stage.Carried = c.progress[i-1].Total
		}
	}
	return stage
}

// cleared describes a win on a level, after the levels before it as they now stand.
func (c *campaign) cleared(i int) store.Cleared {
	return store.Cleared{Campaign: c.ID, Level: c.Levels[i].Name, Key: c.keys[i].ID, After: store.Join(c.keys[:i]), Run: c.run}
}

// key is for all the levels together, as played.
func (c *campaign) key() store.ScoreKey {
	return store.ScoreKey{ID: store.Join(c.keys), Name: c.Name, Settings: "level 1: " + cmp.Or(c.keys[0].Settings, "default")}
}

// list names the levels near one, narrowly enough to stand beside the widest.
func (c *campaign) list(at int) (lines []view.Line) {
	const shown, width = 12, 14
	first := max(0, min(at-shown/2, len(c.keys)-shown))
	for i := first; i < min(first+shown, len(c.keys)); i++ {
		style, mark, name := view.Plain, " ", c.keys[i].Name
		if i == at {
			style, mark = view.Good, ">"
		} else if !c.isReached(i) {
			style, name = view.Faint, "-"
		}
		done := " "
		if c.progress[i].AtPar {
			done = "*"
		} else if c.progress[i].Won && c.puzzles[i] {
			done = "+"
		}
		lines = append(lines, view.Line{Style: style, Text: runewidth.Truncate(fmt.Sprintf("%s%2d%s%s", mark, i+1, done, name), width, "")})
	}
	return lines
}
