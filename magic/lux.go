package magic

// Conway's LUX method, for orders n = 4k+2.
//
// Cut the square into 2x2 blocks and give each a letter: k+1 rows of L, a row
// of U, and k-1 rows of X; then swap the middle U with the L above it. Visit
// the blocks by La Loubère's walk, and fill each with the next four numbers
// in the sequence that draws its letter.

// A luxLetter is a way to fill a block.
type luxLetter struct {
	name     string
	rule     Rule
	sequence [2][2]int64
}

var (
	letterL = luxLetter{"L", RuleLetterL, [2][2]int64{{4, 1}, {2, 3}}}
	letterU = luxLetter{"U", RuleLetterU, [2][2]int64{{1, 4}, {2, 3}}}
	letterX = luxLetter{"X", RuleLetterX, [2][2]int64{{1, 4}, {3, 2}}}
)

func luxByHand(p *paper) {
	m := p.n / 2
	p.Proof.Base = 4
	p.Letters = make([]string, m)
	for i := range m * m {
		p.Letters[i/m] += letterOf(p.n, i/m, i%m).name
	}
	blocks := &paper{n: m, numbers: map[Cell]int64{}}
	loubereByHand(blocks)
	for visited, visit := range blocks.Steps {
		block := visit.Moves[0].To
		letter := letterOf(p.n, block.Row, block.Col)
		moves := make([]Move, 4)
		for r, row := range letter.sequence {
			for c, turn := range row {
				moves[turn-1] = p.write(4*int64(visited)+turn, Cell{2*block.Row + r, 2*block.Col + c})
			}
		}
		p.step(letter.rule, moves...)
		p.lastStep().EndsStage = visit.EndsStage
	}
}

func lux(n int) filler {
	m := n / 2
	visits := loubere(m)
	return func(r int, row []int64) {
		// The visits borrow the row's right half: each is read before it is overwritten.
		visits(r/2, row[m:])
		for block, visit := range row[m:] {
			turns := &letterOf(n, r/2, block).sequence[r%2]
			row[2*block] = 4*(visit-1) + turns[0]
			row[2*block+1] = 4*(visit-1) + turns[1]
		}
	}
}

// letterOf returns the letter of the block in row r and column c of the blocks.
func letterOf(n, r, c int) *luxLetter {
	k := n / 4
	switch {
	case r > k+1:
		return &letterX
	case r == k && c == k, r == k+1 && c != k:
		return &letterU
	}
	return &letterL
}
