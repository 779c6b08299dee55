// Package cli reads the command line, and describes it: --help, the man page and
// the manual's tables all come from the same definitions.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"snake/internal/mapfile"
	"snake/internal/text"
)

// A Command is one thing that the program does. The first has no name.
type Command struct {
	Name, Args, Help string
	Takes            Group
	Run              func(*Options) error
}

type Program struct {
	Version  string
	Commands []Command
}

// A UsageError is a mistake on the command line.
type UsageError string

func (e UsageError) Error() string { return string(e) }

func usage(format string, args ...any) error { return UsageError(fmt.Sprintf(format, args...)) }

// Run does what args say, and returns the exit status.
func (p Program) Run(args []string) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(os.Stderr, "snake: internal error: %s\n", text.Printable(fmt.Sprint(cause)))
			status = 1
		}
	}()
	err := p.run(args)
	if err == nil {
		return 0
	}
	if wrong, ok := errors.AsType[UsageError](err); ok {
		fmt.Fprintf(os.Stderr, "snake: %s\nTry \"snake --help\".\n", text.Printable(string(wrong)))
		return 2
	}
	fmt.Fprintln(os.Stderr, err)
	return 1
}

func (p Program) run(args []string) error {
	o := &Options{Difficulty: mapfile.Normal, Games: defaultGames}
	given, err := o.parse(args)
	switch {
	case err != nil:
		return err
	case o.help || len(o.Args) > 0 && o.Args[0] == "help":
		fmt.Print(p.Help())
		return nil
	case o.version:
		fmt.Println("snake", p.Version)
		return nil
	}

	command := p.Commands[0]
	if i := slices.IndexFunc(p.Commands, func(c Command) bool { return len(o.Args) > 0 && c.Name == o.Args[0] }); i > 0 {
		command, o.Args = p.Commands[i], o.Args[1:]
	}
	for _, flag := range given {
		if flag.group&(command.Takes|always) == 0 {
			return usage("--%s does not go with \"%s\"", flag.Name, command.usage())
		}
	}
	needed := command.Args != "" && !strings.HasPrefix(command.Args, "[")
	switch most := len(strings.Fields(command.Args)); {
	case needed && len(o.Args) == 0:
		return usage("a file is missing; use \"%s\"", command.usage())
	case len(o.Args) > most && !strings.HasSuffix(command.Args, "..."):
		if nearest, near := text.Nearest(o.Args[0], p.Names()); near && command.Name == "" {
			return usage("unknown command %s; did you mean %q?", text.Quote(o.Args[0]), nearest)
		}
		return usage("%s is one word too many for \"%s\"", text.Quote(o.Args[most]), command.usage())
	case o.Room != nil && len(o.Args) > 0:
		return usage("give a map or --size, not both")
	}
	return command.Run(o)
}

func (o *Options) parse(args []string) (given []Flag, err error) {
	set := pflag.NewFlagSet("snake", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	var names []string
	var wrong error
	for _, flag := range slices.Concat(Flags, settingFlags()) {
		names = append(names, flag.Name)
		take := func(value string) error {
			given = append(given, flag)
			if must := flag.set(o, value); must != nil && wrong == nil {
				wrong = usage("--%s must be %v, not %s", flag.Name, must, text.Quote(value))
			}
			return nil
		}
		if flag.Value == "" {
			set.BoolFunc(flag.Name, flag.Help, take)
		} else {
			set.Func(flag.Name, flag.Help, take)
		}
	}
	err = set.Parse(args)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if nearest, near := text.Nearest(max(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), names); near {
			return nil, usage("%v; did you mean --%s?", err, nearest)
		}
	}
	if o.help = o.help || errors.Is(err, pflag.ErrHelp); err != nil && !o.help {
		return nil, usage("%v", err)
	}
	o.Args = set.Args()
	return given, wrong
}

// Names lists the commands that have one.
func (p Program) Names() (names []string) {
	for _, command := range p.Commands[1:] {
		names = append(names, command.Name)
	}
	return names
}

func (c Command) usage() string {
	return strings.Join(strings.Fields("snake "+c.Name+" "+c.Args), " ")
}
