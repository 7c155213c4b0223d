package site

import "github.com/jeandeaual/go-locale"

// Say picks the sentence for the user's language.
func Say(english, korean string) string {
	if language, _ := locale.GetLanguage(); language == "ko" {
		return korean
	}
	return english
}
