package puzzle

// A Scene is a picture as data. The canvas draws it knowing only shapes.
type Scene struct {
	Rows, Cols int
	// Tiles run row by row.
	Tiles  []Tile
	Pieces []Piece
	Marks  []Mark
}

// A Shape says how a tile, a piece or a mark is drawn.
type Shape string

// The shapes of tiles.
const (
	Flat    Shape = "flat"
	Striped Shape = "striped"
	Crossed Shape = "crossed"
	Block   Shape = "block"
	Pit     Shape = "pit"
)

// The shapes of pieces. Chips on one cell are piled up by level.
const (
	Ball Shape = "ball"
	Chip Shape = "chip"
)

// The shapes of marks.
const (
	// Arrow lies on the Facing edge of the board, and points that way.
	Arrow Shape = "arrow"
	// Trail runs through Cells and on to wherever Piece is.
	Trail Shape = "trail"
	// Bar lies on the Facing edge of Cells[0].
	Bar Shape = "bar"
	// Outline goes round Cells[0].
	Outline Shape = "outline"
	// Halo marks a win on Cells[0].
	Halo Shape = "halo"
	// Flag highlights Cells[0]: a right cell, or with the tone Red a wrong one.
	Flag Shape = "flag"
)

// A Tone names a colour of the page's theme.
type Tone string

// The zero Tone is the shape's own colour.
const (
	Red  Tone = "red"
	Blue Tone = "blue"
	// Varied gives each piece a colour of its own, by its ID.
	Varied Tone = "varied"
)

// A Tile is the ground of one cell.
type Tile struct {
	Shape Shape `json:"shape"`
	Tone  Tone  `json:"tone,omitempty"`
}

// A Piece is something that moves. It is in every Scene of its case, under the
// same ID; one that has left the board, or is yet to come, is Gone.
type Piece struct {
	ID int `json:"id"`
	Cell
	Level  int       `json:"level"`
	Facing Direction `json:"facing,omitempty"`
	Label  string    `json:"label"`
	Shape  Shape     `json:"shape"`
	Tone   Tone      `json:"tone,omitempty"`
	Gone   bool      `json:"gone,omitempty"`
}

// A Mark is an annotation over the board.
type Mark struct {
	Shape  Shape     `json:"shape"`
	Tone   Tone      `json:"tone,omitempty"`
	Cells  []Cell    `json:"cells,omitempty"`
	Facing Direction `json:"facing,omitempty"`
	Piece  int       `json:"piece,omitempty"`
}

// A Motion says how pieces get from one Scene to the next.
type Motion string

// The motions.
const (
	// Roll accelerates all pieces alike until each arrives.
	Roll Motion = "roll"
	// Hop carries pieces through the air.
	Hop Motion = "hop"
	// Spin bumps a piece against what it faces and turns it.
	Spin Motion = "spin"
	// Swap swings the pieces of a pile past each other.
	Swap Motion = "swap"
	// Hold is a short pause in which only marks change.
	Hold Motion = "hold"
)

// A Keyframe is a Scene and the Motion that leads to it.
type Keyframe struct {
	Motion Motion
	Scene  Scene
}
