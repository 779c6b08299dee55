//go:build unix

package shell

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Command runs line as the user's shell would. The args are added as they are,
// so that a file's name is never read as a command.
func Command(line string, args ...string) *exec.Cmd {
	if len(args) > 0 {
		line = `trap : INT; ` + line + ` "$@"` // Ctrl-C is for the command to deal with.
	}
	return exec.Command("/bin/sh", append([]string{"-c", line, "sh"}, args...)...)
}

// startApart starts cmd out of the terminal's reach, and returns a function
// that kills it with all that it has started.
func startApart(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return func() { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}

func python() string { return "python3" }

func isProgram(path string) bool { return canRun(path) }

// Quote makes one word of a command, which the shell takes as it is.
func Quote(word string) string {
	if word != "" && !strings.ContainsAny(word, " \t\n\"'\\`$&|;<>()*?[]{}#~!=") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// readable waits until one of two pipes has data or has ended. A nil one never does.
func readable(wait time.Duration, first, second *os.File) (bool, bool) {
	pipes := []unix.PollFd{{Fd: int32(first.Fd()), Events: unix.POLLIN}, {Fd: int32(second.Fd()), Events: unix.POLLIN}}
	roundedUp := wait + time.Millisecond - 1
	for {
		_, err := unix.Poll(pipes, int(roundedUp.Milliseconds()))
		if err != unix.EINTR {
			return pipes[0].Revents != 0, pipes[1].Revents != 0
		}
	}
}
