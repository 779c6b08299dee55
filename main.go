// Snake is the classic console game, built on one array of bytes.
//
//	snake                    the classic board, with the other games beside it
//	snake arcade             a built-in map; "snake maps" lists them
//	snake my.txt --tick 80   a map of your own, with a setting changed
//	snake learn              play with an x-ray of the array
//	snake --help             all the rest
//
// To learn how it works, read board.go and snake.go, then game.go and play.go.
package main

import (
	"embed"
	"os"

	"snake/internal/atlas"
	"snake/internal/cli"
)

//go:embed maps/*.txt
var mapFiles embed.FS

var builtIn = atlas.Atlas{Files: mapFiles}

// version is set again when a release is built.
var version = "0.1.0"

func main() {
	os.Exit(program().Run(os.Args[1:]))
}

func program() cli.Program {
	const game = cli.Settings | cli.Driving | cli.Recording | cli.Showing
	return cli.Program{Version: version, Commands: []cli.Command{
		{Args: "[MAP]", Takes: game | cli.Sizing, Run: runPlay,
			Help: "Play a built-in map by name, or a file"},
		{Name: "campaign", Args: "[DIR]", Takes: game, Run: runCampaign,
			Help: "Play the built-in levels, or a folder of maps, in order"},
		{Name: "learn", Args: "[MAP]", Takes: game | cli.Sizing, Run: runLearn,
			Help: "Play one move a key, with an x-ray of the array"},
		{Name: "maps", Args: "[NAME]", Run: runMaps,
			Help: "List the built-in maps, or print one to start your own from"},
		{Name: "check", Args: "FILE...", Takes: cli.Settings, Run: runCheck,
			Help: "Report what is wrong in map files"},
		{Name: "edit", Args: "FILE", Takes: game, Run: runEdit,
			Help: "Edit a map, check it and play it"},
		{Name: "scores", Run: runScores,
			Help: "List the records"},
		{Name: "replay", Args: "FILE", Takes: cli.Showing, Run: runReplay,
			Help: "Play a recording back"},
		{Name: "bench", Args: "[MAP]", Takes: cli.Settings | cli.Driving | cli.Sizing | cli.Benching, Run: runBench,
			Help: "Play many piloted games with no screen"},
	}}
}
