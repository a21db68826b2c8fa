package gomocup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"
)

// settleTime parts an answer from the next command. Rapfi drops one that comes sooner.
const settleTime = 20 * time.Millisecond

// A process is a running engine, with everything that it has started.
type process struct {
	cmd      *exec.Cmd
	family   *family
	stdin    io.Writer
	stdout   *os.File
	lines    chan string // closed at the end of its output
	exited   chan struct{}
	stopped  chan struct{}
	answered time.Time
}

func startProcess(command []string) (*process, error) {
	// Unlike StdoutPipe, this pipe stays open when the program exits, so its last words are read.
	stdout, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = childOut.Close() }()
	p := &process{
		cmd: exec.Command(command[0], command[1:]...), stdout: stdout,
		lines: make(chan string), exited: make(chan struct{}), stopped: make(chan struct{}),
	}
	p.cmd.Stdout = childOut
	if p.stdin, err = p.cmd.StdinPipe(); err == nil {
		p.family, err = startFamily(p.cmd)
	}
	if err != nil {
		_ = stdout.Close()
		return nil, startError(command[0], err)
	}
	go p.read()
	go func() {
		_ = p.cmd.Wait() // ProcessState keeps the outcome
		close(p.exited)
	}()
	return p, nil
}

func startError(program string, err error) error {
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the program %.80q was not found", program)
	}
	return fmt.Errorf("the program %.80q does not start: %w", program, err)
}

func (p *process) read() {
	defer close(p.lines)
	for scanner := bufio.NewScanner(p.stdout); scanner.Scan(); {
		select {
		case p.lines <- strings.TrimSpace(scanner.Text()):
		case <-p.stopped:
			return
		}
	}
}

// send does not wait, since the program may never read. If it has died, ask finds out.
func (p *process) send(lines ...string) {
	pause := settleTime - time.Since(p.answered)
	time.AfterFunc(pause, func() { _, _ = io.WriteString(p.stdin, strings.Join(lines, "\n")+"\n") })
}

// ask sends lines, and returns the first line of output whose first word isAnswer accepts.
func (p *process) ask(ctx context.Context, lines []string, patience time.Duration, isAnswer func(verb string) bool) (string, error) {
	p.send(lines...)
	timeout := time.After(patience)
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-timeout:
			return "", fmt.Errorf("it gave no answer in %v", patience.Round(100*time.Millisecond))
		case line, ok := <-p.lines:
			switch verb, _ := splitVerb(line); {
			case !ok:
				return "", p.death()
			case verb == "ERROR" || verb == "UNKNOWN":
				return "", fmt.Errorf("it answered %.100q", line)
			case isAnswer(verb):
				p.answered = time.Now()
				return line, nil
			}
		}
	}
}

// death says why the output has ended.
func (p *process) death() error {
	if p.exitsWithin(200 * time.Millisecond) {
		return fmt.Errorf("it ended without an answer (%v)", p.cmd.ProcessState)
	}
	return errors.New("its output broke off")
}

func (p *process) exitsWithin(d time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(d):
		return false
	}
}

// stop gives the program so long to end by itself, then kills it and its family.
func (p *process) stop(grace time.Duration) {
	if grace > 0 {
		p.send("END")
		p.exitsWithin(grace)
	}
	p.family.kill()
	_ = p.cmd.Process.Kill() // in case it has left the family
	<-p.exited
	close(p.stopped)
	_ = p.stdout.Close()
}
