package judge

import (
	"strings"
	"testing"
)

func TestARunRepeatsAllThatWasKeptOfAnother(t *testing.T) {
	long := strings.Repeat("0\n", ShortOutput)
	for _, test := range []struct {
		earlier, again string
		want           bool
	}{
		{"1\n", "1\n", true},
		{"1\n", "1\n2\n", false},
		{long, long + "1\n", true},
		{long + "1\n", long + "2\n", false},
	} {
		earlier, again := Result{Ending: Exited, Stdout: test.earlier}, Result{Ending: Exited, Stdout: test.again}
		if again.Repeats(earlier) != test.want {
			t.Errorf("outputs of %d and %d bytes: want %v", len(test.earlier), len(test.again), test.want)
		}
	}
}
