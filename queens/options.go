package queens

import (
	"math/rand/v2"
	"runtime"
)

// Options tune a call. The zero value is a good choice.
type Options struct {
	Method Method
	Kernel Kernel
	// Threads is how many goroutines may work at once. Zero, or more than the
	// machine has cores, means one per core.
	Threads int
	// Seed fixes every random choice, on any machine and number of threads.
	Seed uint64
	// Progress, if not nil, is told now and then what share of the work is done,
	// from 0 to 1. Calls never overlap, and should return quickly.
	Progress func(done float64)
}

// Workers returns the number of goroutines that Threads stands for on this machine.
func (o Options) Workers() int {
	cores := runtime.GOMAXPROCS(0)
	if o.Threads > 0 {
		return min(o.Threads, cores)
	}
	return cores
}

func (o Options) random() *rand.Rand { return rand.New(rand.NewPCG(o.Seed, o.Seed^0x9E3779B97F4A7C15)) }

func (o Options) report(done float64) {
	if o.Progress != nil {
		o.Progress(done)
	}
}

// stage returns the options for the part of the work between two shares of it.
func (o Options) stage(from, to float64) Options {
	whole := o
	o.Progress = func(done float64) { whole.report(from + done*(to-from)) }
	return o
}
