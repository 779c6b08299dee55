package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"snake/internal/catalog"
	"snake/internal/check"
	"snake/internal/editor"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/puzzle"
	"snake/internal/screen"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/text"
)

// A command is one thing that the program does. The first has no name.
type command struct {
	name, args string
	takes      group
	run        func(*options) error
	help       string
}

func commands() []command {
	const game = settings | driving | playing | recording | showing
	return []command{
		{"", "[MAP]", game | sizing, runPlay, "Open the menu, or play a built-in map or a file"},
		{"campaign", "[DIR]", game, runCampaign, "Play the built-in levels, or a folder of maps, in order"},
		{"puzzles", "", game, runPuzzles, "Play the built-in puzzles"},
		{"learn", "[MAP]", game | sizing, runLearn, "Play one move a key, with an x-ray of the array"},
		{"maps", "[NAME]", 0, runMaps, "List the built-in maps, or print one to start your own from"},
		{"check", "FILE...", settings, runCheck, "Report what is wrong in map files or folders of them, and how they play"},
		{"solve", "FILE", settings, runSolve, "Print a shortest solution of a puzzle"},
		{"edit", "FILE", game, runEdit, "Edit a map, check it and play it"},
		{"scores", "", 0, runScores, "List the records"},
		{"replay", "FILE", showing, runReplay, "Play a recording back"},
		{"bench", "[MAP]", settings | driving | sizing | benching | reporting, runBench, "Play many piloted games with no screen"},
		{"league", "[MAP]", settings | driving | entering | recording | benching | reporting, runLeague, "Play every pair of bots and pilots, and rank them"},
		{"grade", "COMMAND...", reporting, runGrade, "Referee students' own snakes, in any language"},
	}
}

func runPlay(o *options) error {
	if len(o.args) == 0 && o.room == nil && o.drivers == nil {
		return o.runInTerminal(true, (*screen.Session).Menu)
	}
	source, err := o.chosenMap()
	if err != nil {
		return err
	}
	return o.runInTerminal(o.drivers == nil, func(s *screen.Session) error { return s.Play(source, o.players()) })
}

func runCampaign(o *options) (err error) {
	levels := o.Catalog.Campaign()
	if len(o.args) > 0 {
		levels, err = catalog.Folder(o.args[0])
	}
	if err != nil {
		return err
	}
	return o.playCampaign(levels)
}

func runPuzzles(o *options) error { return o.playCampaign(o.Catalog.Puzzles()) }

func (o *options) playCampaign(levels catalog.Campaign) error {
	return o.runInTerminal(o.drivers == nil, func(s *screen.Session) error { return s.Campaign(levels, o.players()) })
}

func runSolve(o *options) error {
	level, err := o.chosenLevel()
	if err != nil {
		return err
	}
	if level.Food > 0 || len(level.Snakes) > 1 {
		return text.FileError(o.args[0], errors.New(`only a map with one snake and "food: 0" can be solved`))
	}
	solution, err := puzzle.Solve(context.Background(), o.Engine, level)
	return output(puzzle.Keys(level, solution)+"\n", text.FileError(o.args[0], err))
}

func runLearn(o *options) error {
	source, err := o.chosenMap()
	if err != nil {
		return err
	}
	return o.runInTerminal(true, func(s *screen.Session) error { return s.Learn(source, o.players()) })
}

func runReplay(o *options) error {
	return o.runInTerminal(false, func(s *screen.Session) error { return s.Replay(o.args[0]) })
}

func runEdit(o *options) error {
	source := catalog.File(o.args[0])
	draft, _ := o.Catalog.Text(o.args[0]) // "snake edit arcade" starts from arcade.
	err := editor.Edit(o.args[0], draft, func() error {
		_, err := source.Load(o.Overrides)
		return err
	})
	if err != nil {
		return err
	}
	return o.runInTerminal(o.drivers == nil, func(s *screen.Session) error { return s.PlayEdited(source, o.players()) })
}

func runMaps(o *options) error {
	if len(o.args) == 0 {
		return output(o.Catalog.Table())
	}
	return output(o.Catalog.Text(o.args[0]))
}

func runScores(o *options) error { return output(screen.Records(o.ScoresFile, o.Catalog)) }

func runCheck(o *options) error {
	var faults []error
	for _, name := range expand(o.args) {
		sources, err := o.Catalog.FindAll(name)
		faults = append(faults, err)
		for _, source := range sources {
			faults = append(faults, o.check(source))
		}
	}
	return errors.Join(faults...)
}

// expand replaces a pattern such as *.txt by the files that match, which Windows' shells leave to us.
func expand(args []string) (names []string) {
	for _, arg := range args {
		matches, _ := filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // Only * and ? are special there.
		if _, err := os.Stat(arg); err == nil || len(matches) == 0 {
			matches = []string{arg}
		}
		names = append(names, matches...)
	}
	return names
}

func (o *options) check(source catalog.Source) error {
	level, err := source.Load(o.Overrides)
	if err != nil {
		return err
	}
	plays, err := check.Try(o.Engine, level)
	name := text.Printable(cmp.Or(source.Path, source.Name))
	report := name + ": ok\n"
	if len(level.Warnings.List) > 0 {
		report += level.Warnings.Error() + "\n"
	}
	return output(report+name+": "+plays+"\n", text.FileError(name, err))
}

func isBot(driver pilot.Maker) bool { return driver.IsBot }

// players seats the bots first, in the order given, and then the pilots.
func (o *options) players() match.Players {
	var bots, pilots []pilot.Maker
	for _, driver := range o.drivers {
		if driver.IsBot {
			bots = append(bots, driver)
		} else {
			pilots = append(pilots, driver)
		}
	}
	return match.DrivenBy(append(bots, pilots...)...)
}

// chosenMap is the room, the map that was named, or else classic.
func (o *options) chosenMap() (catalog.Source, error) {
	switch {
	case o.room != nil:
		return *o.room, nil
	case len(o.args) > 0:
		return o.Catalog.Find(o.args[0], commandNames()...)
	}
	return o.Catalog.BuiltIn("classic"), nil
}

func (o *options) chosenLevel() (*mapfile.Level, error) {
	source, err := o.chosenMap()
	if err != nil {
		return nil, err
	}
	return source.Load(o.Overrides)
}

// runInTerminal runs the loop on the real terminal, from the screen that open
// brings up. Its deferred calls run in a panic too: the terminal is handed back,
// the game is saved and the bots are stopped.
func (o *options) runInTerminal(needsKeys bool, open func(*screen.Session) error) (err error) {
	if o.moves != nil && !needsKeys {
		return usage(`--moves does not go with a pilot or a bot, except in "snake learn"`)
	}
	o.Mode = terminal.Detect(needsKeys, o.moves)
	if o.Mode.Screen && !slices.ContainsFunc(o.drivers, isBot) { // A bot must get the same game on every machine.
		o.OptionsFile = store.InUserFolder[store.Options]("options.json")
	}
	term := terminal.New(o.Mode)
	o.Lend = term.Lend
	if !o.Mode.Screen {
		o.Stderr = func(line string) { fmt.Fprintln(os.Stderr, line) }
	}
	session := screen.New(o.Setup)
	term.Save = func() { session.Close() }
	defer func() {
		result, warning, failure := session.Close()
		if result != "" {
			term.Say(result)
		}
		if warning != nil {
			fmt.Fprintln(os.Stderr, warning)
		}
		err = errors.Join(err, failure)
	}()
	if err := open(session); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Close()) }()
	if err := term.Open(); err != nil {
		return err
	}
	debug.SetGCPercent(25) // Play makes next to no garbage, so a small heap costs nothing.
	o.loop(term, session)
	return nil
}

// output prints s, unless making it failed.
func output(s string, err error) error {
	if err == nil {
		_, err = fmt.Print(s)
	}
	if terminal.IsClosedPipe(err) { // The reader has seen enough.
		return nil
	}
	return err
}
