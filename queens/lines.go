package queens

import "math/rand/v2"

// lines hold a count for each column and diagonal: as a rule, of its queens.
type lines struct {
	n                       int
	column, rising, falling []int
}

func newLines(n int) *lines {
	return &lines{n: n, column: make([]int, n), rising: make([]int, 2*n-1), falling: make([]int, 2*n-1)}
}

// through adds up the three lines through a cell.
func (l *lines) through(row, col int) int {
	return l.column[col] + l.rising[row+col] + l.falling[row-col+l.n-1]
}

// attackers counts the others that attack the queen who stands on a cell.
func (l *lines) attackers(row, col int) int { return l.through(row, col) - 3 }

func (l *lines) add(row, col, change int) {
	l.column[col] += change
	l.rising[row+col] += change
	l.falling[row-col+l.n-1] += change
}

// load counts these queens and no others, and returns the number of attacking pairs.
func (l *lines) load(queens Solution) (conflicts int) {
	clear(l.column)
	clear(l.rising)
	clear(l.falling)
	for row, col := range queens {
		conflicts += l.through(row, col)
		l.add(row, col, +1)
	}
	return conflicts
}

// leastOf keeps the candidates with the lowest score, to break their tie at
// random. A search that always took the first would go round in circles.
type leastOf struct {
	score int
	tied  []int
}

func (l *leastOf) offer(candidate, score int) {
	if score < l.score || len(l.tied) == 0 {
		l.score, l.tied = score, l.tied[:0]
	}
	if score == l.score {
		l.tied = append(l.tied, candidate)
	}
}

// pick draws one of the best, and is then ready for new offers.
func (l *leastOf) pick(random *rand.Rand) int {
	picked := l.tied[random.IntN(len(l.tied))]
	l.tied = l.tied[:0]
	return picked
}
