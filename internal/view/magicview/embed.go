package magicview

import (
	"context"
	"errors"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/outcome"
	"example.com/luoshu.git/magic"
)

// Embed builds a square around a block. Its error is worded.
func Embed(ctx context.Context, n int, block [][]int64, at magic.Cell, seed uint64) (Made, error) {
	rows, err := magic.Embed(ctx, n, block, at, magic.EmbedOptions{Seed: seed})
	if e, ok := errors.AsType[*magic.ImpossibleError](err); ok {
		none := i18n.M("magicsearch.noneWithBlock", "N", n, "Last", n*n, "Cell", position(at), "Why", whyImpossible(e, n))
		return Made{}, outcome.New(outcome.No, none)
	}
	switch {
	case errors.Is(err, magic.ErrOutside):
		return Made{}, blockOutside(n, len(block), len(block[0]), at)
	case errors.Is(err, magic.ErrGaveUp):
		return Made{}, outcome.New(outcome.GaveUp, i18n.M("magicsearch.embedGaveUp"))
	case err != nil:
		return Made{}, Error(err)
	}
	title := i18n.M("magic.titleEmbedded", "N", n, "Row", at.Row+1, "Column", at.Col+1)
	return Made{Rows: rows, origin: origin{Method: "embed", Seed: &seed}, title: title}, nil
}

func blockOutside(n, height, width int, at magic.Cell) i18n.Message {
	if max(height, width) > n {
		return i18n.M("magicsearch.blockTooLarge", "Height", height, "Width", width, "N", n)
	}
	last := magic.Cell{Row: n - height, Col: n - width}
	return i18n.M("magicsearch.blockOutside", "Height", height, "Width", width, "Cell", position(at), "N", n, "Last", position(last))
}
