package screen

import (
	"slices"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/terminal"
)

func (p *playScreen) keys() []binding {
	steer := steeringKeys(p.match.Level.Steer)
	steerHint := p.steeringHint()
	var straightOn []terminal.Event // Any key, as in the original.
	move := p.moveOnce
	if p.match.Level.IsPuzzle() && p.Mode.Screen { // Each move counts, so a slip makes none.
		straightOn = keys(' ')
		move = p.moveUnlessReversed
	}
	table := []binding{
		{keys: keys(terminal.Enter), needs: hasKeyboard | hasNextLevel, do: p.goOn, hint: "Enter next level"},
		{keys: keys(terminal.Enter), needs: hasScreen | isOver, do: p.goOn},
		{keys: keys(terminal.Escape), needs: hasScreen | isIdle, do: p.reporting(p.menu)},

		{keys: speedKeys, needs: hasKeyboard | isPiloted | isWatched, doKey: p.changeSpeed,
			hint: "+/- speed", hintIn: isMoving, help: "+ -  the pilot's speed"},
		{keys: keys('v'), needs: hasKeyboard | isPiloted | isLive, do: func() { p.showPath = !p.showPath },
			hint: "v path", hintIn: isWatched, help: "v  show the pilot's path"},

		{keys: steer, needs: isClocked | isSteered | takesTurns, doKey: p.steer, hint: steerHint, help: steerHint},
		{keys: steer, needs: isKeyed | takesTurns, doKey: move, hint: steerHint, help: steerHint + ", or hjkl"},
		{keys: straightOn, needs: isKeyed | takesTurns, doKey: p.moveOnce, help: "Space  move straight on"},
		{keys: keys(' '), needs: isClocked | isWaiting, doKey: p.steer, help: "Space  set off straight ahead"},
		{keys: keys('u'), needs: isPuzzle | mayUndo, do: p.undo, hint: "u undo", help: "u  undo"},
		{keys: keys('p'), needs: isClocked | isMoving, do: func() { p.enter(paused) },
			hint: "p pause", help: "p  pause and resume"},
		{keys: keys('p'), needs: isPaused, do: p.resume, hint: "p resume"},
		{keys: steer, needs: mayTakeOver | takesTurns, doKey: p.takeOver, hint: "steer to take over"},

		{keys: keys('b', 'n'), needs: hasScreen | inCampaign | isIdle, doKey: p.chooseLevel,
			hint: "b/n level", hintIn: mayChooseLevel, help: "b n  level before, level after"},
		{keys: keys('e'), needs: hasScreen | isFile, do: p.reporting(p.edit),
			hint: "e edit", hintIn: isIdle | isPaused, help: "e  edit the map, and play the new version"},
	}
	return slices.Concat(table, p.againKeys(p.playAgain, p.menu), p.resultKeys(p.setAside))
}

func (p *playScreen) facts() (f facts) {
	m := p.match
	clocked := p.isClocked()
	isUntouched := p.phase == waiting || m.Moves() == 0 && !clocked
	f.add(isClocked, clocked)
	f.add(isKeyed, !clocked)
	f.add(isPiloted, p.hasPilot())
	f.add(inCampaign, p.campaign != nil)
	f.add(isFile, p.sources[p.at].Path != "")
	f.add(isPuzzle, m.Level.IsPuzzle())

	f.add(isWaiting, p.phase == waiting)
	f.add(isMoving, p.phase == running || p.phase == resuming)
	f.add(isPaused, p.phase == paused)
	f.add(isLive, !m.Over())
	f.add(isOver, m.Over())
	f.add(isIdle, isUntouched || p.phase == over)
	f.add(isSteered, m.People() > 0)
	f.add(isWatched, m.People() == 0 && p.phase != over)
	f.add(takesTurns, p.phase != paused && !m.Over())
	f.add(mayUndo, p.phase != over && !clocked)
	f.add(mayTakeOver, m.People() == 0 && m.IsPiloted(0))
	f.add(mayChooseLevel, isUntouched && p.hasOtherLevel())
	f.add(hasNextLevel, p.hasNextLevel())
	return f
}

// hasPilot asks of the last snake, since people take the first.
func (p *playScreen) hasPilot() bool { return p.match.IsPiloted(grid.Player(p.match.Snakes() - 1)) }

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

// moveUnlessReversed makes no move for a key that the rules would ignore.
func (p *playScreen) moveUnlessReversed(key terminal.Event) {
	m, snake := p.match, p.match.Snake(0)
	dir, _ := direction(key)
	if m.Level.Steer == mapfile.Turning || m.Rules().Steer(snake.Facing, dir, snake.Length) == dir {
		p.moveOnce(key)
	}
}

func (p *playScreen) undo() {
	p.match.Seek(p.match.Moves() - 1)
	p.enter(running)
	p.printBoard()
}

func (p *playScreen) changeSpeed(key terminal.Event) {
	p.clock.changeSpeed(key)
	p.enter(p.phase)
}
