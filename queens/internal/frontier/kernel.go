package frontier

//go:generate go run -C gen . -out ../sweep_amd64.s -pkg frontier

// A Kernel is one implementation of the sweep.
type Kernel struct {
	Name string
	// Available reports whether this build and this CPU can run the kernel.
	Available bool
	sweeps    *vectorSweeps // nil for the portable kernel
}

// Kernels returns every kernel, the fastest first.
func Kernels() []Kernel {
	vector := func(name string) Kernel {
		sweeps := availableSweeps(name)
		return Kernel{Name: name, Available: sweeps != nil, sweeps: sweeps}
	}
	return []Kernel{vector("avx512"), vector("avx2"), vector("neon"), {Name: "portable", Available: true}}
}

func (k Kernel) newStacks() stacks {
	if k.sweeps == nil {
		return new(portableStacks)
	}
	return &vectorStacks{sweeps: k.sweeps, memory: new(vectorMemory)}
}
