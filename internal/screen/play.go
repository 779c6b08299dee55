package screen

import (
	"cmp"
	"slices"
	"strings"

	"snake/internal/catalog"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/view"
)

// The playScreen is the one on which games are played. Its keys are in
// playkeys.go, and how a round goes on is in phases.go.
type playScreen struct {
	*Session
	sources  []catalog.Source // One map, or the levels of a campaign.
	at       int
	players  match.Players
	campaign *campaign // Nil for a single map.
	showPath bool
	wins     [grid.MaxSnakes]int
	round
}

// A round is all that starts afresh with each game. Its words are made ahead,
// so that drawing a frame allocates nothing.
type round struct {
	phase       phase
	beats       int // Left in the countdown or the blinking.
	record      record
	title, note string
	message     view.Line
	aside       view.Line // The map's own words before the first move, and after the last what was saved.
}

// Play opens the play screen on a map.
func (s *Session) Play(source catalog.Source, players match.Players) error {
	p := &playScreen{Session: s, sources: []catalog.Source{source}, players: players}
	return p.open(0)
}

// open starts a round on one of the maps.
func (p *playScreen) open(at int) error {
	plan := match.Plan{Players: p.players, Stage: p.campaign.stage(at)}
	if err := p.start(p, p.sources[at], plan); err != nil {
		return err
	}
	m := p.match
	p.at = at
	p.round = round{title: m.Stage.Title(m.Level.Name), aside: about(m.Level)}
	if p.campaign != nil {
		p.campaign.enter(at, m.Level)
	}
	if slices.Contains(p.wins[:], roundsToWin) {
		clear(p.wins[:])
	}
	p.record = p.findRecord()
	if m.Level.IsPuzzle() && p.Mode.Screen {
		p.par = findPar(p.Engine, m)
	}
	p.printStart()
	p.enter(waiting)
	p.afterEvent()
	return nil
}

func (p *playScreen) playAgain() error { return p.open(p.at) }

func about(level *mapfile.Level) view.Line {
	words := level.Hint
	if level.Author != "" {
		words = strings.TrimSpace(words + " By " + level.Author + ".")
	}
	return view.Line{Text: words}
}

// leave is the one way out of a round, so that quitting saves as a crash does.
func (p *playScreen) leave() {
	if p.phase == over {
		return
	}
	p.endMatch()
	p.par.stop()
	if result := p.match.Result(); result.Ending == grid.Win {
		p.wins[result.Winner]++
	}
	p.enter(over)
	p.message = p.verdict()
	if p.campaign != nil && p.isWon() && !p.hasNextLevel() {
		p.message.Text += " That was the last one: well done!"
	}
	p.saveRecord()
	if p.match.Moves() > 0 {
		p.rememberGame(p.item(), cmp.Or(p.campaign.folder(), p.sources[p.at].Path))
	}
}

func (p *playScreen) menu() error {
	p.leave()
	if p.campaign != nil {
		return p.pickLevel(p.at)
	}
	return p.menuAt(p.item())
}

func (p *playScreen) draw(frame *view.Frame, scene *view.Scene) {
	m := p.match
	scene.Title = p.title
	scene.Note = p.note
	scene.Message = p.message
	scene.Aside = p.aside
	scene.Puzzle = m.Level.IsPuzzle()
	scene.Par = p.par.moves
	scene.Follow = p.followed()
	if best := p.record.best; p.record.kept && p.isRival(best) {
		scene.Best = cmp.Or(best.Moves, best.Score)
	}
	if m.Snakes() > 1 {
		scene.Wins = p.wins[:m.Snakes()]
	}
	if p.showPath {
		scene.Path = m.Paths(scene.Path)
	}
	switch p.phase {
	case resuming:
		scene.Message = view.Line{Style: view.Accent, Text: countdown[p.beats]}
	case over:
		scene.Blink = p.beats%2 == 1 && m.Living() < m.Snakes()
	}
	frame.Scene(scene)
}

// followed are the snakes that must stay in sight: those of the people who still play, or else any that does.
func (p *playScreen) followed() [2]grid.Player {
	m := p.match
	isOut := func(player grid.Player) bool { return m.Snake(player).Crashed && !m.Over() }
	first := grid.Player(0)
	for isOut(first) { // While the game goes on, some snake is not.
		first++
	}
	if m.Snakes() > 1 && !m.IsPiloted(1) && !isOut(1) {
		return [2]grid.Player{first, 1}
	}
	return [2]grid.Player{first, first}
}
