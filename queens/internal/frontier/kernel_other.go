//go:build purego || !(amd64 || arm64)

package frontier

func availableSweeps(string) *vectorSweeps { return nil }
