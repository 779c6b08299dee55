package store

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"snake/internal/mapfile"
	"snake/internal/text"
)

// keptScores is how many scores each record holds.
const keptScores = 10

// A Book is all that is stored.
type Book struct {
	Version int       `json:"version"`
	Records []Record  `json:"records"`
	Cleared []Cleared `json:"cleared"`
}

// A Key identifies a map and its settings, as played.
type Key string

// A Contest is something that a record can be held for.
type Contest struct {
	Key      Key    `json:"key"`
	Name     string `json:"name"`
	Settings string `json:"settings"`
}

// A Record is the best scores in one contest, best first.
type Record struct {
	Contest
	Scores []Score `json:"scores"`
}

type Score struct {
	Score  int    `json:"score"`
	Length int    `json:"length"`
	Date   string `json:"date"`
}

// Cleared says that a level of a campaign was won, and the best total at that point.
type Cleared struct {
	Campaign string `json:"campaign"`
	Level    string `json:"level"`
	Key      Key    `json:"key"`
	Total    int    `json:"total"`
}

// ContestFor identifies a level. Only settings that differ from their defaults
// count, so a key stays the same when a later release adds a setting.
func ContestFor(level *mapfile.Level) Contest {
	settings := level.Changed()
	return Contest{KeyOf(level.Name, settings, level.Drawing()), level.Name, settings}
}

func KeyOf(parts ...string) Key {
	hash := fnv.New64a()
	hash.Write([]byte(strings.Join(parts, "\n")))
	return Key(strconv.FormatUint(hash.Sum64(), 16))
}

// Best returns the top score in a contest, or 0.
func (b *Book) Best(key Key) int {
	if record := b.record(key); record != nil && len(record.Scores) > 0 {
		return slices.MaxFunc(record.Scores, func(a, b Score) int { return cmp.Compare(a.Score, b.Score) }).Score
	}
	return 0
}

// Add enters a score. A campaign's total takes the place of the total that it
// grew from, so that going on does not leave an entry for each level.
func (b *Book) Add(contest Contest, score Score, grewFrom int) {
	if b.record(contest.Key) == nil {
		b.Records = append(b.Records, Record{Contest: contest})
	}
	record := b.record(contest.Key)
	if i := slices.IndexFunc(record.Scores, func(s Score) bool { return s.Score == grewFrom }); i >= 0 {
		record.Scores = slices.Delete(record.Scores, i, i+1)
	}
	record.Scores = append(record.Scores, score)
	slices.SortStableFunc(record.Scores, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	record.Scores = record.Scores[:min(len(record.Scores), keptScores)]
}

func (b *Book) record(key Key) *Record {
	if i := slices.IndexFunc(b.Records, func(r Record) bool { return r.Key == key }); i >= 0 {
		return &b.Records[i]
	}
	return nil
}

// Clear notes a won level, and keeps the higher of its totals.
func (b *Book) Clear(won Cleared) {
	for i, old := range b.Cleared {
		if old.Campaign == won.Campaign && old.Level == won.Level && old.Key == won.Key {
			b.Cleared[i].Total = max(old.Total, won.Total)
			return
		}
	}
	b.Cleared = append(b.Cleared, won)
}

// Progress reports whether a level was ever won, and the best total after it
// with these very settings.
func (b *Book) Progress(campaign, level string, key Key) (won bool, total int) {
	for _, old := range b.Cleared {
		if old.Campaign == campaign && old.Level == level {
			if won = true; old.Key == key {
				total = old.Total
			}
		}
	}
	return won, total
}

// Table lists the records by name.
func (b *Book) Table() string {
	rows := [][]string{{"Map", "Best", "Length", "Date", "Settings", "Next best"}}
	for _, record := range slices.SortedStableFunc(slices.Values(b.Records), func(a, b Record) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	}) {
		if len(record.Scores) == 0 {
			continue
		}
		best := record.Scores[0]
		var next []string
		for _, score := range record.Scores[1:] {
			next = append(next, strconv.Itoa(score.Score))
		}
		rows = append(rows, []string{
			text.Printable(record.Name), strconv.Itoa(best.Score), strconv.Itoa(best.Length), text.Printable(best.Date),
			cmp.Or(text.Printable(record.Settings), "default"), strings.Join(next, " "),
		})
	}
	if len(rows) == 1 {
		return "No records yet. Run \"snake\" and set one.\n"
	}
	return text.Table(rows)
}
