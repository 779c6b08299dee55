package shell

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Command splits line as Windows programs do. The args are added as they are,
// so that a file's name is never read as a command.
func Command(line string, args ...string) *exec.Cmd {
	words, err := windows.DecomposeCommandLine(line)
	if err != nil || len(words) == 0 {
		words = []string{line}
	}
	return exec.Command(words[0], append(words[1:], args...)...)
}

// startApart starts cmd out of the console's reach, and returns a function
// that kills it with all that it has started.
func startApart(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return func() { exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run() }, cmd.Start()
}

const python = "python"

func isProgram(info fs.FileInfo) bool { return strings.EqualFold(filepath.Ext(info.Name()), ".exe") }

// Quote makes one word of a command.
func Quote(word string) string { return windows.EscapeArg(word) }

var peekPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

// readable waits until one of two pipes has data or has ended. A nil one never does.
// Windows cannot wait on such pipes, so it asks: eagerly at first, since most answers come soon.
func readable(wait time.Duration, first, second *os.File) (bool, bool) {
	isReady := func(pipe *os.File) bool {
		if pipe == nil {
			return false
		}
		var size uint32
		isOpen, _, _ := peekPipe.Call(pipe.Fd(), 0, 0, 0, uintptr(unsafe.Pointer(&size)), 0)
		return isOpen == 0 || size > 0
	}
	for start := time.Now(); ; windows.SleepEx(0, false) {
		if a, b := isReady(first), isReady(second); a || b || time.Since(start) >= wait {
			return a, b
		}
		if time.Since(start) > time.Millisecond {
			time.Sleep(time.Millisecond)
		}
	}
}
