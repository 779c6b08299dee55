//go:build unix

package shell

import (
	"os/exec"
	"syscall"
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
