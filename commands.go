package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"snake/internal/atlas"
	"snake/internal/bench"
	"snake/internal/cli"
	"snake/internal/editor"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/screen"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/text"
)

func runPlay(o *cli.Options) error {
	if len(o.Args) == 0 && o.Room == nil && o.Crew.Name() == "" {
		return sit(setup(o, true), (*screen.Session).Menu)
	}
	source, err := chosenMap(o)
	if err != nil {
		return err
	}
	return playMap(o, source)
}

func playMap(o *cli.Options, source atlas.Source) error {
	return sit(setup(o, o.Crew.Name() == ""), func(s *screen.Session) error { return s.Play(source, o.Crew) })
}

func runCampaign(o *cli.Options) (err error) {
	levels := builtIn.Campaign()
	if len(o.Args) > 0 {
		if levels, err = atlas.Folder(o.Args[0]); err != nil {
			return err
		}
	}
	return sit(setup(o, o.Crew.Name() == ""), func(s *screen.Session) error { return s.Campaign(levels, o.Crew) })
}

func runLearn(o *cli.Options) error {
	source, err := chosenMap(o)
	if err != nil {
		return err
	}
	return sit(setup(o, true), func(s *screen.Session) error { return s.Learn(source, o.Crew) })
}

func runReplay(o *cli.Options) error {
	return sit(setup(o, false), func(s *screen.Session) error { return s.Replay(o.Args[0]) })
}

func runEdit(o *cli.Options) error {
	source := atlas.File(o.Args[0])
	draft, _ := builtIn.Text(o.Args[0]) // "snake edit arcade" starts from arcade.
	err := editor.Edit(o.Args[0], draft, func() error {
		_, err := source.Load(o.Adjust)
		return err
	})
	if err != nil {
		return err
	}
	return playMap(o, source)
}

func runMaps(o *cli.Options) error {
	if len(o.Args) == 0 {
		return output(builtIn.Table())
	}
	return output(builtIn.Text(o.Args[0]))
}

func runScores(*cli.Options) error {
	book, err := store.UserFile().Load()
	return output(book.Table(), err)
}

func runCheck(o *cli.Options) error {
	var faults []error
	for _, name := range o.Args {
		source, err := builtIn.Find(name)
		if err == nil {
			_, err = source.Load(o.Adjust)
		}
		faults = append(faults, output(text.Printable(name)+": ok\n", err))
	}
	return errors.Join(faults...)
}

func runBench(o *cli.Options) error {
	source, err := chosenMap(o)
	if err != nil {
		return err
	}
	level, err := source.Load(o.Adjust)
	if err != nil {
		return err
	}
	report := bench.Report{
		Plan:  match.Plan{Engine: newGame, Level: level, Seed: *cmp.Or(o.Seed, new(match.Seed(1)))},
		Crews: []match.Crew{o.Crew}, Games: o.Games, JSON: o.JSON,
		Out: os.Stdout, Notes: os.Stderr, Progress: io.Discard,
	}
	if o.Crew.Name() == "" {
		report.Crews = nil
		for _, kind := range pilot.Kinds {
			report.Crews = append(report.Crews, match.Crew{Pilot: &kind})
		}
	}
	if terminal.CanErase(os.Stderr) {
		report.Progress = os.Stderr
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // Dying of it would leave bots behind.
	ctx, stop := signal.NotifyContext(context.Background(), terminal.QuitSignals...)
	defer stop()
	return report.Run(ctx)
}

// chosenMap is the room, the map that was named, or else classic.
func chosenMap(o *cli.Options) (atlas.Source, error) {
	switch {
	case o.Room != nil:
		return *o.Room, nil
	case len(o.Args) > 0:
		return builtIn.Find(o.Args[0], program().Names()...)
	}
	return builtIn.BuiltIn("classic"), nil
}

func setup(o *cli.Options, needsKeys bool) screen.Setup {
	return screen.Setup{
		Engine: newGame, Atlas: builtIn, Mode: terminal.Detect(needsKeys), Scores: store.UserFile(),
		Flags: o.Adjust, Difficulty: o.Difficulty, Seed: o.Seed, Theme: o.Theme, Sound: o.Sound, Record: o.Record,
	}
}

// output prints s, unless making it failed.
func output(s string, err error) error {
	if err == nil {
		_, err = fmt.Print(s)
	}
	return err
}
