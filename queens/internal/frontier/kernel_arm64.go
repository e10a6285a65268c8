//go:build !purego

package frontier

// Every arm64 CPU has NEON.
func availableSweeps(kernel string) *vectorSweeps {
	if kernel == "neon" {
		return &neonSweeps
	}
	return nil
}
