package store

import (
	"math/rand/v2"
	"os"
	"strings"
)

// Cleared says that a level of a campaign was won, and the best total at that point.
type Cleared struct {
	Campaign string `json:"campaign"`
	Level    string `json:"level"`
	Key      ID     `json:"key"`
	After    ID     `json:"after,omitempty"` // The levels before it, which the total includes.
	Total    int    `json:"total"`
	Run      Run    `json:"run,omitempty"`
	Best     Best   `json:"best,omitzero"`
	Eased    bool   `json:"eased,omitempty"` // Flags may have made it easier.
}

// A Run is one way through a campaign, with all its retries and sittings.
type Run int

func NewRun() Run { return 1 + rand.N(Run(1e9)) }

// Best is the best that has been done on one level, in each way.
type Best struct {
	Stars  int `json:"stars"`
	Points int `json:"points"`
	Direct int `json:"direct"`          // The moves that were needed, in per cent of those made.
	Moves  int `json:"moves,omitempty"` // Only for a puzzle.
}

const leastStars, MostStars = 1, 3

// With takes in one more win, which is worth a star at least.
func (b Best) With(win Best) Best {
	b.Stars = max(b.Stars, min(win.Stars, MostStars), leastStars)
	b.Points = max(b.Points, win.Points)
	b.Direct = max(b.Direct, win.Direct)
	if b.Moves == 0 || win.Moves != 0 && win.Moves < b.Moves {
		b.Moves = win.Moves
	}
	return b
}

// Clear notes a won level, and keeps the higher of its totals.
func (s *Scores) Clear(won Cleared) {
	for i, old := range s.Cleared {
		if old.isSameLevel(won) && old.Key == won.Key && old.After == won.After {
			if won.Total > old.Total {
				s.Cleared[i] = won
			}
			s.Cleared[i].Eased = old.Eased && won.Eased
			s.Cleared[i].Best = old.Best.With(won.Best)
			return
		}
	}
	s.Cleared = append(s.Cleared, won)
}

// Progress is how a player stands on one level.
type Progress struct {
	Won   bool // As it is now, or once with nothing eased.
	Total int  // The best, with it and the levels before it just as they are now.
	Run   Run
	Best  Best
}

func (s Scores) Progress(level Cleared) (p Progress) {
	for _, old := range s.Cleared {
		if !old.isSameLevel(level) {
			continue
		}
		if old.Key != level.Key { // It was won with another drawing, or other settings.
			p.Won = p.Won || !old.Eased
			continue
		}
		p.Won = true
		p.Best = p.Best.With(old.Best)
		sameLevelsBefore := old.After == level.After || old.After == "" // Format 1 did not say.
		if sameLevelsBefore && old.Total > p.Total {
			p.Total, p.Run = old.Total, old.Run
		}
	}
	return p
}

func (c Cleared) isSameLevel(other Cleared) bool {
	return c.Level == other.Level && isSameCampaign(c.Campaign, other.Campaign)
}

// isSameCampaign asks the disk whether Lv and lv are one folder, as they are on Windows and most Macs.
func isSameCampaign(a, b string) bool {
	if a == b || !strings.EqualFold(a, b) {
		return a == b
	}
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
