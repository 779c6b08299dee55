package mapfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"snake/internal/text"
)

// readHeader reads the settings and the title from the lines that are not the drawing's.
func (p *parser) readHeader(lines []span, b *block) {
	drawn := map[int]bool{}
	for _, row := range b.rows {
		drawn[row[0].number] = true
	}
	mayBeTitle := true
	for _, line := range lines {
		switch {
		case line.isEmpty() || p.faults.more:
		case drawn[line.number]:
			mayBeTitle = false
		case isSetting(line):
			p.readSetting(line, b.inCode && !b.nsnake)
		case !b.nsnake: // Its other lines mean something only to nsnake.
			if advice := mistypedSetting(line.trim(), b.inCode); advice != "" {
				p.faults.add(line.trim(), "%s", advice)
			} else if mayBeTitle && !standsBeforeTitle(line, b.inCode) {
				p.readTitle(line.trim(), b.inCode)
				mayBeTitle = false
			}
		}
	}
}

// An entry is a line of the form "word: value" or "word = value".
type entry struct {
	word, value span
	assigns     bool // It is written as a program would: with =, or as JSON.
	isIndented  bool
}

func readEntry(line span) (e entry, ok bool) {
	word, mark, value := line.cut(":", "=", "：", "＝")
	e = entry{word: word.trim(), value: value.trim(), assigns: mark == "=" || mark == "＝"}
	if name := e.word.String(); len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' { // JSON.
		e.word = e.word.upTo(len(name) - 1).from(1)
		e.value = e.value.upTo(len(strings.TrimRight(e.value.String(), `",`))).skip(`"`)
		e.assigns = true
	} else {
		e.isIndented = e.word.start > 0
	}
	endsWord := func(r rune) bool { return !isLetter(r) && r != '_' && r != '-' }
	return e, mark != "" && !e.word.isEmpty() && !strings.ContainsFunc(e.word.String(), endsWord)
}

func isSetting(line span) bool {
	e, ok := readEntry(line)
	if ok {
		_, ok = findSetting(e.word.String())
	}
	return ok
}

// readSetting gives a setting its value.
func (p *parser) readSetting(line span, inCode bool) {
	e, _ := readEntry(line)
	setting, _ := findSetting(e.word.String())
	value := e.value.String()
	changed := p.Settings
	must := setting.Set(&changed, value)
	earlier, isRepeated := p.settings[setting.Name]

	// A program may have its own use for the word, as in "food = 0" or "name = input()".
	isStatement := strings.ContainsAny(value, ";(") || strings.HasSuffix(value, ",")
	isCounter := setting.Name == "food" && value == "0"
	isVariable := e.assigns && (must != nil || isRepeated || e.isIndented || isCounter)
	if inCode && (isStatement || isVariable) {
		return
	}
	switch {
	case strings.ContainsAny(value, notText):
		p.faults.add(e.value.from(strings.IndexAny(value, notText)), notUTF8)
	case must != nil:
		p.faults.add(e.value, "%s must be %v, not %s", setting.Name, must, text.Quote(value))
	case isRepeated && changed != p.Settings:
		p.faults.add(e.word, "%s has another value on line %d; keep one of the two", setting.Name, earlier.number)
	default:
		p.Settings = changed
		p.settings[setting.Name] = e.value
	}
}

// flags are what people expect to be settings.
var flags = []string{"seed", "theme", "difficulty", "pilot", "bot", "sound"}

// mistypedSetting says how to mend a line that was meant as a setting, and must not pass for a title
// or a note: "tik: 80", "lives: 3", "Speed 200", "speed up: 5" or "goal is 5". For any other it says nothing.
func mistypedSetting(line span, inCode bool) (advice string) {
	const longestSetting = 64 // In bytes.
	start := line.String()[:min(len(line.String()), longestSetting)]
	words := strings.FieldsFunc(fold(start), func(r rune) bool { return !isLetter(r) })
	if len(words) < 2 || inCode && (line.start > 0 || isCode(line.String())) {
		return ""
	}
	word, value := words[0], words[len(words)-1]
	if _, isSplit := findSetting(word + words[1]); isSplit {
		word += words[1]
	}
	setting, isNear := nearestSetting(word)
	if e, isEntry := readEntry(line); isEntry {
		unknown := "unknown setting " + text.Quote(e.word.String())
		switch {
		case isNear:
			return fmt.Sprintf("%s; did you mean %q?", unknown, setting.Name)
		case slices.Contains(flags, word):
			return unknown + "; it is a flag, --" + word
		case !inCode && len(words) == 2 && isASCII(value): // In Chinese, "Level one: the garden" is two words.
			return unknown + `; "snake --help" lists them, and // begins a comment`
		}
	}
	// With no colon it takes more to be sure: "Rick 2" is a title.
	namesSetting := isNear && (word[0] == setting.Name[0] || word == "speed")
	valueFits := !setting.isWords() && setting.Set(new(Settings), value) == nil
	if len(words) <= 3 && namesSetting && valueFits {
		return fmt.Sprintf(`this looks like a setting; write it as "%s: %s", or put "name:" before a title`,
			setting.Name, value)
	}
	return ""
}

func nearestSetting(word string) (nearest Setting, isNear bool) {
	switch word {
	case "speed":
		word = "tick"
	case "title":
		word = "name"
	}
	var names []string
	for _, setting := range Table {
		names = append(names, setting.Name)
	}
	name, isNear := text.Nearest(word, names)
	return Table[slices.Index(names, name)], isNear
}

// standsBeforeTitle is true of a note such as "description: ...", and of a title's overline.
func standsBeforeTitle(line span, inCode bool) bool {
	e, isEntry := readEntry(line)
	isNote := isEntry && unicode.IsLower(e.word.firstRune()) && !inCode
	return isNote || ruleOf(line.String()) != 0
}

func (p *parser) readTitle(line span, inCode bool) {
	title := line.String()
	if inCode && isCode(title) || strings.ContainsAny(title, notText) {
		return
	}
	if isNumbers(title) {
		p.Warnings.add(line, "these numbers are taken as the title; "+
			"if this is another game's level, its symbols may mean other things here")
	}
	p.title = title
	if heading, ok := strings.CutPrefix(strings.TrimLeft(title, "#"), " "); ok { // Markdown's.
		p.title = strings.TrimRight(heading, " #")
	}
}

func isCode(line string) bool {
	word, _, hasMore := strings.Cut(line, " ")
	isImport := hasMore && slices.Contains([]string{"import", "package", "from", "using", "use"}, word)
	isDirective := len(word) > 1 && word[0] == '#' && word[1] != '#' // As in "#include".
	return isImport || isDirective || strings.ContainsAny(line, "[]{}();=`") || strings.Contains(line, `"""`)
}

// isNumbers is true of "5 8 3" and of "20x10".
func isNumbers(title string) bool {
	const between = " ,x"
	isList := strings.ContainsAny(title, between) && strings.Trim(title, between) == title
	return isList && hasOnly(title, "0123456789"+between)
}
