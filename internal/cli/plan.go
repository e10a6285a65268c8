package cli

import "example.com/luoshu.git/internal/cli/plancmd"

func init() { subcommands = append(subcommands, plancmd.New) }
