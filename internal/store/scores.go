package store

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"snake/internal/mapfile"
	"snake/internal/text"
)

// keptScores is how many scores each record holds.
const keptScores = 10

// Scores is all that is stored.
type Scores struct {
	Version int       `json:"version"`
	Records []Record  `json:"records"`
	Cleared []Cleared `json:"cleared"`
}

// An ID is a hash of a map and its settings, as played.
type ID string

// A ScoreKey is something that a record can be held for.
type ScoreKey struct {
	ID         ID     `json:"key"`
	Name       string `json:"name"`
	Settings   string `json:"settings"`
	Difficulty string `json:"difficulty,omitempty"`
}

// A Record is the best scores under one key, best first.
type Record struct {
	ScoreKey
	Scores []Score `json:"scores"`
}

type Score struct {
	Score  int    `json:"score"`
	Length int    `json:"length"`
	Date   string `json:"date"`
	Run    Run    `json:"run,omitempty"`
	Moves  int    `json:"moves,omitempty"` // Only for a puzzle, where fewer are better.
}

// Beats reports whether a score is the better of two. Any puzzle's beats the zero Score.
func (s Score) Beats(other Score) bool {
	if s.Moves > 0 {
		return other.Moves == 0 || s.Moves < other.Moves
	}
	return s.Score > other.Score
}

func (s Score) String() string {
	if s.Moves > 0 {
		return text.Count(s.Moves, "move")
	}
	return strconv.Itoa(s.Score)
}

// A Run is one way through a campaign, with all its retries and sittings.
type Run int

func NewRun() Run { return 1 + rand.N(Run(1e9)) }

// Cleared says that a level of a campaign was won, and the best total at that point.
type Cleared struct {
	Campaign string `json:"campaign"`
	Level    string `json:"level"`
	Key      ID     `json:"key"`
	After    ID     `json:"after,omitempty"` // The levels before it, which the total includes.
	Total    int    `json:"total"`
	Run      Run    `json:"run,omitempty"`
	Best     Best   `json:"best,omitzero"`
	Eased    bool   `json:"eased,omitempty"` // Flags may have made it easier.
}

func (c Cleared) isSameLevel(other Cleared) bool {
	return c.Level == other.Level && isSameCampaign(c.Campaign, other.Campaign)
}

// isSameCampaign asks the disk whether Lv and lv are one folder, as they are on Windows and most Macs.
func isSameCampaign(a, b string) bool {
	if a == b || !strings.EqualFold(a, b) {
		return a == b
	}
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Best is the best that has been done on one level, in each way.
type Best struct {
	Stars  int `json:"stars"`
	Points int `json:"points"`
	Direct int `json:"direct"`          // The moves that were needed, in per cent of those made.
	Moves  int `json:"moves,omitempty"` // Only for a puzzle.
}

// With takes in one more win, which is worth a star at least.
func (b Best) With(win Best) Best {
	return Best{max(b.Stars, min(win.Stars, 3), 1), max(b.Points, win.Points), max(b.Direct, win.Direct), min(cmp.Or(b.Moves, win.Moves), cmp.Or(win.Moves, b.Moves))}
}

// KeyFor identifies a level. Only settings that differ from their defaults
// count, so a key stays the same when a later release adds a setting.
func KeyFor(level *mapfile.Level) ScoreKey {
	return ScoreKey{hash(level.Name, level.Changed(), level.Drawing()), level.Name, level.AtNormal.Changed(), level.Difficulty}
}

// Join identifies several levels in a row. It is empty for none.
func Join(keys []ScoreKey) ID {
	var ids []string
	for _, key := range keys {
		ids = append(ids, string(key.ID))
	}
	if len(ids) == 0 {
		return ""
	}
	return hash(ids...)
}

func hash(parts ...string) ID {
	sum := fnv.New64a()
	sum.Write([]byte(strings.Join(parts, "\n")))
	return ID(strconv.FormatUint(sum.Sum64(), 16))
}

// Best returns the top score under a key, or the zero Score.
func (s Scores) Best(id ID) (best Score) {
	if i := s.find(id); i >= 0 {
		for _, score := range s.Records[i].Scores {
			if score.Beats(best) {
				best = score
			}
		}
	}
	return best
}

func (s Scores) find(id ID) int {
	return slices.IndexFunc(s.Records, func(r Record) bool { return r.ID == id })
}

// Add enters a score. A run has one entry, its best.
func (s *Scores) Add(key ScoreKey, score Score) {
	if s.find(key.ID) < 0 {
		s.Records = append(s.Records, Record{ScoreKey: key})
	}
	record := &s.Records[s.find(key.ID)]
	i := slices.IndexFunc(record.Scores, func(old Score) bool { return old.Run == score.Run })
	if score.Run == 0 || i < 0 {
		record.Scores = append(record.Scores, score)
	} else if score.Score > record.Scores[i].Score {
		record.Scores[i] = score
	}
	slices.SortStableFunc(record.Scores, func(a, b Score) int { return cmp.Or(a.Moves-b.Moves, b.Score-a.Score) })
	record.Scores = record.Scores[:min(len(record.Scores), keptScores)]
}

// Clear notes a won level, and keeps the higher of its totals.
func (s *Scores) Clear(won Cleared) {
	for i, old := range s.Cleared {
		if old.isSameLevel(won) && old.Key == won.Key && old.After == won.After {
			if won.Total > old.Total {
				s.Cleared[i] = won
			}
			s.Cleared[i].Eased, s.Cleared[i].Best = old.Eased && won.Eased, old.Best.With(won.Best)
			return
		}
	}
	s.Cleared = append(s.Cleared, won)
}

// Progress is how a player stands on one level.
type Progress struct {
	Won   bool // As it is now, or once with nothing eased.
	Total int  // The best, with it and the levels before it just as they are now.
	Run   Run
	Best  Best
}

func (s Scores) Progress(level Cleared) (p Progress) {
	for _, old := range s.Cleared {
		if !old.isSameLevel(level) {
			continue
		}
		p.Won = p.Won || old.Key == level.Key || !old.Eased
		if old.Key == level.Key {
			p.Best = p.Best.With(old.Best)
		}
		sameLevelsBefore := old.After == level.After || old.After == "" // Format 1 did not say.
		if old.Key == level.Key && sameLevelsBefore && old.Total > p.Total {
			p.Total, p.Run = old.Total, old.Run
		}
	}
	return p
}

func (s Scores) format() (has, newest int) { return s.Version, 2 }

// upgraded gives format 1 its runs. A run's entry was the total of its last
// level, so that total names the run.
func (s Scores) upgraded() Scores {
	if s.Version == 2 {
		return s
	}
	for i, cleared := range s.Cleared {
		s.Cleared[i].Run = Run(-cleared.Total)
	}
	for _, record := range s.Records {
		for i, score := range record.Scores {
			if strings.HasPrefix(record.Settings, "level 1:") {
				record.Scores[i].Run = Run(-score.Score)
			}
		}
	}
	s.Version = 2
	return s
}

// Table lists the records by name. Drawings that share a name and settings are
// numbered, oldest first.
func (s Scores) Table() string {
	var rows [][]string
	versions := map[ScoreKey]int{}
	for _, record := range s.Records {
		if len(record.Scores) == 0 {
			continue
		}
		name, alike := text.Printable(record.Name), ScoreKey{Name: record.Name, Settings: record.Settings, Difficulty: record.Difficulty}
		versions[alike]++
		if versions[alike] > 1 {
			name += fmt.Sprintf(" (version %d)", versions[alike])
		}
		best := record.Scores[0]
		var next []string
		for _, score := range record.Scores[1:] {
			next = append(next, strconv.Itoa(cmp.Or(score.Moves, score.Score)))
		}
		rows = append(rows, []string{
			name, best.String(), strconv.Itoa(best.Length), text.Printable(best.Date), cmp.Or(text.Printable(record.Difficulty), "-"),
			cmp.Or(text.Printable(record.Settings), "default"), strings.Join(next, " "),
		})
	}
	if len(rows) == 0 {
		return "No records yet. Play a game to set one.\n"
	}
	slices.SortStableFunc(rows, func(a, b []string) int { return cmp.Compare(strings.ToLower(a[0]), strings.ToLower(b[0])) })
	return text.Table(slices.Insert(rows, 0, []string{"Map", "Best", "Length", "Date", "Difficulty", "Settings", "Next best"}))
}
