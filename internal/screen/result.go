package screen

import (
	"fmt"
	"os"
	"slices"
	"time"

	"snake/internal/grid"
	"snake/internal/replay"
	"snake/internal/view"
)

// roundsToWin ends a match between snakes.
const roundsToWin = 3

// resultKeys are for a game that has ended. None steers, so a held key cannot wipe the result.
func (s *Session) resultKeys(say func(view.Line)) []binding {
	return []binding{
		{keys: keys('v'), needs: hasScreen | isOver, do: s.watchAgain,
			hint: "v watch", help: "v  watch a finished game again"},
		{keys: keys('f'), needs: hasScreen | isOver, do: func() { say(s.saveReplay()) },
			hint: "f save", help: "f  save it as a replay file"},
	}
}

func (p *playScreen) setAside(line view.Line) { p.aside = line }

func (s *Session) watchAgain() {
	s.match.Stop(grid.Stopped)
	screen, game := s.screen, s.game
	st := &stepper{Session: s, games: []*replay.Recording{s.match.Recording}}
	st.back = func() {
		s.show(screen, game.match)
		s.par = game.par
	}
	st.playFrom(0)
}

// saveReplay writes a new file in the current folder.
func (s *Session) saveReplay() view.Line {
	s.match.Stop(grid.Stopped)
	stamp := time.Now().Format("snake-2006-01-02-150405")
	path := stamp + ".replay"
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d.replay", stamp, n)
	}
	if err := replay.Write(path, s.match.Recording); err != nil {
		return view.Line{Style: view.Bad, Text: "Not saved: " + err.Error()}
	}
	return view.Line{Text: "Saved. To watch it: snake replay " + path}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// verdict is how the round ended for the people at the keys: a loss must not look like a win.
func (p *playScreen) verdict() view.Line {
	m := p.match
	line := view.Verdict(m)
	result := m.Result()
	isAlone := m.Snakes() > 1 && !m.IsPiloted(0) && m.IsPiloted(1)
	switch {
	case result.Ending != grid.Win || m.Snakes() == 1:
	case m.IsPiloted(result.Winner) && !m.IsPiloted(0):
		line = view.Line{Style: view.Bad, Text: "You lose. " + line.Text}
	case isAlone:
		line.Text = "You win! " + line.Text
	}
	if winner := slices.Index(p.wins[:], roundsToWin); winner >= 0 {
		line.Text += fmt.Sprintf(" P%d takes the match!", winner+1)
	}
	return line
}
