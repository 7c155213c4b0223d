package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var (
	limited  = []*puzzle.Problem{yesOrNo, fewest, withPath}
	siblings = []*puzzle.Problem{yesOrNo, fewest, withPath, unlimited}
)

var mistakes = []*puzzle.Mistake{
	withVariants(&puzzle.Mistake{
		ID: "visited-red-only", Problems: siblings,
		Name: text{EN: "The visited set holds only red's cell", KO: "방문 체크에 빨간 구슬 위치만 사용"},
		Explanation: text{
			EN: "Red on the same cell with blue somewhere else is a new position. The search treats it as visited, and misses the wins that lead through it.",
			KO: "빨간 구슬이 같은 칸에 있어도 파란 구슬의 위치가 다르면 새로운 상태입니다. 이를 이미 본 상태로 여겨, 그 상태를 거쳐야 하는 답을 놓칩니다.",
		},
		LookFor: text{
			EN: "Look at the indexes of your visited array. It needs all four coordinates: visited[rr][rc][br][bc].",
			KO: "visited의 인덱스를 확인하세요. visited[rr][rc][br][bc]처럼 네 좌표가 모두 필요합니다.",
		},
	}, inEveryOrder(visitedRedOnly)...),
	withVariants(&puzzle.Mistake{
		ID: "visited-separately", Problems: siblings,
		Name: text{EN: "Each marble has its own visited array", KO: "구슬마다 방문 배열을 따로 사용"},
		Explanation: text{
			EN: "Each marble may have visited its cell before, but not both at the same time. The search skips such positions, though they are new.",
			KO: "두 구슬이 각각 가 본 칸이라도 동시에 그 자리에 있었던 적은 없을 수 있습니다. 이런 새로운 상태를 탐색에서 건너뜁니다.",
		},
		LookFor: text{
			EN: "Look for two visited arrays, one for each marble. Use a single one over pairs: visited[rr][rc][br][bc].",
			KO: "방문 배열이 구슬마다 하나씩 있는지 보세요. visited[rr][rc][br][bc] 하나로 두 위치의 쌍을 기록해야 합니다.",
		},
	}, inEveryOrder(visitedSeparately(1, false), visitedSeparately(2, false), visitedSeparately(2, true))...),
	withVariants(&puzzle.Mistake{
		ID: "both-fall-wins", Problems: siblings,
		Name: text{EN: "Both marbles dropping counts as a win", KO: "둘 다 빠져도 성공으로 처리"},
		Explanation: text{
			EN: "If blue drops on the same tilt as red, the game is lost, whichever went in first.",
			KO: "같은 기울이기에서 파란 구슬도 빠지면, 어느 쪽이 먼저 빠졌든 실패입니다.",
		},
		LookFor: text{
			EN: "Look at the order of the tests after a tilt. Let both marbles finish rolling, test blue first, and only then red.",
			KO: "기울인 뒤의 검사 순서를 보세요. 두 구슬을 끝까지 굴린 다음 파란 구슬부터 검사하고, 그 뒤에 빨간 구슬을 검사해야 합니다.",
		},
	}, bothFallWins),
	withVariants(&puzzle.Mistake{
		ID: "sunk-marble-blocks", Problems: siblings,
		Name: text{EN: "Red stays in the hole and stops blue", KO: "구멍에 빠진 빨간 구슬이 파란 구슬을 막음"},
		Explanation: text{
			EN: "A marble that drops has left the board. Blue, rolling behind red, drops as well, and the game is lost.",
			KO: "구멍에 빠진 구슬은 보드에서 사라집니다. 뒤따라오던 파란 구슬도 함께 빠지므로 실패입니다.",
		},
		LookFor: text{
			EN: "Look at where one marble stops against the other, or is put back a cell. That must not happen on the hole.",
			KO: "구슬이 다른 구슬에 막히거나 한 칸 뒤로 물러나는 부분을 보세요. 그 칸이 구멍일 때는 막거나 물리면 안 됩니다.",
		},
	}, sunkMarbleBlocks),
	withVariants(&puzzle.Mistake{
		ID: "both-fall-plays-on", Problems: siblings,
		Name: text{EN: "The search plays on when both marbles drop", KO: "둘 다 빠져도 탐색을 이어 감"},
		Explanation: text{
			EN: "A tilt that drops both marbles loses the game. The search leaves them in front of the hole instead, and finds wins from there that do not exist.",
			KO: "두 구슬이 함께 빠지면 그대로 실패입니다. 그런데 두 구슬을 구멍 앞에 세워 두고 탐색을 이어 가서, 실제로는 없는 답을 찾습니다.",
		},
		LookFor: text{
			EN: "Look at what happens when both marbles reach the hole. Throw that tilt away before any marble is put back a cell.",
			KO: "두 구슬이 모두 구멍에 닿았을 때의 처리를 보세요. 구슬을 한 칸 되돌리기 전에 그 기울이기를 버려야 합니다.",
		},
	}, bothFallPlaysOn),
	withVariants(&puzzle.Mistake{
		ID: "blue-ends-search", Problems: siblings,
		Name: text{EN: "Blue dropping ends the whole search", KO: "파란 구슬이 빠지면 탐색 전체를 끝냄"},
		Explanation: text{
			EN: "A tilt that drops blue rules out only that tilt. Another direction, or another position in the queue, may still win.",
			KO: "파란 구슬이 빠지면 그 기울이기만 버리면 됩니다. 다른 방향이나 큐에 남은 다른 상태에서 성공할 수 있습니다.",
		},
		LookFor: text{
			EN: "Look for a return or an exit where blue drops. It should be continue.",
			KO: "파란 구슬이 빠졌을 때 return하거나 종료하는지 보세요. continue여야 합니다.",
		},
	}, inEveryOrder(blueEndsSearch(false), blueEndsSearch(true))...),
	withVariants(&puzzle.Mistake{
		ID: "blue-skips-other-tilts", Problems: siblings,
		Name: text{EN: "Blue dropping skips the remaining directions", KO: "파란 구슬이 빠지면 남은 방향을 건너뜀"},
		Explanation: text{
			EN: "A tilt that drops blue rules out only that tilt. The other directions from the same position must still be tried.",
			KO: "파란 구슬이 빠지면 그 기울이기만 버리면 됩니다. 같은 상태에서 나머지 방향도 마저 기울여 봐야 합니다.",
		},
		LookFor: text{
			EN: "Look in the loop over the directions for a break where blue drops, or a return in a recursive search. It should be continue.",
			KO: "네 방향을 도는 반복문에서 파란 구슬이 빠졌을 때 break하는지(재귀라면 return하는지) 보세요. continue여야 합니다.",
		},
	}, inEveryOrder(blueSkipsOtherTilts)...),
	withVariants(&puzzle.Mistake{
		ID: "blue-fall-ignored", Problems: siblings, MixedVariants: 3,
		Name: text{EN: "Blue dropping goes unnoticed", KO: "파란 구슬이 빠진 것을 놓침"},
		Explanation: text{
			EN: "Once blue reaches the hole the game is lost. The search plays on from there, and finds wins that do not exist.",
			KO: "파란 구슬이 구멍에 닿으면 그대로 실패입니다. 그 뒤로도 탐색을 이어 가서 실제로는 없는 답을 찾습니다.",
		},
		LookFor: text{
			EN: "Check that blue is tested for the hole on every cell that it rolls over, and that such a tilt is thrown away even if red stays out.",
			KO: "파란 구슬이 지나는 칸마다 구멍인지 검사하는지, 빨간 구슬이 빠지지 않았을 때도 그 기울이기를 버리는지 확인하세요.",
		},
	}, blueVanishes(true), blueRollsOut(inTurn, false), blueRollsOut(apart, false), blueRollsOut(apart, true),
		bluePassesOver(inTurn, true), bluePassesOver(apart, true),
		// Where blue is never looked at, both dropping is a win as well.
		blueVanishes(false), bluePassesOver(inTurn, false), bluePassesOver(apart, false)),
	withVariants(&puzzle.Mistake{
		ID: "marbles-overlap", Problems: siblings,
		Name: text{EN: "The marbles end on one cell", KO: "두 구슬이 한 칸에 겹침"},
		Explanation: text{
			EN: "The marbles never share a cell. The one from behind stops a cell short of the one in front.",
			KO: "두 구슬은 한 칸에 함께 있을 수 없습니다. 뒤에서 온 구슬은 앞 구슬의 바로 전 칸에 멈춥니다.",
		},
		LookFor: text{
			EN: "Look for the step after rolling: if both are on one cell, the one that rolled further goes back by one.",
			KO: "굴린 뒤의 처리를 보세요. 두 구슬이 같은 칸이면 더 많이 구른 쪽을 한 칸 되돌려야 합니다.",
		},
	}, marblesOverlap),
	withVariants(&puzzle.Mistake{
		ID: "red-moves-first", Problems: siblings,
		Name: text{EN: "Red always rolls first", KO: "항상 빨간 구슬부터 굴림"},
		Explanation: text{
			EN: "When blue is in front, it rolls away and red comes to rest behind it. Rolling red first stops it too early, or lets it overtake.",
			KO: "파란 구슬이 앞에 있으면 파란 구슬이 먼저 굴러가고 빨간 구슬이 그 뒤에 멈춥니다. 빨간 구슬부터 굴리면 너무 일찍 멈추거나 앞지르게 됩니다.",
		},
		LookFor: text{
			EN: "Look at the order of the two rolls. It depends on the direction: the marble that is further that way goes first.",
			KO: "두 구슬을 굴리는 순서를 보세요. 기울이는 방향으로 더 앞에 있는 구슬부터 굴려야 합니다.",
		},
	}, redStopsAtBlue, redPassesBlue(false), redPassesBlue(true)),
	withVariants(&puzzle.Mistake{
		ID: "wrong-marble-steps-back", Problems: siblings,
		Name: text{EN: "The wrong marble steps back after a collision", KO: "겹쳤을 때 앞 구슬을 뒤로 물림"},
		Explanation: text{
			EN: "When both marbles roll to one cell, the one from behind goes back by one. Putting back the one in front makes them change places.",
			KO: "두 구슬이 같은 칸까지 구르면 뒤에서 온 구슬이 한 칸 물러나야 합니다. 앞 구슬을 물리면 둘의 순서가 뒤바뀝니다.",
		},
		LookFor: text{
			EN: "Look at how the marble to put back is chosen, for each of the four directions. It is the one that rolled further.",
			KO: "되돌릴 구슬을 고르는 조건을 네 방향 모두 확인하세요. 더 많이 구른 구슬을 되돌려야 합니다.",
		},
	}, stepsBack(leader), stepsBack(lowerRight), stepsBack(upperLeft), stepsBack(alwaysRed)),
	withVariants(&puzzle.Mistake{
		ID: "skips-when-red-still", Problems: siblings,
		Name: text{EN: "A tilt is skipped when red cannot move", KO: "빨간 구슬이 안 움직이면 기울이기를 건너뜀"},
		Explanation: text{
			EN: "A tilt that moves only blue still leads to a new position, and some wins need it.",
			KO: "파란 구슬만 움직이는 기울이기도 새로운 상태를 만들며, 그래야만 풀리는 보드가 있습니다.",
		},
		LookFor: text{
			EN: "Look for a continue that tests only red, for a wall or for not having moved. Skip a tilt only if neither marble moves.",
			KO: "빨간 구슬의 앞이 벽이거나 제자리인지만 보고 continue하는지 확인하세요. 두 구슬 모두 그대로일 때만 건너뛰어야 합니다.",
		},
	}, skipsWhenRedStill, skipsWhenRedAtWall),
	withVariants(&puzzle.Mistake{
		ID: "start-cells-block", Problems: siblings,
		Name: text{EN: "The start cells stay as obstacles", KO: "구슬의 시작 칸이 장애물로 남음"},
		Explanation: text{
			EN: "R and B only mark where the marbles start. Once they have rolled away, those cells are floor.",
			KO: "R과 B는 구슬의 시작 위치일 뿐입니다. 구슬이 떠난 뒤에는 빈칸입니다.",
		},
		LookFor: text{
			EN: "Replace R and B with . when you read the board, or let a marble roll on over anything but #.",
			KO: "입력을 읽을 때 R과 B를 .으로 바꾸거나, #이 아니면 계속 구르도록 조건을 고치세요.",
		},
	}, startCellsBlock(inTurn, true), startCellsBlock(inTurn, false), startCellsBlock(apart, true), startCellsBlock(apart, false)),
	withVariants(&puzzle.Mistake{
		ID: "limit-9", Problems: limited,
		Name: text{EN: "The search stops at 9 tilts", KO: "9번까지만 탐색"},
		Explanation: text{
			EN: "In this problem, a win on exactly the 10th tilt still counts.",
			KO: "이 문제에서 딱 10번째에 성공해도 인정됩니다.",
		},
		LookFor: text{
			EN: "Look at the comparison with 10, and at whether the count starts from 0 or 1. A position reached in 9 tilts must still be tilted.",
			KO: "10과 비교하는 부등호와, 횟수를 0부터 세는지 1부터 세는지 확인하세요. 9번 만에 도달한 상태에서도 한 번 더 기울여야 합니다.",
		},
	}, limitOf(tiltLimit-1)),
	withVariants(&puzzle.Mistake{
		ID: "limit-11", Problems: limited,
		Name: text{EN: "An 11th tilt is allowed", KO: "11번째 기울이기까지 허용"},
		Explanation: text{
			EN: "In this problem, a board that needs 11 tilts counts as a loss.",
			KO: "이 문제에서 11번 기울여야 하는 보드는 실패입니다.",
		},
		LookFor: text{
			EN: "Look at the comparison with 10. A position reached in 10 tilts must not be tilted again, so > may have to be >=, and the test must come before the position's tilts.",
			KO: "10과 비교하는 부등호를 확인하세요. 10번 만에 도달한 상태에서는 더 기울이면 안 되므로 >가 아니라 >=여야 할 수 있고, 검사는 기울이기 전에 해야 합니다.",
		},
	}, append([]mutation{limitOf(tiltLimit + 1)}, inEveryOrder(limitTestedLate)...)...),
	withVariants(&puzzle.Mistake{
		ID: "no-limit", Problems: limited,
		Name: text{EN: "The limit of 10 tilts is missing", KO: "10번 제한이 빠짐"},
		Explanation: text{
			EN: "In this problem, a board that needs more than 10 tilts counts as a loss.",
			KO: "이 문제에서 10번을 넘게 기울여야 하는 보드는 실패입니다.",
		},
		LookFor: text{
			EN: "Look for a test of the number of tilts. The search must not go on from a position reached in 10.",
			KO: "기울인 횟수를 검사하는 곳이 있는지 보세요. 10번 만에 도달한 상태에서는 탐색을 멈춰야 합니다.",
		},
	}, limitOf(noLimit)),
}
