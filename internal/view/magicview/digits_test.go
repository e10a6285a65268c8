package magicview

import (
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestAppendNumberAgreesWithStrconv(t *testing.T) {
	check := func(t interface{ Fatalf(string, ...any) }, v int64) {
		if got, want := string(appendNumber([]byte("x"), v)), "x"+strconv.FormatInt(v, 10); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	for v := range int64(10000) { // every value of every lane
		check(t, v)
		check(t, v*10001)
	}
	for power := int64(1); power <= 1e18 && power > 0; power *= 10 {
		check(t, power-1)
		check(t, power)
	}
	check(t, math.MinInt64)
	check(t, math.MaxInt64)
	rapid.Check(t, func(t *rapid.T) { check(t, rapid.Int64().Draw(t, "v")) })
}

func BenchmarkAppendNumber(b *testing.B) {
	text := make([]byte, 0, 32)
	b.Run("ours", func(b *testing.B) {
		for v := int64(1); b.Loop(); v = (v + 10003) % 1e8 {
			appendNumber(text, v)
		}
	})
	b.Run("strconv", func(b *testing.B) {
		for v := int64(1); b.Loop(); v = (v + 10003) % 1e8 {
			text = strconv.AppendInt(text[:0], v, 10)
		}
	})
}
