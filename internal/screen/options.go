package screen

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/internal/mapfile"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/text"
	"snake/internal/view"
)

// An Option can be given as a flag, or chosen on the screen and remembered.
type Option struct {
	Name    string
	offered []string // What the options screen goes through.
	get     func(*Setup) string
	Set     func(s *Setup, value string) error // The error says what the value must be.
}

const (
	autoTheme = "auto"
	usualKeys = "wasd"
)

var Options = []Option{
	{"theme", []string{autoTheme, "blocks", "ascii", "emoji"}, func(s *Setup) string {
		if s.Theme == nil {
			return autoTheme
		}
		return s.Theme.Name
	}, func(s *Setup, value string) (err error) {
		s.Theme = nil
		if value != autoTheme {
			s.Theme, err = text.Choose(value, view.Themes)
		}
		return err
	}},
	{"difficulty", []string{"easy", "normal", "hard"}, func(s *Setup) string { return s.Overrides.Difficulty.String() },
		func(s *Setup, value string) (err error) {
			s.Overrides.Difficulty, err = text.Choose(value, mapfile.Difficulties)
			return err
		}},
	{"sound", []string{"false", "true"}, func(s *Setup) string { return strconv.FormatBool(s.Sound) },
		func(s *Setup, value string) (err error) {
			s.Sound, err = text.Bool(value)
			return err
		}},
	{"keys", []string{usualKeys, "zqsd", "ijkl", ",aoe", "wars"}, (*Setup).steeringLetters, func(s *Setup, value string) error {
		var letters []terminal.Event
		for _, r := range value {
			if key := terminal.Key(r); unicode.IsGraphic(r) && r != ' ' && !slices.Contains(letters, key) {
				letters = append(letters, key)
			}
		}
		if len(letters) != len(usualKeys) || len([]rune(value)) != len(usualKeys) {
			return errors.New("four different letters, for up, left, down and right, such as zqsd")
		}
		s.Letters = letters
		return nil
	}},
}

func FindOption(name string) Option {
	return Options[slices.IndexFunc(Options, func(o Option) bool { return o.Name == name })]
}

func (s *Setup) steeringLetters() string {
	if s.Letters == nil {
		return usualKeys
	}
	return string(s.Letters)
}

// translate gives the player's own steering letters their meaning, ahead of any other.
func (s *Setup) translate(key terminal.Event) terminal.Event {
	if i := slices.Index(s.Letters, key); i >= 0 {
		return terminal.Event(usualKeys[i])
	}
	return key
}

// recall applies the remembered options that no flag has overridden.
func (s *Session) recall() {
	if s.OptionsFile == "" {
		return
	}
	var err error
	s.options, err = s.OptionsFile.Load()
	for _, option := range Options {
		value, changed := s.options.Chosen[option.Name], s.Setup
		if value == "" || slices.Contains(s.Flagged, option.Name) {
			continue
		}
		if must := option.Set(&changed, value); must != nil {
			err = text.FileError(string(s.OptionsFile), fmt.Errorf("%s must be %w, not %s", option.Name, must, text.Quote(value)))
		} else {
			s.Setup = changed
		}
	}
	s.warn("the options were not all read", err)
}

func (s *Session) choose(name, value string) {
	FindOption(name).Set(&s.Setup, value)
	s.keyTable.hintFacts = 0
	s.remember(func(o *store.Options) { o.Chosen[name] = value })
}

// rememberGame is for the menu: which item this game is, or else which file or folder.
func (s *Session) rememberGame(item, path string) {
	if path != "" {
		path, _ = filepath.Abs(path)
		item = myMaps
	}
	if s.options.Last == item && (path == "" || slices.Index(s.options.Played, path) == 0) {
		return
	}
	s.remember(func(o *store.Options) {
		o.Last = item
		if path != "" {
			o.AddPlayed(strings.ToValidUTF8(path, "?"))
		}
	})
}

func (s *Session) remember(change func(*store.Options)) {
	if s.options.Chosen == nil {
		s.options.Chosen = map[string]string{}
	}
	change(&s.options)
	if s.OptionsFile != "" {
		s.warn("the options were not saved", s.OptionsFile.Update(change))
	}
}
