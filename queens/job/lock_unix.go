//go:build unix

package job

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// lock takes a lock that the system drops when the file is closed, for whatever
// reason. Some cluster file systems have no locks, and are used without.
func lock(file *os.File) error {
	switch err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); {
	case err == nil, errors.Is(err, errors.ErrUnsupported), errors.Is(err, unix.ENOLCK):
		return nil
	case errors.Is(err, unix.EWOULDBLOCK):
		return ErrInUse
	default:
		return &os.PathError{Op: "lock", Path: file.Name(), Err: err}
	}
}
