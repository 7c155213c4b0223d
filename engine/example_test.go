package engine_test

import (
	"fmt"

	"github.com/noripan/noripan/engine"
)

func ExampleSolve() {
	cases, err := engine.Solve("", `
#######
#...#.#
##B.O.#
#R....#
#######
answer: 3

3 5
#####
#R?O#
#####`)
	for _, c := range cases {
		fmt.Println(c.Problem, c.Output, c.Expected, c.Notes)
	}
	fmt.Println(err)
	// Output:
	// 13460 3 3 [line 2, column 1: there is no size line, so the size was taken from the rows: 5 7]
	// line 11, column 3: '?' is not a cell; use . for floor, # for wall, O for the hole, R and B for the marbles
}

func ExampleProblems() {
	for _, problem := range engine.Problems()[:6] {
		fmt.Println(problem.ID, problem.Title)
	}
	// Output:
	// 13459 Marble Escape
	// 13460 Marble Escape 2
	// 15644 Marble Escape 3
	// 15653 Marble Escape 4
	// 17780 New Game
	// 17837 New Game 2
}
