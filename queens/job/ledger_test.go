package job

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/luoshu.git/queens"
)

func TestMergeOfDifferentShardings(t *testing.T) {
	j := classic(10)
	half, third, quarter := journalOf(t, j, Shard{0, 2}), journalOf(t, j, Shard{1, 3}), journalOf(t, j, Shard{3, 4})
	ledger := must(merged(half, third, quarter, half))
	if _, err := ledger.Total(); !errors.Is(err, ErrIncomplete) || !slices.Equal(ledger.Missing(), []Shard{{2, 4}}) {
		t.Fatalf("error %v, missing %v", err, ledger.Missing())
	}
	if share := ledger.Tally(Shard{}).Share(); math.Abs(share-11.0/12) > 0.01 {
		t.Errorf("share %v", share)
	}
	joined := half + quarter + journalOf(t, j, Shard{2, 4})
	wantTotal(t, must(merged(third, joined)), "724")
}

func TestMoreShardsThanUnits(t *testing.T) {
	j, ledger := classic(5), must(merged(journalOf(t, classic(5), Shard{0, 50})))
	missing := ledger.Missing()
	if uint64(len(missing)) != j.Units() {
		t.Fatalf("missing %v of %d units", missing, j.Units())
	}
	for _, shard := range missing {
		must(ledger.Read("", strings.NewReader(journalOf(t, j, shard))))
	}
	wantTotal(t, ledger, "10")
}

func TestDisagreementIsRefused(t *testing.T) {
	j := classic(8)
	first, second := Record{3, 8, queens.AVX2}, Record{3, 16, queens.NEON}
	_, err := merged(forged(j, first), forged(j, second))
	if got, ok := errors.AsType[*ConflictError](err); !ok || *got != (ConflictError{first, second, "a", "b"}) {
		t.Errorf("got %v", err)
	}
}

func TestRecordsOfAnotherProblemAreNeverTaken(t *testing.T) {
	eight, nine := forged(classic(8)), journalOf(t, classic(9), Shard{})
	if _, err := merged(eight + nine); !errors.As(err, new(*ProblemError)) {
		t.Errorf("joined: %v", err)
	}
	_, records, _ := strings.Cut(nine, "\n")
	if tally := must(merged(eight + records)).Tally(Shard{}); tally.Done != 0 {
		t.Errorf("without their header: %+v", tally)
	}
}

func TestTotalsPass64Bits(t *testing.T) {
	j := classic(8)
	var records []Record
	for unit := range j.Units() {
		records = append(records, Record{unit, math.MaxUint64, queens.Portable})
	}
	want := new(big.Int).SetUint64(math.MaxUint64)
	wantTotal(t, must(merged(forged(j, records...))), want.Mul(want, big.NewInt(int64(j.Units()))).String())
}

func TestLargestJobHoldsOnlyWhatIsDone(t *testing.T) {
	j := classic(queens.MaxCountN)
	ledger := must(merged(forged(j, Record{j.Units() - 1, 5, queens.Portable}) + seal(checksum(0, j.String()), shardText(Shard{0, 3}))))
	if tally := ledger.Tally(Shard{2, 3}); tally.Done != 1 || tally.Sum.Int64() != 5 || len(ledger.Missing()) != 3 {
		t.Errorf("tally %+v, missing %v", tally, ledger.Missing())
	}
}

func TestImpossibleSumOfClasses(t *testing.T) {
	j := must(New(Problem{Board: queens.Board{N: 8}, Unique: true}))
	if total, err := j.Total(big.NewInt(97)); !errors.Is(err, ErrImpossibleSum) {
		t.Errorf("total %v, error %v", total, err)
	}
}

func TestAudit(t *testing.T) {
	j := classic(8)
	wrong := Record{5, 1001, queens.Portable}
	_, err := must(merged(forged(j, wrong))).Audit(t.Context(), 3, queens.Options{})
	if got, ok := errors.AsType[*ConflictError](err); !ok || got.First != wrong || got.FirstSource != "a" {
		t.Errorf("a wrong record gave %v", err)
	}

	want := Audit{Units: 7}
	if must(queens.AutoKernel.Resolve()) == queens.Portable {
		want.SameKernel = want.Units
	}
	if got, err := must(merged(journalOf(t, j, Shard{}))).Audit(t.Context(), 7, queens.Options{}); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(contentOf("testdata/conditions.journal"))
	f.Add(forged(classic(4), Record{0, 2, queens.Portable}))
	f.Fuzz(func(t *testing.T, journal string) {
		ledger, err := merged(journal)
		if err != nil || ledger.Job() == nil {
			return
		}
		if _, err := ledger.Total(); errors.Is(err, ErrIncomplete) != (len(ledger.Missing()) > 0) {
			t.Errorf("error %v, but missing %v", err, ledger.Missing())
		}
	})
}
