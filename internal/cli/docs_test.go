package cli

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"snake/internal/mapfile"
	"snake/internal/text"
)

var update = flag.Bool("update", false, "write the generated parts of the docs")

// The manual's tables and the man page come from the definitions that --help uses.
func TestDocsMatchTheProgram(t *testing.T) {
	sections := sections()
	commands, flags := sections[0], sections[1]
	for path, parts := range map[string]map[string]string{
		"../../docs/commands.md": {"commands": markdown("Command", commands), "flags": markdown("Flag", flags)},
		"../../docs/maps.md":     {"settings": settingsTable()},
		"../../docs/snake.1":     {"sections": roff(sections)},
	} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		old := text.Decode(data)
		doc := old
		for name, content := range parts {
			// A part runs from the line that says "begin NAME" to the line that says "end NAME".
			begin, end := strings.Index(doc, "begin "+name), strings.Index(doc, "end "+name)
			if begin < 0 || end < begin {
				t.Fatalf("%s has no part %q", path, name)
			}
			doc = doc[:begin+strings.Index(doc[begin:], "\n")+1] + content + doc[strings.LastIndex(doc[:end], "\n")+1:]
		}
		if *update {
			err = os.WriteFile(path, []byte(doc), 0o644)
		} else if doc != old {
			err = fmt.Errorf("%s is out of date; run: go test ./internal/cli ./test -update", path)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func markdown(heading string, section section) string {
	table := "| " + heading + " | Does |\n|---|---|\n"
	for _, entry := range section.entries {
		table += fmt.Sprintf("| `%s` | %s |\n", entry.term, entry.meaning)
	}
	return table
}

func settingsTable() string {
	table := "| Setting | Default | Takes | Means |\n|---|---|---|---|\n"
	for _, setting := range mapfile.Table {
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", setting.Name, setting.Default, setting.Values(), setting.Help)
	}
	return table
}

func roff(sections []section) (page string) {
	escape := strings.NewReplacer("-", `\-`, "~", `\(ti`).Replace
	for _, section := range sections {
		page += ".SH " + strings.ToUpper(section.title) + "\n"
		for _, entry := range section.entries {
			page += fmt.Sprintf(".TP\n.B %s\n%s.\n", escape(entry.term), escape(entry.meaning))
		}
	}
	return page
}
