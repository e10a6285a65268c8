//go:build purego || !amd64

package frontier

func availableSweeps(string) *vectorSweeps { return nil }
