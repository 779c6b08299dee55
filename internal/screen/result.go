package screen

import (
	"fmt"
	"os"
	"slices"
	"time"

	"snake/internal/grid"
	"snake/internal/replay"
	"snake/internal/terminal"
	"snake/internal/view"
)

// roundsToWin ends a match between snakes.
const roundsToWin = 3

// resultKeys are for a game that has ended. None steers, so a held key cannot wipe the result.
func (s *Session) resultKeys(say func(view.Line)) []binding {
	return []binding{
		{keys("v"), hasScreen | isOver, always, "v watch", "v  watch a finished game again", func(terminal.Event) { s.watchAgain() }},
		{keys("f"), hasScreen | isOver, always, "f save", "f  save it as a replay file", func(terminal.Event) { say(s.saveReplay()) }},
	}
}

func (s *Session) watchAgain() {
	from, m, par := s.screen, s.match, s.par
	m.Stop(grid.Stopped)
	st := &stepper{Session: s, games: []*replay.Recording{m.Recording}}
	st.back = func() {
		s.show(from, m)
		s.par = par
	}
	st.load(0)
	st.run()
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

// verdict is how the round stands for the people at the keys: a loss must not look like a win.
func (p *playScreen) verdict() view.Line {
	m := p.match
	line, result := view.Verdict(m), m.Result()
	isAlone := m.Snakes() > 1 && !m.IsPiloted(0) && m.IsPiloted(1)
	switch {
	case !m.Over():
		return view.Line{Style: view.Bad, Text: "You are out. The others play on."}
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
