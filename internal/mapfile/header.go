package mapfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text"
)

// An entry is a line of the form "word: value" or "word = value".
type entry struct {
	word, value     string
	wordAt, valueAt place
}

func readEntry(l line) (entry, bool) {
	content := uncomment(l.text)
	rest := strings.TrimLeftFunc(content, isSpace)
	e := entry{wordAt: l.at(len(content) - len(rest))}
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-' })
	e.word = rest[:len(rest)-len(after)]
	after = strings.TrimLeftFunc(after, isSpace)
	separator, size := utf8.DecodeRuneInString(after)
	if r := narrow(separator); e.word == "" || r != ':' && r != '=' {
		return entry{}, false
	}
	e.value = strings.TrimLeftFunc(after[size:], isSpace)
	e.valueAt = l.at(len(content) - len(e.value))

	// Scripts such as Chinese put no space in "Level one: the garden". A word
	// that no setting could be, before a value that none could have, is a title.
	_, err := strconv.Atoi(fold(e.value))
	foreign := strings.ContainsFunc(fold(e.word), func(r rune) bool { return r > unicode.MaxLatin1 })
	return e, !foreign || err == nil
}

// readSetting reads an entry, if its word is one of our settings.
func readSetting(l line) (entry, bool) {
	e, isEntry := readEntry(l)
	_, known := findSetting(e.word)
	return e, isEntry && known
}

// apply gives a setting its value.
func (p *parser) apply(e entry) {
	setting, known := findSetting(e.word)
	if !known {
		if nearest, near := nearestSetting(e.word); near {
			p.fault(e.wordAt, "unknown setting %s; did you mean %q?", text.Quote(e.word), nearest.Name)
		} else {
			p.fault(e.wordAt, "unknown setting %s; the nearest is %q, and a title needs \"name:\" before it", text.Quote(e.word), nearest.Name)
		}
		return
	}
	before := p.level.Settings
	if must := setting.Set(&p.level.Settings, e.value); must != nil {
		p.fault(e.valueAt, "%s must be %v, not %s", setting.Name, must, text.Quote(e.value))
	} else if first, again := p.set[setting.Name]; again && p.level.Settings != before {
		p.fault(e.wordAt, "%s has another value on line %d; keep one of the two", setting.Name, first.number)
	} else {
		p.set[setting.Name] = e.valueAt
	}
}

// readTitle takes a line of words above the drawing as the map's title.
func (p *parser) readTitle(l line) {
	content := uncomment(l.text)
	title := strings.TrimLeftFunc(content, isSpace)
	at := l.at(len(content) - len(title))

	if meant, ok := slipFor(title[:min(len(title), 64)]); ok {
		p.fault(at, "this looks like a setting; write it as %q, or put \"name:\" before a title", meant)
		return
	}
	if p.title != "" {
		p.fault(at, "a map has one title; begin this line with // to make it a comment")
	}
	p.title = title
}

// slipFor spots settings such as "tick 100", "speed up: 5" and "goal is 5", which
// must not pass as titles. A near miss counts only in lower case: "Room 2" is a title.
func slipFor(title string) (meant string, ok bool) {
	words := strings.FieldsFunc(fold(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) < 2 || len(words) > 3 {
		return "", false
	}
	value := words[len(words)-1]
	for _, word := range []string{words[0], words[0] + words[1]} {
		setting, near := nearestSetting(word)
		if (word == setting.Name || near && title == strings.ToLower(title) && word[0] == setting.Name[0]) &&
			setting.Name != "name" && setting.Set(new(Settings), value) == nil {
			return setting.Name + ": " + value, true
		}
	}
	return "", false
}

func nearestSetting(word string) (nearest Setting, near bool) {
	var names []string
	for _, setting := range Table {
		names = append(names, setting.Name)
	}
	name, near := text.Nearest(strings.Replace(fold(word), "title", "name", 1), names)
	return Table[slices.Index(names, name)], near
}

// isProse tells a title from a row with a typo in it. A title has more letters
// that are no map symbol than marks that are, and is not one letter repeated.
func isProse(content string) bool {
	var letters, marks int
	var first rune
	varied, opensWithMark := false, false
	for _, r := range content {
		switch _, isSymbol := cellFor(r); {
		case isSpace(r), isSymbol && strings.ContainsRune("hxvV!", narrow(r)): // As much at home in words as in rows.
		case isSymbol:
			marks++
			opensWithMark = opensWithMark || letters == 0
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			letters++
			if letters == 1 {
				first = r
			}
			varied = varied || r != first
		}
	}
	if opensWithMark && marks > 1 {
		marks++
	}
	return letters > 0 && letters >= marks && (varied || letters < 3)
}

// uncomment cuts a // comment and trailing space from a line.
func uncomment(line string) string {
	line, _, _ = strings.Cut(line, "//")
	line, _, _ = strings.Cut(line, "／／")
	return strings.TrimRightFunc(line, isSpace)
}
