package clustercmd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/client"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
)

func TestFlagsOverrideTemporalsVariables(t *testing.T) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TEMPORAL_") {
			t.Setenv(name, "") // so that it is restored
			os.Unsetenv(name)
		}
	}
	t.Setenv("TEMPORAL_CONFIG_FILE", filepath.Join(t.TempDir(), "absent.toml"))
	t.Setenv("TEMPORAL_NAMESPACE", "from-variable")
	optionsOf := func(args ...string) client.Options {
		root := new(cobra.Command)
		server := addServerFlags(&shell.App{Language: i18n.English}, root)
		if err := root.ParseFlags(args); err != nil {
			t.Fatal(err)
		}
		options, err := server.options()
		if err != nil {
			t.Fatal(err)
		}
		return options
	}
	if o := optionsOf(); o.Namespace != "from-variable" || o.ConnectionOptions.TLS != nil || o.Credentials != nil {
		t.Errorf("no flags: %+v", o)
	}
	if o := optionsOf("--namespace", "from-flag", "--api-key", "made-up"); o.Namespace != "from-flag" || o.ConnectionOptions.TLS == nil || o.Credentials == nil {
		t.Errorf("an API key: %+v", o)
	}
	if o := optionsOf("--api-key", "made-up", "--tls=false"); !o.ConnectionOptions.TLSDisabled {
		t.Errorf("TLS off: %+v", o)
	}
	if tls := optionsOf("--tls-server-name", "head").ConnectionOptions.TLS; tls == nil || tls.ServerName != "head" {
		t.Errorf("a server name: %+v", tls)
	}
}
