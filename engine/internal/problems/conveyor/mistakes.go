package conveyor

import "github.com/noripan/noripan/engine/internal/kit"

// comeRound brings a robot that was never unloaded back to the first position.
func (s *state) comeRound(r *rules) {
	if len(s.robots) > 0 && (s.robots[0].at == 2*s.n || r.reappears && s.robots[0].at == s.n) {
		s.robots = append(s.robots[1:], robot{number: s.robots[0].number})
	}
}

// countWorn is given the last round's count.
func (s *state) countWorn(r *rules, before int) int {
	count := s.worn
	for position := s.n; r.topOnly && position < 2*s.n; position++ {
		if s.durability(position) == 0 {
			count--
		}
	}
	if r.countsAgain {
		count += before
	}
	return count
}

var mistakes = []kit.Mistake[rules]{{
	ID:   "no-unload-after-turn",
	Name: text{EN: "A robot that is carried to N stays on", KO: "회전으로 N에 닿은 로봇을 내리지 않음"},
	Explanation: text{
		EN: "A robot leaves the moment that it is at position N. If the belt brings it there, it is gone before the others walk.",
		KO: "로봇은 N번 위치에 닿는 즉시 내립니다. 벨트에 실려 왔다면 다른 로봇이 움직이기 전에 이미 없어야 합니다.",
	},
	LookFor: text{EN: "Clear position N right after the belt turns.", KO: "벨트를 회전한 직후에 N번 위치를 비우는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.staysAfterTurn = true },
		func(r *rules) { r.staysAfterTurn, r.walksPastEnd = true, true },
	},
}, {
	ID:   "no-unload-after-walk",
	Name: text{EN: "A robot that walks to N stays on", KO: "걸어서 N에 닿은 로봇을 내리지 않음"},
	Explanation: text{
		EN: "A robot that steps onto position N leaves at once. If it stays, the belt brings it back to position 1.",
		KO: "N번 위치로 걸어간 로봇도 바로 내립니다. 그대로 두면 벨트를 타고 1번 위치로 돌아옵니다.",
	},
	LookFor: text{EN: "Clear position N after the robots walk too.", KO: "로봇이 이동한 뒤에도 N번 위치를 비우는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.staysAfterWalk = true },
		func(r *rules) { r.staysAfterWalk, r.reappears = true, true },
	},
}, {
	ID:   "rear-robot-first",
	Name: text{EN: "The rear robot walks first", KO: "뒤에 있는 로봇부터 움직임"},
	Explanation: text{
		EN: "The oldest robot, which is nearest to N, walks first and frees its cell for the next. Each takes one step at most.",
		KO: "가장 먼저 올라간 로봇, 곧 N에 가장 가까운 로봇부터 움직여 뒤 로봇에게 자리를 내줍니다. 로봇은 한 칸까지만 갑니다.",
	},
	LookFor: text{EN: "Loop from position N − 1 down to 1.", KO: "반복문이 N − 1번 위치에서 1번 위치 쪽으로 도는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.rearFirst, r.walksFar = true, true },
		func(r *rules) { r.rearFirst = true },
	},
}, {
	ID:          "exactly-k",
	Name:        text{EN: "It stops only at exactly K", KO: "정확히 K개일 때만 멈춤"},
	Explanation: text{EN: "Several cells can wear out in one round, so the count may jump past K.", KO: "한 단계에 여러 칸이 함께 0이 될 수 있어 개수가 K를 건너뛰기도 합니다."},
	LookFor:     text{EN: "Compare with >= K, not == K.", KO: "== K가 아니라 >= K로 비교하세요."},
	Variants:    []func(*rules){func(r *rules) { r.exactly = true }},
}, {
	ID:   "loads-before-turn",
	Name: text{EN: "The phases are in the wrong order", KO: "한 단계 안의 순서가 틀림"},
	Explanation: text{
		EN: "The belt starts empty. In each round it turns, then the robots walk, and only then a new one gets on.",
		KO: "처음에는 벨트에 로봇이 없습니다. 단계마다 벨트 회전, 로봇 이동, 로봇 올리기 순서로 진행합니다.",
	},
	LookFor: text{EN: "Check the order in the loop, and that no robot gets on before it.", KO: "반복문 안의 순서와, 반복문 전에 로봇을 올리지는 않는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.loadsFirst = true },
		func(r *rules) { r.extraRobot = true },
		func(r *rules) { r.walksFirst = true },
	},
}, {
	ID:   "unload-step-free",
	Name: text{EN: "The step onto N is treated differently", KO: "N으로 가는 이동을 다르게 처리함"},
	Explanation: text{
		EN: "The step onto position N is like any other: the cell must not be at 0, and it loses 1.",
		KO: "N번 위치로 가는 것도 똑같은 이동입니다. 내구도가 남아 있어야 하고, 밟으면 1 줄어듭니다.",
	},
	LookFor: text{EN: "Make the step as usual, and take the robot off afterwards.", KO: "평소대로 이동시킨 다음에 로봇을 내리는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.lastStepFree = true },
		func(r *rules) { r.lastStepAlways = true },
		func(r *rules) { r.lastStepFree, r.lastStepAlways = true, true },
	},
}, {
	ID:          "robots-not-carried",
	Name:        text{EN: "The belt turns without its robots", KO: "벨트만 돌고 로봇은 그대로 있음"},
	Explanation: text{EN: "When the belt turns, each robot moves with its cell.", KO: "벨트가 회전하면 로봇도 자기가 선 칸과 함께 움직입니다."},
	LookFor:     text{EN: "Rotate the robots as well as the durabilities.", KO: "내구도 배열과 함께 로봇 배열도 회전하는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.notCarried = true }},
}, {
	ID:          "worn-count-wrong",
	Name:        text{EN: "The cells at 0 are miscounted", KO: "내구도 0인 칸을 잘못 셈"},
	Explanation: text{EN: "All 2N cells count, also those underneath, and each counts once.", KO: "아래쪽 칸까지 2N개를 모두 보고, 한 칸은 한 번만 셉니다."},
	LookFor:     text{EN: "Check that the count covers 2N cells, and starts from 0 each time.", KO: "2N칸을 모두 세는지, 셀 때마다 0에서 시작하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.countsAgain = true },
		func(r *rules) { r.topOnly = true },
	},
}}
