package job

import (
	"context"
	"math/bits"
	"slices"

	"example.com/luoshu.git/queens"
	"example.com/luoshu.git/queens/internal/frontier"
	"example.com/luoshu.git/queens/internal/units"
)

// A Record is the count of one unit, and the kernel that made it.
//
// A unit is minutes of work, and to count to 2^64 takes years. Should one ever
// get there, that is an error and not a wrong count. Sums need a big.Int.
type Record struct {
	Unit   uint64
	Count  uint64
	Kernel queens.Kernel
}

// A Counter counts the units of a job. It serves one goroutine at a time.
type Counter struct {
	job       *Job
	kernel    queens.Kernel
	searchers map[queens.Kernel]*units.Searcher // each made when first needed
	// passed is told of piece numbers as the count reaches them.
	passed func(pieces uint64)
}

// NewCounter returns a counter that uses a kernel, or a [queens.KernelError].
func (j *Job) NewCounter(kernel queens.Kernel) (*Counter, error) {
	kernel, err := kernel.Resolve()
	if err != nil {
		return nil, err
	}
	return &Counter{job: j, kernel: kernel, searchers: map[queens.Kernel]*units.Searcher{}, passed: func(uint64) {}}, nil
}

// Count counts a unit, whose number must be below [Job.Units].
func (c *Counter) Count(ctx context.Context, unit uint64) (Record, error) {
	return c.countWith(ctx, c.kernel, unit)
}

// Recount counts a record's unit again, and returns a [ConflictError] if that
// gives another count. It uses another kernel than the record's, unless this
// machine has no other; the new record tells.
func (c *Counter) Recount(ctx context.Context, record Record) (Record, error) {
	again, err := c.countWith(ctx, c.kernelOtherThan(record.Kernel), record.Unit)
	if err == nil && again.Count != record.Count {
		err = &ConflictError{First: record, Second: again}
	}
	return again, err
}

func (c *Counter) kernelOtherThan(used queens.Kernel) queens.Kernel {
	for _, kernel := range append([]queens.Kernel{c.kernel}, queens.Kernels()...) {
		if _, err := kernel.Resolve(); err == nil && kernel != used {
			return kernel
		}
	}
	return used
}

func (c *Counter) countWith(ctx context.Context, kernel queens.Kernel, unit uint64) (Record, error) {
	if unit >= c.job.Units() {
		return Record{}, &queens.OptionError{Option: "unit", Value: unit}
	}
	record := Record{Unit: unit, Kernel: kernel}
	told, end := c.job.units.FirstPiece(unit), c.job.units.FirstPiece(unit+1)
	var piece units.Piece
	for number := told; number < end; number++ {
		if err := ctx.Err(); err != nil {
			return Record{}, err
		}
		if !c.job.units.Pieces.At(number, &piece) {
			continue
		}
		// Telling before the work gives news even of a piece that is out of reach.
		c.passed(number + 1 - told)
		told = number + 1
		each, err := c.measure(ctx, kernel, &piece.Position)
		if err != nil {
			return Record{}, err
		}
		if record.Count, err = addProduct(record.Count, each, piece.Weight()); err != nil {
			return Record{}, err
		}
	}
	c.passed(end - told)
	return record, nil
}

// measure returns what a position adds to the job's sum, before its weight.
func (c *Counter) measure(ctx context.Context, kernel queens.Kernel, p *units.Position) (uint64, error) {
	if c.searchers[kernel] == nil {
		all := frontier.Kernels()
		named := slices.IndexFunc(all, func(k frontier.Kernel) bool { return k.Name == string(kernel) })
		c.searchers[kernel] = c.job.grid.NewSearcher(all[named])
	}
	if c.job.byClasses() {
		return c.searchers[kernel].CountFixings(ctx, p)
	}
	return c.searchers[kernel].Count(ctx, p)
}

func addProduct(sum, a, b uint64) (uint64, error) {
	high, product := bits.Mul64(a, b)
	sum, carry := bits.Add64(sum, product, 0)
	if high|carry != 0 {
		return 0, errOverflow
	}
	return sum, nil
}
