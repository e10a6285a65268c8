package cluster

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// An EventKind is something that a user who is waiting should hear of.
type EventKind int

// The kinds.
const (
	Ready EventKind = iota + 1 // this worker has joined
	ServerLost
	ServerBack
	NoWorker
	WorkResumed
	BatchRefused // by this worker, which cannot read the job
)

// An Event is news from a call that goes on. Any goroutine may bring it.
type Event struct {
	Kind EventKind
	Err  error
}

// An alarm tells when a trouble starts and when it ends.
type alarm struct {
	tell            func(Event)
	raised, cleared EventKind
	on              bool
}

func (a *alarm) set(on bool) {
	if on && !a.on {
		a.tell(Event{Kind: a.raised})
	} else if !on && a.on {
		a.tell(Event{Kind: a.cleared})
	}
	a.on = on
}

// pause waits, and reports whether the context has lasted.
func pause(ctx context.Context, span time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(span):
		return true
	}
}

var (
	// ErrNoCount says that the server knows no count with an ID.
	ErrNoCount = errors.New("cluster: no such count")
	// ErrCancelled says that a count was cancelled while it was being waited for.
	ErrCancelled = errors.New("cluster: the count was cancelled")
)

// A Fault is the kind of a [ServerError].
type Fault int

// The faults.
const (
	Unreachable Fault = iota
	Denied
	NoNamespace
	Refused // for any other reason
)

// A ServerError says that a call to the Temporal server failed.
type ServerError struct {
	Fault              Fault
	Address, Namespace string
	Err                error
}

func (e *ServerError) Error() string { return fmt.Sprintf("cluster: %s: %v", e.Address, e.Err) }

// A SizeError says that a problem's description is too long to go with every batch.
type SizeError struct{ Bytes, Max int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("cluster: the problem takes %d bytes to describe, and the limit is %d", e.Bytes, e.Max)
}

// An AuditError says that a count is running with less of an audit than was asked for.
type AuditError struct{ Percent float64 }

func (e *AuditError) Error() string {
	return fmt.Sprintf("cluster: the count is running with an audit of %g%%", e.Percent)
}
