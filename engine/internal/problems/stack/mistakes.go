package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

var (
	siblings = []*puzzle.Problem{bottomMoves, allMove}
	// Under the bottom-only rule a pile never splits and a stuck piece stays
	// stuck, so some mistakes cannot change the answer.
	allMoveOnly = []*puzzle.Problem{allMove}
)

var mistakes = []*puzzle.Mistake{
	withVariants(&puzzle.Mistake{
		ID: "checks-at-turn-end", Problems: allMoveOnly,
		Name: text{EN: "Stacks are counted only when the turn is over", KO: "턴이 끝난 뒤에만 높이를 검사"},
		Explanation: text{
			EN: "The game ends the moment four pieces share a cell. By the end of the turn, that stack may have come apart again.",
			KO: "한 칸에 말이 4개 모이는 순간 게임이 끝납니다. 턴이 끝날 때쯤에는 그 더미가 다시 흩어져 있을 수 있습니다.",
		},
		LookFor: text{
			EN: "Look at where the height is tested. It belongs inside the loop over the pieces, right after each move.",
			KO: "높이를 검사하는 위치를 보세요. 말을 도는 반복문 안에서, 말 하나를 옮길 때마다 검사해야 합니다.",
		},
	}, checksAtTurnEnd),
	withVariants(&puzzle.Mistake{
		ID: "exactly-four", Problems: siblings,
		Name: text{EN: "Only a stack of exactly four ends the game", KO: "정확히 4개일 때만 종료"},
		Explanation: text{
			EN: "Three pieces landing on two make five without ever making four, and that ends the game too.",
			KO: "말 2개 위에 3개가 올라가면 4개를 거치지 않고 5개가 되며, 이때도 게임이 끝납니다.",
		},
		LookFor: text{EN: "Look for == 4. It should be >= 4.", KO: "== 4로 검사하는지 보세요. >= 4여야 합니다."},
	}, fourOnArrival, fourUnderMover, fourAnywhere),
	withVariants(&puzzle.Mistake{
		ID: "no-red-after-bounce", Problems: siblings,
		Name: text{EN: "Red is ignored after turning around", KO: "돌아선 뒤의 빨간 칸을 무시"},
		Explanation: text{
			EN: "The move after turning around is a move like any other: onto red, the group is reversed.",
			KO: "돌아선 뒤의 이동도 보통의 이동과 같습니다. 그 칸이 빨간 칸이면 순서를 뒤집어야 합니다.",
		},
		LookFor: text{
			EN: "Look at the branch for blue and the edge. Choose the target cell first, then handle white and red in one place.",
			KO: "파란 칸과 보드 밖을 처리하는 분기를 보세요. 갈 칸을 먼저 정한 뒤 흰 칸과 빨간 칸을 한곳에서 처리하면 됩니다.",
		},
	}, afterEachMove(noRedAfterBounce)),
	withVariants(&puzzle.Mistake{
		ID: "red-reverses-residents", Problems: siblings,
		Name: text{EN: "Red reverses the pieces already there", KO: "빨간 칸에 있던 말까지 뒤집음"},
		Explanation: text{
			EN: "Only the arriving group is reversed. The pieces already on the red cell keep their order, at the bottom.",
			KO: "뒤집히는 것은 들어가는 말들뿐입니다. 빨간 칸에 원래 있던 말들은 순서 그대로 아래에 남습니다.",
		},
		LookFor: text{
			EN: "Look at what is reversed. Reverse the moving group before adding it, and leave the target's list alone.",
			KO: "무엇을 뒤집는지 보세요. 옮기는 말들만 뒤집은 다음 쌓고, 도착 칸의 리스트는 뒤집지 않아야 합니다.",
		},
	}, afterEachMove(redReversesWholePile), afterEachMove(redReversesEachPart)),
	withVariants(&puzzle.Mistake{
		ID: "stuck-on-red-reverses", Problems: siblings,
		Name: text{EN: "A stuck piece reverses on its own red cell", KO: "못 움직인 말이 제자리 빨간 칸에서 뒤집힘"},
		Explanation: text{
			EN: "A piece that is blocked on both sides only turns around. It enters no cell, so nothing is reversed.",
			KO: "양쪽이 다 막힌 말은 방향만 바꿉니다. 어느 칸에도 들어가지 않았으므로 순서는 그대로입니다.",
		},
		LookFor: text{
			EN: "Look for the target being set to the piece's own cell when it is blocked twice. Go on to the next piece instead.",
			KO: "두 번 막혔을 때 도착 칸을 제자리로 놓고 계속 진행하는지 보세요. 바로 다음 말로 넘어가야 합니다.",
		},
	}, afterEachMove(stuckOnRedReverses)),
	withVariants(&puzzle.Mistake{
		ID: "blocked-keeps-direction", Problems: allMoveOnly,
		Name: text{EN: "A piece blocked on both sides keeps its direction", KO: "양쪽이 막힌 말의 방향이 그대로임"},
		Explanation: text{
			EN: "A piece that is blocked on both sides stays where it is, but faces the new way. That shows once it is carried elsewhere.",
			KO: "양쪽이 다 막힌 말은 제자리에 남지만 방향은 반대로 바뀝니다. 이 차이는 다른 말에 업혀 나간 뒤에 드러납니다.",
		},
		LookFor: text{
			EN: "Store the new direction before testing the second cell, and do not turn around a second time.",
			KO: "반대쪽 칸을 검사하기 전에 바뀐 방향을 저장하는지, 방향을 두 번 뒤집지는 않는지 확인하세요.",
		},
	}, afterEachMove(blockedKeepsDirection)),
	withVariants(&puzzle.Mistake{
		ID: "bounce-does-not-move", Problems: siblings,
		Name: text{EN: "A piece waits after turning around", KO: "돌아선 뒤에 이동하지 않음"},
		Explanation: text{
			EN: "A piece that meets blue or the edge turns around and moves one cell the new way, in the same move.",
			KO: "파란 칸이나 보드 끝을 만난 말은 돌아선 다음, 같은 차례에 새 방향으로 한 칸 갑니다.",
		},
		LookFor: text{
			EN: "Look at what follows the change of direction. The target cell must be worked out again, and tried.",
			KO: "방향을 바꾼 다음을 보세요. 갈 칸을 다시 계산해서 이동을 시도해야 합니다.",
		},
	}, afterEachMove(bounceDoesNotMove)),
	withVariants(&puzzle.Mistake{
		ID: "riders-flip", Problems: siblings,
		Name: text{EN: "Carried pieces turn around too", KO: "업힌 말의 방향까지 바꿈"},
		Explanation: text{
			EN: "Only the moving piece turns around. The pieces on top of it keep their own directions.",
			KO: "돌아서는 것은 차례가 된 말 하나뿐입니다. 그 위에 업힌 말들의 방향은 그대로입니다.",
		},
		LookFor: text{
			EN: "Look for a direction being changed inside the loop over the carried pieces.",
			KO: "업힌 말들을 도는 반복문 안에서 방향을 바꾸고 있는지 보세요.",
		},
	}, ridersFlip(true), ridersFlip(false)),
	withVariants(&puzzle.Mistake{
		ID: "riders-position-stale", Problems: siblings,
		Name: text{EN: "The cells of carried pieces are not updated", KO: "업힌 말의 위치를 갱신하지 않음"},
		Explanation: text{
			EN: "Every piece of the group changes cell. If only the mover's is recorded, a carried piece is looked for on its old cell when it is next to move.",
			KO: "함께 움직인 말은 모두 칸이 바뀝니다. 차례인 말의 위치만 고치면, 업혀 간 말을 그 차례에 예전 칸에서 찾게 됩니다.",
		},
		LookFor: text{
			EN: "Look at the loop that moves the group. It must set the row and column of each piece in it.",
			KO: "말들을 옮기는 반복문을 보세요. 옮기는 말마다 행과 열을 갱신해야 합니다.",
		},
	}, staleRiders(lostWaits), staleRiders(lostCrashes),
		staleRiders(lostMoves(takesNone, true)), staleRiders(lostMoves(takesNone, false)),
		staleRiders(lostMoves(takesAll, true)), staleRiders(lostMoves(takesTop, true))),
	withVariants(&puzzle.Mistake{
		ID: "stuck-ends-turn", Problems: siblings,
		Name: text{EN: "A stuck piece ends the turn", KO: "못 움직이는 말이 나오면 턴을 끝냄"},
		Explanation: text{
			EN: "A piece that is blocked on both sides stays where it is, and the pieces after it still move in that turn.",
			KO: "양쪽이 다 막힌 말은 제자리에 남을 뿐입니다. 그 뒤 번호의 말들은 그 턴에 그대로 움직여야 합니다.",
		},
		LookFor: text{
			EN: "Look in the loop over the pieces for a break or a return where a piece is blocked twice. It should be continue.",
			KO: "말을 도는 반복문에서 두 번 막혔을 때 break나 return을 하는지 보세요. continue여야 합니다.",
		},
	}, stuckEndsTurn),
	withVariants(&puzzle.Mistake{
		ID: "whole-stack-moves", Problems: allMoveOnly,
		Name: text{EN: "The pieces below the mover come along", KO: "아래에 깔린 말까지 함께 이동"},
		Explanation: text{
			EN: "A piece carries only the pieces above it. Those below stay on their cell.",
			KO: "말은 자기 위에 있는 말만 데려갑니다. 아래에 깔린 말은 제자리에 남습니다.",
		},
		LookFor: text{
			EN: "Find the mover's index in its cell's list, and move only the part from there up.",
			KO: "칸의 리스트에서 움직일 말의 인덱스를 찾아, 거기서부터 위쪽만 옮기는지 확인하세요.",
		},
	}, afterEachMove(wholeStackMoves)),
	withVariants(&puzzle.Mistake{
		ID: "bottom-only", Problems: allMoveOnly,
		Name: text{EN: "Only the bottom piece moves", KO: "맨 아래 말만 움직임"},
		Explanation: text{
			EN: "That is the rule of 17780. In 17837 every piece moves once a turn, wherever it is in its stack.",
			KO: "맨 아래 말만 움직이는 것은 17780번의 규칙입니다. 17837번에서는 더미의 어느 높이에 있든 자기 차례에 움직입니다.",
		},
		LookFor: text{
			EN: "Look for a test that skips a piece unless it is at the bottom, and check the problem's number.",
			KO: "맨 아래가 아닌 말을 건너뛰는 조건이 있는지 보고, 문제 번호도 확인하세요.",
		},
	}, otherSibling),
	withVariants(&puzzle.Mistake{
		ID: "any-piece-moves", Problems: []*puzzle.Problem{bottomMoves},
		Name: text{EN: "Pieces move though they are not at the bottom", KO: "맨 아래가 아닌 말도 움직임"},
		Explanation: text{
			EN: "That is the rule of 17837. In 17780 a piece moves only if it is at the bottom of its stack.",
			KO: "모든 말이 움직이는 것은 17837번의 규칙입니다. 17780번에서는 더미의 맨 아래에 있는 말만 움직입니다.",
		},
		LookFor: text{
			EN: "Skip a piece unless it is first in its cell's list, and check the problem's number.",
			KO: "칸의 리스트에서 첫 번째가 아닌 말을 건너뛰는지 보고, 문제 번호도 확인하세요.",
		},
	}, otherSibling),
	withVariants(&puzzle.Mistake{
		ID: "direction-table", Problems: siblings,
		Name: text{EN: "Directions or coordinates are mixed up", KO: "방향이나 좌표가 뒤바뀜"},
		Explanation: text{
			EN: "The input gives row, column and direction, with 1 right, 2 left, 3 up and 4 down. The program swaps up and down, or rows and columns.",
			KO: "입력은 행, 열, 방향 순서이고 방향은 1 오른쪽, 2 왼쪽, 3 위, 4 아래입니다. 프로그램이 위와 아래, 또는 행과 열을 바꿔 쓰고 있습니다.",
		},
		LookFor: text{
			EN: "Compare your tables with dr = {0, 0, -1, 1} and dc = {1, -1, 0, 0}, and check that the row is read first.",
			KO: "방향 배열이 dr = {0, 0, -1, 1}, dc = {1, -1, 0, 0}과 같은지, 행을 먼저 읽는지 확인하세요.",
		},
	}, misread(upForDown), misread(axesSwapped), misread(coordinatesSwapped)),
	withVariants(&puzzle.Mistake{
		ID: "limit-999", Problems: siblings,
		Name: text{EN: "Turn 1000 does not count", KO: "1000번째 턴을 인정하지 않음"},
		Explanation: text{
			EN: "In this problem, a game that ends on exactly turn 1000 has the answer 1000.",
			KO: "이 문제에서 딱 1000턴에 끝나는 게임의 답은 1000입니다.",
		},
		LookFor: text{
			EN: "Look at the comparison with 1000, in the loop and where -1 is printed. Turns 1 to 1000 all count.",
			KO: "반복문과 -1을 출력하는 곳에서 1000과 비교하는 부등호를 확인하세요. 1턴부터 1000턴까지 모두 인정됩니다.",
		},
	}, limitOf(turnLimit-1)),
	withVariants(&puzzle.Mistake{
		ID: "limit-1001", Problems: siblings,
		Name: text{EN: "Turn 1001 is played", KO: "1001번째 턴까지 진행"},
		Explanation: text{
			EN: "In this problem, a game that would end on turn 1001 has the answer -1.",
			KO: "이 문제에서 1001턴에 끝나는 게임의 답은 -1입니다.",
		},
		LookFor: text{
			EN: "Look for a loop such as while (turn <= 1000) that adds 1 to the turn inside, before playing it.",
			KO: "while (turn <= 1000)처럼 검사한 뒤에 턴을 1 늘리고 진행하는 반복문이 있는지 보세요.",
		},
	}, limitOf(turnLimit+1)),
}
