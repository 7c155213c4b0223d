package kit

import (
	"fmt"
	"testing"
)

func TestChoose(t *testing.T) {
	for nk, want := range map[[2]int]string{
		{4, 2}: "[0 1][0 2][0 3][1 2][1 3][2 3]", {3, 3}: "[0 1 2]", {3, 0}: "[]", {0, 0}: "[]", {2, 3}: "",
	} {
		got := ""
		for set := range Choose(nk[0], nk[1]) {
			got += fmt.Sprint(set)
		}
		if got != want {
			t.Errorf("Choose%v yields %s", nk, got)
		}
	}
}
