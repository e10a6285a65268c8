//go:build !windows

package shell

import (
	"errors"
	"os"
	"syscall"
)

// keyboard is where keys come from, wherever stdin points.
const keyboard = "/dev/tty"

// pagerCommand lets $PAGER hold options and quotes, as other programs do.
func pagerCommand(setting string) []string { return []string{"sh", "-c", setting} }

func enableColour(...*os.File) {}

func brokenPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
