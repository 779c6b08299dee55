package screen

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"snake/internal/catalog"
	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/text"
)

// showLevels opens the level picker at the first level that is still to be won.
func (s *Session) showLevels(levels catalog.Campaign) error {
	p, err := s.openCampaign(levels, match.Players{})
	if err != nil {
		return err
	}
	return p.pickLevel(p.campaign.firstToWin())
}

func (p *playScreen) pickLevel(at int) error {
	var items []item
	stars := 0
	for i, progress := range p.campaign.progress {
		items = append(items, p.levelItem(i))
		stars += progress.Best.Stars
	}
	picker := &menu{
		Session: p.Session,
		title:   fmt.Sprintf("%s %d/%d stars", p.campaign.Name, stars, store.MostStars*len(items)),
		list:    func() []item { return items },
		back:    func() error { return p.menuAt(p.item()) },
	}
	return picker.show(at)
}

func (p *playScreen) levelItem(i int) item {
	const nameWidth = 15
	c := p.campaign
	name := runewidth.FillRight(text.Clip(c.keys[i].Name, nameWidth), nameWidth)
	stars := strings.Repeat("*", c.progress[i].Best.Stars)
	level := item{label: fmt.Sprintf("%2d %s %-3s", i+1, name, stars), board: c.Levels[i]}
	if !c.isReached(i) {
		level.about = "Win the level before it first"
		return level
	}
	level.about = describeBest(c.progress[i])
	level.open = func() error { return p.open(i) }
	return level
}

func describeBest(p store.Progress) string {
	switch {
	case p.Best.Moves > 0:
		return "Best: " + text.Count(p.Best.Moves, "move")
	case p.Best.Direct > 0:
		return fmt.Sprintf("Best: %d points, %d%% direct", p.Best.Points, p.Best.Direct)
	case p.Won:
		return "Won"
	}
	return "Not won yet"
}
