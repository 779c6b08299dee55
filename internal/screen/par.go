package screen

import (
	"context"
	"time"

	"snake/internal/match"
	"snake/internal/puzzle"
	"snake/internal/text"
)

// parPoll is how long a puzzle's first frame waits for its par, and how often a slower search is looked in on.
const parPoll = 40 * time.Millisecond

// A par is the length of a puzzle's shortest solution. It is found in the background.
type par struct {
	moves  int      // 0 while it is not known.
	result chan int // Nil once the search has ended.
	cancel func()
}

func findPar(engine match.Engine, m *match.Match) par {
	ctx, cancel := context.WithCancel(context.Background())
	p := par{result: make(chan int, 1), cancel: cancel}
	go func(result chan<- int) {
		var err error
		defer text.CatchPanic(&err) // The game itself will meet the same fault, and report it.
		solution, _ := puzzle.Solve(ctx, engine, m.Level)
		result <- len(solution)
	}(p.result)
	select {
	case p.moves = <-p.result:
		p.result = nil
	case <-time.After(parPoll):
	}
	return p
}

func (p *par) poll() {
	select {
	case p.moves = <-p.result:
		p.result = nil
	default:
	}
}

func (p *par) stop() {
	if p.result != nil {
		p.cancel()
		p.result = nil
	}
}
