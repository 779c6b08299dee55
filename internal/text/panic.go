package text

import (
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"
)

// CatchPanic, when deferred, turns a panic into an error that names the file and
// line, and the project's calls that led there. People change this code to learn.
func CatchPanic(err *error) {
	cause := recover()
	if cause == nil {
		return
	}
	message := "snake: internal error: " + Printable(fmt.Sprint(cause))
	calls := make([]uintptr, 32)
	frames := runtime.CallersFrames(calls[:runtime.Callers(2, calls)])
	_, here, _, _ := runtime.Caller(0)
	root := path.Join(here, "../../..") + "/"
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if file, isOurs := strings.CutPrefix(frame.File, root); isOurs {
			message += fmt.Sprintf("\n  at %s:%d, in %s", file, frame.Line, path.Base(frame.Function))
		}
	}
	*err = errors.New(message)
}
