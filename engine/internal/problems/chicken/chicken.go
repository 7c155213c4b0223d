// Package chicken is problem 15686, Chicken Delivery.
package chicken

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
	Cost:    func(s *state) int { return len(s.houses) * s.toKeep },
	Measure: func(s *state) int { return s.total },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "15686",
		Title:     text{EN: "Chicken Delivery", KO: "치킨 배달"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Keep at most M chicken shops; the answer is the least total distance from each house to its nearest open shop.",
			KO: "치킨집을 최대 M개만 남깁니다. 답은 집마다 가장 가까운 치킨집까지의 거리를 더한 값의 최솟값입니다.",
		},
		Rule: text{
			EN: "Print the least sum of the houses' distances. One more shop never raises it, so it is enough to try the sets of exactly M.",
			KO: "모든 집의 거리를 더한 값의 최솟값을 출력합니다. 치킨집이 늘어서 합이 커지는 일은 없으므로 정확히 M개를 남기는 경우만 보면 됩니다.",
		},
		WhenSlow: text{
			EN: "There are at most 1,716 sets of shops, but billions of orders: choose each shop from those after the last one chosen. A distance needs no search, only a subtraction.",
			KO: "치킨집 조합은 많아야 1,716가지지만 순열은 수십억 가지입니다. 직전에 고른 것의 다음부터 고르세요. 거리는 탐색할 필요 없이 좌표의 차로 구하면 됩니다.",
		},
	},
	Folder: "chicken",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "Up to M of the shops stay open, and the others close.",
		KO: "치킨집을 최대 M개까지 남기고 나머지는 문을 닫습니다.",
	}, {
		EN: "Each house orders from its nearest open shop. A shop may serve any number of houses.",
		KO: "각 집은 남은 치킨집 중 가장 가까운 곳에서 주문합니다. 한 치킨집이 여러 집을 맡아도 됩니다.",
	}, {
		EN: "A distance is the difference in rows plus the difference in columns. Nothing is in the way: not houses, and not closed shops.",
		KO: "거리는 행의 차와 열의 차를 더한 값입니다. 다른 집이나 문 닫은 치킨집이 사이에 있어도 길을 막지 않습니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (2 to 50) and the number of shops to keep, M (1 to 13). N rows of N cells follow: 0 empty, 1 house, 2 shop. There are 1 to 2N houses and M to 13 shops.",
		KO: "첫 줄에 한 변의 길이 N(2~50)과 남길 치킨집의 수 M(1~13)을 적고, 이어서 칸을 N개씩 N줄 적습니다. 0은 빈칸, 1은 집, 2는 치킨집입니다. 집은 1개 이상 2N개 이하, 치킨집은 M개 이상 13개 이하입니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Delivery", KO: "배달"},
	Series:  totalName,
	Legend:  legend,
	Answers: kit.Between(1, 9800),
	Small:   puzzle.Complexity{Moves: 20, Cells: 5*5 + 2},
	Profiles: []kit.Profile{
		kit.Tiny.With(city(2, 4, 5)), kit.Small.With(city(4, 7, 8)), kit.Medium.With(city(6, 14, 13)).Times(20),
		{ID: "far-shops", Name: text{EN: "shops far from the houses", KO: "집에서 멀리 떨어진 치킨집"}, Choose: farShops(4, 12), Cases: 16},
		{ID: "wide-city", Name: text{EN: "a wide city", KO: "넓은 도시"}, Choose: farShops(24, 50), Cases: 6},
	},
	Slowest: []kit.Profile{{ID: "most-sets", Name: text{EN: "seven of thirteen shops", KO: "치킨집 13개 중 7개 고르기"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Set("M", 7)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Two of four shops", KO: "넷 중 둘 남기기"}, Input: "6 2\n1 0 0 0 0 2\n0 0 2 0 1 0\n0 0 0 0 0 0\n1 0 0 0 0 1\n2 0 0 0 0 0\n0 0 1 0 2 0\n"},
		{Name: text{EN: "The best single shop closes", KO: "혼자서는 최고인 가게가 문을 닫는다"}, Input: "5 2\n2 1 0 0 0\n1 0 0 0 0\n0 0 2 1 0\n0 0 0 0 1\n0 0 0 1 2\n"},
		{Name: text{EN: "Nothing is in the way", KO: "길을 막는 것은 없다"}, Input: "4 1\n0 1 0 0\n2 1 0 1\n0 1 0 0\n0 0 0 0\n"},
	},
	Files: files,
}

func city(leastSide, mostSide, mostShops int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n := d.Between(leastSide, mostSide)
		shops := min(max(d.Between(1, mostShops), d.Between(1, mostShops)), n*n-1)
		d.Set("N", n)
		d.Set("M", min(d.Between(1, shops), d.Between(2, 13)))
		d.Scatter(cityField.Key, n, n, d.Between(1, 2*n), shops)
	}
}

// farShops puts houses along two rows at one edge, and a few shops in a corner of the other.
func farShops(leastSide, mostSide int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n, flipped, percent := d.Between(leastSide, mostSide), d.Between(0, 1) == 1, d.Pick(70, 90, 100)
		d.Set("N", n)
		d.Range("M", 1, 3)
		d.Each(cityField.Key, func(row, col int) int {
			if flipped {
				row, col = n-1-row, n-1-col
			}
			switch {
			case row < 2 && d.Between(1, 100) <= percent:
				return house
			case min(row, col) >= n-2 && d.Between(0, 3) > 0:
				return shop
			}
			return empty
		})
	}
}
