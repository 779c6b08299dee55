package shell

import (
	"os/exec"
	"strconv"
	"syscall"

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
