package main

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func sceneOf(id, input string) puzzle.Scene {
	problem, _ := problems.Lookup(id)
	return job{family: problems.FamilyOf(problem), problem: problem}.caseOf(input).Start().Scene()
}

func TestASmallBoardIsDrawn(t *testing.T) {
	scene := sceneOf("17837", "4 4\n0 1 0 0\n0 0 2 0\n0 0 0 1\n0 0 0 0\n1 1 1\n1 2 2\n4 1 3\n4 4 4\n")
	const want = `     1   2   3   4
 1  1→  /2←  .   .
 2   .   .   x   .
 3   .   .   .   /
 4  3↑   .   .  4↓`
	if got := strings.Join(screen{columns: 80}.board(scene), "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := (screen{columns: 80, colours: true}).board(scene); !strings.Contains(got[1], ";48;5;217m 2←") || !strings.Contains(got[2], ";48;5;153m x ") {
		t.Errorf("got %q", got)
	}
	if got := (screen{columns: 20}).board(scene); got != nil {
		t.Errorf("on a narrow screen, got %q", got)
	}
}

func TestEveryProblemHasABoard(t *testing.T) {
	for _, family := range problems.Families {
		drawn := 0
		for _, example := range family.Examples {
			lines := screen{columns: 80}.board(sceneOf(family.Problems[0].ID, example.Input))
			if drawn += len(lines); drawn == len(lines) {
				t.Log(family.ID + "\n" + strings.Join(lines, "\n"))
			}
		}
		if drawn == 0 {
			t.Errorf("no example of %s is drawn", family.ID)
		}
	}
}
