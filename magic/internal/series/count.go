package series

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Rows, columns and a pair of diagonals can be laid out in 16 ways: either
// diagonal falls to the right, and its four outer cells go in 8 orders. A
// square has 8 orientations.
const squaresPerPair = 16 / 8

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
func firstRowsOf(all []series) []numbers {
	var rows []numbers
	for _, s := range all {
		if s.numbers&middle != 0 && s.numbers == s.class() {
			rows = append(rows, s.numbers)
		}
	}
	return rows
}

// countWithRow counts the squares that the first row stands for.
func countWithRow(ctx context.Context, all []series, diagonals *diagonalTable, first numbers) int64 {
	var (
		pairs         int64
		rows, columns splitter
	)
	fast := fastCounter{diagonals: diagonals}
	rows.each(first, all, inGroups(all, first), func(split *split, transversals []series) bool {
		if fast.index(split, transversals) {
			pairs += fast.pairs(first)
		} else {
			pairs += plainPairs(&columns, split, transversals)
		}
		return ctx.Err() == nil
	})
	if first != first.complement() {
		pairs *= 2
	}
	return pairs * squaresPerPair
}

// weight returns how many times to count a square with this row and column
// through 13. Of a square and its transpose, the one whose column is of the
// later class stands for both. In a tie, both come up.
func weight(row, column numbers) int64 {
	return int64(1 + cmp.Compare(column.class(), row.class()))
}
