package shell

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// keyboard is where keys come from, wherever stdin points.
const keyboard = "CONIN$"

func pagerCommand(setting string) []string { return []string{"cmd", "/c", setting} }

// enableColour makes the classic console obey escape sequences.
func enableColour(files ...*os.File) {
	for _, file := range files {
		var mode uint32
		if handle := windows.Handle(file.Fd()); windows.GetConsoleMode(handle, &mode) == nil {
			_ = windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // every Windows that Go supports has it
		}
	}
}

func brokenPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}
