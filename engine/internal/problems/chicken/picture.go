package chicken

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	houseName = text{EN: "house", KO: "집"}
	shopName  = text{EN: "chicken shop", KO: "치킨집"}
	totalName = text{EN: "Total distance", KO: "거리의 합"}
	openName  = text{EN: "Shops open", KO: "영업 중인 치킨집"}

	legend = []puzzle.LegendEntry{
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.House}, Meaning: houseName},
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Shop, Tone: shopTones[0]}, Meaning: shopName},
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Shop, Tone: puzzle.Grey}, Meaning: text{EN: "closed", KO: "문 닫은 치킨집"}},
	}
	// An open shop shares its tone with its routes and its houses' roofs.
	shopTones = []puzzle.Tone{puzzle.Red, puzzle.Blue, puzzle.Green, puzzle.Purple, puzzle.Orange, puzzle.Gold}
)

const riderID = 1

func (s *state) toneOf(shop int) puzzle.Tone {
	switch place := slices.Index(s.kept, shop); {
	case s.kept == nil:
		return shopTones[0]
	case place >= 0:
		return shopTones[place%len(shopTones)]
	}
	return puzzle.Grey
}

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: s.city.Rows, Cols: s.city.Cols}
	add := func(piece puzzle.Piece) {
		piece.ID = riderID + 1 + s.city.Index(piece.Cell)
		scene.Pieces = append(scene.Pieces, piece)
	}
	open := 0
	for i, at := range s.shops {
		piece := puzzle.Piece{Cell: at, Shape: puzzle.Shop, Tone: s.toneOf(i), Size: 70}
		if piece.Tone != puzzle.Grey {
			piece.Size, open = 0, open+1
		}
		add(piece)
	}
	for i, at := range s.houses {
		piece := puzzle.Piece{Cell: at, Shape: puzzle.House}
		if i < len(s.deliveries) {
			d := s.deliveries[i]
			piece.Tone, piece.Label, scene.Focus = s.toneOf(d.shop), strconv.Itoa(d.distance), new(at)
			scene.Marks = append(scene.Marks, kit.Mark(puzzle.Route, piece.Tone, slices.Clone(d.route)...))
		}
		add(piece)
	}
	if s.rider != nil {
		scene.Pieces = append(scene.Pieces, puzzle.Piece{ID: riderID, Cell: *s.rider, Level: 1, Shape: puzzle.Ball, Tone: puzzle.Gold, Size: 45})
		scene.Focus = new(*s.rider)
	}
	scene.Counters = []puzzle.Counter{{Name: openName, Value: open}, {Name: totalName, Value: s.total}}
	return scene
}

// ride shows an order on its way.
func (s *state) ride(d delivery, log *kit.Log) {
	if !log.Watching() || d.route == nil {
		return
	}
	path := puzzle.Mark{Shape: puzzle.Path, Tone: s.toneOf(d.shop), Cells: d.route, Piece: riderID}
	s.rider = &d.route[0]
	log.Frame(puzzle.Hold)
	s.rider = &d.route[len(d.route)-1]
	log.Mark(path)
	log.Frame(puzzle.Follow)
	s.rider = nil
	log.Mark(kit.Mark(puzzle.Outline, path.Tone, d.route[len(d.route)-1]))
}

// reckoning says how the distance comes about.
func (d delivery) reckoning() text {
	from, to := d.route[0], d.route[len(d.route)-1]
	if from.Distance(to) != d.distance {
		return detour.With(d.distance)
	}
	down := max(from.Row-to.Row, to.Row-from.Row)
	return rowsAndColumns.With(down, d.distance-down, d.distance)
}

var (
	keeps = &kit.Rule{ID: "keep", Name: text{EN: "Choose the shops", KO: "치킨집 고르기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "This choice keeps %d of the %d shops open.",
		KO: "치킨집 %[2]d개 중 %[1]d개를 남깁니다.",
	}}
	deliverName = text{EN: "Deliver", KO: "배달"}
	delivers    = &kit.Rule{ID: "deliver", Name: deliverName, Motion: puzzle.Hold, Sentence: text{
		EN: "The house at %s orders from %s. %s The total is %d.",
		KO: "%s의 집은 %s의 치킨집에서 주문합니다. %s 지금까지의 합은 %d입니다.",
	}}
	noShop = &kit.Rule{ID: "deliver", Name: deliverName, Motion: puzzle.Hold, Sentence: text{
		EN: "No shop is found for the house at %s, whose distance stays at %d. The total is %d.",
		KO: "%s의 집은 치킨집을 찾지 못해 거리가 처음 값(%d) 그대로입니다. 지금까지의 합은 %d입니다.",
	}}
	tooLarge = &kit.Rule{ID: "misreport", Name: text{EN: "Keep the starting minimum", KO: "초깃값 유지"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The total of %d does not beat the starting minimum, so the result stays at %d.",
		KO: "합(%d)이 최솟값의 초깃값보다 커서 결과가 초깃값(%d) 그대로입니다.",
	}}

	rowsAndColumns = text{EN: "Rows and columns apart: %d + %d = %d.", KO: "행의 차와 열의 차를 더하면 %d + %d = %d입니다."}
	detour         = text{EN: "The way round the buildings takes %d steps.", KO: "건물을 피해 돌아가느라 거리가 %d입니다."}
	costs          = text{EN: "With these shops, the houses' distances add up to %d.", KO: "이 치킨집들을 남기면 거리의 합이 %d입니다."}
)
