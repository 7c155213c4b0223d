package lab

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	tiles = []puzzle.Tile{
		empty: {Shape: puzzle.Flat},
		wall:  {Shape: puzzle.Block},
		virus: {Shape: puzzle.Flat, Tone: puzzle.Purple},
	}
	builtTile = puzzle.Tile{Shape: puzzle.Bricks, Tone: puzzle.Orange}
	safeTile  = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Green}

	emptyName = text{EN: "empty cell", KO: "빈칸"}
	wallName  = text{EN: "wall", KO: "벽"}
	virusName = text{EN: "virus", KO: "바이러스"}
	leftName  = text{EN: "Empty cells left", KO: "남은 빈칸"}
	builtName = text{EN: "New walls", KO: "새 벽"}

	legend = []puzzle.LegendEntry{
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Germ, Tone: puzzle.Purple}, Meaning: virusName},
		{Tile: &tiles[wall], Meaning: wallName},
		{Tile: &builtTile, Meaning: text{EN: "new wall", KO: "새로 세운 벽"}},
		{Tile: &safeTile, Meaning: text{EN: "safe", KO: "안전한 칸"}},
	}
)

func draw(s *state) puzzle.Scene {
	scene := s.room.Tiled(tiles...)
	scene.Counters = []puzzle.Counter{{Name: builtName, Value: len(s.built), Most: newWalls}, {Name: leftName, Value: s.left}}
	for _, c := range s.cellsOf(virus) {
		germ := puzzle.Piece{ID: s.room.Index(c) + 1, Cell: c, Shape: puzzle.Germ, Tone: puzzle.Purple}
		if !slices.Contains(s.viruses, c) {
			germ.Size = 55
		}
		scene.Pieces = append(scene.Pieces, germ)
	}
	scene.Numbers = make([]int32, len(scene.Tiles))
	for i, c := range s.safe {
		scene.Tiles[s.room.Index(c)], scene.Numbers[s.room.Index(c)] = safeTile, int32(i+1)
	}
	for _, c := range s.built {
		scene.Tiles[s.room.Index(c)] = builtTile
	}
	return scene
}

var (
	builds = &kit.Rule{ID: "wall", Name: text{EN: "Build a wall", KO: "벽 세우기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Wall %d of 3 goes up at %s.",
		KO: "%d번째 벽을 %s에 세웁니다.",
	}}
	spreads = &kit.Rule{ID: "spread", Name: text{EN: "Spread", KO: "확산"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The virus spreads up, down, left and right into %s. Empty cells left: %d.",
		KO: "바이러스가 상하좌우로 퍼져 %s이 더 감염됩니다. 남은 빈칸은 %d개입니다.",
	}}
	counts = &kit.Rule{ID: "count", Name: text{EN: "Count the safe cells", KO: "안전한 칸 세기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The virus goes no further. %s Safe cells: %d.",
		KO: "바이러스가 더 퍼지지 않습니다. %s 안전한 칸은 %d개입니다.",
	}}
	notEmpty = kit.Refusal(text{
		EN: "%s holds a virus, and a wall may go only on an empty cell.",
		KO: "%s에는 바이러스가 있습니다. 벽은 빈칸에만 세울 수 있습니다.",
	})
	tooFew = kit.Refusal(text{
		EN: "This choice builds %d of the 3 walls, but all must be built.",
		KO: "벽을 %d개만 세웠습니다. 반드시 3개를 모두 세워야 합니다.",
	})

	allSafe     = text{EN: "Every cell that is still empty counts.", KO: "남은 빈칸을 모두 셉니다."}
	largestSafe = text{EN: "Only the largest region counts.", KO: "가장 큰 영역만 셉니다."}
	withWalls   = text{EN: "%s So do the new walls.", KO: "%s 새로 세운 벽도 셉니다."}
	keepsSafe   = text{EN: "Walls at %s, %s and %s keep %s safe.", KO: "%s, %s, %s에 벽을 세우면 안전한 칸이 %s 남습니다."}
)
