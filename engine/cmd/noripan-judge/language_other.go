//go:build !windows

package main

// systemLanguage has nothing to add to the locale variables.
func systemLanguage() string { return "" }
