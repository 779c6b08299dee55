package screen

import (
	"cmp"
	"errors"
	"slices"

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

// Campaign plays the first level that is still to be won.
func (s *Session) Campaign(levels catalog.Campaign, players match.Players) error {
	p, err := s.openCampaign(levels, players)
	if err != nil {
		return err
	}
	return p.open(p.campaign.firstToWin())
}

func (s *Session) openCampaign(levels catalog.Campaign, players match.Players) (*playScreen, error) {
	c := &campaign{Campaign: levels, run: store.NewRun()}
	p := &playScreen{Session: s, sources: levels.Levels, players: players, campaign: c}
	var faults []error
	for _, source := range c.Levels {
		level, err := source.Load(s.Overrides)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		c.keys = append(c.keys, store.KeyFor(level))
		c.puzzles = append(c.puzzles, level.IsPuzzle())
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	scores := p.storedScores()
	for i := range c.Levels {
		c.progress = append(c.progress, scores.Progress(c.cleared(i)))
	}
	if first := c.firstToWin(); first > 0 {
		c.run = c.progress[first-1].Run
	}
	return p, nil
}

// firstToWin is the first level that has not been won as it now stands, so that
// the score carried into it is a true one.
func (c *campaign) firstToWin() int {
	return max(0, slices.IndexFunc(c.progress, func(p store.Progress) bool { return p.Total == 0 }))
}

// clear notes a win, and returns what is to be stored of it.
func (c *campaign) clear(i, total int, best store.Best) store.Cleared {
	c.progress[i] = store.Progress{Won: true, Total: total, Best: c.progress[i].Best.With(best)}
	won := c.cleared(i)
	won.Total = total
	won.Best = best
	return won
}

func (c *campaign) folder() string {
	if c == nil {
		return ""
	}
	return c.Path
}

// goOn starts the next level after a win, and otherwise the same game again.
func (p *playScreen) goOn() {
	if p.hasNextLevel() {
		p.report(p.open(p.at + 1))
	} else {
		p.report(p.playAgain())
	}
}

// chooseLevel goes to the level before or after, of those that have been reached.
func (p *playScreen) chooseLevel(key terminal.Event) {
	step := +1
	if key == 'b' {
		step = -1
	}
	switch i, found := p.campaign.nextReached(p.at, step); {
	case found:
		p.report(p.open(i))
	case key == 'b':
		p.aside = view.Line{Text: "This is the first level."}
	case p.at+1 == len(p.sources):
		p.aside = view.Line{Text: "This is the last level."}
	default:
		p.aside = view.Line{Text: "Win this level to open the next."}
	}
}

func (c *campaign) nextReached(from, step int) (i int, found bool) {
	for i = from + step; i >= 0 && i < len(c.Levels); i += step {
		if c.isReached(i) {
			return i, true
		}
	}
	return from, false
}

func (p *playScreen) hasOtherLevel() bool {
	if p.campaign == nil {
		return false
	}
	_, hasLater := p.campaign.nextReached(p.at, +1)
	return hasLater || p.at > 0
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
	return store.Cleared{
		Campaign: c.ID, Level: c.Levels[i].Name, Key: c.keys[i].ID, After: store.Join(c.keys[:i]), Run: c.run,
	}
}

// key is for all the levels together, as played.
func (c *campaign) key() store.ScoreKey {
	first := c.keys[0]
	settings := "level 1: " + cmp.Or(first.Settings, "default")
	return store.ScoreKey{ID: store.Join(c.keys), Name: c.Name, Difficulty: first.Difficulty, Settings: settings}
}
