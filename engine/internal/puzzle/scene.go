package puzzle

// A Scene is a picture as data. The canvas draws it knowing only shapes.
type Scene struct {
	Rows, Cols int
	// Tiles run row by row. Without any, every cell is Flat.
	Tiles []Tile
	// Numbers, if there are any, run row by row too. Those above 0 are written in their cells.
	Numbers []int32
	// Heat colours each cell by its number.
	Heat   Heat
	Pieces []Piece
	Marks  []Mark
	// Counters and the Inset stand beside the board.
	Counters []Counter
	Inset    *Inset
	// Focus is the cell that a zoomed view follows, if there is one.
	Focus *Cell
	// FromZero numbers the rows and columns from 0.
	FromZero bool
	// HidesRows and HidesCols leave out the numbers of the rows or columns, where those mean nothing to the problem.
	HidesRows, HidesCols bool
	// Wraps joins opposite edges: a piece that slides off one comes in at the other.
	Wraps bool
	// Margin is how many cells outside the board pieces and marks may use.
	Margin int
}

// A Heat is a colour scale from 0 to Most. The zero Heat colours nothing.
type Heat struct {
	Tone Tone `json:"tone"`
	Most int  `json:"most"`
	// Texture, if set, shows what the number is an amount of.
	Texture Shape `json:"texture,omitempty"`
}

// A Counter is a labelled number. With Most, it is also a bar that fills.
type Counter struct {
	Name        Text
	Value, Most int
}

// An Inset is a second, small board.
type Inset struct {
	Title Text
	Scene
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
	// Speckled is a floor with specks on it.
	Speckled Shape = "speckled"
	// Plank is a board across the cell, from its left edge to its right.
	Plank Shape = "plank"
	// Vent is a grille.
	Vent Shape = "vent"
	// Void is not drawn at all.
	Void Shape = "void"
	// Bricks is a wall of bricks.
	Bricks Shape = "bricks"
)

// The textures of a Heat.
const (
	Grains Shape = "grains"
	Crowd  Shape = "crowd"
	Waves  Shape = "waves"
	Facets Shape = "facets"
)

// The shapes of pieces. Chips on one cell are piled up by level.
const (
	Ball Shape = "ball"
	Chip Shape = "chip"
	// Puck is a flat round machine with a clear front.
	Puck Shape = "puck"
	// Apple is a fruit with a leaf.
	Apple Shape = "apple"
	// Serpent is a head seen from above, for the front of a Ribbon.
	Serpent Shape = "serpent"
	// Cube is seen from above, with its label on top.
	Cube Shape = "cube"
	// Robot stands upright, seen from the front, with its label on its chest.
	Robot Shape = "robot"
	// Square fills its cell.
	Square Shape = "square"
	// Car is seen from above, with its label on the roof.
	Car Shape = "car"
	// Person stands in the left of its cell and Pennant in the right, so that both show on one.
	Person  Shape = "person"
	Pennant Shape = "pennant"
	// Comet is a glowing ball with a tail behind it.
	Comet Shape = "comet"
	// Cloud floats above its cell's number.
	Cloud Shape = "cloud"
	// Oak is a tree, in a row with the others of its cell, by Level. A Label may end in a count, as "3×8" does.
	Oak Shape = "oak"
	// Gauge is a bar at the foot of its cell, filled to Size.
	Gauge Shape = "gauge"
	// Wheel is nearly two cells wide. With a Tooth that faces outwards on each cell round it, it is a gear.
	Wheel Shape = "wheel"
	Tooth Shape = "tooth"
	// Bead is a ball on the left edge of its cell, where a Strand runs.
	Bead Shape = "bead"
	// Swirl is a spiral that spins as it moves.
	Swirl Shape = "swirl"
	// Fish and Shark swim the way that they face, with the label on their side.
	Fish  Shape = "fish"
	Shark Shape = "shark"
	// Boat has a person in it, who holds a rod over the middle of the cell.
	Boat Shape = "boat"
	// Germ is a ball with knobs all round. HollowGerm is only its outline.
	Germ       Shape = "germ"
	HollowGerm Shape = "hollowGerm"
	// House has a pointed roof, and Shop a striped awning. Both have the label on their front.
	House Shape = "house"
	Shop  Shape = "shop"
	// Camera is a dome with its label on top, and a lens on each of its Sides.
	Camera Shape = "camera"
)

// The shapes of marks.
const (
	// Arrow lies on the Facing edge of the board, and points that way.
	Arrow Shape = "arrow"
	// Trail runs through Cells and on to wherever Piece is.
	Trail Shape = "trail"
	// Bar lies on the Facing edge of Cells[0].
	Bar Shape = "bar"
	// Outline goes round each of Cells.
	Outline Shape = "outline"
	// Halo marks a win on Cells[0].
	Halo Shape = "halo"
	// Flag highlights Cells[0]: a right cell, or with the tone Red a wrong one.
	Flag Shape = "flag"
	// Tint shades Cells, with one line round the whole region.
	Tint Shape = "tint"
	// Route is a line through the centres of Cells, and on to wherever Piece is.
	Route Shape = "route"
	// Path is the way that Piece takes in a Follow, from its old cell to its new one. Its corners are enough.
	Path Shape = "path"
	// Ribbon is a thick band through Cells, from its pointed end to Piece. Both ends glide to their new cells.
	Ribbon Shape = "ribbon"
	// Belt is a row of arrows through Cells, which are neighbours. During a Slide, the number on each
	// is carried to the next.
	Belt Shape = "belt"
	// Strand is a cord down the left edges of Cells, which are its corners. With a Piece it stands out, and
	// is that piece's Path.
	Strand Shape = "strand"
	// Socket is a ring for a Bead on Cells[0], with a Label.
	Socket Shape = "socket"
	// Flow is a stream of grains from Cells[0] to Cells[1], where its Label stays.
	Flow Shape = "flow"
	// Burst is grains that fly from each of Cells to its side neighbours on the board.
	Burst Shape = "burst"
	// Ripple washes over Cells in Rings, and writes each one's distance in its corner. It grows during a
	// Spread, and is whole in any other motion.
	Ripple Shape = "ripple"
	// Drops fall on each of Cells while the frame plays.
	Drops Shape = "drops"
	// Blocks cuts the board into squares, of which the first ends at Cells[0]. During a Pour each makes a
	// quarter turn: clockwise if Facing is Right, and anticlockwise if it is Left.
	Blocks Shape = "blocks"
	// Curl is an arrow round the centre of Cells[0]: clockwise if Facing is Right, and anticlockwise if it is Left.
	Curl Shape = "curl"
	// Seal is a disc with a Label of one sign, above the right edge of Cells[0].
	Seal Shape = "seal"
	// Crossings has Cells in pairs of neighbours, and puts an arrow from the first of each to the second.
	Crossings Shape = "crossings"
	// Hook hangs on a line from the top of Cells[0]. It drops to Cells[1], or follows Piece.
	Hook Shape = "hook"
	// Tag is a small Label or Caption on each of Cells.
	Tag Shape = "tag"
	// Strike is a slash through each of Cells.
	Strike Shape = "strike"
	// Lock is a padlock on the corner of each of Cells.
	Lock Shape = "lock"
	// Blast is a flash that spreads from each of Cells.
	Blast Shape = "blast"
	// Beam is light that goes Facing from Cells[0] to the far edge of the last of Cells. With Rings, it
	// grows during a Spread.
	Beam Shape = "beam"
)

// A Tone names a colour of the page's theme.
type Tone string

// The zero Tone is the shape's own colour.
const (
	Red    Tone = "red"
	Blue   Tone = "blue"
	Green  Tone = "green"
	Gold   Tone = "gold"
	Orange Tone = "orange"
	Purple Tone = "purple"
	Brown  Tone = "brown"
	Grey   Tone = "grey"
	// Varied gives each piece a colour of its own, by its ID.
	Varied Tone = "varied"
)

// Colour returns one of ten tones that are easy to tell apart. They repeat.
func Colour(n int) Tone { return chips[max(n, 0)%len(chips)] }

var chips = [...]Tone{"chip-1", "chip-2", "chip-3", "chip-4", "chip-5", "chip-6", "chip-7", "chip-8", "chip-9", "chip-10"}

// A Tile is the ground of one cell.
type Tile struct {
	Shape Shape `json:"shape"`
	Tone  Tone  `json:"tone,omitempty"`
	// Paler is how far the tone has faded into the floor, in percent. Use only a few values.
	Paler int `json:"paler,omitempty"`
}

// A Piece is something that moves. Its ID, from 1, matches it between scenes: a piece with a new ID
// appears, and one that is left out vanishes. A piece that is Gone stays faintly visible.
type Piece struct {
	ID int `json:"id"`
	Cell
	Level  int       `json:"level"`
	Facing Direction `json:"facing,omitempty"`
	Label  string    `json:"label"`
	Shape  Shape     `json:"shape"`
	Tone   Tone      `json:"tone,omitempty"`
	Gone   bool      `json:"gone,omitempty"`
	// Size is in percent of the shape's usual size. 0 stands for 100.
	Size int `json:"size,omitempty"`
	// Sides has a bit for each quarter turn clockwise from Facing, the lowest for Facing itself.
	Sides int `json:"sides,omitempty"`
}

// A Mark is an annotation over the board.
type Mark struct {
	Shape  Shape     `json:"shape"`
	Tone   Tone      `json:"tone,omitempty"`
	Cells  []Cell    `json:"cells,omitempty"`
	Facing Direction `json:"facing,omitempty"`
	Piece  int       `json:"piece,omitempty"`
	// Rings says how many of Cells, in their order, are at each distance from 0 on.
	Rings []int `json:"rings,omitempty"`
	// Label is the same in every language, as a number is. A Caption is not.
	Label   string `json:"label,omitempty"`
	Caption Text   `json:"-"`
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
	// Slide moves pieces evenly. Where the scene wraps, each goes the way that it faces.
	Slide Motion = "slide"
	// Tumble tips a Cube over its edge. Other pieces slide, round a corner if they change both row and column.
	Tumble Motion = "tumble"
	// Bump pushes each piece a little the way that it faces, and back.
	Bump Motion = "bump"
	// Pour is long enough to follow a Flow or a Burst. Numbers change as the grains arrive.
	Pour Motion = "pour"
	// Spread lasts while a mark grows through its Rings. Show what was found there in the next frame.
	Spread Motion = "spread"
	// Follow takes each piece along its Path, facing the way that it goes. Other pieces slide.
	Follow Motion = "follow"
	// Orbit swings each piece that moves round the cell behind it.
	Orbit Motion = "orbit"
	// Hold is a short pause in which nothing travels.
	Hold Motion = "hold"
)

// A Keyframe is a Scene and the Motion that leads to it.
type Keyframe struct {
	Motion Motion
	Scene  Scene
}
