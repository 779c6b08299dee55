package test

import (
	"encoding/json"
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// compile builds a Go program of the project, and returns a command for it.
func compile(t *testing.T, dir string) string {
	t.Helper()
	if prebuilt != "" {
		return `"` + filepath.Join(prebuilt, filepath.Base(dir)+"-program.exe") + `"`
	}
	path := filepath.Join(t.TempDir(), "program.exe")
	if output, err := exec.Command("go", "build", "-o", path, dir).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return `"` + path + `"`
}

// grade returns what "snake grade" prints, and checks its status against that.
func grade(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.Command(filepath.Join(binDir(t), "snake"), append([]string{"grade"}, args...)...).Output()
	exit, failed := errors.AsType[*exec.ExitError](err)
	if failed != (strings.Contains(string(output), "FAIL") || strings.Contains(string(output), "false")) || failed && exit.ExitCode() != 1 {
		t.Fatalf("%v after\n%s", err, output)
	}
	return string(output)
}

// verdicts has a letter for each check: p for a pass, F for a failure, - for a skip.
func verdicts(t *testing.T, command string) (letters, firstCause string) {
	t.Helper()
	var report struct {
		Program string
		Checks  []struct {
			Passed *bool
			Cause  string
		}
	}
	if err := json.Unmarshal([]byte(grade(t, "--json", command)), &report); err != nil || report.Program != command {
		t.Fatalf("%+v, %v", report, err)
	}
	for _, check := range report.Checks {
		switch {
		case check.Passed == nil:
			letters += "-"
		case *check.Passed:
			letters += "p"
		default:
			letters += "F"
		}
		if firstCause == "" && strings.HasSuffix(letters, "F") {
			firstCause = check.Cause
		}
	}
	return letters, firstCause
}

func TestRightProgramsPassWithAnyHabit(t *testing.T) {
	t.Parallel()
	student := compile(t, "./testdata/student")
	commands := []string{compile(t, "../examples/mini"), `"` + filepath.Join(binDir(t), "snake") + `" classic`}
	for _, traits := range []string{
		"", "capitals", "lines", "capitals lines no-first-board", "no-first-board middle", "repeats never-stops", "sets-off",
		"decorated banner last-board", "cleared-mid-row", "spaced", "symbols", "grows-late", "hangs-when-full",
		"size=11x11", "size=9x7 length=3 grows-late", "size=16x9 middle", "size=7x7 length=2",
	} {
		commands = append(commands, student+" "+traits)
	}
	for _, command := range commands {
		if got, cause := verdicts(t, command); got != "pppppppp" {
			t.Errorf("%s: %s, %s", command, got, cause)
		}
	}
}

func TestEachFaultIsFiledUnderItsKindOnEveryRun(t *testing.T) {
	t.Parallel()
	student := compile(t, "./testdata/student")
	for traits, want := range map[string][2]string{
		"trail":                  {"pF------", "leaves a trail"},
		"no-left capitals":       {"ppF-----", "A"},
		"swapped":                {"ppF-----", " went "},
		"swapped food-below":     {"ppF-----", "d went down"},
		"wraps":                  {"pppF----", "wall, and the game went on"},
		"wall-blocks":            {"pppF----", "wall, and the game went on"},
		"narrow":                 {"pppF----", "beside a wall"},
		"rubs-wall":              {"pppF----", "[0][0] was rubbed out"},
		"through-body":           {"ppppFpp-", "its own body"},
		"through-body length=3":  {"ppppFpp-", "its own body"},
		"no-food":                {"pppppF--", "no food"},
		"no-growth":              {"pppppF--", "did not grow"},
		"dies-eating":            {"pppppF--", "crashed"},
		"one-food":               {"ppppppF-", "no new food"},
		"food-anywhere":          {"ppppppF-", "food fell on"},
		"ends-at-20 never-stops": {"pppppppF", "at length 20"},
	} {
		for range 3 {
			if got, cause := verdicts(t, student+" "+traits); got != want[0] || !strings.Contains(cause, want[1]) {
				t.Errorf("%s: %s, %s; want %q", traits, got, cause, want)
			}
		}
	}
}

func TestAHangIsNamed(t *testing.T) {
	t.Parallel()
	if got, cause := verdicts(t, compile(t, "./testdata/student")+" hangs-at-20"); got != "pppppppF" || !strings.Contains(cause, "hangs") {
		t.Errorf("%s, %s", got, cause)
	}
}

func TestTheReportShowsTheFirstWrongMove(t *testing.T) {
	t.Parallel()
	student := compile(t, "./testdata/student")
	for traits, wanted := range map[string][]string{
		"trail no-food": {
			"FAIL  moves", "skip  turns", "Keys: d\n", "Before the last key",
			" * [ ] X  X  X  X  H              *    * [X] X  X  X  X  H              *", "space where the tail was",
		},
		"swapped":       {"FAIL", "the column"},
		"no-growth":     {"keep the tail"},
		"food-anywhere": {"[$]", "pick again"},
		"ends-at-20":    {"array that ends at 20"},
		"dies-eating":   {"?[2Jindex out of range"},
	} {
		report := grade(t, student+" "+traits)
		for _, want := range wanted {
			if !strings.Contains(report, want) || strings.Contains(report, "\x1b") {
				t.Errorf("%s: no %q in\n%s", traits, want, report)
			}
		}
	}
}

func TestTheStartersPassTheFirstCheckOnly(t *testing.T) {
	t.Parallel()
	commands := []string{compile(t, "../examples/starter/go")}
	if python() != "" {
		commands = append(commands, `"`+python()+`" ../examples/starter/mine.py`)
	}
	if path := filepath.Join(t.TempDir(), "mine"); exec.Command("cc", "-o", path, "../examples/starter/mine.c").Run() == nil {
		commands = append(commands, path)
	}
	for _, command := range commands {
		if got, cause := verdicts(t, command); got != "pF------" {
			t.Errorf("%s: %s, %s", command, got, cause)
		}
	}
}
