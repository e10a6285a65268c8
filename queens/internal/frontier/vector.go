package frontier

// A vectorLevel is a structure of arrays: [r][i] is the set of open columns in
// the r-th remaining row of state i. Row 0 is the one to fill next.
type vectorLevel = [MaxSide][capacity]uint16

// A vectorSweep is the assembly of [stacks.sweep] for one level. safe points
// at the table entry of row 0, which those of the later rows follow.
type vectorSweep func(parents, children *vectorLevel, safe *[MaxSide]uint16, first, end, born int) (kept, bornAfter int)

// vectorSweeps has a kernel's sweep for each level from 2.
type vectorSweeps [MaxSide + 1]vectorSweep

// vectorMemory is an allocation of its own, so that it starts on a cache line.
type vectorMemory [MaxSide + 1]vectorLevel

type vectorStacks struct {
	sweeps *vectorSweeps
	memory *vectorMemory
	board  *SubBoard
}

func (s *vectorStacks) load(board *SubBoard) {
	s.board = board
	for r, open := range board.Open[:board.Side] {
		s.memory[board.Side][r][0] = open
	}
}

func (s *vectorStacks) sweep(level, first, end, born int) (parents, children int) {
	row := s.board.Side - level
	return s.sweeps[level](&s.memory[level], &s.memory[level-1], &s.board.Safe[row][row], first, end, born)
}
