package shell

import (
	"os"
	"path/filepath"
	"strings"
)

// Programs returns a command for each program in a folder, in name order.
func Programs(dir string) (lines []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !strings.ContainsRune(path, filepath.Separator) || path[0] == '-' {
			path = "." + string(filepath.Separator) + path
		}
		switch info, err := os.Stat(path); {
		case err != nil || !info.Mode().IsRegular() || entry.Name()[0] == '.':
		case strings.EqualFold(filepath.Ext(path), ".py"):
			lines = append(lines, python+" "+Quote(path))
		case isProgram(info):
			lines = append(lines, Quote(path))
		}
	}
	return lines
}
