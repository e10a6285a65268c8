package frontier

// A vectorLevel is a structure of arrays: [r][i] is the set of open columns in
// the r-th remaining row of state i. Row 0 is the one to fill next.
type vectorLevel = [MaxSide][capacity]uint16

// vectorScratch is the assembly's working memory.
type vectorScratch = struct {
	// children holds two steps' worth of children, between trial and packing.
	children [2][MaxSide][maxLanes]uint16 //nolint:unused // only the assembly touches it
	verdicts verdicts
}

// A vectorSweep is the assembly of [stacks.sweep] for one level. safe points
// at the table entry of row 0, which those of the later rows follow.
type vectorSweep func(parents, children *vectorLevel, safe *[MaxSide]uint16, scratch *vectorScratch, first, end, born int) (kept, bornAfter int)

// vectorSweeps has a kernel's sweep for each level from 2.
type vectorSweeps [MaxSide + 1]vectorSweep

// vectorMemory is an allocation of its own, so that it starts on a cache line.
type vectorMemory struct {
	levels  [MaxSide + 1]vectorLevel
	scratch vectorScratch
}

type vectorStacks struct {
	sweeps *vectorSweeps
	memory *vectorMemory
	board  *SubBoard
}

func (s *vectorStacks) load(board *SubBoard) {
	s.board = board
	for r, open := range board.Open[:board.Side] {
		s.memory.levels[board.Side][r][0] = open
	}
}

func (s *vectorStacks) copyUntried(to []uint16, level, first, end int) {
	copy(to, s.memory.levels[level][0][first:end])
}

func (s *vectorStacks) sweep(level, first, end, born int, noted *verdicts) (parents, children int) {
	memory, row := s.memory, s.board.Side-level
	if noted != nil {
		memory.scratch.verdicts = verdicts{}
	}
	parents, children = s.sweeps[level](&memory.levels[level], &memory.levels[level-1], &s.board.Safe[row][row], &memory.scratch, first, end, born)
	if noted != nil {
		*noted = memory.scratch.verdicts
	}
	return parents, children
}
