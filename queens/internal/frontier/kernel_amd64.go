//go:build !purego

package frontier

import "golang.org/x/sys/cpu"

func availableSweeps(kernel string) *vectorSweeps {
	x86 := &cpu.X86
	switch {
	case kernel == "avx512" && x86.HasAVX512BW && x86.HasAVX512VBMI2 && x86.HasAVX512BITALG:
		return &avx512Sweeps
	case kernel == "avx2" && x86.HasAVX2 && x86.HasPOPCNT:
		return &avx2Sweeps
	}
	return nil
}
