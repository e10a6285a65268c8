package cli

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/luoshu.git/internal/cli/clitest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"luoshu": func() { os.Exit(Main()) }})
}

func TestScripts(t *testing.T) { clitest.Run(t) }
