package clustercmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/cluster"
	"example.com/luoshu.git/internal/i18n"
)

// serverFlags are named as the temporal command names them. Like its flags, they
// override the TEMPORAL_* variables, which override the configuration file.
type serverFlags struct {
	flags                                  *pflag.FlagSet
	address, namespace, apiKey, profile    string
	tls                                    bool
	certPath, keyPath, caPath, certifiedAs string
	taskQueue                              string
}

func addServerFlags(app *shell.App, root *cobra.Command) *serverFlags {
	flags := root.PersistentFlags()
	s := &serverFlags{flags: flags}
	flags.StringVar(&s.address, "address", "", app.T("cluster.flag.address"))
	flags.StringVar(&s.namespace, "namespace", "", app.T("cluster.flag.namespace"))
	flags.StringVar(&s.apiKey, "api-key", "", app.T("cluster.flag.apiKey"))
	flags.StringVar(&s.profile, "profile", "", app.T("cluster.flag.profile"))
	flags.BoolVar(&s.tls, "tls", false, app.T("cluster.flag.tls"))
	flags.StringVar(&s.certPath, "tls-cert-path", "", app.T("cluster.flag.cert"))
	flags.StringVar(&s.keyPath, "tls-key-path", "", app.T("cluster.flag.key"))
	flags.StringVar(&s.caPath, "tls-ca-path", "", app.T("cluster.flag.ca"))
	flags.StringVar(&s.certifiedAs, "tls-server-name", "", app.T("cluster.flag.serverName"))
	flags.StringVar(&s.taskQueue, "task-queue", cluster.DefaultTaskQueue, app.T("cluster.flag.taskQueue"))
	return s
}

func (s *serverFlags) dial(ctx context.Context) (*cluster.Client, error) {
	options, err := s.options()
	if err != nil {
		return nil, i18n.M("cluster.error.settings", "Text", err.Error())
	}
	return cluster.Dial(ctx, options, cmp.Or(s.taskQueue, cluster.DefaultTaskQueue))
}

func (s *serverFlags) options() (client.Options, error) {
	profile, err := envconfig.LoadClientConfigProfile(envconfig.LoadClientConfigProfileOptions{ConfigFileProfile: s.profile})
	if err != nil {
		return client.Options{}, err
	}
	profile.Address = cmp.Or(s.address, profile.Address)
	profile.Namespace = cmp.Or(s.namespace, profile.Namespace)
	profile.APIKey = cmp.Or(s.apiKey, profile.APIKey)
	if switched := s.flags.Changed("tls"); switched || s.certPath+s.keyPath+s.caPath+s.certifiedAs != "" {
		tls := cmp.Or(profile.TLS, new(envconfig.ClientConfigTLS))
		tls.Disabled = switched && !s.tls
		tls.ClientCertPath = cmp.Or(s.certPath, tls.ClientCertPath)
		tls.ClientKeyPath = cmp.Or(s.keyPath, tls.ClientKeyPath)
		tls.ServerCACertPath = cmp.Or(s.caPath, tls.ServerCACertPath)
		tls.ServerName = cmp.Or(s.certifiedAs, tls.ServerName)
		profile.TLS = tls
	}
	return profile.ToClientOptions(envconfig.ToClientOptionsRequest{})
}
