package screen

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"snake/internal/catalog"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/terminal"
	"snake/internal/text"
	"snake/internal/view"
)

// The playScreen is the one on which games are played.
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

// A phase is where a round stands.
type phase uint8

const (
	waiting phase = iota // For the first key.
	running
	paused
	resuming // Counting down.
	over
)

var (
	phaseFacts = [...]facts{
		waiting: isWaiting | isIdle | takesTurns, running: isMoving | takesTurns, paused: isPaused,
		resuming: isMoving | takesTurns, over: isOver | isIdle,
	}
	phaseMessages = [...]string{waiting: "Space to start.", paused: "Paused.", over: ""}
	countdown     = [...]string{1: "Resuming in 1", 2: "Resuming in 2", 3: "Resuming in 3"}
)

const (
	countdownBeats, countdownBeat = 3, 400 * time.Millisecond
	blinkBeats, blinkBeat         = 2 * 5, 150 * time.Millisecond
)

// Play opens the play screen on a map.
func (s *Session) Play(source catalog.Source, players match.Players) error {
	return (&playScreen{Session: s, sources: []catalog.Source{source}, players: players}).open(0)
}

// open starts a round on one of the maps.
func (p *playScreen) open(at int) error {
	if err := p.start(p, p.sources[at], match.Plan{Players: p.players, Stage: p.campaign.stage(at)}); err != nil {
		return err
	}
	m := p.match
	p.at, p.round = at, round{title: m.Stage.Title(m.Level.Name), aside: about(m.Level)}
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

func about(level *mapfile.Level) view.Line {
	words := level.Hint
	if level.Author != "" {
		words = strings.TrimSpace(words + " By " + level.Author + ".")
	}
	return view.Line{Text: words}
}

func (p *playScreen) keys() []binding {
	steer, steerHint := steeringKeys(p.match.Level.Steer), p.steeringHint()
	goOn := func(terminal.Event) { p.goOn() }
	var straightOn []terminal.Event // Any key, as in the original. But in a puzzle each move counts.
	if p.match.Level.IsPuzzle() && p.Mode.Screen {
		straightOn = keys(" ")
	}
	return slices.Concat([]binding{
		{[]terminal.Event{terminal.Enter}, hasKeyboard | hasNextLevel, always, "Enter next level", "", goOn},
		{[]terminal.Event{terminal.Enter}, hasScreen | isOver, 0, "", "", goOn},
		{[]terminal.Event{terminal.Escape}, hasScreen | isIdle, 0, "", "", func(terminal.Event) { p.report(p.menu()) }},
		{keys("bn"), hasScreen | inCampaign | isIdle, isWaiting, "b/n level", "b n  level before, level after", p.chooseLevel},
		{speedKeys, hasKeyboard | isPiloted | isWatched, isMoving, "+/- speed", "+ -  the pilot's speed", p.changeSpeed},
		{keys("v"), hasKeyboard | isPiloted | isLive, isWatched, "v path", "v  show the pilot's path", func(terminal.Event) { p.showPath = !p.showPath }},
		{steer, isClocked | isSteered | takesTurns, always, steerHint, steerHint, p.steer},
		{steer, isKeyed | takesTurns, always, steerHint, steerHint + ", or hjkl", p.moveOnce},
		{straightOn, isKeyed | takesTurns, 0, "", "Space  move straight on", p.moveOnce},
		{keys(" "), isClocked | isWaiting, 0, "", "Space  set off straight ahead", p.steer},
		{keys("u"), isPuzzle | mayUndo, always, "u undo", "u  undo", p.undo},
		{keys("p"), isClocked | isMoving, always, "p pause", "p  pause and resume", func(terminal.Event) { p.enter(paused) }},
		{keys("p"), isPaused, always, "p resume", "", p.resume},
		{steer, mayTakeOver | takesTurns, always, "steer to take over", "", p.takeOver},
		{keys("e"), hasScreen | isFile, isIdle | isPaused, "e edit", "e  edit the map, and play the new version", p.edit},
	}, p.againKeys(func() error { return p.open(p.at) }, p.menu), p.resultKeys(func(line view.Line) { p.aside = line }))
}

func (p *playScreen) facts() facts {
	m, clocked := p.match, p.isClocked()
	untouched := m.Moves() == 0 && !clocked
	return phaseFacts[p.phase]&^takesTurns.when(m.Over()) | isPuzzle.when(m.Level.IsPuzzle()) | mayUndo.when(p.phase != over && !clocked) | isOver.when(m.Over()) | isLive.when(!m.Over()) |
		isIdle.when(untouched) |
		isClocked.when(clocked) | isKeyed.when(!clocked) | isPiloted.when(m.IsPiloted(grid.Player(m.Snakes()-1))) |
		mayTakeOver.when(m.People() == 0 && m.IsPiloted(0)) | isSteered.when(m.People() > 0) | isWatched.when(m.People() == 0 && p.phase != over) |
		isFile.when(p.sources[p.at].Path != "") | inCampaign.when(p.campaign != nil) | hasNextLevel.when(p.hasNextLevel())
}

// isClocked reports whether the snakes move by themselves, rather than once a key.
func (p *playScreen) isClocked() bool {
	m := p.match
	return m.People() == 0 && !m.Over() || p.Mode.Keyboard && m.Tick() > 0
}

func (p *playScreen) enter(phase phase) {
	p.phase = phase
	p.message = view.Line{Style: view.Strong, Text: phaseMessages[phase]}
	p.note = p.match.Level.Difficulty
	if p.facts()&isPiloted != 0 {
		p.note = strings.TrimSpace(text.Clip(p.players.Name(), 20) + p.clock.label() + "  " + p.note)
	}
	p.clock.stop()
	if phase == running && p.isClocked() {
		p.clock.start(p.clock.period(p.match.Tick()))
	}
}

func (p *playScreen) steer(key terminal.Event) {
	p.steering.press(key, p.match)
	if p.phase == waiting {
		p.enter(running)
	}
}

func (p *playScreen) takeOver(key terminal.Event) {
	p.steering.press(key, p.match)
	p.clock.speed = 0
	p.enter(running)
	if !p.isClocked() {
		p.turnsDue = 1
		p.askPilots()
	}
}

func (p *playScreen) undo(terminal.Event) {
	p.match.Seek(p.match.Moves() - 1)
	p.enter(running)
	p.printBoard()
}

func (p *playScreen) changeSpeed(key terminal.Event) {
	p.clock.changeSpeed(key)
	p.enter(p.phase)
}

// pause spares a player the moves that they cannot see.
func (p *playScreen) pause() {
	if moving := isClocked | isMoving | isSteered; p.facts()&moving == moving {
		p.enter(paused)
	}
}

func (p *playScreen) resume(terminal.Event) {
	if p.match.People() == 0 {
		p.enter(running)
		return
	}
	p.enter(resuming)
	p.beats = countdownBeats
	p.clock.start(countdownBeat)
}

func (p *playScreen) tick() {
	if p.phase == running {
		_, p.turnsDue = p.clock.pace(p.match.Tick())
		return
	}
	p.beats--
	switch {
	case p.phase == resuming && p.beats > 0:
		p.clock.advance(countdownBeat)
	case p.phase == resuming:
		p.enter(running)
	case p.beats > 0:
		p.clock.advance(blinkBeat)
	default:
		p.clock.stop()
		if !p.Mode.Screen || p.hasNextLevel() && p.match.IsPiloted(0) {
			p.goOn()
		}
	}
}

func (p *playScreen) afterTurn() {
	p.printBoard()
	p.aside = view.Line{}
}

func (p *playScreen) afterEvent() {
	switch {
	case p.phase == over:
	case p.match.Result().Ending == grid.Crash && p.match.Level.IsPuzzle() && !p.match.IsPiloted(0): // It can be undone.
		p.message = view.Verdict(p.match)
	case p.match.Over():
		p.finish()
	case p.phase == waiting && (p.match.People() == 0 || !p.isClocked()):
		p.enter(running)
	case p.phase == running && p.isClocked() && !p.clock.isRunning(): // The last person is out, and pilots play on.
		p.enter(running)
	}
	if m := p.match; p.phase == running && !m.Over() && m.People() == 0 && !m.IsPiloted(0) {
		p.message = p.verdict()
	}
}

// finish keeps the board on screen, with the result.
func (p *playScreen) finish() {
	p.leave()
	switch m := p.match; {
	case !p.Mode.Screen && !p.hasNextLevel():
		p.done = true
	case !p.Mode.Screen:
		p.clock.start(0)
	case m.Failure != nil:
		p.report(m.Failure)
	case m.Tick() > 0 || p.hasNextLevel():
		p.beats = blinkBeats
		p.clock.start(blinkBeat)
	}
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
	p.beats, p.message = 0, p.verdict()
	if p.campaign != nil && p.isWon() && !p.hasNextLevel() {
		p.message.Text += " That was the last one: well done!"
	}
	p.saveRecord()
	if p.match.Moves() > 0 {
		p.rememberGame(p.item(), cmp.Or(p.campaign.folder(), p.sources[p.at].Path))
	}
}

// item is where the first screen has this game.
func (p *playScreen) item() string {
	if p.sources[0].Path != "" {
		return myMaps
	}
	return itemFor(p.sources[0].Name, p.players)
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
	scene.Title, scene.Note, scene.Message, scene.Aside = p.title, p.note, p.message, p.aside
	if best := p.record.best; p.record.kept && p.isRival(best) {
		scene.Best = cmp.Or(best.Moves, best.Score)
	}
	scene.Puzzle, scene.Par, scene.Follow = m.Level.IsPuzzle(), p.par.moves, p.followed()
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
		scene.Blink = p.beats%2 == 1 && (m.Snake(0).Crashed || m.Snake(grid.Player(m.Snakes()-1)).Crashed)
	}
	frame.Scene(scene)
}

// followed are the snakes that must stay in sight: those of the people who still play, or else any that does.
func (p *playScreen) followed() (players [2]grid.Player) {
	m := p.match
	for players[0] < grid.Player(m.Snakes()-1) && m.Snake(players[0]).Crashed && !m.Over() {
		players[0]++
	}
	players[1] = players[0]
	if m.Snakes() > 1 && !m.IsPiloted(1) && (!m.Snake(1).Crashed || m.Over()) {
		players[1] = 1
	}
	return players
}
