//go:build !unix && !windows

package job

import "os"

// lock does nothing, since these systems have no locks that end with a process.
func lock(*os.File) error { return nil }
