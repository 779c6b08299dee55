// Pack writes into build/ the files that the packages carry and the project does not keep:
// the licence notices of all that is linked, and what Debian asks of a package.
// goreleaser runs it, with the version:
//
//	go run ./tools/pack 1.2.0
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// These are as in .goreleaser.yaml.
const (
	debName    = "snake-terminal"
	maintainer = "The snake maintainers <maintainers@users.noreply.snake.example>"
)

var (
	systems       = []string{"linux", "darwin", "windows"}
	architectures = []string{"amd64", "arm64"}
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./tools/pack VERSION")
	}
	for _, system := range systems {
		found := linkedNotices(system)
		write(system+"/NOTICES.txt", []byte(render(found)))
		if system == "linux" {
			write("deb/copyright", []byte(render(withCommonLicences(found))))
		}
	}
	write("deb/changelog.gz", compress(debianChangelog(os.Args[1])))
	write("deb/snake.1.gz", compress(read("docs/snake.1")))
}

// debianChangelog has the one entry that Debian's tools look for.
func debianChangelog(version string) string {
	version = strings.Replace(version, "-", "~", 1) // Debian's mark of a pre-release.
	date := run(nil, "git", "log", "-1", "--format=%cD")
	return fmt.Sprintf("%s (%s) unstable; urgency=medium\n\n  * CHANGELOG.md, beside this file, lists the changes.\n\n -- %s  %s\n",
		debName, version, maintainer, bytes.TrimSpace(date))
}

// compress does as gzip -9n, so the same text always gives the same bytes.
func compress(text string) []byte {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	check(err)
	_, err = w.Write([]byte(text))
	check(err)
	check(w.Close())
	return packed.Bytes()
}

func run(env []string, program string, args ...string) []byte {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	check(err)
	return output
}

func read(path string) string {
	data, err := os.ReadFile(path)
	check(err)
	return string(data)
}

func write(name string, data []byte) {
	path := filepath.Join("build", name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, data, 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
