// Package catalog finds maps: by name among the built-in ones, by path, or a folder of them.
package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snake/internal/mapfile"
	"snake/internal/text"
)

// A Source is a map that can be read, and read again.
type Source struct {
	Name string // A built-in name, or a file's name without its folder.
	Path string // Empty unless it is a file.
	Load func(mapfile.Overrides) (*mapfile.Level, error)
}

// A Catalog is the built-in maps, as maps/NAME.txt.
type Catalog struct{ Files fs.FS }

func (c Catalog) Names() []string {
	paths, _ := fs.Glob(c.Files, "maps/*.txt")
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(strings.TrimPrefix(path, "maps/"), ".txt")
	}
	return paths
}

// Text returns a built-in map's file.
func (c Catalog) Text(name string) (string, error) {
	data, err := fs.ReadFile(c.Files, "maps/"+strings.ToLower(name)+".txt")
	if err != nil {
		return "", fmt.Errorf("%s: no built-in map has this name%s", text.Printable(name), c.suggest(name))
	}
	return text.Decode(data), nil
}

func (c Catalog) suggest(name string, others ...string) string {
	if nearest, near := text.Nearest(name, append(c.Names(), others...)); near {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return `; "snake maps" lists them`
}

func (c Catalog) BuiltIn(name string) Source {
	return Source{name, "", func(overrides mapfile.Overrides) (*mapfile.Level, error) {
		source, err := c.Text(name)
		if err != nil {
			return nil, err
		}
		return mapfile.Parse(strings.ToLower(name), source, overrides)
	}}
}

// Find takes name as a file if there is one, and otherwise as a built-in map.
// If it is neither, it may be a slip for one of the words in others.
func (c Catalog) Find(name string, others ...string) (Source, error) {
	info, statErr := os.Stat(name)
	isFile := statErr == nil && !info.IsDir()
	if _, err := c.Text(name); err == nil && !isFile {
		return c.BuiltIn(name), nil
	}
	if !errors.Is(statErr, fs.ErrNotExist) {
		return File(name), nil
	}
	advice := c.suggest(strings.TrimSuffix(name, ".txt"), others...)
	if _, err := os.Stat(name + ".txt"); err == nil {
		advice = fmt.Sprintf("; did you mean \"%s.txt\"?", text.Printable(name))
	}
	return Source{}, fmt.Errorf("%s: no such file or built-in map%s", text.Printable(name), advice)
}

// FindAll is Find, or for a folder all the maps in it.
func (c Catalog) FindAll(name string) ([]Source, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		folder, err := Folder(name)
		return folder.Levels, err
	}
	source, err := c.Find(name)
	if err != nil {
		return nil, err
	}
	return []Source{source}, nil
}

func File(path string) Source {
	return Source{filepath.Base(path), path, func(overrides mapfile.Overrides) (*mapfile.Level, error) {
		source, err := text.ReadFile(path, mapfile.MaxBytes)
		if err != nil {
			return nil, err
		}
		return mapfile.Parse(path, source, overrides)
	}}
}

// RoomText returns the text of an empty walled room with a lone head in the middle.
// With classic rules, it is the test on which autopilots are compared.
func RoomText(width, height int) string {
	wall := strings.Repeat("*", width+2) + "\n"
	floor := "*" + strings.Repeat(" ", width) + "*\n"
	rows := slices.Repeat([]string{floor}, height)
	rows[height/2] = floor[:1+width/2] + "H" + floor[2+width/2:]
	return fmt.Sprintf("name: %dx%d\nrules: classic\n", width, height) + wall + strings.Join(rows, "") + wall
}

func Room(width, height int) Source {
	name := fmt.Sprintf("%dx%d", width, height)
	return Source{name, "", func(overrides mapfile.Overrides) (*mapfile.Level, error) {
		return mapfile.Parse(name, RoomText(width, height), overrides)
	}}
}

// A Campaign is maps to be played in order.
type Campaign struct {
	ID     string // What its progress is stored under.
	Name   string
	Path   string // Empty unless it is a folder.
	Levels []Source
}

func (c Catalog) Campaign() Campaign { return c.series("built-in", "Campaign", "level-") }
func (c Catalog) Puzzles() Campaign  { return c.series("puzzles", "Puzzles", "puzzle-") }

// series is the built-in maps whose names begin with a prefix.
func (c Catalog) series(id, title, prefix string) Campaign {
	campaign := Campaign{ID: id, Name: title}
	for _, name := range c.Names() {
		if strings.HasPrefix(name, prefix) {
			campaign.Levels = append(campaign.Levels, c.BuiltIn(name))
		}
	}
	return campaign
}

// Folder is the map files in dir, in the order that a file manager shows: 2 before 10.
func Folder(dir string) (Campaign, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return Campaign{}, text.FileError(dir, err)
	}
	id, err := filepath.Abs(dir)
	if err != nil {
		return Campaign{}, err
	}
	name := "Campaign " + text.Printable(filepath.Base(id))
	campaign := Campaign{ID: strings.ToValidUTF8(id, "?"), Name: name, Path: dir}
	for _, entry := range entries {
		if !entry.IsDir() && isMapName(entry.Name()) {
			campaign.Levels = append(campaign.Levels, File(filepath.Join(dir, entry.Name())))
		}
	}
	if len(campaign.Levels) == 0 {
		return Campaign{}, text.FileError(dir, errors.New("no maps here; their names must end in .txt or .nsnake"))
	}
	numbers := regexp.MustCompile(`[0-9]+`)
	key := func(s Source) string { // Numbers of one width sort as text.
		name := strings.ToLower(strings.TrimSuffix(s.Name, filepath.Ext(s.Name)))
		return numbers.ReplaceAllStringFunc(name, func(n string) string { return fmt.Sprintf("%020s", n) })
	}
	slices.SortStableFunc(campaign.Levels, func(a, b Source) int { return strings.Compare(key(a), key(b)) })
	return campaign, nil
}

func isMapName(name string) bool {
	name = strings.ToLower(name)
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "readme.") {
		return false
	}
	return strings.HasSuffix(name, ".txt") || strings.HasSuffix(name, ".nsnake")
}

// Table lists the built-in maps.
func (c Catalog) Table() (string, error) {
	rows := [][]string{{"Map", "Name", "Size", "Settings"}}
	for _, name := range c.Names() {
		level, err := c.BuiltIn(name).Load(mapfile.Overrides{})
		if err != nil {
			return "", err
		}
		size := fmt.Sprintf("%dx%d", level.Map.Cols, level.Map.Rows)
		rows = append(rows, []string{name, level.Name, size, level.Changed()})
	}
	return text.Table(rows), nil
}
