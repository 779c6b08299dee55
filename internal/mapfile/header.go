package mapfile

import (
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

// apply gives a setting its value.
func (p *parser) apply(e entry) {
	setting, known := findSetting(e.word)
	if !known {
		var names []string
		for _, setting := range Table {
			names = append(names, setting.Name)
		}
		nearest, near := text.Nearest(fold(e.word), names)
		advice := ""
		if !near {
			advice = ` If this is a title, put "name:" before it`
		}
		p.fault(e.wordAt, "unknown setting %s; did you mean %q?%s", text.Quote(e.word), nearest, advice)
		return
	}
	before := p.level.Settings
	if err := setting.Set(&p.level.Settings, e.value); err != nil {
		p.fault(e.valueAt, "%v", err)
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

	// "tick 100" and "speed up: 5" are settings with a slip, and must not pass as titles.
	words := strings.FieldsFunc(fold(title[:min(len(title), 64)]), func(r rune) bool { return isSpace(r) || r == ':' || r == '=' })
	if last := len(words) - 1; last > 0 {
		setting, known := findSetting(strings.Join(words[:last], ""))
		if known && setting.Name != "name" && setting.Set(new(Settings), words[last]) == nil {
			p.fault(at, "this looks like a setting; write it as \"%s: %s\"", setting.Name, words[last])
			return
		}
	}
	if p.title != "" {
		p.fault(at, "a map has one title; begin this line with // to make it a comment")
	}
	p.title = title
}

// isProse tells a title from a row with a typo in it. A title has more letters
// that are no map symbol than marks that are, and is not one letter repeated.
func isProse(content string) bool {
	var letters, marks int
	var first rune
	varied, opensWithMark := false, false
	for _, r := range content {
		switch _, isSymbol := cellFor(r); {
		case isSpace(r), isSymbol && strings.ContainsRune("hxv!", narrow(r)): // As much at home in words as in rows.
		case isSymbol:
			marks++
			opensWithMark = opensWithMark || letters == 0
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if letters++; letters == 1 {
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
