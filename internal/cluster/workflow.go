package cluster

import (
	"slices"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// Temporal allows 2,000 pending activities, a history of 51,200 events or 50 MB,
// and 4 MB of commands at once. A batch adds at most 7 events, and each carries
// the job's description.
const (
	maxWindow         = 1000
	maxBatchesPerRun  = 4000
	maxWindowBytes    = 2 << 20
	maxRunBytes       = 16 << 20
	maxRunEvents      = 40_000
	maxDescription    = 64 << 10
	batchOverheadSize = 512
)

const (
	minHeartbeatTimeout = 5 * time.Second
	// Heartbeats tell whether a batch is alive, so it needs no real time limit.
	batchTimeout = 365 * 24 * time.Hour
)

// count is the workflow. It goes on from the units that earlier runs have done,
// and keeps a sliding window of batches pending.
func count(ctx workflow.Context, p plan, done Tally) (Tally, error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: batchTimeout,
		HeartbeatTimeout:    max(p.BatchTime, minHeartbeatTimeout),
		RetryPolicy:         &temporal.RetryPolicy{MaximumInterval: 10 * time.Second},
	})
	size := len(p.Job) + batchOverheadSize
	window, allowance := min(maxWindow, maxWindowBytes/size), min(p.BatchesPerRun, maxRunBytes/size)

	var pending []workflow.Future
	for next := done.Units; ; {
		if workflow.GetInfo(ctx).GetCurrentHistoryLength() > maxRunEvents {
			allowance = 0 // outages add events that no batch accounts for
		}
		for ; next < p.Units && len(pending) < window && allowance > 0; allowance-- {
			b := p.batchFrom(next)
			pending = append(pending, workflow.ExecuteActivity(ctx, activityName, b))
			next = b.End
		}
		if len(pending) == 0 {
			break
		}
		var err error
		if pending, err = collect(ctx, pending, &done); err != nil {
			return done, err
		}
		if err := workflow.UpsertMemo(ctx, p.memo(done)); err != nil {
			return done, err
		}
	}
	if done.Units < p.Units {
		return done, workflow.NewContinueAsNewError(ctx, workflowName, p, done)
	}
	return done, nil
}

// collect waits for at least one batch, adds up all that have finished, and returns the others.
func collect(ctx workflow.Context, pending []workflow.Future, done *Tally) (rest []workflow.Future, err error) {
	if err := workflow.Await(ctx, func() bool { return slices.ContainsFunc(pending, workflow.Future.IsReady) }); err != nil {
		return nil, err
	}
	rest = pending[:0]
	for _, future := range pending {
		if !future.IsReady() {
			rest = append(rest, future)
			continue
		}
		var tally Tally
		if err := future.Get(ctx, &tally); err != nil {
			return nil, err
		}
		done.add(tally)
	}
	return rest, nil
}

func (p plan) batchFrom(first uint64) batch {
	return batch{Job: p.Job, First: first, End: min(first+p.BatchUnits, p.Units), AuditPercent: p.AuditPercent}
}

func (p plan) memo(done Tally) map[string]any {
	return map[string]any{progressMemo: progress{Done: done.Units, Units: p.Units, AuditPercent: p.AuditPercent}}
}
