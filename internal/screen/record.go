package screen

import (
	"fmt"
	"time"

	"snake/internal/store"
)

// A record is what a round is played for.
type record struct {
	kept    bool // Only for one person, alone, at a terminal.
	contest store.Contest
	best    int
	broken  bool
}

// mayStore reports whether a person is really playing: not a pipe, and not a pilot.
func (a *arena) mayStore() bool {
	return a.Mode.Keyboard && a.Mode.Watched && a.crew.Name() == ""
}

func (a *arena) findRecord() record {
	if !a.mayStore() || a.match.Snakes() > 1 && a.campaign == nil {
		return record{}
	}
	r := record{kept: true}
	if a.campaign != nil {
		r.contest = a.campaign.contest()
	} else {
		r.contest = store.ContestFor(a.match.Level)
	}
	book, _ := a.Scores.Load() // If it cannot be read, saving will say why.
	r.best = book.Best(r.contest.Key)
	return r
}

func (a *arena) saveRecord() {
	snake, carried := a.match.Snake(0), a.match.Stage.Carried
	cleared := a.campaign != nil && a.isWon()
	if cleared {
		a.campaign.clear(carried + snake.Score)
	}
	if !a.record.kept || snake.Score == 0 && !cleared {
		return
	}
	score := store.Score{Score: carried + snake.Score, Length: snake.Length, Date: time.Now().Format(time.DateOnly)}
	a.record.broken = score.Score > a.record.best
	err := a.Scores.Update(func(book *store.Book) {
		book.Add(a.record.contest, score, carried)
		if cleared {
			book.Clear(a.campaign.entry(score.Score))
		}
	})
	if err != nil {
		a.warn(fmt.Errorf("could not save the score: %w", err))
	}
}
