package units

import (
	"fmt"
	"testing"

	"example.com/luoshu.git/queens/internal/frontier"
)

// BenchmarkSampledPieces times a fixed sample of the pieces of counts that are
// too long to run whole.
func BenchmarkSampledPieces(b *testing.B) {
	for _, kernel := range frontier.Kernels() {
		for n, sample := range map[int]int{22: 24, 25: 80} {
			b.Run(fmt.Sprintf("%s/n=%d", kernel.Name, n), func(b *testing.B) {
				if !kernel.Available {
					b.Skip("this CPU lacks the kernel")
				}
				grid := NewGrid(Problem{N: n})
				pieces, searcher := firstPieces(grid.Pieces(), sample), grid.NewSearcher(kernel)
				var found uint64
				for b.Loop() {
					for i := range pieces {
						count, err := searcher.Count(b.Context(), &pieces[i].Position)
						if err != nil {
							b.Fatal(err)
						}
						found += count
					}
				}
				b.ReportMetric(float64(found)/float64(b.N), "solutions/op")
			})
		}
	}
}

func firstPieces(all *Pieces, count int) (pieces []Piece) {
	for number := uint64(0); len(pieces) < count; number++ {
		var piece Piece
		if all.At(number, &piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
