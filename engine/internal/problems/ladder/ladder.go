// Package ladder is problem 15684, Ladder Rigging.
package ladder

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
var Family = kit.Search[state, rules]{
	About: about, Lowest: true, Read: read, Find: find, Play: play, Draw: draw, Observe: observe, Mistakes: mistakes,
	Measure: (*state).home,
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "15684",
		Title:     text{EN: "Ladder Rigging", KO: "사다리 조작"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "Add rungs until every walker ends on the line where it starts; the answer is the fewest that do it, up to three.",
			KO: "모든 공이 출발한 세로선에 도착하도록 가로선을 3개까지 추가합니다. 답은 필요한 최소 개수입니다.",
		},
		Rule: text{
			EN: "Print the fewest rungs to add, from 0 to 3. Print -1 if it takes more, or cannot be done.",
			KO: "추가해야 하는 가로선의 최소 개수(0~3)를 출력합니다. 더 많이 필요하거나 불가능하면 -1을 출력합니다.",
		},
		WhenSlow: text{
			EN: "A nearly bare ladder has three million sets of three places. Try each set in one order only, and turn back when more walkers are astray than twice the rungs that are left.",
			KO: "가로선이 거의 없으면 세 자리를 고르는 경우가 300만 가지입니다. 같은 조합은 한 번만 보고, 잘못 도착한 공이 남은 가로선 수의 두 배보다 많으면 바로 돌아가세요.",
		},
	},
	Folder: "ladder",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "A walker starts at the top of each line and goes down. It crosses every rung that it meets, so a rung swaps two neighbours.",
		KO: "세로선마다 맨 위에서 공이 출발해 내려가고, 가로선을 만나면 반드시 건넙니다. 그래서 가로선 하나는 이웃한 두 공을 맞바꿉니다.",
	}, {
		EN: "Rungs may be added, but not removed. Two rungs on one level may not share a line; one may lie straight above another.",
		KO: "가로선은 추가만 할 수 있고 뺄 수는 없습니다. 같은 층의 두 가로선이 한 세로선에서 만나면 안 되지만, 위아래로 나란한 것은 괜찮습니다.",
	}},
	Format: text{
		EN: "The first line holds the lines N (2 to 10), the rungs M (0 or more) and the levels H (1 to 30). Each of M lines holds a and b: a rung in row a (1 to H) and column b (1 to N − 1), which joins lines b and b + 1. No two rungs touch or are the same.",
		KO: "첫 줄에 세로선의 개수 N(2~10), 가로선의 개수 M(0 이상), 층의 개수 H(1~30)를 적습니다. 이어서 M줄에 가로선의 행 a(1~H)와 열 b(1~N − 1)를 적습니다. a층에서 b번과 b + 1번 세로선을 잇는다는 뜻입니다. 가로선은 서로 맞닿거나 겹치지 않습니다.",
	},
	Origin:   1,
	Turn:     text{EN: "Try", KO: "시도"},
	Series:   homeName,
	Legend:   legend,
	Answers:  kit.Between(kit.NoScore, rungLimit),
	ToOrder:  true,
	Small:    puzzle.Complexity{Moves: 1500, Cells: 6*6 + 3 + 2*10},
	Profiles: profiles,
	Slowest:  []kit.Profile{nearlyBare},
	Examples: []puzzle.Example{
		{Name: text{EN: "Three rungs untangle it", KO: "세 개로 푸는 사다리"}, Input: "6 7 6\n1 1\n1 4\n2 2\n3 5\n4 3\n5 2\n6 1\n"},
		{Name: text{EN: "Odd counts, yet all get home", KO: "홀수 개씩인데도 모두 제자리"}, Input: "3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n"},
		{Name: text{EN: "The rung it needs would touch", KO: "필요한 자리가 막혀 있다"}, Input: "3 3 3\n1 1\n2 2\n3 1\n"},
		{Name: text{EN: "Two on one level", KO: "한 층에 두 개"}, Input: "4 2 2\n1 1\n1 3\n"},
		{Name: text{EN: "Four would be needed", KO: "네 개가 필요하면"}, Input: "8 4 2\n1 1\n1 3\n1 5\n1 7\n"},
	},
	Files: files,
}

var (
	listedTwice = text{
		EN: "this rung is listed twice; leave one out and lower M",
		KO: "같은 가로선이 두 번 나옵니다. 하나를 빼고 M을 줄여 주세요",
	}
	rungsTouch = text{
		EN: "this rung touches another on its level; check that each line gives the level first",
		KO: "같은 층의 다른 가로선과 맞닿습니다. 줄마다 층을 먼저 적었는지 확인해 주세요",
	}
)
