package web

import (
	"context"
	"fmt"
	"io"

	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/internal/view/magicview"
	"example.com/luoshu.git/magic"
)

func (r *request) construction() magic.Method {
	return choice(r, "method", "", append(magic.Methods(), magic.Auto))
}

func makeMagic(ctx context.Context, r *request) (any, error) {
	n, f := r.required("n", 1, maxOrder), r.pictureFormat()
	options := magic.Options{Method: r.construction(), Kind: choice(r, "kind", "", magic.Kinds())}
	if r.err != nil {
		return nil, r.err
	}
	made, err := magicview.Make(ctx, n, options)
	return file{fmt.Sprint("magic-", n), f, func(w io.Writer) error { return made.Write(w, f, view.Screen{Lang: r.lang}) }}, err
}

// An explanationJSON is the command line's shape, with the words that go with it.
type explanationJSON struct {
	magicview.Explanation
	Idea      []string      `json:"idea"`
	Sentences []string      `json:"sentences"` // one for each step
	Why       []passageJSON `json:"why"`
}

type passageJSON struct {
	Sentences []string     `json:"sentences"`
	Grid      magic.Square `json:"grid,omitempty"`
}

func explainMagic(_ context.Context, r *request) (any, error) {
	n, method := r.required("n", 1, maxOrder), r.construction()
	if r.err != nil {
		return nil, r.err
	}
	e, err := magic.Explain(n, method)
	if err != nil {
		return nil, magicview.Error(err)
	}
	shape := explanationJSON{Explanation: magicview.NewExplanation(e), Idea: r.say(magicview.Idea(e))}
	for _, step := range e.Steps {
		shape.Sentences = append(shape.Sentences, r.lang.Say(magicview.StepSentence(e, step)))
	}
	for _, passage := range magicview.ProofPassages(e) {
		shape.Why = append(shape.Why, passageJSON{r.say(passage.Sentences), passage.Grid})
	}
	return shape, nil
}
