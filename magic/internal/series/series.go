// Package series counts the magic squares of order 5 without building them,
// and lists them.
//
// A series is a set of five numbers from 1..25 with the sum 65. Forget where
// the lines of a square lie, and it is a split of the numbers into five series
// for the rows, another for the columns, and two more series for the
// diagonals. So the count goes through
//
//  1. every split into rows (this file);
//  2. every split into columns that meet each row once (columns.go);
//  3. every pair of series that some order of those rows and columns puts on
//     the diagonals (diagonals.go).
//
// Two symmetries each halve the work: exchanging rows with columns, and
// replacing every x by 26-x. Both keep 13 where it is, so they are used by
// restricting the row and the column through 13.
package series

import (
	"context"
	"math/bits"
	"sync"

	"golang.org/x/sync/errgroup"
)

const (
	order      = 5
	cells      = order * order
	magicSum   = order * (cells + 1) / 2
	allNumbers = numbers(1)<<cells - 1
	middle     = numbers(1) << (cells / 2) // 13

	// Rows, columns and a pair of diagonals can be laid out in 16 ways: either
	// diagonal falls to the right, and its four outer cells go in 8 orders.
	// A square has 8 orientations.
	squaresPerPair = 16 / 8
)

// numbers is a set of numbers, with x as bit x-1.
type numbers uint32

func (s numbers) lowest() int { return bits.TrailingZeros32(uint32(s)) }

// complement replaces every x by 26-x.
func (s numbers) complement() numbers { return numbers(bits.Reverse32(uint32(s)) >> (32 - cells)) }

// class is the same for a series and its complement, and for no other.
func (s numbers) class() numbers { return min(s, s.complement()) }

// allSeries returns the 1,394 series, in lexicographic order.
func allSeries() []numbers {
	var all []numbers
	var extend func(set numbers, from, missing, sum int)
	extend = func(set numbers, from, missing, sum int) {
		if missing == 0 {
			if sum == magicSum {
				all = append(all, set)
			}
			return
		}
		for x := from; x <= cells; x++ {
			extend(set|1<<(x-1), x+1, missing-1, sum+x)
		}
	}
	extend(0, 1, order, 0)
	return all
}

// Count returns the number of magic squares of order 5, up to rotation and
// reflection. It calls progress, one call at a time, with the share done.
func Count(ctx context.Context, threads int, progress func(done float64)) (int64, error) {
	all, diagonals := allSeries(), newDiagonalTable()
	firstRows := firstRowsOf(all)
	var (
		mutex    sync.Mutex
		total    int64
		finished int
		group    errgroup.Group
	)
	group.SetLimit(threads)
	for i := range firstRows {
		// Early rows admit the most columns. Taking rows from both ends in
		// turn makes the share done a fair measure of the time.
		row := firstRows[i/2]
		if i%2 == 1 {
			row = firstRows[len(firstRows)-1-i/2]
		}
		group.Go(func() error {
			count := countWithRow(ctx, all, diagonals, row)
			if err := ctx.Err(); err != nil {
				return err
			}
			mutex.Lock()
			defer mutex.Unlock()
			total += count
			finished++
			progress(float64(finished) / float64(len(firstRows)))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	return total, nil
}

// firstRowsOf returns the series through 13, one of each class.
func firstRowsOf(all []numbers) []numbers {
	var rows []numbers
	for _, s := range all {
		if s&middle != 0 && s == s.class() {
			rows = append(rows, s)
		}
	}
	return rows
}

// countWithRow counts the squares that the first row stands for.
func countWithRow(ctx context.Context, all []numbers, diagonals *diagonalTable, first numbers) int64 {
	var pairs int64
	columns := columnSearch{diagonals: diagonals}
	eachSplit(all, first, func(rows *[order]numbers, crossing []numbers) bool {
		pairs += columns.count(rows, crossing)
		return ctx.Err() == nil
	})
	if first != first.complement() {
		pairs *= 2
	}
	return pairs * squaresPerPair
}

// A splitVisitor is given a split into rows and the series that meet each row
// once. It returns false to end the search.
type splitVisitor func(rows *[order]numbers, crossing []numbers) bool

// eachSplit visits the splits into rows that have the given first row.
func eachSplit(all []numbers, first numbers, visit splitVisitor) bool {
	s := rowSearch{visit: visit}
	return s.add(0, first, allNumbers, all, all)
}

type rowSearch struct {
	rows  [order]numbers
	visit splitVisitor

	candidates, crossing [order][]numbers // working space for each depth
}

// add makes row the next of the split, and finishes the split in every way.
// The candidates avoid the earlier rows; the crossing series meet each once.
func (s *rowSearch) add(depth int, row, unused numbers, candidates, crossing []numbers) bool {
	s.rows[depth] = row
	unused &^= row
	crossing = keepMeeting(&s.crossing[depth], crossing, row, 1)
	if depth == order-2 {
		// What is left has the right sum, and a series that meets four rows
		// once meets the fifth once too.
		s.rows[order-1] = unused
		return s.visit(&s.rows, crossing)
	}
	candidates = keepMeeting(&s.candidates[depth], candidates, row, 0)
	for _, next := range candidates {
		if next.lowest() != unused.lowest() { // so that each split comes up once
			break
		}
		if !s.add(depth+1, next, unused, candidates, crossing) {
			return false
		}
	}
	return true
}

// keepMeeting returns, in the buffer, the series that share so many numbers with row.
func keepMeeting(buffer *[]numbers, series []numbers, row numbers, shared int) []numbers {
	if len(*buffer) < len(series) {
		*buffer = make([]numbers, len(series))
	}
	kept, count := *buffer, 0
	for _, s := range series {
		kept[count] = s // stored either way, which spares a branch that no CPU could predict
		if bits.OnesCount32(uint32(s&row)) == shared {
			count++
		}
	}
	return kept[:count]
}
