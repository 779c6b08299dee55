package screen

import (
	"fmt"
	"time"

	"snake/internal/store"
	"snake/internal/view"
)

// A record is what a round is played for.
type record struct {
	kept bool // Only for one person, alone, at a terminal.
	key  store.ScoreKey
	best store.Score
}

// mayStore reports whether a person is really playing: not a pipe, and not a pilot.
func (p *playScreen) mayStore() bool {
	return p.Mode.Keyboard && p.Mode.Watched && p.players.Name() == ""
}

func (p *playScreen) storedScores() (scores store.Scores) {
	if p.mayStore() {
		scores, _ = p.Scores.Load() // If it cannot be read, saving will say why.
	}
	return scores
}

func (p *playScreen) findRecord() (r record) {
	switch {
	case !p.mayStore() || p.match.Snakes() > 1 && p.campaign == nil:
		return r
	case p.campaign != nil && !p.match.Level.IsPuzzle():
		r.key = p.campaign.key()
	default:
		r.key = store.KeyFor(p.match.Level)
	}
	r.kept, r.best = true, p.storedScores().Best(r.key.ID)
	return r
}

// saveRecord stores the score and a campaign's progress, and says how that went.
func (p *playScreen) saveRecord() {
	snake, c := p.match.Snake(0), p.campaign
	score := store.Score{Score: p.match.Stage.Carried + snake.Score, Length: snake.Length, Date: time.Now().Format(time.DateOnly)}
	cleared := c != nil && p.isWon()
	isPuzzle, atPar := p.match.Level.IsPuzzle(), p.isWon() && p.match.Moves() == p.par.moves
	if isPuzzle {
		score.Moves = p.match.Moves()
	} else if c != nil {
		score.Run = c.run
	}
	if atPar {
		p.message.Text += " That is par: nobody can do better."
	}
	if cleared {
		c.progress[p.at] = store.Progress{Won: true, Total: score.Score, AtPar: atPar || c.progress[p.at].AtPar}
		p.panel = c.list(p.at)
	}
	if !p.record.kept || (snake.Score == 0 || isPuzzle) && !p.isWon() {
		return
	}
	err := p.Scores.Update(func(scores *store.Scores) {
		scores.Add(p.record.key, score)
		if cleared {
			won := c.cleared(p.at)
			won.Total, won.Eased, won.AtPar = score.Score, p.Overrides.MayEase(), atPar
			scores.Clear(won)
		}
	})
	if err != nil {
		p.warning = fmt.Errorf("the score was not saved: %w", err)
		p.problem = view.Line{Style: view.Bad, Text: "Score not saved: " + err.Error()}
	} else if score.Beats(p.record.best) {
		p.message.Text += " New record!"
	}
}
