package store

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"snake/internal/mapfile"
)

func holding(t *testing.T, content string) File {
	path := filepath.Join(t.TempDir(), "scores.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return File(path)
}

func add(score int) func(*Book) {
	return func(b *Book) { b.Add(Contest{Key: "k", Name: "map"}, Score{Score: score}, 0) }
}

func TestGamesThatEndAtOnceAllCount(t *testing.T) {
	file := File(filepath.Join(t.TempDir(), "new", "scores.json"))
	var games sync.WaitGroup
	for score := range 8 {
		games.Go(func() {
			if err := file.Update(add(score + 1)); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if book, err := file.Load(); err != nil || book.Best("k") != 8 || !strings.Contains(book.Table(), "7 6 5 4 3 2 1") {
		t.Errorf("got %+v, %v", book, err)
	}
}

func TestAFileThatIsNotUnderstoodIsNeverOverwritten(t *testing.T) {
	for content, want := range map[string]string{
		"": "damaged", "\x1b[2J": "damaged", `{"version": 1, "records": [`: "damaged", "{}": "damaged", "null": "damaged",
		`{"version": 1} {}`: "damaged", `{"version": 1, "mine": 1}`: "damaged", `{"records": 7, "new": 1, "version": 2}`: "newer",
	} {
		file := holding(t, content)
		err := file.Update(add(1))
		if after, _ := os.ReadFile(string(file)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") || string(after) != content {
			t.Errorf("%q: got %v, and the file is now %q", content, err, after)
		}
	}
}

// Saving must leave the old file's bytes alone, or a kill could catch it half written.
func TestSavingReplacesTheFileWhole(t *testing.T) {
	const old = `{"version": 1}`
	file := holding(t, old)
	if err := os.Link(string(file), string(file)+".old"); err != nil {
		t.Skip(err)
	}
	if err := file.Update(add(1)); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.ReadFile(string(file) + ".old"); string(after) != old {
		t.Errorf("it was written in place: %q", after)
	}
}

func TestARecordKeepsItsBestScores(t *testing.T) {
	var book Book
	for score := range 30 {
		add(score*7%30 + 1)(&book)
	}
	if scores := book.Records[0].Scores; len(scores) != keptScores || scores[0].Score != 30 || scores[keptScores-1].Score != 21 {
		t.Errorf("got %v", scores)
	}
}

// The file, and the key in it, are as a release wrote them.
func TestFormat1StillOpens(t *testing.T) {
	book, err := File("testdata/format-1.json").Load()
	if err != nil {
		t.Fatal(err)
	}
	level, err := mapfile.Parse("meals.txt", "tick: 0\ngoal: 2\nH$$.", nil)
	if err != nil {
		t.Fatal(err)
	}
	key := ContestFor(level).Key
	if won, total := book.Progress("built-in", "meals.txt", key); book.Best(key) != 20 || !won || total != 20 {
		t.Errorf("key %s in %+v", key, book)
	}
}
