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

	"snake/internal/catalog"
	"snake/internal/match"
	"snake/internal/screen"
	"snake/internal/store"
	"snake/internal/text"
)

// A Program is what the root package hands over, since nothing can import it.
type Program struct {
	Version string
	Catalog catalog.Catalog
	Engine  match.Engine
	Loop    func(screen.Console, *screen.Session)
}

// errReported is a failure that the output has told of already.
var errReported = errors.New("see above")

// A usageError is a mistake on the command line.
type usageError string

func (e usageError) Error() string { return string(e) }

func usage(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// Run does what args say, and returns the exit status.
func (p Program) Run(args []string) int {
	err := p.run(args)
	if err == nil {
		return 0
	}
	if wrong, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(os.Stderr, "snake: %s\nTry \"snake --help\".\n", text.Printable(string(wrong)))
		return 2
	}
	if err != errReported {
		fmt.Fprintln(os.Stderr, err)
	}
	return 1
}

func (p Program) run(args []string) (err error) {
	defer text.CatchPanic(&err)
	o := &options{Setup: screen.Setup{Engine: p.Engine, Catalog: p.Catalog}, loop: p.Loop}
	o.ScoresFile = store.InUserFolder[store.Scores]("scores.json")
	switch err := o.parse(args); {
	case err != nil:
		return err
	case o.help || len(o.args) > 0 && o.args[0] == "help":
		return output(help(), nil)
	case o.version:
		return output("snake "+p.Version+"\n", nil)
	}

	command := commands()[0]
	if len(o.args) > 0 && slices.Contains(commandNames(), o.args[0]) {
		command, o.args = commands()[1+slices.Index(commandNames(), o.args[0])], o.args[1:]
	}
	for _, flag := range o.given {
		if flag.group&(command.takes|always) == 0 {
			return usage("--%s does not go with \"%s\"", flag.name, command.usage())
		}
	}
	needed := command.args != "" && !strings.HasPrefix(command.args, "[")
	switch most := len(strings.Fields(command.args)); {
	case needed && len(o.args) == 0:
		return usage("a %s is missing; use \"%s\"", strings.ToLower(strings.TrimRight(command.args, ".")), command.usage())
	case len(o.args) > most && !strings.HasSuffix(command.args, "..."):
		if nearest, near := text.Nearest(o.args[0], commandNames()); near && command.name == "" {
			return usage("unknown command %s; did you mean %q?", text.Quote(o.args[0]), nearest)
		}
		return usage("%s is one word too many for \"%s\"", text.Quote(o.args[most]), command.usage())
	case o.room != nil && len(o.args) > 0:
		return usage("give a map or --size, not both")
	}
	return command.run(o)
}

func (o *options) parse(args []string) error {
	set := pflag.NewFlagSet("snake", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	var names []string
	var wrong error
	for _, flag := range slices.Concat(flags, settingFlags()) {
		names = append(names, flag.name)
		take := func(value string) error {
			isOther := func(old givenFlag) bool { return old.name == flag.name && old.text != value }
			if slices.ContainsFunc(o.given, isOther) && !slices.Contains([]string{"bot", "bots", "pilot"}, flag.name) {
				wrong = usage("--%s is given twice; keep one", flag.name)
			}
			o.given = append(o.given, givenFlag{flag, value})
			if must := flag.set(o, value); must != nil && wrong == nil {
				wrong = usage("--%s must be %v, not %s", flag.name, must, text.Quote(value))
			}
			return nil
		}
		if flag.value == "" {
			set.BoolFunc(flag.name, flag.help, take)
		} else {
			set.Func(flag.name, flag.help, take)
		}
	}
	err := set.Parse(args)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if nearest, near := text.Nearest(max(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), names); near {
			return usage("%v; did you mean --%s?", err, nearest)
		}
	}
	o.help = o.help || errors.Is(err, pflag.ErrHelp)
	if err != nil && !o.help {
		return usage("%v", err)
	}
	o.args = set.Args()
	return wrong
}

// commandNames lists the commands that have one.
func commandNames() (names []string) {
	for _, command := range commands()[1:] {
		names = append(names, command.name)
	}
	return names
}

func (c command) usage() string {
	return strings.Join(strings.Fields("snake "+c.name+" "+c.args), " ")
}
