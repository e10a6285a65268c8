package queens_test

import (
	"testing"

	"example.com/luoshu.git/internal/testenv"
)

func TestMain(m *testing.M) { testenv.RunSeeded(m) }
