package cli

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"snake/internal/mapfile"
)

// A Section is a list of terms and what they mean.
type Section struct {
	Title   string
	Entries []Entry
}

type Entry struct{ Term, Meaning string }

// Sections describes the commands, the flags and the settings.
func (p Program) Sections() []Section {
	commands, flags, settings := Section{Title: "Commands"}, Section{Title: "Flags"}, Section{Title: "Settings"}
	for _, command := range p.Commands {
		commands.Entries = append(commands.Entries, Entry{command.usage(), command.Help})
	}
	for _, flag := range Flags {
		flags.Entries = append(flags.Entries, Entry{strings.TrimSpace("--" + flag.Name + " " + flag.Value), flag.Help})
	}
	for _, setting := range mapfile.Table {
		meaning := fmt.Sprintf("%s. Takes %s", setting.Help, setting.Values())
		if setting.Default != "" {
			meaning += "; default " + setting.Default
		}
		settings.Entries = append(settings.Entries, Entry{"--" + setting.Name, meaning})
	}
	return []Section{commands, flags, settings}
}

func (p Program) Help() string {
	const termWidth, lineWidth = 24, 79
	help := "Usage: snake [COMMAND] [MAP] [flags]\n\nThe classic console game. Steer with the arrows, WASD or hjkl; ? shows the keys.\n"
	for _, section := range p.Sections() {
		help += "\n" + section.Title + ":\n"
		for _, entry := range section.Entries {
			line := runewidth.FillRight("  "+entry.Term, termWidth)
			for word := range strings.FieldsSeq(entry.Meaning) {
				if len(line)+1+len(word) > lineWidth {
					help, line = help+line+"\n", strings.Repeat(" ", termWidth)
				}
				line += " " + word
			}
			help += line + "\n"
		}
	}
	return help + "\nA setting is a line of a map file, as in \"tick: 80\", or a flag that overrides it.\n"
}
