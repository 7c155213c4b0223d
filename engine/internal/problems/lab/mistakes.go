package lab

import "github.com/noripan/noripan/engine/internal/kit"

var mistakes = []kit.Mistake[rules]{{
	ID:   "fewer-walls-allowed",
	Name: text{EN: "Fewer than three walls are allowed", KO: "벽을 세 개보다 적게 세운 경우도 셈"},
	Explanation: text{
		EN: "All three walls must be built, even if the virus is already shut in. Each may cost a safe cell.",
		KO: "바이러스가 이미 갇혀 있어도 벽 세 개를 모두 세워야 합니다. 그만큼 안전한 칸이 줄어들 수 있습니다.",
	},
	LookFor:  text{EN: "Score a choice only when it has exactly three walls.", KO: "벽이 정확히 세 개일 때만 안전한 칸을 세는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.fewerWalls = true }},
}, {
	ID:          "new-walls-score",
	Name:        text{EN: "The new walls count as safe cells", KO: "새로 세운 벽을 안전한 칸으로 셈"},
	Explanation: text{EN: "A cell with a new wall is no longer empty, so it does not count.", KO: "벽을 세운 칸은 더 이상 빈칸이 아니므로 세지 않습니다."},
	LookFor: text{
		EN: "If you subtract the infected cells from the empty ones, subtract 3 as well.",
		KO: "빈칸 수에서 감염된 칸 수를 빼서 구한다면 3도 함께 빼는지 확인하세요.",
	},
	Variants: []func(*rules){func(r *rules) { r.wallsScore = true }},
}, {
	ID:   "flood-not-undone",
	Name: text{EN: "One choice's virus stays for the next", KO: "앞 선택에서 퍼진 바이러스가 그대로 남음"},
	Explanation: text{
		EN: "Every choice starts from the room of the input. Here it starts from what the last flood left.",
		KO: "모든 선택은 입력 그대로의 연구소에서 시작해야 합니다. 그런데 앞에서 바이러스가 퍼진 상태로 이어 가고 있습니다.",
	},
	LookFor: text{
		EN: "Spread the virus on a copy of every row, and clear the visited array for each choice.",
		KO: "행까지 모두 복사한 배열에서 퍼뜨리는지, 방문 배열을 선택마다 초기화하는지 확인하세요.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.keepsFlood = true },
		func(r *rules) { r.keepsFlood, r.listsViruses = true, true },
	},
}, {
	ID:          "first-virus-only",
	Name:        text{EN: "Only one virus spreads", KO: "바이러스가 하나만 퍼짐"},
	Explanation: text{EN: "There are at least two viruses, and all of them spread.", KO: "바이러스는 두 개 이상이고, 모두 퍼집니다."},
	LookFor:     text{EN: "Put every virus in the queue before the flood starts.", KO: "탐색을 시작하기 전에 모든 바이러스를 큐에 넣는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.firstVirusOnly = true },
		func(r *rules) { r.lastVirusOnly = true },
	},
}, {
	ID:          "wall-on-virus",
	Name:        text{EN: "A wall may replace a virus", KO: "바이러스가 있는 칸에도 벽을 세움"},
	Explanation: text{EN: "A wall may go only on an empty cell. It never removes a virus.", KO: "벽은 빈칸에만 세울 수 있습니다. 벽으로 바이러스를 없앨 수는 없습니다."},
	LookFor:     text{EN: "Test that the cell is 0, and not merely that it is not 1.", KO: "벽을 세울 칸을 ‘1이 아닌 칸’이 아니라 ‘0인 칸’으로 고르는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.onVirus = true }},
}, {
	ID:   "skips-candidates",
	Name: text{EN: "Some sets of walls are never tried", KO: "벽 조합 일부를 빠뜨림"},
	Explanation: text{
		EN: "Any three empty cells may be chosen: the last one too, and one to the left of a wall in an earlier row.",
		KO: "빈칸이면 어느 세 곳이든 고를 수 있습니다. 마지막 빈칸도, 윗줄의 벽보다 왼쪽에 있는 칸도 후보입니다.",
	},
	LookFor: text{
		EN: "Check where the loops end, and that each new row starts again at its first column.",
		KO: "반복문이 끝나는 곳과, 다음 행으로 넘어갈 때 첫 열부터 다시 보는지 확인하세요.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.skipsLastCell = true },
		func(r *rules) { r.skipsEarlierColumns = true },
	},
}, {
	ID:          "largest-region-only",
	Name:        text{EN: "Only the largest safe region counts", KO: "가장 큰 안전 영역만 셈"},
	Explanation: text{EN: "Every empty cell that the virus misses counts, connected or not.", KO: "바이러스가 닿지 않은 빈칸은 서로 떨어져 있어도 모두 셉니다."},
	LookFor:     text{EN: "After the flood, simply count the zeros.", KO: "바이러스를 퍼뜨린 뒤에는 0의 개수만 세면 됩니다."},
	Variants:    []func(*rules){func(r *rules) { r.largestOnly = true }},
}, {
	ID:   "rows-columns-swapped",
	Name: text{EN: "N and M are confused", KO: "N과 M을 바꿔 씀"},
	Explanation: text{
		EN: "There are N rows and M columns. A square room hides a mix-up of the two.",
		KO: "행이 N개, 열이 M개입니다. 정사각형 입력에서는 둘을 바꿔 써도 드러나지 않습니다.",
	},
	LookFor: text{
		EN: "Compare a row with N and a column with M. A flat index i is row i / M, column i mod M.",
		KO: "행은 N과, 열은 M과 비교하는지 확인하세요. 한 줄로 편 번호 i는 M으로 나눈 몫이 행, 나머지가 열입니다.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.colsEndAtN = true },
		func(r *rules) { r.rowsEndAtM = true },
		func(r *rules) { r.rowsEndAtM, r.colsEndAtN = true, true },
		func(r *rules) { r.wallColsEndAtN = true },
	},
}}
