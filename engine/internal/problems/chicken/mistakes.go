package chicken

import (
	"math"

	"github.com/noripan/noripan/engine/internal/kit"
)

func skipsLast(ifNone int) func(*rules) {
	return func(r *rules) { r.skipsLast, r.ifNone = true, ifNone }
}

func startsAt(total int) func(*rules) {
	return func(r *rules) { r.mostTotal = func(int) int { return total } }
}

var tryAllSets = text{EN: "Try every set of M shops. There are at most 1,716.", KO: "M개를 고르는 조합을 모두 시도하세요. 많아야 1,716가지입니다."}

var mistakes = []kit.Mistake[rules]{{
	ID:   "best-single-shops",
	Name: text{EN: "The shops that are best alone are kept", KO: "혼자일 때 좋은 치킨집부터 M개를 고름"},
	Explanation: text{
		EN: "The shops that are best alone often stand close together, and serve the same houses.",
		KO: "혼자일 때 합이 작은 치킨집들은 서로 가까이 모여 있어서 같은 집들만 맡는 경우가 많습니다.",
	},
	LookFor:  tryAllSets,
	Variants: []func(*rules){func(r *rules) { r.pick = bestAlone }},
}, {
	ID:   "greedy-adding",
	Name: text{EN: "Shops are chosen greedily, one at a time", KO: "치킨집을 그리디하게 하나씩 고름"},
	Explanation: text{
		EN: "The best two shops need not include the best one. Closing the least useful one by one fails in the same way.",
		KO: "가장 좋은 두 곳에 가장 좋은 한 곳이 꼭 들어가는 것은 아닙니다. 덜 필요한 곳부터 하나씩 닫는 방법도 같은 이유로 틀립니다.",
	},
	LookFor:  tryAllSets,
	Variants: []func(*rules){func(r *rules) { r.pick = addOneByOne }, func(r *rules) { r.pick = closeOneByOne }},
}, {
	ID:          "one-shop-for-all",
	Name:        text{EN: "One shop serves every house", KO: "모든 집이 한 치킨집에서 주문함"},
	Explanation: text{EN: "Each house has its own nearest shop.", KO: "가장 가까운 치킨집은 집마다 다릅니다."},
	LookFor: text{
		EN: "Loop over houses on the outside and shops on the inside: take the minimum first, and then add.",
		KO: "바깥 반복문은 집, 안쪽 반복문은 치킨집이어야 합니다. 최솟값을 먼저 구한 뒤에 더하세요.",
	},
	Variants: []func(*rules){func(r *rules) { r.oneShop = true }},
}, {
	ID:   "nearest-not-reset",
	Name: text{EN: "The nearest distance is not reset", KO: "가장 가까운 거리를 초기화하지 않음"},
	Explanation: text{
		EN: "A house keeps a shorter distance that was found for another house, or for another set of shops.",
		KO: "앞의 집이나 앞의 조합에서 구한 더 짧은 거리가 그대로 남아 있습니다.",
	},
	LookFor: text{EN: "Reset the minimum for each house, in each set.", KO: "조합마다, 그리고 집마다 최솟값을 다시 초기화하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.fromLastHouse = true },
		func(r *rules) { r.fromLastSet = true },
	},
}, {
	ID:          "skips-last-shop",
	Name:        text{EN: "The last shop is never kept", KO: "마지막 치킨집을 고르지 않음"},
	Explanation: text{EN: "Any M shops may be kept, the last in the list among them.", KO: "목록의 마지막 치킨집을 포함해 어느 M개든 남길 수 있습니다."},
	LookFor: text{
		EN: "In the recursion, score a full set before you return for having run out of shops.",
		KO: "재귀에서 치킨집이 더 없다고 돌아가기 전에, M개를 다 골랐는지부터 검사하세요.",
	},
	Variants: []func(*rules){skipsLast(1e9), skipsLast(math.MaxInt32), skipsLast(987654321)},
}, {
	ID:   "small-infinity",
	Name: text{EN: "The starting minimum is too small", KO: "최솟값의 초깃값이 너무 작음"},
	Explanation: text{
		EN: "One house can be 2N - 2 from its shop, and the total can be in the thousands.",
		KO: "한 집의 거리는 2N - 2까지, 거리의 합은 수천까지 커질 수 있습니다.",
	},
	LookFor: text{EN: "Start a house's minimum at 100 or more, and the total's at 10,000 or more.", KO: "집의 최솟값은 100 이상, 합의 최솟값은 10,000 이상으로 초기화하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.mostTotal = func(n int) int { return 2 * n } }, startsAt(100), startsAt(1000),
		func(r *rules) { r.startsAtN = true },
	},
}, {
	ID:   "houses-block",
	Name: text{EN: "Buildings block the way", KO: "집이나 치킨집이 길을 막음"},
	Explanation: text{
		EN: "A distance depends only on the two cells. Houses and closed shops between them change nothing.",
		KO: "거리는 두 칸의 좌표만으로 정해집니다. 사이에 집이나 문 닫은 치킨집이 있어도 달라지지 않습니다.",
	},
	LookFor: text{EN: "Replace the search by abs(r1 - r2) + abs(c1 - c2).", KO: "탐색 대신 abs(r1 - r2) + abs(c1 - c2)로 거리를 구하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.blocked = true },
		func(r *rules) { r.blocked, r.shutInCrashes = true, true },
	},
}}
