package magiccmd

import (
	"slices"
	"strings"
	"testing"

	"example.com/luoshu.git/internal/notation"
)

func TestPipedOrdersInAnyEncoding(t *testing.T) {
	for name, input := range map[string]string{
		"plain":           "3 5\n",
		"Notepad":         "\uFEFF3\r\n5\r\n",
		"PowerShell":      "\xff\xfe3\x00\r\x00\n\x005\x00",
		"big-endian":      "\xfe\xff\x003\x00 \x005",
		"full-width keys": "３\u3000５",
	} {
		var got []string
		for words := answersOf(strings.NewReader(input), false); words.Scan(); {
			got = append(got, notation.Normalise(words.Text()))
		}
		if !slices.Equal(got, []string{"3", "5"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
