package view

import (
	"testing"

	"example.com/luoshu.git/internal/i18n"
)

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		text  string
		width int
		want  string
	}{
		{"one two three", 0, "one two three"},
		{"one two three", 7, "one two\nthree"},
		{"unbreakable word", 4, "unbreakable\nword"},
		{"八皇后问题，共 92 个解", 10, "八皇后问\n题，共 92\n个解"},
	} {
		if got := Wrap(test.text, test.width); got != test.want {
			t.Errorf("Wrap(%q, %d) = %q, want %q", test.text, test.width, got, test.want)
		}
	}
}

func TestNearest(t *testing.T) {
	names := []string{"count", "list", "show", "min-conflicts"}
	for typed, want := range map[string]string{"cuont": "count", "LIST": "list", "min": "min-conflicts", "eight": "", "x": ""} {
		if got, _ := Nearest(typed, names); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestRoughly(t *testing.T) {
	for seconds, want := range map[float64]string{0.2: "1 second", 90: "90 seconds", 7200: "2 hours", 1e9: "32 years", 1e15: "3e+07 years"} {
		if got := i18n.English.Say(Roughly(seconds)); got != want {
			t.Errorf("%g: got %q, want %q", seconds, got, want)
		}
	}
}
