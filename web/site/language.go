package site

import (
	"cmp"
	"os"
	"strings"
)

// Say picks the sentence for the user's locale.
func Say(english, korean string) string {
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLanguage()), "ko") {
		return korean
	}
	return english
}
