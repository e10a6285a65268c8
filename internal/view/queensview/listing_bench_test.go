package queensview

import (
	"bufio"
	"io"
	"math/big"
	"testing"

	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/queens"
)

func BenchmarkPlainListing(b *testing.B) {
	style := Style{Format: format.Plain, Board: queens.Board{N: 15}}
	for b.Loop() {
		listing := Listing{Solutions: queens.All(b.Context(), style.Board, queens.Options{}), FirstRank: new(big.Int)}
		if _, err := style.WriteListing(bufio.NewWriter(io.Discard), listing, func(int64) {}); err != nil {
			b.Fatal(err)
		}
	}
}
