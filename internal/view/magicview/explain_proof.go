package magicview

import (
	"fmt"
	"strings"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/magic"
)

// ProofPassages says why the square is magic, in its own numbers.
func ProofPassages(e magic.Explanation) []Passage {
	n := len(e.Square)
	opening := Passage{Heading: i18n.M("explain.why"), Sentences: []i18n.Message{
		i18n.M("explain.proof.sum", "N", n, "Last", n*n, "Average", half(n*n+1),
			"Middle", addition(e.Proof.Middle), "Sum", magic.Sum(n)),
	}}
	switch {
	case n == 1:
		return []Passage{opening}
	case e.Proof.Verticals != nil:
		return append([]Passage{opening}, slantedProof(e)...)
	}
	return append([]Passage{opening}, layersProof(e)...)
}

// layersProof splits the square into two layers that are each magic.
func layersProof(e magic.Explanation) []Passage {
	n, p := len(e.Square), e.Proof
	name := string(e.Method)
	switch {
	case isWalk(e.Method):
		name = "walk"
	case e.Method == magic.Exchange:
		name = string(magic.Complement)
	}
	say := func(part string) i18n.Message {
		return i18n.M("explain.proof."+name+"."+part, "N", n, "Top", n-1, "Half", n/2, "K", n/4, "KLess", n/4-1,
			"KMore", n/4+1, "HighSum", p.HighSum, "LowSum", p.LowSum, "Base", p.Base, "BaseTop", p.Base-1)
	}
	split := i18n.M("explain.proof.layers", "Base", p.Base, "Value", e.Square[0][0], "High", p.High[0][0], "Low", p.Low[0][0])
	high, highOther := diagonalsOf(p.High)
	low, lowOther := diagonalsOf(p.Low)
	return []Passage{
		{Sentences: []i18n.Message{split, say("high")}, Grid: p.High},
		{Sentences: []i18n.Message{say("low")}, Grid: p.Low},
		{Sentences: []i18n.Message{
			say("diagonals"),
			i18n.M("explain.proof.mainDigits", "High", addition(high), "Low", addition(low)),
			i18n.M("explain.proof.otherDigits", "High", addition(highOther), "Low", addition(lowOther)),
		}},
		{Sentences: []i18n.Message{
			say("once"),
			i18n.M("explain.proof.total", "Base", p.Base, "HighSum", p.HighSum, "LowSum", p.LowSum, "N", n, "Sum", magic.Sum(n)),
		}},
	}
}

// slantedProof reads each line of the square as progressions in the diamond.
func slantedProof(e magic.Explanation) []Passage {
	n, p := len(e.Square), e.Proof
	centre := p.Middle[n/2]
	main, other := diagonalsOf(e.Square)
	lines := func(id string, diamondLines [][]int64) (sentences []i18n.Message) {
		for i := range n {
			var runs []string
			var offsets []int64
			for at := (i + e.Margin) % n; at < len(diamondLines); at += n {
				runs = append(runs, "["+elided(diamondLines[at], " ")+"]")
				for _, value := range diamondLines[at] {
					offsets = append(offsets, value-centre)
				}
			}
			sentences = append(sentences, i18n.M(id, "Number", i+1, "Runs", strings.Join(runs, " "), "Offsets", addition(offsets)))
		}
		return sentences
	}
	return []Passage{
		{Sentences: []i18n.Message{
			i18n.M("explain.proof.slanted.coordinates", "Centre", centre, "N", n, "Half", n/2, "More", n+1, "Less", n-1),
		}},
		{Sentences: append([]i18n.Message{i18n.M("explain.proof.slanted.columns", "N", n, "Centre", centre)},
			lines("explain.proof.slanted.column", p.Verticals)...)},
		{Sentences: append([]i18n.Message{i18n.M("explain.proof.slanted.rows", "Less", n-1)},
			lines("explain.proof.slanted.row", p.Horizontals)...)},
		{Sentences: []i18n.Message{
			i18n.M("explain.proof.slanted.diagonals", "Main", addition(main), "Other", addition(other)),
			i18n.M("explain.proof.slanted.total", "N", n, "Centre", centre, "Sum", magic.Sum(n)),
		}},
	}
}

func diagonalsOf(s magic.Square) (main, other []int64) {
	for r, row := range s {
		main, other = append(main, row[r]), append(other, row[len(s)-1-r])
	}
	return main, other
}

// addition writes the terms, and the sum that they really have.
func addition(terms []int64) string {
	var sum int64
	for _, term := range terms {
		sum += term
	}
	return strings.ReplaceAll(elided(terms, " + "), "+ -", "- ") + fmt.Sprint(" = ", sum)
}

// elided joins numbers, and leaves out the middle of many.
func elided(numbers []int64, separator string) string {
	if last := len(numbers) - 1; last > 10 {
		return strings.Join([]string{elided(numbers[:3], separator), "...", fmt.Sprint(numbers[last])}, separator)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", separator)
}

func half(twice int) string {
	return fmt.Sprint(twice/2) + []string{"", ".5"}[twice%2]
}
