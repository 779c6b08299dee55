package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"snake/internal/text"
)

const maxFaults = 20

// Faults is all that is wrong with a file.
type Faults struct {
	Path string
	List []Fault
	more bool
}

// A Fault is one mistake. Line and Column count from 1; 0 is the file as a whole.
type Fault struct {
	Line, Column int
	Message      string
	excerpt      string
}

// A place is a byte offset in a line.
type place struct {
	line
	offset int
}

func (l line) at(offset int) place { return place{l, offset} }

func (p *parser) fault(at place, format string, args ...any) {
	if len(p.faults.List) == maxFaults {
		p.faults.more = true
		return
	}
	column := utf8.RuneCountInString(at.text[:at.offset]) + 1
	p.faults.List = append(p.faults.List, Fault{at.number, column, fmt.Sprintf(format, args...), at.excerpt()})
}

// excerpt shows the line around the place, with a caret under it.
func (at place) excerpt() string {
	const reach = 56 // Columns on the left of the caret, so that it shows in a terminal.
	if strings.TrimSpace(at.text) == "" {
		return ""
	}
	start, end := max(0, at.offset-4*reach), min(len(at.text), at.offset+4*reach)
	before := text.Printable(at.text[start:at.offset])
	if excess := runewidth.StringWidth(before) - reach; excess > 0 {
		before = runewidth.TruncateLeft(before, excess, "...")
	}
	shown := runewidth.Truncate(before+text.Printable(at.text[at.offset:end]), reach+20, "...")
	return "\n  " + shown + "\n  " + strings.Repeat(" ", runewidth.StringWidth(before)) + "^"
}

func (f *Faults) merge(other Faults) {
	f.List = append(f.List, other.List...)
	f.more = f.more || other.more || len(f.List) > maxFaults
	f.List = f.List[:min(len(f.List), maxFaults)]
}

func (f Faults) sorted() Faults {
	slices.SortStableFunc(f.List, func(a, b Fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return f
}

func (f Faults) Error() string {
	path := text.Printable(f.Path)
	var report []string
	for _, fault := range f.List {
		if fault.Line == 0 {
			report = append(report, path+": "+fault.Message)
		} else {
			report = append(report, fmt.Sprintf("%s:%d:%d: %s%s", path, fault.Line, fault.Column, fault.Message, fault.excerpt))
		}
	}
	if f.more {
		report = append(report, fmt.Sprintf("%s: there are more; mend these %d first", path, maxFaults))
	}
	return strings.Join(report, "\n")
}
