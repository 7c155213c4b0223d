package cameras

import "github.com/noripan/noripan/engine/internal/kit"

// inEachOrder is for a mistake whose result depends on the order of the facings. Programs go round
// either way, most often from up or from right.
func inEachOrder(change func(*rules)) (variants []func(*rules)) {
	for _, order := range [][]int{clockwise, {1, 2, 3, 0}, {0, 3, 2, 1}, {1, 0, 3, 2}} {
		variants = append(variants, func(r *rules) {
			change(r)
			r.order = order
		})
	}
	return variants
}

func lacksAFacing() (variants []func(*rules)) {
	for _, kind := range []int{3, 4} {
		for _, facing := range clockwise {
			variants = append(variants, func(r *rules) { r.lacksType, r.lacksFacing = kind, facing })
		}
	}
	return variants
}

var onlyWallsStop = text{EN: "End a ray only at a 6 or at the edge.", KO: "6을 만나거나 범위를 벗어날 때만 멈추는지 확인하세요."}

var mistakes = []kit.Mistake[rules]{{
	ID:          "camera-blocks-ray",
	Name:        text{EN: "A ray stops at another camera", KO: "시선이 다른 CCTV에서 멈춤"},
	Explanation: text{EN: "A ray passes through cameras, and watches the cells behind them.", KO: "시선은 CCTV를 통과해 그 뒤의 칸도 감시합니다."},
	LookFor:     onlyWallsStop,
	Variants:    []func(*rules){func(r *rules) { r.cameraBlocks = true }},
}, {
	ID:          "watched-blocks-ray",
	Name:        text{EN: "A ray stops at a watched cell", KO: "시선이 이미 감시 중인 칸에서 멈춤"},
	Explanation: text{EN: "Rays may cross and overlap. The cells beyond a watched one may still be blind.", KO: "시선은 서로 겹치거나 가로지를 수 있습니다. 감시 중인 칸 너머에도 사각지대가 있을 수 있습니다."},
	LookFor:     onlyWallsStop,
	Variants:    []func(*rules){func(r *rules) { r.watchedBlocks = true }},
}, {
	ID:   "undo-clears-shared",
	Name: text{EN: "Undoing a camera clears shared cells", KO: "되돌릴 때 다른 CCTV가 보는 칸까지 지움"},
	Explanation: text{
		EN: "A cell that two rays cross stays watched when one of them is taken back.",
		KO: "두 시선이 겹친 칸은 하나를 되돌려도 여전히 감시 중입니다.",
	},
	LookFor: text{
		EN: "Count the rays on each cell, or undo only the cells that this camera marked first.",
		KO: "칸마다 시선의 수를 세거나, 이 CCTV가 새로 표시한 칸만 되돌리세요.",
	},
	Variants: inEachOrder(func(r *rules) { r.undoClears = true }),
}, {
	ID:   "ray-erases-camera",
	Name: text{EN: "A ray overwrites a camera", KO: "감시 표시가 CCTV를 덮어씀"},
	Explanation: text{
		EN: "A camera that a ray has marked as watched is no longer found when its turn comes.",
		KO: "감시 표시로 덮인 CCTV는 자기 차례가 왔을 때 CCTV로 인식되지 않습니다.",
	},
	LookFor:  text{EN: "Mark only cells that are 0, or list the cameras and their types first.", KO: "0인 칸에만 표시하거나, CCTV의 위치와 번호를 미리 목록에 담아 두세요."},
	Variants: []func(*rules){func(r *rules) { r.erasesCameras = true }},
}, {
	ID:          "ray-length-n",
	Name:        text{EN: "A ray is cut off at N cells", KO: "시선을 N칸까지만 뻗음"},
	Explanation: text{EN: "A ray along a row may be M - 1 cells long, and M may be larger than N.", KO: "가로 방향의 시선은 M - 1칸까지 뻗을 수 있고, M은 N보다 클 수 있습니다."},
	LookFor:     text{EN: "Loop until the ray leaves the office, and not N times.", KO: "N번만 반복하지 말고 범위를 벗어날 때까지 반복하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.reach = func(rows int) int { return rows } },
		func(r *rules) { r.reach = func(rows int) int { return rows - 1 } },
	},
}, {
	ID:          "missing-facing",
	Name:        text{EN: "One facing is missing", KO: "방향 하나가 빠짐"},
	Explanation: text{EN: "Types 3 and 4 have four facings each, and one of them is never tried.", KO: "3번과 4번 CCTV는 방향이 네 가지씩인데 그중 하나를 시도하지 않습니다."},
	LookFor: text{
		EN: "Check the table of facings, above all those that join the last direction to the first.",
		KO: "방향 표를 확인하세요. 마지막 방향에서 첫 방향으로 넘어가는 조합을 빠뜨리기 쉽습니다.",
	},
	Variants: lacksAFacing(),
}, {
	ID:   "greedy-facing",
	Name: text{EN: "Each camera takes its own best facing", KO: "CCTV마다 당장 가장 많이 보는 방향을 고름"},
	Explanation: text{
		EN: "A camera's longest view may be one that a later camera would cover anyway.",
		KO: "지금 가장 많이 보이는 방향은 뒤의 CCTV가 어차피 감시할 곳일 수 있습니다.",
	},
	LookFor:  text{EN: "Try every combination of facings. There are at most 65,536.", KO: "방향의 조합을 모두 시도하세요. 많아야 65,536가지입니다."},
	Variants: inEachOrder(func(r *rules) { r.isGreedy = true }),
}, {
	ID:          "ray-passes-wall",
	Name:        text{EN: "A ray passes through walls", KO: "시선이 벽을 통과함"},
	Explanation: text{EN: "A wall ends a ray, which sees nothing behind it.", KO: "시선은 벽에서 끝나므로 그 뒤는 보이지 않습니다."},
	LookFor:     text{EN: "At a 6, use break and not continue.", KO: "6을 만나면 continue가 아니라 break여야 합니다."},
	Variants:    []func(*rules){func(r *rules) { r.passesWalls = true }},
}}
