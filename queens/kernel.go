package queens

import "example.com/luoshu.git/queens/internal/frontier"

// A Kernel is the instruction set that counting runs on. All give the same results.
type Kernel string

// The kernels. The zero Kernel is AutoKernel.
const (
	AutoKernel Kernel = "auto"     // the fastest that is available
	AVX512     Kernel = "avx512"   // amd64 with AVX-512 BW, VBMI2 and BITALG
	AVX2       Kernel = "avx2"     // amd64 with AVX2
	NEON       Kernel = "neon"     // arm64
	Portable   Kernel = "portable" // plain Go, and the only one under the purego build tag
)

// Kernels returns every kernel but AutoKernel, the fastest first, available or not.
func Kernels() []Kernel {
	var kernels []Kernel
	for _, kernel := range frontier.Kernels() {
		kernels = append(kernels, Kernel(kernel.Name))
	}
	return kernels
}

// Resolve returns the kernel that k stands for on this machine, or a
// [KernelError] if it cannot run here.
func (k Kernel) Resolve() (Kernel, error) {
	kernel, err := k.implementation()
	return Kernel(kernel.Name), err
}

func (k Kernel) implementation() (frontier.Kernel, error) {
	for _, kernel := range frontier.Kernels() {
		named := k == Kernel(kernel.Name)
		if kernel.Available && (named || k == AutoKernel || k == "") {
			return kernel, nil
		}
		if named {
			return frontier.Kernel{}, &KernelError{Kernel: k}
		}
	}
	return frontier.Kernel{}, &OptionError{Option: "Kernel", Value: k}
}
