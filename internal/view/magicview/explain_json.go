package magicview

import "example.com/luoshu.git/magic"

// An Explanation is the JSON shape of [magic.Explanation]. Positions count
// from 1, so those in the margin go down to 1-margin and up to order+margin.
type Explanation struct {
	Order   int          `json:"order"`
	Sum     int64        `json:"sum"`
	Method  magic.Method `json:"method"`
	Margin  int          `json:"margin"`
	Letters []string     `json:"letters,omitempty"`
	Steps   []Step       `json:"steps"`
	Cells   magic.Square `json:"cells"`
	Proof   Proof        `json:"proof"`
}

// A Step is the JSON shape of [magic.Step].
type Step struct {
	Rule      magic.Rule `json:"rule"`
	Moves     []Move     `json:"moves"`
	Aim       []int      `json:"aim,omitempty"`
	EndsStage bool       `json:"ends_stage,omitempty"`
}

// A Move is the JSON shape of [magic.Move]. A newly written number has no "from".
type Move struct {
	Value int64 `json:"value"`
	Was   int64 `json:"was,omitempty"`
	From  []int `json:"from,omitempty"`
	To    []int `json:"to"`
}

// A Proof is the JSON shape of [magic.Proof].
type Proof struct {
	Middle      []int64      `json:"middle"`
	Base        int64        `json:"base"`
	High        magic.Square `json:"high"`
	Low         magic.Square `json:"low"`
	HighSum     int64        `json:"high_sum"`
	LowSum      int64        `json:"low_sum"`
	Verticals   [][]int64    `json:"verticals,omitempty"`
	Horizontals [][]int64    `json:"horizontals,omitempty"`
}

// NewExplanation returns the JSON shape of an explanation.
func NewExplanation(e magic.Explanation) Explanation {
	n := len(e.Square)
	shape := Explanation{
		Order: n, Sum: magic.Sum(n), Method: e.Method, Margin: e.Margin,
		Letters: e.Letters, Cells: e.Square, Proof: Proof(e.Proof),
	}
	for i, step := range e.Steps {
		s := Step{Rule: step.Rule, EndsStage: step.EndsStage}
		if isWalk(e.Method) && i > 0 {
			s.Aim = fromOne(step.Aim)
		}
		for _, move := range step.Moves {
			m := Move{Value: move.Value, Was: move.Was, To: fromOne(move.To)}
			if move.From != move.To {
				m.From = fromOne(move.From)
			}
			s.Moves = append(s.Moves, m)
		}
		shape.Steps = append(shape.Steps, s)
	}
	return shape
}

func fromOne(cell magic.Cell) []int { return []int{cell.Row + 1, cell.Col + 1} }
