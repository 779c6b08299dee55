package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A notice is one legal file of a library.
type notice struct {
	title string // The library, its version and the file's name.
	text  string
}

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_]\w+)?(\.txt|\.md)?$`)

// linkedNotices asks Go which packages a system's builds link, and returns their notices.
func linkedNotices(system string) []notice {
	var toolchain struct{ GOROOT, GOVERSION string }
	check(goJSON(nil, "env", "-json", "GOROOT", "GOVERSION").Decode(&toolchain))

	found := map[string]notice{} // By the file's path.
	for _, architecture := range architectures {
		target := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + architecture}
		packages := goJSON(target, "list", "-deps", "-json=Dir,Module", ".")
		for packages.More() {
			var linked struct {
				Dir    string
				Module *struct { // Nil for Go's own packages.
					Path, Version, Dir string
					Main               bool
				}
			}
			check(packages.Decode(&linked))
			switch module := linked.Module; {
			case module == nil:
				collect(found, "Go "+strings.TrimPrefix(toolchain.GOVERSION, "go"), toolchain.GOROOT, linked.Dir)
			case !module.Main:
				collect(found, module.Path+" "+module.Version, module.Dir, linked.Dir)
			}
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b notice) int { return cmp.Compare(a.title, b.title) })
}

// collect adds the legal files from a package's folder up to its library's root.
// A library with none stops the release.
func collect(found map[string]notice, library, root, dir string) {
	inside, err := filepath.Rel(root, dir)
	check(err)
	hasNotice := false
	for ; ; inside = filepath.Dir(inside) {
		entries, err := os.ReadDir(filepath.Join(root, inside))
		check(err)
		for _, entry := range entries {
			if !entry.IsDir() && legalFile.MatchString(entry.Name()) {
				name := filepath.Join(inside, entry.Name())
				path := filepath.Join(root, name)
				found[path] = notice{library + ": " + filepath.ToSlash(name), read(path)}
				hasNotice = true
			}
		}
		if inside == "." {
			break
		}
	}
	if !hasNotice {
		log.Fatalf("%s is linked, but %s has no licence file", library, root)
	}
}

func goJSON(env []string, args ...string) *json.Decoder {
	return json.NewDecoder(bytes.NewReader(run(env, "go", args...)))
}

// withCommonLicences points to Debian's own copy of the Apache licence, as its policy asks.
func withCommonLicences(notices []notice) []notice {
	notices = slices.Clone(notices)
	for i, n := range notices {
		if strings.HasPrefix(strings.Join(strings.Fields(n.text), " "), "Apache License Version 2.0") {
			notices[i].text = "The Apache License, Version 2.0: see /usr/share/common-licenses/Apache-2.0.\n" +
				strings.Join(copyrightLine.FindAllString(n.text, -1), "\n")
		}
	}
	return notices
}

var copyrightLine = regexp.MustCompile(`Copyright (\([cC]\) )?\d.*`)

func render(notices []notice) string {
	page := "snake is linked with the libraries below. These notices are theirs, and say\nnothing of the terms of snake itself.\n"
	rule := strings.Repeat("=", 78)
	for _, n := range notices {
		page += "\n" + rule + "\n" + n.title + "\n" + rule + "\n\n" + strings.Trim(n.text, "\r\n") + "\n"
	}
	return page
}
