// Package screen is what happens between the keys and the frames. There are three
// screens: menu.go, play.go for games, and stepper.go for the x-ray and replays.
// Each has a table of keys, as keys.go describes.
package screen

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"snake/internal/catalog"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/view"
)

// A Console is where keys come from and frames go.
type Console interface {
	Size() (cols, rows int)
	Print(frame []byte)
	Next(deadline time.Time) terminal.Event
}

// A Setup is what the command line chose.
type Setup struct {
	Engine    match.Engine
	Catalog   catalog.Catalog
	Mode      terminal.Mode
	Overrides mapfile.Overrides
	Seed      *match.Seed // Nil for new luck in each game.
	Theme     *view.Theme // Nil for one that suits each map.
	Sound     bool
	Record    string           // The replay file to write, if any.
	Letters   []terminal.Event // For up, left, down and right; nil for WASD.
	Flagged   []string         // The options that flags have set.

	ScoresFile  store.File[store.Scores]
	OptionsFile store.File[store.Options] // Empty where options are neither read nor kept.
	Stderr      func(line string)         // Takes what bots write there, when there is no screen to show it.
	Lend        func(use func())          // Hands the terminal to an editor for a while.
}

type screen interface {
	keys() []binding
	facts() facts
	draw(*view.Frame, *view.Scene)
	tick()       // The clock's deadline has come.
	afterTurn()  // A turn was taken.
	afterEvent() // A key or a tick has been dealt with, and its turns taken.
	pause()
	leave()
}

// A Session is one sitting: the screen in front, and all that outlasts it.
type Session struct {
	Setup
	screen   screen
	keyTable keyTable
	options  store.Options
	notice   notice
	done     bool

	game
	clock clock

	frame view.Frame
	scene view.Scene
	shown []byte // The frame on the screen.
	plain []byte // Plain frames that are yet to be printed.
	bell  bool

	recorder *replay.Recorder
	result   string
	warnings []error // The game went on despite these.
	failure  error
}

// A game is the match on the screen, and what is waiting to happen in it.
type game struct {
	match    *match.Match
	steering steering
	turnsDue int
	asking   bool // A bot is thinking, and no clock will come back to it.
	par      par
}

func New(setup Setup) *Session {
	s := &Session{Setup: setup, frame: view.Frame{Escapes: setup.Mode.Screen, Colour: setup.Mode.Colour}}
	s.recall()
	if len(s.warnings) > 0 {
		s.notice = newNotice("Press any key to play on", s.warnings[0].Error())
	}
	return s
}

func (s *Session) Done() bool { return s.done }

// Deadline is zero while only a key can change anything.
func (s *Session) Deadline() time.Time {
	if s.asking {
		return time.Now()
	}
	if s.par.result != nil && !s.clock.isRunning() {
		return time.Now().Add(parPoll)
	}
	return s.clock.due
}

// Frame returns what to print: the whole screen, or nothing if it would be the same.
func (s *Session) Frame(cols, rows int) []byte {
	if !s.Mode.Screen {
		plain := s.plain
		s.plain = s.plain[:0]
		return plain
	}
	frame := s.render(cols, rows)
	if bytes.Equal(frame, s.shown) {
		return nil
	}
	s.shown = append(s.shown[:0], frame...)
	if s.bell {
		s.bell = false
		frame = append(frame, '\a')
	}
	return frame
}

func (s *Session) render(cols, rows int) []byte {
	m := s.match
	s.frame.Begin(cols, rows)
	if s.notice.lines != nil {
		s.notice.shown = s.frame.Page(cmp.Or(s.scene.Theme, &view.ASCII), s.notice.lines)
		return s.frame.End()
	}
	s.scene = view.Scene{
		Game: m, Carried: m.Stage.Carried, Best: -1, Path: s.scene.Path[:0],
		Remarks: m.Remarks(), Theme: s.Theme, Plain: m.Level.Tick == 0 && !m.Level.IsPuzzle(),
	}
	if s.Mode.Screen {
		s.scene.Hint = s.keyTable.hint(s.facts())
	}
	s.screen.draw(&s.frame, &s.scene)
	return s.frame.End()
}

// Handle takes a key, a tick of the clock or a signal.
func (s *Session) Handle(event terminal.Event) {
	s.par.poll()
	switch event {
	case terminal.Tick:
		if s.clock.isRunning() {
			s.screen.tick()
		}
	case terminal.Quit:
		s.quit()
	case terminal.Disturbed:
		s.shown = s.shown[:0]
		s.screen.pause()
	default:
		s.press(s.translate(event))
	}
}

func (s *Session) press(key terminal.Event) {
	if isUsed := s.notice.take(key); !isUsed {
		s.keyTable.press(key, s.facts())
	}
}

// switchTo leaves the screen in front for another.
func (s *Session) switchTo(next screen, m *match.Match) {
	s.leave()
	s.show(next, m)
}

func (s *Session) show(next screen, m *match.Match) {
	if next != s.screen {
		s.clock.speed = 0
	}
	s.screen = next
	s.game = game{match: m}
	s.clock.stop()
	s.keyTable = keyTable{rows: slices.Concat(next.keys(), s.commonKeys()), setup: &s.Setup}
}

func (s *Session) leave() {
	if s.screen != nil {
		s.screen.leave()
	}
}

func (s *Session) quit() {
	if !s.done {
		s.done = true
		s.leave()
	}
}

// warn keeps one error of a kind for the exit.
func (s *Session) warn(what string, err error) {
	isSame := func(old error) bool { return strings.HasSuffix(old.Error(), err.Error()) }
	if err != nil && !slices.ContainsFunc(s.warnings, isSame) {
		s.warnings = append(s.warnings, fmt.Errorf("%s: %w", what, err))
	}
}

// Close ends the game in play, if the loop has not. It returns the last result,
// what went wrong without stopping the game, and what failed.
func (s *Session) Close() (result string, warning, failure error) {
	s.quit()
	return s.result, errors.Join(s.warnings...), s.failure
}
