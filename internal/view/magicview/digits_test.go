package magicview

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"example.com/luoshu.git/internal/testenv"
)

func TestMain(m *testing.M) { testenv.RunSeeded(m) }

func TestAppendNumbersAgreesWithStrconv(t *testing.T) {
	check := func(t interface{ Fatalf(string, ...any) }, v int64) {
		if got, want := string(appendNumbers([]byte("x"), []int64{v, v}, ',')), fmt.Sprintf("x%d,%[1]d,", v); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	for v := range int64(10000) { // every entry of the table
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

func BenchmarkAppendNumbers(b *testing.B) {
	row, text := make([]int64, 10001), []byte(nil)
	mustMake(b, len(row)).Rows.Fill(0, row)
	b.Run("ours", func(b *testing.B) {
		for b.Loop() {
			text = appendNumbers(text[:0], row, ' ')
		}
	})
	b.Run("strconv", func(b *testing.B) {
		for b.Loop() {
			text = text[:0]
			for _, v := range row {
				text = append(strconv.AppendInt(text, v, 10), ' ')
			}
		}
	})
}
