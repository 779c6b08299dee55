package mapfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text"
)

// An entry is a line of the form "word: value" or "word = value".
type entry struct {
	word, value span
	assigns     bool // With =, as a program would.
}

func readEntry(line span) (e entry, ok bool) {
	word, value, found := line.cutAny([]string{":", "=", "：", "＝"})
	e = entry{word.trim(), value.trim(), strings.ContainsAny(line.line[word.end:value.start], "=＝")}
	if name := e.word.String(); len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' { // JSON.
		e.word.start, e.word.end, e.assigns = e.word.start+1, e.word.end-1, true
		e.value.end = e.value.start + len(strings.TrimRight(e.value.String(), `",`))
		e.value.start = e.value.end - len(strings.TrimLeft(e.value.String(), `"`))
	}
	isWord := e.word.start < e.word.end && !strings.ContainsFunc(e.word.String(), func(r rune) bool { return !isLetter(r) && r != '_' && r != '-' })
	return e, found && isWord
}

func isSetting(line span) bool {
	e, isEntry := readEntry(line)
	if isEntry {
		_, isEntry = findSetting(e.word.String())
	}
	return isEntry
}

// readHeader reads the settings and the title from the lines that are not the drawing's.
func (p *parser) readHeader(lines []span, b *block) {
	drawn := map[int]bool{}
	for _, row := range b.rows {
		drawn[row[0].number] = true
	}
	mayBeTitle := true
	for _, line := range lines {
		e, isEntry := readEntry(line)
		switch {
		case line.end == 0 || p.faults.more:
		case drawn[line.number]:
			mayBeTitle = false
		case isSetting(line):
			p.apply(e, b.inCode && !b.nsnake)
		case b.nsnake || p.isSlip(line.trim(), b.inCode):
		case isEntry && unicode.IsLower(e.word.firstRune()) && !b.inCode || ruleOf(line.String()) != 0:
			// A note such as "description: ...", or a title's overline.
		case mayBeTitle:
			p.readTitle(line.trim(), b.inCode)
			mayBeTitle = false
		}
	}
}

// apply gives a setting its value. In a program, what is no such value is only code.
func (p *parser) apply(e entry, inCode bool) {
	setting, _ := findSetting(e.word.String())
	value, changed := e.value.String(), p.Settings
	must := setting.Set(&changed, value)
	first, again := p.settings[setting.Name]
	switch isIndented := e.word.start > 0 && e.word.line[e.word.start-1] != '"'; {
	case inCode && (strings.ContainsAny(value, ";(") || strings.HasSuffix(value, ",") || e.assigns && (must != nil || again || isIndented || value == "0" && setting.Name == "food")):
	case strings.ContainsAny(value, notText):
		p.faults.add(e.value.from(strings.IndexAny(value, notText)), notUTF8)
	case must != nil:
		p.faults.add(e.value, "%s must be %v, not %s", setting.Name, must, text.Quote(value))
	case again && changed != p.Settings:
		p.faults.add(e.word, "%s has another value on line %d; keep one of the two", setting.Name, first.number)
	default:
		p.Settings, p.settings[setting.Name] = changed, e.value
	}
}

// flags are what people expect to be settings.
var flags = []string{"seed", "theme", "difficulty", "pilot", "bot", "sound"}

// isSlip reports a line that was meant as a setting, which must not pass for a title or a note:
// "tik: 80", "lives: 3", "Speed 200", "speed up: 5" or "goal is 5".
func (p *parser) isSlip(line span, inCode bool) bool {
	words := strings.FieldsFunc(fold(line.line[line.start:min(line.end, line.start+64)]), func(r rune) bool { return !isLetter(r) })
	if len(words) < 2 || inCode && (line.start > 0 || isCode.MatchString(line.String())) {
		return false
	}
	e, isEntry := readEntry(line)
	word, value := words[0], words[len(words)-1]
	if _, isSplit := findSetting(word + words[1]); isSplit {
		word += words[1]
	}
	setting, near := nearestSetting(cmp.Or(map[string]string{"speed": "tick", "title": "name"}[word], word))
	unknown := "unknown setting " + text.Quote(e.word.String())
	switch {
	case isEntry && near:
		p.faults.add(line, "%s; did you mean %q?", unknown, setting.Name)
	case isEntry && slices.Contains(flags, word):
		p.faults.add(line, "%s; it is a flag, --%s", unknown, word)
	case isEntry && !inCode && len(words) == 2 && value[0] < utf8.RuneSelf: // Chinese has no spaces in "Level one: the garden".
		p.faults.add(line, `%s; "snake --help" lists them, and // begins a comment`, unknown)
	case len(words) <= 3 && near && (word[0] == setting.Name[0] || word == "speed") && !setting.isWords() && setting.Set(new(Settings), value) == nil:
		p.faults.add(line, `this looks like a setting; write it as "%s: %s", or put "name:" before a title`, setting.Name, value)
	default:
		return false
	}
	return true
}

func nearestSetting(word string) (nearest Setting, near bool) {
	var names []string
	for _, setting := range Table {
		names = append(names, setting.Name)
	}
	name, near := text.Nearest(word, names)
	return Table[slices.Index(names, name)], near
}

var (
	isCode    = regexp.MustCompile("[][{}();=`]|\"\"\"|^#[^ #]|^(import|package|from|using|use) ")
	isNumbers = regexp.MustCompile(`^\d+([ ,x]+\d+)+$`)
)

func (p *parser) readTitle(line span, inCode bool) {
	title := line.String()
	if inCode && isCode.MatchString(title) || strings.ContainsAny(title, notText) {
		return
	}
	if isNumbers.MatchString(title) {
		p.Warnings.add(line, "these numbers are taken as the title; if this is another game's level, its symbols may mean other things here")
	}
	p.title = title
	if heading, ok := strings.CutPrefix(strings.TrimLeft(title, "#"), " "); ok { // Markdown's.
		p.title = strings.TrimRight(heading, " #")
	}
}
