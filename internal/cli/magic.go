package cli

import "example.com/luoshu.git/internal/cli/magiccmd"

func init() { subcommands = append(subcommands, magiccmd.New) }
