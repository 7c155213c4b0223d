//go:build !windows

package site

// systemLanguage has nothing to add to the locale variables.
func systemLanguage() string { return "" }
