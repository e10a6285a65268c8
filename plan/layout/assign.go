package layout

import "math"

// forbidden is the price of what may not be chosen. It is far above any real
// cost, and far enough below overflow to be added to.
const forbidden = math.MaxInt64 / 8

// An assigner solves the linear assignment problem by the Hungarian method: give
// each row of a table a column of its own, for the least sum.
type assigner struct {
	// No entry is below the sum of its row's and its column's share, and to
	// choose it raises the least sum by at least the difference.
	rowShare, colShare []int64

	rowOf, cameFrom []int // by column, with an extra one at which each path starts
	slack           []int64
	visited         []bool
}

func newAssigner(size int) *assigner {
	size++
	return &assigner{
		make([]int64, size), make([]int64, size),
		make([]int, size), make([]int, size), make([]int64, size), make([]bool, size),
	}
}

// leastSum returns the least sum over the first columns of a table, or some
// value of at least limit if it is that high.
func (h *assigner) leastSum(price [][]int64, cols int, limit int64) (sum int64) {
	clear(h.rowShare)
	clear(h.colShare)
	for col := range cols {
		h.rowOf[col] = unplaced
	}
	for row := range price {
		h.rowOf[cols] = row
		clear(h.visited)
		for col := range cols {
			h.slack[col] = math.MaxInt64
		}
		// Find the cheapest chain of displacements that ends in a free column.
		col := cols
		for h.rowOf[col] != unplaced {
			var rise int64
			col, rise = h.extend(price, cols, col)
			if sum += rise; sum >= limit {
				return sum
			}
		}
		for ; col != cols; col = h.cameFrom[col] {
			h.rowOf[col] = h.rowOf[h.cameFrom[col]]
		}
	}
	return sum
}

// extend visits a column, and returns the nearest of the others and how far the
// shares had to rise to reach it.
func (h *assigner) extend(price [][]int64, cols, from int) (nearest int, rise int64) {
	h.visited[from], rise = true, math.MaxInt64
	row := h.rowOf[from]
	for col, entry := range price[row][:cols] {
		if h.visited[col] {
			continue
		}
		if slack := entry - h.rowShare[row] - h.colShare[col]; slack < h.slack[col] {
			h.slack[col], h.cameFrom[col] = slack, from
		}
		if h.slack[col] < rise {
			nearest, rise = col, h.slack[col]
		}
	}
	for col, visited := range h.visited[:cols+1] {
		if visited {
			h.rowShare[h.rowOf[col]] += rise
			h.colShare[col] -= rise
		} else {
			h.slack[col] -= rise
		}
	}
	return nearest, rise
}
