package site

import (
	"strings"

	"golang.org/x/sys/windows"
)

// systemLanguage lists the user's languages, the preferred one first. Windows sets no locale variables.
func systemLanguage() string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return strings.Join(tags, ",")
}
