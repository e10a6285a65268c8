package magicview

import (
	"slices"
	"strings"
	"testing"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/magic"
)

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"1..9": "1..9", "9..1": "1..9", "1-9": "1..9", "1 - 9": "1..9", "1~9": "1..9", "1...9": "1..9", "1 .. 9": "1..9",
		"１～９": "1..9", "1到9": "1..9", "-4..4": "-4..4", "-9..-1": "-9..-1", "1e1..2e1": "10..20", "1–9": "1..9",
		"3，5、7 9": "3,5,7,9", "{1, 2, 10..13}": "1,2,10..13", "100,200,300": "100,200,300", "1 -9": "-9,1",
		"3,5,7,...": "3,5,7,9,11", "3,5,7...": "3,5,7,9,11", "3,5,…,13": "3,5,7,9,11,13", "3,5……": "3,5,7,9,11",
		"10,8,...,4": "4,6,8,10", "1,...,9": "1..9", "3,5,7...11": "3,5,7,9,11", "1_000..1_003": "1000..1003",
	} {
		if numbers, err := parseNumbers(text, 5); spellNumbers(numbers) != want || err != nil {
			t.Errorf("%q: got %v, %v; want %s", text, numbers, err, want)
		}
	}
	for _, text := range []string{
		"x", "1..", "1.5", "...", "2,3,5,...", "3,5,...,10", "3,5,...,1", "1,1,...", "1..2..3", "1..1e7",
		"-9e18..9e18", "1,2,...,9e18",
	} {
		if numbers, err := parseNumbers(text, 5); err == nil {
			t.Errorf("%q: got %v", text, numbers)
		}
	}
}

func TestWhatIsAssumed(t *testing.T) {
	for _, test := range []struct {
		text, numbers string
		sum           *int64
		want          string
		givens        int
	}{
		{"8 0 0\n0 5 0\n0 0 0", "", nil, "1..9", 2},
		{"8 . 0\n. 5 .\n. . .", "", new(int64(15)), "1..9", 2},
		{"8 . .\n. 5 .\n. . .", "", new(int64(18)), "any", 2},
		{"0 0 12\n0 10 0\n0 3 0", "", nil, "any", 3},
		{". 0 12\n. 10 .\n. . .", "", nil, "any", 3},
		{". 0 .\n. 4 .\n. . .", "0..8", nil, "0..8", 2},
		{"0 0 0\n0 4 0\n0 0 0", "0..8", nil, "0..8", 1},
		{". 0 .\n. 4 .\n. . .", "ANY", nil, "any", 2},
	} {
		grid, err := notation.ReadPuzzle(strings.NewReader(test.text))
		if err != nil {
			t.Fatal(err)
		}
		task, err := NewTask(grid, test.sum, test.numbers)
		if task.numbers != test.want || len(task.Puzzle.Givens) != test.givens || err != nil {
			t.Errorf("%+v: got %s with %v, %v", test, task.numbers, task.Puzzle.Givens, err)
		}
	}
}

func TestEveryCauseIsWorded(t *testing.T) {
	e := magic.ImpossibleError{Lines: []magic.Line{{Direction: magic.Diagonal}}, Cells: make([]magic.Cell, 2)}
	for _, e.Cause = range []magic.Cause{
		magic.CauseRepeated, magic.CauseNotAllowed, magic.CauseUneven, magic.CauseOtherSum,
		magic.CauseWrongSum, magic.CauseOutOfReach, magic.CauseCrowded, magic.CauseForced,
		magic.CauseCentre, magic.CauseTwins, magic.CauseConflict, magic.CauseFraction, magic.CauseExhausted,
	} {
		for _, lang := range i18n.Languages() {
			text := lang.Say(whyImpossible(&e, 3))
			if slices.ContainsFunc([]string{"magicsearch.", "<no value>"}, func(s string) bool { return strings.Contains(text, s) }) {
				t.Errorf("%s in %s: %s", e.Cause, lang, text)
			}
		}
	}
}
