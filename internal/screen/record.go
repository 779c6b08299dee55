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
	score := p.score()
	won := p.noteWin(score.Score)
	counts := p.isWon() || p.match.Snake(0).Score > 0 && !p.match.Level.IsPuzzle()
	if !p.record.kept || !counts {
		return
	}
	err := p.ScoresFile.Update(func(scores *store.Scores) {
		scores.Add(p.record.key, score)
		if won != nil {
			scores.Clear(*won)
		}
	})
	if err != nil {
		p.warn("the score was not saved", err)
		p.aside = view.Line{Style: view.Bad, Text: "Score not saved: " + err.Error()}
	} else if score.Beats(p.record.best) && p.isRival(p.record.best) {
		p.message.Text += " New record!"
	}
}

func (p *playScreen) score() store.Score {
	m := p.match
	snake := m.Snake(0)
	score := store.Score{Score: m.Stage.Carried + snake.Score, Length: snake.Length, Date: time.Now().Format(time.DateOnly)}
	if m.Level.IsPuzzle() {
		score.Moves = m.Moves()
	} else if p.campaign != nil {
		score.Run = p.campaign.run
	}
	return score
}

// noteWin gives a won level or puzzle its stars. It returns a campaign's new progress, or nil.
func (p *playScreen) noteWin(total int) *store.Cleared {
	if !p.isWon() {
		return nil
	}
	var best store.Best
	if p.Mode.Screen && (p.campaign != nil || p.match.Level.IsPuzzle()) {
		best = p.rate()
		p.message.Text += " " + describeStars(best)
	}
	if p.campaign == nil {
		return nil
	}
	won := p.campaign.clear(p.at, total, best)
	won.Eased = p.Overrides.MayEase()
	return &won
}

// Records lists the stored scores.
func Records(file store.File[store.Scores], builtIn catalog.Catalog) (string, error) {
	scores, err := file.Load()
	for i, record := range scores.Records {
		if record.Difficulty == "" {
			scores.Records[i].ScoreKey = withDifficulty(record.ScoreKey, builtIn)
		}
	}
	return scores.Table(), err
}

// withDifficulty finds what format 1 did not store, if the key is for a built-in map.
func withDifficulty(key store.ScoreKey, builtIn catalog.Catalog) store.ScoreKey {
	for _, difficulty := range mapfile.Difficulties {
		level, err := builtIn.BuiltIn(key.Name).Load(mapfile.Overrides{Difficulty: difficulty})
		if err == nil && store.KeyFor(level).ID == key.ID {
			return store.KeyFor(level)
		}
	}
	return key
}
