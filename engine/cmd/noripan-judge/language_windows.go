package main

import "golang.org/x/sys/windows"

// systemLanguage asks Windows, which sets no locale variables.
func systemLanguage() string {
	tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(tags) == 0 {
		return ""
	}
	return tags[0]
}
