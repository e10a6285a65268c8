package shell

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/internal/view"
)

// Number parses an argument that must be a whole number from least to most.
// What names it in the error, as "the size" does.
func Number(text string, what i18n.Message, least, most int) (int, error) {
	value, ok := notation.Int64(text)
	if !ok || value < int64(least) || value > int64(most) {
		return 0, i18n.M("shell.range", "What", what, "Min", least, "Max", most, "Text", Quote(text))
	}
	return int(value), nil
}

// Quote makes what the user typed fit on one line of a message.
func Quote(text string) string {
	const longest = 40
	text = strings.Join(strings.Fields(strings.TrimPrefix(text, negativeShield)), " ")
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	return `"` + text + `"`
}

// checkArgs holds the arguments to the command's usage line.
func checkArgs(cmd *cobra.Command, args []string) error {
	names := strings.Fields(cmd.Use)[1:]
	if len(args) > 0 && cmd.HasSubCommands() {
		var commands []string
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				commands = append(commands, sub.Name())
			}
		}
		_, numeric := notation.Integer(strings.TrimPrefix(args[0], negativeShield))
		if _, near := view.Nearest(args[0], commands); near || len(args) > len(names) && !numeric || len(names) == 0 {
			return unknownName(i18n.M("shell.command"), args[0], commands)
		}
	}
	for i, name := range names {
		if i >= len(args) && !strings.HasPrefix(name, "[") {
			return MissingArgument(cmd, strings.TrimSuffix(name, "..."))
		}
	}
	if len(args) > len(names) && !strings.Contains(cmd.Use, "...") {
		return i18n.M("shell.extraArgument", "Text", Quote(args[len(names)]), "Usage", usageOf(cmd))
	}
	return nil
}

// MissingArgument is the error for an argument of the usage line that was left out.
func MissingArgument(cmd *cobra.Command, name string) error {
	return i18n.M("shell.missingArgument", "Name", name, "Usage", usageOf(cmd))
}

func usageOf(cmd *cobra.Command) string { return strings.TrimSuffix(cmd.UseLine(), " [flags]") }

func unknownName(what i18n.Message, typed string, names []string) error {
	if nearest, ok := view.Nearest(typed, names); ok {
		return i18n.M("shell.unknownNear", "What", what, "Text", Quote(typed), "Nearest", nearest, "Names", names)
	}
	return i18n.M("shell.unknown", "What", what, "Text", Quote(typed), "Names", names)
}

// wordFlagError puts the flag parser's errors into the catalogue's words.
func wordFlagError(cmd *cobra.Command, err error) error {
	if message, ok := errors.AsType[i18n.Message](err); ok {
		return message
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return i18n.M("shell.needsValue", "Flag", "--"+e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return i18n.M("shell.badValue", "Flag", "--"+e.GetFlag().Name, "Text", Quote(e.GetValue()))
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return i18n.M("shell.unknownFlag", "Flag", e.GetSpecifiedFlag(), "Command", cmd.CommandPath())
	}
	e, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	typed, flag := e.GetSpecifiedName(), "--"+e.GetSpecifiedName()
	if e.GetSpecifiedShortnames() != "" {
		typed, flag = e.GetSpecifiedShortnames(), "-"+e.GetSpecifiedShortnames()
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if nearest, ok := view.Nearest(typed, names); ok {
		return i18n.M("shell.unknownFlagNear", "Flag", flag, "Nearest", "--"+nearest)
	}
	return i18n.M("shell.unknownFlag", "Flag", flag, "Command", cmd.CommandPath())
}
