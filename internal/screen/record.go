package screen

import (
	"time"

	"snake/internal/catalog"
	"snake/internal/mapfile"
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
		scores, _ = p.ScoresFile.Load() // If it cannot be read, saving will say why.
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

// isRival reports whether the best score is there to be beaten. In a campaign, the same run's is not.
func (p *playScreen) isRival(best store.Score) bool {
	return p.campaign == nil || best != store.Score{} && best.Run != p.campaign.run
}

// saveRecord stores the score and a campaign's progress, and says how that went.
func (p *playScreen) saveRecord() {
	m, c := p.match, p.campaign
	snake, isPuzzle := m.Snake(0), m.Level.IsPuzzle()
	score := store.Score{Score: m.Stage.Carried + snake.Score, Length: snake.Length, Date: time.Now().Format(time.DateOnly)}
	if isPuzzle {
		score.Moves = m.Moves()
	} else if c != nil {
		score.Run = c.run
	}
	var won store.Cleared
	if p.isWon() && (c != nil || isPuzzle) && p.Mode.Screen {
		won.Best = p.rate()
	}
	if p.isWon() && c != nil {
		won = c.clear(p.at, score.Score, won.Best)
		won.Eased = p.Overrides.MayEase()
	}
	if !p.record.kept || (snake.Score == 0 || isPuzzle) && !p.isWon() {
		return
	}
	err := p.ScoresFile.Update(func(scores *store.Scores) {
		scores.Add(p.record.key, score)
		if won.Key != "" {
			scores.Clear(won)
		}
	})
	if err != nil {
		p.warn("the score was not saved", err)
		p.aside = view.Line{Style: view.Bad, Text: "Score not saved: " + err.Error()}
	} else if score.Beats(p.record.best) && p.isRival(p.record.best) {
		p.message.Text += " New record!"
	}
}

// Records lists the stored scores. Format 1 named no difficulty, so for the built-in maps it is found again.
func Records(file store.File[store.Scores], builtIn catalog.Catalog) (string, error) {
	scores, err := file.Load()
	for i, record := range scores.Records {
		for _, difficulty := range mapfile.Difficulties {
			if record.Difficulty != "" {
				break
			}
			if level, err := builtIn.BuiltIn(record.Name).Load(mapfile.Overrides{Difficulty: difficulty}); err == nil && store.KeyFor(level).ID == record.ID {
				scores.Records[i].ScoreKey = store.KeyFor(level)
			}
		}
	}
	return scores.Table(), err
}
