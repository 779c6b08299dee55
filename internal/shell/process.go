// Package shell starts the commands that a user names: an editor, a bot, or a
// program to grade.
package shell

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// A Process is a command on pipes, out of the terminal's reach. Stop it when done.
type Process struct {
	Stdin  io.WriteCloser
	Stdout *os.File

	cmd    *exec.Cmd
	kill   func()
	exited chan struct{}
	stop   sync.Once
}

// Start runs line as the user's shell would, with more in its environment.
func Start(line string, stderr io.Writer, env ...string) (*Process, error) {
	p := &Process{cmd: Command(complete(line)), exited: make(chan struct{})}
	stdin, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	// Not StdoutPipe, which Wait closes, perhaps with output unread.
	stdout, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	p.Stdin, p.Stdout = stdin, stdout
	p.cmd.Stdout, p.cmd.Stderr = theirs, stderr
	p.cmd.Env = append(os.Environ(), env...)
	p.cmd.WaitDelay = 100 * time.Millisecond
	p.kill, err = startApart(p.cmd)
	if err != nil {
		stdout.Close()
		return nil, err
	}
	go func() {
		p.cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// Stop gives the process some time to exit, then kills it with all that it started.
func (p *Process) Stop(grace time.Duration) {
	p.stop.Do(func() {
		select {
		case <-p.exited:
		case <-time.After(grace):
		}
		p.kill()
		<-p.exited
		p.Stdout.Close()
	})
}

// State says how it exited, once it is stopped.
func (p *Process) State() *os.ProcessState { return p.cmd.ProcessState }
