package shell

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Programs returns a command for each program in a folder, in name order.
func Programs(dir string) (lines []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := asPath(filepath.Join(dir, entry.Name()))
		switch info, err := os.Stat(path); {
		case err != nil || !info.Mode().IsRegular() || entry.Name()[0] == '.':
		case hasExtension(path, ".py"):
			lines = append(lines, python()+" "+Quote(path))
		case isProgram(info):
			lines = append(lines, Quote(path))
		}
	}
	return lines
}

// complete adds what people leave out of a command: Python before a .py file, "./"
// before a program in the current folder, and quotes round a lone file's name.
func complete(line string) string {
	name, rest := cutProgram(line)
	path := asPath(name)
	info, err := os.Stat(name)
	isFile := err == nil && info.Mode().IsRegular()
	runsItself := isFile && isProgram(info) && path == name // Its first line may name another Python.
	switch {
	case isFile && hasExtension(name, ".py") && !runsItself:
		return python() + " " + Quote(path) + rest
	case !canRun(name) && canRun(path):
		return Quote(path) + rest
	case isFile:
		return Quote(name) + rest
	}
	return line
}

// cutProgram splits a command after its first word, unless all of it names a file.
func cutProgram(line string) (name, rest string) {
	if _, err := os.Stat(line); err == nil {
		return line, ""
	}
	if quoted, ok := strings.CutPrefix(line, `"`); ok {
		name, rest, _ = strings.Cut(quoted, `"`)
		return name, rest
	}
	name, _, _ = strings.Cut(line, " ")
	return name, line[len(name):]
}

// asPath keeps a file's name from being looked up in PATH, or taken for a flag.
func asPath(name string) string {
	if filepath.Base(name) == name || strings.HasPrefix(name, "-") {
		return "." + string(filepath.Separator) + name
	}
	return name
}

func canRun(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil
}

func hasExtension(name, extension string) bool {
	return strings.EqualFold(filepath.Ext(name), extension)
}
