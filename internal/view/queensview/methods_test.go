package queensview

import (
	"strings"
	"testing"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/queens"
)

// These messages are found by a computed ID, which the catalogue's own tests cannot follow.
func TestEveryMethodAndStepIsWorded(t *testing.T) {
	said := func(m i18n.Message) {
		t.Helper()
		for _, language := range i18n.Languages() {
			if text := language.Say(m); text == m.ID || strings.Contains(text, "<no value>") {
				t.Fatalf("%s in %s reads %q", m.ID, language, text)
			}
		}
	}
	owners := map[string]queens.Method{}
	for _, info := range queens.Methods() {
		said(MethodName(info.Method))
		said(MethodIdea(info.Method))
		for _, alias := range MethodAliases(info.Method) {
			if owner, taken := owners[alias]; taken || strings.HasPrefix(alias, "methods.") {
				t.Errorf("%q cannot stand for %s (and %q)", alias, info.Method, owner)
			}
			owners[alias] = info.Method
		}
		if info.Unit == "" {
			continue
		}
		said(Work(2, info.Unit))
		trace := Trace{Board: queens.Board{N: 6}, Task: queens.FindOne, Options: queens.Options{Method: info.Method}, Limit: 500}
		_, err := trace.Each(t.Context(), func(_ int64, step queens.Step) error {
			said(Style{Board: trace.Board}.Step(step))
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}
