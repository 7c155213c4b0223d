// Package taxi is problem 19238, Start Taxi.
package taxi

import (
	"embed"
	"time"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

//go:embed solutions suite
var files embed.FS

// Family is the problem.
var Family = kit.Simulation[state, rules]{
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Mistakes: mistakes,
	Measure: func(s *state) int { return max(0, s.fuel) },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "19238",
		Title:     text{EN: "Start Taxi", KO: "스타트 택시"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "The taxi takes the nearest passenger each time, and each ride earns fuel; the answer is the fuel left at the end.",
			KO: "택시는 매번 가장 가까운 승객을 태우고, 데려다줄 때마다 연료를 충전합니다. 답은 마지막에 남은 연료입니다.",
		},
		Rule: text{
			EN: "Print the fuel after the last refill. Print -1 if it runs out on the way, or if a passenger or a goal cannot be reached.",
			KO: "마지막 충전을 마친 뒤의 연료를 출력합니다. 도중에 연료가 바닥나거나 갈 수 없는 승객이나 목적지가 있으면 -1을 출력합니다.",
		},
		WhenSlow: text{
			EN: "One search from the taxi gives the distance to every passenger. A search for each of them makes 80,000 in all.",
			KO: "택시에서 한 번만 탐색하면 모든 승객까지의 거리를 알 수 있습니다. 승객마다 따로 탐색하면 모두 8만 번이 됩니다.",
		},
	},
	Folder: "taxi",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "The taxi drives up, down, left and right by shortest routes, for 1 fuel a cell. Only walls block it.",
		KO: "택시는 상하좌우로 최단 경로를 따라 달리고, 한 칸에 연료를 1 씁니다. 길을 막는 것은 벽뿐입니다.",
	}, {
		EN: "It fetches the nearest waiting passenger, who may be on its own cell. In a tie the smallest row wins, then the smallest column.",
		KO: "기다리는 승객 중 가장 가까운 사람을 태웁니다. 택시와 같은 칸에 있을 수도 있습니다. 거리가 같으면 행이 작은 쪽, 행도 같으면 열이 작은 쪽이 먼저입니다.",
	}, {
		EN: "At the goal, it gains twice the fuel that the ride used. It may arrive there with exactly 0.",
		KO: "목적지에 도착하면 그 승객을 태우고 쓴 연료의 두 배가 충전됩니다. 도착하면서 연료가 정확히 0이 되어도 괜찮습니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (2 to 20), the passengers M (1 to N²) and the fuel (1 to 500,000). N rows of N cells follow: 0 road, 1 wall. Then comes the taxi's row and column (from 1). Each of M lines holds the row and column of a start, and then of its goal. All are on road, the starts differ, and no goal is its own start.",
		KO: "첫 줄에 한 변의 길이 N(2~20), 승객 수 M(1~N²), 연료(1~500,000)를 적고, 칸을 N개씩 N줄 적습니다. 0은 길, 1은 벽입니다. 다음 줄에 택시의 행과 열(1부터)을, 이어서 M줄에 출발지의 행과 열, 목적지의 행과 열을 적습니다. 모두 길 위에 있고, 출발지는 서로 다르며, 한 승객의 출발지와 목적지는 다릅니다.",
	},
	Origin:   1,
	Turn:     text{EN: "Trip", KO: "운행"},
	Series:   fuelName,
	Legend:   legend,
	Answers:  kit.Between(failed, mostFuel+400*400),
	Small:    puzzle.Complexity{Moves: 8, Cells: 5*5 + 5 + 4*4},
	Profiles: profiles,
	Slowest:  []kit.Profile{fullCity},
	Examples: []puzzle.Example{
		{Name: text{EN: "Four fares across town", KO: "승객 넷을 차례로"}, Input: "7 4 14\n0 0 0 0 0 0 0\n0 1 1 0 1 1 0\n0 0 0 0 0 1 0\n0 1 0 0 0 0 0\n0 1 0 1 1 0 1\n0 0 0 0 1 0 0\n0 1 0 0 0 0 0\n4 4\n6 3 1 7\n1 5 6 1\n4 7 7 4\n3 1 6 7\n"},
		{Name: text{EN: "The first found is not the topmost", KO: "먼저 찾은 승객이 맨 위는 아니다"}, Input: "4 2 15\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2 2\n3 1 4 3\n2 4 1 1\n"},
		{Name: text{EN: "Just enough fuel", KO: "딱 맞는 연료"}, Input: "4 1 7\n0 0 0 0\n1 1 1 0\n0 0 0 0\n0 1 1 1\n1 1\n1 3 3 2\n"},
		{Name: text{EN: "Starts and goals share cells", KO: "겹치는 출발지와 목적지"}, Input: "4 3 8\n0 0 0 0\n0 1 1 0\n0 0 1 0\n0 0 0 0\n1 1\n1 1 2 4\n2 4 4 2\n3 1 4 2\n"},
		{Name: text{EN: "A goal behind walls", KO: "벽에 막힌 목적지"}, Input: "4 2 30\n0 0 0 0\n0 0 0 1\n0 0 1 0\n0 0 1 0\n4 1\n3 2 1 4\n1 1 4 4\n"},
	},
	Files: files,
}

var (
	taxiOnWall = text{
		EN: "the taxi is on a wall; check its row and column, which count from 1",
		KO: "택시가 벽 위에 있습니다. 택시의 행과 열(1부터 셉니다)을 확인해 주세요",
	}
	tripOnWall = text{
		EN: "a passenger's start or goal is on a wall; check the rows and columns, which count from 1",
		KO: "승객의 출발지나 목적지가 벽 위에 있습니다. 행과 열(1부터 셉니다)을 확인해 주세요",
	}
	goesNowhere = text{
		EN: "a passenger's start and goal are the same cell; change one of them",
		KO: "승객의 출발지와 목적지가 같습니다. 둘 중 하나를 바꿔 주세요",
	}
)
