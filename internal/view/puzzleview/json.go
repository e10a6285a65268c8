package puzzleview

import (
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/magic"
	"example.com/luoshu.git/puzzle"
)

// headJSON and tailJSON are the keys that puzzles of both kinds have.
type (
	headJSON struct {
		Puzzle int          `json:"puzzle"` // its number on the sheet
		Level  puzzle.Level `json:"level"`
		Seed   uint64       `json:"seed"`
	}
	tailJSON struct {
		Steps []StepJSON `json:"steps,omitempty"`
	}
)

type queensJSON struct {
	N int `json:"n"`
	headJSON
	Regions []string `json:"regions"` // a letter for each cell
	Answer  []int    `json:"answer,omitempty"`
	tailJSON
}

type magicJSON struct {
	Order int `json:"order"`
	headJSON
	Sum     int64        `json:"sum"`
	Numbers []int64      `json:"numbers,omitempty"` // absent if the sum is rule enough
	Cells   [][]*int64   `json:"cells"`             // null is a blank
	Answer  magic.Square `json:"answer,omitempty"`
	tailJSON
}

// StepJSON is a hint, or a step of a worked answer.
type StepJSON struct {
	Rule puzzle.Rule `json:"rule"`
	// Action is what to do with Cells: "queen", "cross", "write" the Value,
	// "erase" a mistake, or "none" once the puzzle is solved.
	Action string   `json:"action"`
	Cells  [][2]int `json:"cells"`
	Value  int64    `json:"value,omitempty"`
	// Focus are the cells that the reason is about, to be lit up.
	Focus [][2]int `json:"focus"`
	Text  string   `json:"text"`
}

// JSON returns an object for each puzzle. Only the steps' text depends on the language.
func (s Sheet) JSON(lang i18n.Language) []any {
	objects := make([]any, len(s.items))
	for i, item := range s.items {
		var tail tailJSON
		if s.Steps {
			tail.Steps = item.steps(lang)
		}
		objects[i] = item.json(headJSON{i + 1, s.Level, s.Seed}, tail, s.Answers || s.Steps)
	}
	return objects
}

// A State is a puzzle in play: the keys of its JSON that state it, and what the
// player has added. With Regions it is a queens puzzle.
type State struct {
	Regions []string `json:"regions,omitempty"`
	Queens  [][2]int `json:"queens,omitempty"`
	Crossed [][2]int `json:"crossed,omitempty"`

	Cells   magic.Square `json:"cells,omitempty"` // null or 0 is a blank, here and in Filled
	Sum     int64        `json:"sum,omitempty"`
	Numbers []int64      `json:"numbers,omitempty"`
	Filled  magic.Square `json:"filled,omitempty"`
}

// Hint returns a mistake of the player's, or else the next step, with its reason.
func Hint(lang i18n.Language, state State) (StepJSON, error) {
	if state.Regions != nil {
		q := queensItem{puzzle.Queens{Regions: regionsOf(state.Regions)}}
		step, err := q.Hint(puzzle.Marks{Queens: cellsOf(state.Queens), Crossed: cellsOf(state.Crossed)})
		if err != nil {
			return StepJSON{}, Request{Kind: Queens}.word(err)
		}
		return q.step(lang, step), nil
	}
	m := magicItem{Magic: puzzle.Magic{Clues: state.Cells, Sum: state.Sum, Numbers: state.Numbers}}
	step, err := m.Hint(state.Filled)
	if err != nil {
		return StepJSON{}, Request{Kind: Magic}.word(err)
	}
	return m.step(lang, step), nil
}

func cellsOf(positions [][2]int) []puzzle.Cell {
	cells := make([]puzzle.Cell, len(positions))
	for i, p := range positions {
		cells[i] = puzzle.Cell{Row: p[0] - 1, Col: p[1] - 1}
	}
	return cells
}

func positionsOf(cells ...puzzle.Cell) [][2]int {
	positions := make([][2]int, len(cells))
	for i, c := range cells {
		positions[i] = [2]int{c.Row + 1, c.Col + 1}
	}
	return positions
}

// cellsIn returns the cells of some houses, on a board that may have regions.
func cellsIn(n int, regions [][]int, houses ...puzzle.House) []puzzle.Cell {
	var cells []puzzle.Cell
	for cell := range n * n {
		row, col := cell/n, cell%n
		for _, h := range houses {
			if h.Kind == puzzle.Row && h.Index == row || h.Kind == puzzle.Column && h.Index == col ||
				h.Kind == puzzle.Region && h.Index == regions[row][col] ||
				h.Kind == puzzle.Diagonal && col == [2]int{row, n - 1 - row}[h.Index] {
				cells = append(cells, puzzle.Cell{Row: row, Col: col})
				break
			}
		}
	}
	return cells
}
