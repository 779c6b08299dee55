package store

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/text"
)

// keptScores is how many scores each record holds.
const keptScores = 10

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

// Table lists the records by name. Drawings that share a name and settings are
// numbered, oldest first.
func (s Scores) Table() string {
	var rows [][]string
	versions := map[ScoreKey]int{}
	for _, record := range s.Records {
		if len(record.Scores) == 0 {
			continue
		}
		alike := record.ScoreKey
		alike.ID = ""
		versions[alike]++
		rows = append(rows, record.row(versions[alike]))
	}
	if len(rows) == 0 {
		return "No records yet. Play a game to set one.\n"
	}
	byName := func(a, b []string) int { return cmp.Compare(strings.ToLower(a[0]), strings.ToLower(b[0])) }
	slices.SortStableFunc(rows, byName)
	heading := []string{"Map", "Best", "Length", "Date", "Difficulty", "Settings", "Next best"}
	return text.Table(slices.Insert(rows, 0, heading))
}

func (r Record) row(version int) []string {
	name := text.Printable(r.Name)
	if version > 1 {
		name += fmt.Sprintf(" (version %d)", version)
	}
	best := r.Scores[0]
	var next []string
	for _, score := range r.Scores[1:] {
		next = append(next, strconv.Itoa(cmp.Or(score.Moves, score.Score)))
	}
	return []string{
		name, best.String(), strconv.Itoa(best.Length), text.Printable(best.Date),
		cmp.Or(text.Printable(r.Difficulty), "-"), cmp.Or(text.Printable(r.Settings), "default"), strings.Join(next, " "),
	}
}
