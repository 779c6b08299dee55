package store

import "slices"

// Options are what a player has chosen on the screen, and what they played last.
type Options struct {
	Version int               `json:"version"`
	Chosen  map[string]string `json:"chosen"` // By the name of the flag that does the same.
	Last    string            `json:"last"`   // An item of the menu.
	Played  []string          `json:"played"` // Paths of maps and folders, newest first.
}

func (o Options) format() (has, newest int) { return o.Version, 1 }

func (o Options) upgraded() Options {
	_, o.Version = o.format()
	if o.Chosen == nil {
		o.Chosen = map[string]string{}
	}
	return o
}

// AddPlayed puts a path first, and forgets the oldest of too many.
func (o *Options) AddPlayed(path string) {
	const kept = 20
	others := slices.DeleteFunc(o.Played, func(old string) bool { return old == path })
	o.Played = append([]string{path}, others[:min(len(others), kept-1)]...)
}
