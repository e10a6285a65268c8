package cluster

import (
	"context"
	"errors"
	"math"
	"strconv"
	"sync/atomic"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"

	"example.com/luoshu.git/queens/job"
)

const heartbeatEvery = time.Second

// A batch is the units from First up to, and without, End.
type batch struct {
	Job          string
	First, End   uint64
	AuditPercent float64
}

// audits picks units at even distances, the first among them. The units
// themselves are scattered over the search, so that is a fair sample.
func (b batch) audits(unit uint64) bool {
	before := func(unit uint64) float64 { return math.Ceil(float64(unit) * b.AuditPercent / 100) }
	return before(unit+1) > before(unit)
}

// A counter is a job.Counter, or in tests one that errs.
type counter interface {
	Count(ctx context.Context, unit uint64) (job.Record, error)
	Recount(ctx context.Context, record job.Record) (job.Record, error)
}

// run is the body of the activity. A retry goes on from the last heartbeat of
// the attempt before it, on whichever worker that was.
func (b batch) run(ctx context.Context, c counter) (Tally, error) {
	var done Tally
	if activity.HasHeartbeatDetails(ctx) && activity.GetHeartbeatDetails(ctx, &done) != nil {
		done = Tally{}
	}
	var latest atomic.Value
	latest.Store(done)
	defer keepBeating(ctx, latest.Load)()

	for unit := b.First + done.Units; unit < b.End; unit++ {
		tally, err := b.countUnit(ctx, c, unit)
		if conflict, ok := errors.AsType[*job.ConflictError](err); ok {
			return Tally{}, temporal.NewNonRetryableApplicationError(conflict.Error(), conflictType, nil, *conflict)
		} else if err != nil {
			activity.RecordHeartbeat(ctx, done) // a worker that is leaving hands over all that it has
			return Tally{}, err
		}
		done.add(tally)
		latest.Store(done)
	}
	return done, nil
}

func (b batch) countUnit(ctx context.Context, c counter, unit uint64) (Tally, error) {
	record, err := c.Count(ctx, unit)
	tally := Tally{Units: 1, Sum: decimal(strconv.FormatUint(record.Count, 10))}
	if err != nil || !b.audits(unit) {
		return tally, err
	}
	again, err := c.Recount(ctx, record)
	tally.Audit.Units = 1
	if again.Kernel == record.Kernel {
		tally.Audit.SameKernel = 1
	}
	return tally, err
}

// keepBeating sends heartbeats until it is stopped. They go by the clock, since
// one unit may take longer than the server waits.
func keepBeating(ctx context.Context, details func() any) (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for ticks := time.Tick(heartbeatEvery); ; {
			select {
			case <-ticks:
				activity.RecordHeartbeat(ctx, details())
			case <-stopping:
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
