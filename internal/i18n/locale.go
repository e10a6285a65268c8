package i18n

import (
	"os"
	"slices"
	"strings"
)

// Parse returns the language of a tag or locale name, such as "zh", "zh-Hans"
// or "en_GB.UTF-8".
func Parse(name string) (Language, bool) {
	if end := strings.IndexAny(name, "-_.@"); end >= 0 {
		name = name[:end]
	}
	l := Language(strings.ToLower(name))
	if !slices.Contains(Languages(), l) {
		return English, false
	}
	return l, true
}

// Detect returns the user's language: that of the locale variables, or else
// of the system's own setting, or else English.
func Detect() Language {
	name := systemLocale()
	for _, variable := range []string{"LANG", "LC_MESSAGES", "LC_ALL"} { // weakest first
		if value := os.Getenv(variable); value != "" {
			name = value
		}
	}
	l, _ := Parse(name)
	return l
}
