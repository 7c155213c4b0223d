package notices

import (
	"strings"
	"testing"
)

func TestEachPartIsListedOnceWithItsText(t *testing.T) {
	text, err := Of(t.Context(), "../../../..", nil, ".")
	if err != nil {
		t.Fatal(err)
	}
	for _, once := range []string{"===== Go =====", "===== github.com/gofrs/flock v", "The Gofrs", "===== github.com/noripan/noripan ====="} {
		if count := strings.Count(string(text), once); count != 1 {
			t.Errorf("%q stands there %d times", once, count)
		}
	}
	if strings.Contains(string(text), "pgregory.net/rapid") {
		t.Error("a module that only tests use is listed")
	}
}
