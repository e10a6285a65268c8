package shell

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/term"

	"example.com/luoshu.git/internal/view"
)

// A pager holds text back until it outgrows the screen, and only then starts
// paging, so that a short result is printed as usual.
type pager struct {
	app    *App
	screen view.Screen
	held   bytes.Buffer
	paged  io.WriteCloser
}

func (p *pager) Write(text []byte) (int, error) {
	if p.paged != nil {
		return p.paged.Write(text)
	}
	p.held.Write(text)
	if bytes.Count(p.held.Bytes(), []byte("\n")) < p.screen.Height {
		return len(text), nil
	}
	p.paged = p.start()
	_, err := p.held.WriteTo(p.paged)
	return len(text), err
}

// Close waits until the user has left the pager.
func (p *pager) Close() error {
	if p.paged != nil {
		defer p.app.shutdown.paging.Store(false)
		return p.paged.Close()
	}
	_, err := p.held.WriteTo(os.Stdout)
	return err
}

// start tries $PAGER, then less, then a plain pause after each screenful.
func (p *pager) start() io.WriteCloser {
	setting, set := os.LookupEnv("PAGER")
	if !set {
		setting = "less"
	}
	words := strings.Fields(setting)
	if len(words) == 0 { // an empty $PAGER turns paging off
		return &pauser{}
	}
	if _, err := exec.LookPath(strings.Trim(words[0], `"'`)); err == nil {
		if program, err := startPagerProgram(setting); err == nil {
			p.app.shutdown.paging.Store(true)
			return program
		}
	}
	page := max(p.screen.Height-1, 1)
	return &pauser{prompt: p.app.T("shell.more"), page: page, left: page}
}

type pagerProgram struct {
	cmd   *exec.Cmd
	stdin io.WriteCloser
}

func startPagerProgram(setting string) (*pagerProgram, error) {
	command := pagerCommand(setting)
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	// Unless the user says otherwise, less leaves the text on the screen and reads
	// UTF-8 in any locale. It must pass colours through whatever they say.
	cmd.Env = append([]string{"LESSCHARSET=utf-8"}, os.Environ()...)
	cmd.Env = append(cmd.Env, "LESS=-R "+cmp.Or(os.Getenv("LESS"), "-FX"))
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &pagerProgram{cmd, stdin}, cmd.Start()
}

func (p *pagerProgram) Write(text []byte) (int, error) {
	n, err := p.stdin.Write(text)
	if err != nil {
		return n, errReaderLeft
	}
	return n, nil
}

func (p *pagerProgram) Close() error {
	p.stdin.Close()
	_ = p.cmd.Wait() // how the user left the pager says nothing about the result
	return nil
}

// A pauser waits for a key after each page of lines, or never if page is 0.
type pauser struct {
	prompt     string
	page, left int
}

func (p *pauser) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		if p.page > 0 && p.left == 0 {
			if err := p.pause(); err != nil {
				return 0, err
			}
		}
		if _, err := os.Stdout.Write(line); err != nil {
			return 0, err
		}
		p.left -= bytes.Count(line, []byte("\n"))
	}
	return len(text), nil
}

func (p *pauser) pause() error {
	os.Stdout.WriteString(p.prompt)
	key, err := readKey()
	os.Stdout.WriteString("\r\x1b[K")
	const ctrlC, ctrlD = 3, 4
	switch {
	case err != nil: // there is no keyboard to wait for
		p.page = 0
	case key == 'q' || key == 'Q' || key == ctrlC || key == ctrlD:
		return errReaderLeft
	case key == '\r' || key == '\n':
		p.left = 1
	default:
		p.left = p.page
	}
	return nil
}

func (p *pauser) Close() error { return nil }

func readKey() (byte, error) {
	keys, err := os.OpenFile(keyboard, os.O_RDWR, 0)
	if err != nil {
		return 0, err
	}
	defer keys.Close()
	before, err := term.MakeRaw(int(keys.Fd()))
	if err != nil {
		return 0, err
	}
	defer func() { _ = term.Restore(int(keys.Fd()), before) }()
	var key [8]byte // room for all of an arrow key's bytes
	_, err = keys.Read(key[:])
	return key[0], err
}
