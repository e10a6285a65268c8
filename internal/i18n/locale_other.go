//go:build !windows

package i18n

// systemLocale is empty where the locale variables say it all.
func systemLocale() string { return "" }
