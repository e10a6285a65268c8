package fill

import (
	"context"
	"math"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// To count on several threads, each walks the whole top of the tree, and goes
// deeper only at the nodes for which it draws the ticket. They need share
// nothing else, since all of them meet those nodes in the same order.

// splitWidth is about how many nodes the top of the tree ends in.
const splitWidth = 10_000

// A member is one thread's place in the top of the tree.
type member struct {
	tickets     *atomic.Int64
	width       int   // the product of the branches' widths down to this node
	met, ticket int64 // nodes at the end of the top: how many it has met, and the next that is its own
}

// Count returns the number of solutions. Progress is as for [Search.Each].
func Count(ctx context.Context, p Problem, threads int, progress func(done float64)) (int64, error) {
	var (
		tickets, ticks, total atomic.Int64
		group                 errgroup.Group
	)
	for thread := range threads {
		group.Go(func() error {
			s, count := New(p), int64(0)
			s.member = &member{tickets: &tickets, width: 1, ticket: tickets.Add(1)}
			s.ticks = &ticks
			report := progress
			if thread > 0 {
				report = nil
			}
			err := s.Each(ctx, math.MaxInt64, report, func([]int64) bool { count++; return true })
			total.Add(count)
			return err
		})
	}
	err := group.Wait()
	return total.Load(), err
}

// descendInTeam is descend for the top of the tree.
func (s *Search) descendInTeam() bool {
	m := s.member
	if m.width < splitWidth && s.blanks > 0 {
		b, width := s.nextBranch(), m.width
		m.width *= max(min(b.to-b.from, splitWidth), 1)
		defer func() { m.width = width }()
		return s.tryEach(b)
	}
	if m.met++; m.met != m.ticket {
		return true
	}
	s.member = nil // what lies below is its own
	goOn := s.descend()
	s.member, m.ticket = m, m.tickets.Add(1)
	return goOn
}
