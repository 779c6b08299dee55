package terminal

import (
	"errors"
	"runtime"
	"syscall"
)

// IsClosedPipe reports whether a write failed because its reader has left, as "head" does.
func IsClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // Windows' two ways to say so.
	if runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData)) {
		return true
	}
	return errors.Is(err, syscall.EPIPE)
}
