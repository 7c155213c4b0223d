package vacuum

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	tiles = []puzzle.Tile{
		dirty: {Shape: puzzle.Speckled, Tone: puzzle.Brown},
		wall:  {Shape: puzzle.Block},
		clean: {Shape: puzzle.Flat, Tone: puzzle.Green},
	}
	floorName   = text{EN: "dirty floor", KO: "더러운 칸"}
	wallName    = text{EN: "wall", KO: "벽"}
	cleanedName = text{EN: "Cells cleaned", KO: "청소한 칸"}

	legend = []puzzle.LegendEntry{
		{Piece: new(puck(puzzle.Cell{}, puzzle.Up)), Meaning: text{EN: "robot", KO: "로봇"}},
		{Tile: &tiles[dirty], Meaning: floorName},
		{Tile: &tiles[clean], Meaning: text{EN: "cleaned", KO: "청소한 칸"}},
		{Tile: &tiles[wall], Meaning: wallName},
	}
)

func puck(at puzzle.Cell, facing puzzle.Direction) puzzle.Piece {
	return puzzle.Piece{ID: 1, Cell: at, Facing: facing, Shape: puzzle.Puck, Tone: puzzle.Blue}
}

func draw(s *state) puzzle.Scene {
	scene := s.room.Tiled(tiles...)
	scene.Pieces, scene.Focus = []puzzle.Piece{puck(s.at, s.facing)}, new(s.at)
	scene.Counters = []puzzle.Counter{{Name: cleanedName, Value: s.cleaned}}
	return scene
}

var (
	cleansStart = &kit.Rule{ID: "start", Name: text{EN: "Clean the start", KO: "시작 칸 청소"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The robot cleans the cell that it starts on, %s.",
		KO: "로봇이 시작 칸인 %s을 청소합니다.",
	}}
	turns = &kit.Rule{ID: "turn", Name: text{EN: "Turn only", KO: "회전만"}, Motion: puzzle.Slide, Sentence: text{
		EN: "There is dirt next to it, so it turns and faces %s. %s is not dirty, so it stays.",
		KO: "주변에 더러운 칸이 있어 돌아서 %s을 봅니다. %s은 더러운 칸이 아니라서 제자리에 있습니다.",
	}}
	advances = &kit.Rule{ID: "forward", Name: text{EN: "Turn and move", KO: "회전 후 전진"}, Motion: puzzle.Slide, Sentence: text{
		EN: "It now faces %s. The cell ahead is dirty, so it moves to %s and cleans it.",
		KO: "이제 %s을 봅니다. 앞 칸이 더러우므로 %s로 가서 청소합니다.",
	}}
	backsUp = &kit.Rule{ID: "back", Name: text{EN: "Back up", KO: "후진"}, Motion: puzzle.Slide, Sentence: text{
		EN: "No neighbour is dirty, so it backs up to %s, facing %s.",
		KO: "주변에 더러운 칸이 없어 %s로 후진합니다. 보는 방향은 %s입니다.",
	}}
	stops = &kit.Rule{ID: "stop", Name: text{EN: "Stop", KO: "정지"}, Motion: puzzle.Hold, Sentence: text{
		EN: "No neighbour is dirty and it cannot back up to %s, so it stops.",
		KO: "주변에 더러운 칸이 없고 %s로 후진할 수도 없어 멈춥니다.",
	}}
	jumps = &kit.Rule{ID: "resume", Name: text{EN: "Resume", KO: "탐색 재개"}, Motion: puzzle.Hop, Sentence: text{
		EN: "The search goes on from %s, although the robot has stopped.",
		KO: "로봇이 멈췄는데도 %s에서 탐색을 이어 갑니다.",
	}}

	stopped = text{
		EN: "The robot cleans %s, and stops at %s with a wall behind it. Cells left dirty: %d.",
		KO: "로봇은 %s을 청소하고 %s에서 뒤가 벽이라 멈춥니다. 남은 더러운 칸은 %d개입니다.",
	}
)
