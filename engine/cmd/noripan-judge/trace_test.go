package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestTraceRefusesTooMuchTextAndPrintsAWindow(t *testing.T) {
	const side = 101
	cells := strings.Fields(strings.Repeat("1000 ", side*side))
	cells[len(cells)/2] = "0"
	input := fmt.Sprintln(side, strings.Join(cells, " "))

	if got := invoke("C", input, "trace", "-p", "20057"); got.code != exitBadInput || got.out != "" || !strings.Contains(got.err, "--from 0 --count ") {
		t.Errorf("got code %d, %d bytes and %q", got.code, len(got.out), got.err)
	}
	got := invoke("C", "5 7\n#######\n#...#.#\n##B.O.#\n#R....#\n#######\n", "trace", "--from", "1", "--count", "1")
	if got.code != 0 || !strings.Contains(got.out, "After step 1\n") || !strings.Contains(got.out, "Tilt 2") || strings.Count(got.out, "Tilt ") != 1 {
		t.Errorf("got %+v", got)
	}
}
