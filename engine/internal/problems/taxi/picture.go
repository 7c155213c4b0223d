package taxi

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const taxiID = 1

var (
	tiles    = []puzzle.Tile{road: {Shape: puzzle.Flat}, wall: {Shape: puzzle.Block}}
	wallName = text{EN: "wall", KO: "벽"}
	fuelName = text{EN: "Fuel", KO: "연료"}

	legend = []puzzle.LegendEntry{
		{Piece: new(car(&state{facing: puzzle.Right})), Meaning: text{EN: "taxi", KO: "택시"}},
		{Piece: new(passenger{number: 1}.person()), Meaning: text{EN: "passenger", KO: "승객"}},
		{Piece: new(passenger{number: 1}.pennant()), Meaning: text{EN: "that passenger's goal", KO: "그 승객의 목적지"}},
		{Tile: &tiles[wall], Meaning: wallName},
	}
)

func car(s *state) puzzle.Piece {
	piece := puzzle.Piece{ID: taxiID, Cell: s.at, Level: 1, Facing: s.facing, Shape: puzzle.Car, Tone: puzzle.Gold}
	if s.rider.number > 0 {
		piece.Label = strconv.Itoa(s.rider.number)
	}
	return piece
}

// A person stands in front of the taxi, so that one on its first cell is seen.
func (p passenger) person() puzzle.Piece {
	return puzzle.Piece{ID: 2 * p.number, Cell: p.start, Level: 2, Shape: puzzle.Person, Tone: puzzle.Colour(p.number), Label: strconv.Itoa(p.number)}
}

func (p passenger) pennant() puzzle.Piece {
	piece := p.person()
	piece.ID, piece.Cell, piece.Level, piece.Shape = piece.ID+1, p.goal, 0, puzzle.Pennant
	return piece
}

func draw(s *state) puzzle.Scene {
	scene := s.city.Tiled(tiles...)
	scene.Pieces, scene.Focus = []puzzle.Piece{car(s)}, new(s.at)
	for _, p := range s.waiting {
		person, pennant := p.person(), p.pennant()
		person.Gone, pennant.Gone = p.startLost, p.goalLost
		scene.Pieces = append(scene.Pieces, person, pennant)
	}
	if s.rider.number > 0 {
		scene.Pieces = append(scene.Pieces, s.rider.pennant())
	}
	scene.Counters = []puzzle.Counter{
		{Name: fuelName, Value: s.fuel, Most: s.fullest},
		{Name: text{EN: "Delivered", KO: "데려다준 승객"}, Value: s.delivered, Most: s.total},
	}
	return scene
}

// showSearch spreads the rings as far as the nearest passengers, and returns the marks that stay.
func (s *state) showSearch(nearest []puzzle.Cell, distance int, log *kit.Log) []puzzle.Mark {
	s.search(func(ring int) bool { return ring >= distance })
	marks := []puzzle.Mark{s.flood.Mark(puzzle.Ripple, puzzle.Blue), kit.Mark(puzzle.Outline, puzzle.Orange, nearest...)}
	log.Mark(marks[0])
	log.Frame(puzzle.Spread)
	if len(nearest) > 1 {
		log.Mark(marks[0], marks[1], kit.Tie(nearest))
		log.Frame(puzzle.Slide)
	}
	return marks
}

func (s *state) showFetch(nearest []puzzle.Cell, distance int, log *kit.Log) {
	switch cells := kit.Count(distance, "cell", "칸"); {
	case len(nearest) > 1 && s.at == slices.MinFunc(nearest, kit.ReadingOrder):
		log.Step(breaksTie, len(nearest), cells, byRowAndColumn, s.rider.number, s.at, s.fuel)
	case len(nearest) > 1:
		log.Step(breaksTie, len(nearest), cells, text{}, s.rider.number, s.at, s.fuel)
	case distance == 0:
		log.Step(picksUpHere, s.rider.number, s.at)
	default:
		log.Step(fetches, s.rider.number, s.at, cells, s.fuel)
	}
}

func (s *state) showDelivery(p passenger, distance, left int, log *kit.Log) {
	if log.Watching() {
		log.Mark(kit.Label(fmt.Sprintf("%+d", s.fuel-left), puzzle.Green, s.at))
	}
	var remark text
	if left == 0 {
		remark = justEnough
	}
	log.Step(delivers, p.number, kit.Count(distance, "cell", "칸"), p.goal, left, s.fuel-left, s.fuel, remark)
}

func (s *state) showStranded(log *kit.Log) {
	log.Mark(s.flood.Mark(puzzle.Ripple, puzzle.Blue))
	for _, p := range s.waiting {
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, p.start))
	}
	log.Step(findsNobody, len(s.waiting))
	log.Because(neverFound, s.waiting[0].number, s.waiting[0].start)
}

func (s *state) showNoGoal(log *kit.Log) {
	log.Mark(s.flood.Mark(puzzle.Ripple, puzzle.Green), kit.Mark(puzzle.Outline, puzzle.Red, s.rider.goal))
	log.Step(findsNoGoal, s.rider.number, s.rider.goal)
	log.Because(findsNoGoal.Sentence, s.rider.number, s.rider.goal)
}

var (
	fetches = &kit.Rule{ID: "fetch", Name: text{EN: "Fetch the nearest", KO: "가장 가까운 승객 태우기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The taxi fetches passenger %d at %s, %s away. Fuel left: %d.",
		KO: "%[3]s 떨어진 %[2]s로 가서 %[1]d번 승객을 태웁니다. 남은 연료는 %[4]d입니다.",
	}}
	picksUpHere = &kit.Rule{ID: fetches.ID, Name: fetches.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "Passenger %d at %s is at distance 0, and gets in at no cost.",
		KO: "%[2]s의 %[1]d번 승객은 거리가 0이라 연료를 쓰지 않고 바로 태웁니다.",
	}}
	breaksTie = &kit.Rule{ID: "tie", Name: text{EN: "A tie for nearest", KO: "가장 가까운 승객이 여럿"}, Motion: puzzle.Hold, Sentence: text{
		EN: "%d passengers are %s away.%s The taxi fetches passenger %d at %s. Fuel left: %d.",
		KO: "승객 %d명이 똑같이 %s 떨어져 있습니다.%s %[5]s의 %[4]d번 승객을 태웁니다. 남은 연료는 %[6]d입니다.",
	}}
	byRowAndColumn = text{EN: " The smallest row wins, then the smallest column.", KO: " 행이 작은 쪽, 행이 같으면 열이 작은 쪽이 먼저입니다."}

	delivers = &kit.Rule{ID: "deliver", Name: text{EN: "Deliver", KO: "데려다주기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Passenger %d rides %s to %s. The fuel drops to %d, and a refill of %d makes it %d.%s",
		KO: "%d번 승객을 태우고 %s을 달려 %s에 도착합니다. 남은 연료 %d에 %d만큼 충전해 이제 %d입니다.%s",
	}}
	justEnough = text{EN: " Arriving with 0 is allowed.", KO: " 도착하면서 0이 되는 것은 괜찮습니다."}

	dryFetching = &kit.Rule{ID: "empty", Name: text{EN: "Out of fuel", KO: "연료 바닥"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Passenger %d is %s away and the fuel is %d, so the taxi fails.",
		KO: "%d번 승객까지는 %s인데 연료가 %d뿐이라 실패합니다.",
	}}
	dryDelivering = &kit.Rule{ID: dryFetching.ID, Name: dryFetching.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "The goal of passenger %d is %s away and the fuel is %d, so the taxi fails before the refill.",
		KO: "%d번 승객의 목적지까지는 %s인데 연료가 %d뿐이라 충전하기 전에 실패합니다.",
	}}
	findsNobody = &kit.Rule{ID: "unreachable", Name: text{EN: "No way there", KO: "갈 수 없음"}, Motion: puzzle.Spread, Sentence: text{
		EN: "The search finds nobody. Passengers still waiting: %d.",
		KO: "아직 %d명이 기다리지만 탐색으로는 아무도 찾지 못합니다.",
	}}
	findsNoGoal = &kit.Rule{ID: findsNobody.ID, Name: findsNobody.Name, Motion: puzzle.Spread, Sentence: text{
		EN: "The taxi finds no way to the goal of passenger %d at %s.",
		KO: "%d번 승객의 목적지인 %s로 가는 길을 찾지 못합니다.",
	}}
	overwrites = &kit.Rule{ID: "overwrite", Name: text{EN: "Overwrite a cell", KO: "칸 덮어쓰기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "%s is written twice while reading, so it no longer holds passenger %d's number.",
		KO: "입력을 읽다가 %s에 두 번 적는 바람에 %d번 승객의 표시가 지워집니다.",
	}}

	allDelivered = text{EN: "Every passenger is delivered (%d in all), and the fuel ends at %d.", KO: "승객 %d명을 모두 데려다주고 남은 연료는 %d입니다."}
	outOfFuel    = text{EN: "The fuel runs out on the trip of passenger %d.", KO: "%d번 승객의 차례에 연료가 바닥납니다."}
	neverFound   = text{EN: "The taxi finds no way to passenger %d at %s.", KO: "%[2]s의 %[1]d번 승객에게 가는 길을 찾지 못합니다."}
)
