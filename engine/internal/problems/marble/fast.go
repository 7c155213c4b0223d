package marble

// This file is the tuned solver. A property test checks it against the searches over the readable
// rules. It uses arithmetic instead of branches, which are hard to predict in a search and slow in
// Go's WebAssembly.

const (
	noLimit = 1 << 30
	// cellSpan is a power of two past the largest board, so that a mask can replace bounds checks.
	cellSpan = 512
)

// lanes holds the stretches of floor between walls, first along the rows, then
// along the columns. A lone marble stops at an end of its lane. The hole ends
// one lane and starts the next.
type lanes struct {
	// near is the left or top end by cell, and far the other end by the near one.
	near, far [2][cellSpan]uint16
	hole      uint
}

func (l *lanes) build(b *board) {
	cols, left, holeAt := uint(b.cols), uint(0), uint(0)
	for cell, end := cols, uint(len(b.ground))-cols; cell < end; cell++ {
		ground, top := b.ground[cell], uint(l.near[1][(cell-cols)%cellSpan])
		// Below a wall, whose top is 0, a new lane starts.
		if top == 0 {
			top = cell
		}
		if ground == wall {
			left, top = cell+1, 0
		}
		l.far[0][left%cellSpan], l.far[1][top%cellSpan] = uint16(cell), uint16(cell)
		if ground == hole {
			left, top, holeAt = cell, cell, cell
		}
		l.near[0][cell%cellSpan], l.near[1][cell%cellSpan] = uint16(left), uint16(top)
	}
	l.hole = holeAt
}

// A pair is a queued position. It is tilted both ways along one axis only, since a
// second tilt along the same axis leads where a single one would have.
type pair struct {
	red, blue uint16
	// link is the parent's place in the queue, times four, plus the tilt.
	link uint32
}

// axis is the other one than that of the tilt which led here.
func (p pair) axis() uint { return 1 - uint(p.link)/2%2 }

// fastPath returns the first shortest win of at most limit tilts, or "".
func (b *board) fastPath(limit int) string {
	var l lanes
	l.build(b)
	// Boards within the judge's limits rarely need the heap.
	const small = judgeSide * judgeSide
	cells, strides := uint(len(b.ground)), [2]uint{1, uint(b.cols)}
	queue, seen := make([]pair, 128), make([]uint64, small*small/64+1)
	if cells > small {
		seen = make([]uint64, cells*cells/64+1)
	}
	// The start is queued for each axis, as if it had come by U and by L.
	startRed, startBlue := uint16(b.index(b.start[red].cell)), uint16(b.index(b.start[blue].cell))
	queue[0], queue[1] = pair{startRed, startBlue, 2}, pair{startRed, startBlue, 0}

	head, tail := uint(0), uint(2)
	// A position is always written, but stays only if it is new and blue is alive.
	enqueue := func(redStop, blueStop, link, alive uint) {
		key := redStop*cells + blueStop
		queue[tail] = pair{uint16(redStop), uint16(blueStop), uint32(link)}
		tail += alive & uint(^seen[key/64]>>(key%64))
		seen[key/64] |= uint64(alive) << (key % 64)
	}
	for depth := 1; depth <= limit && head < tail; depth++ {
		for levelEnd := tail; head < levelEnd; head++ {
			if tail+2 > uint(len(queue)) {
				queue = append(queue, queue...)
			}
			from := queue[head]
			axis := from.axis()
			redNear, blueNear := uint(l.near[axis][from.red%cellSpan]), uint(l.near[axis][from.blue%cellSpan])
			redFar, blueFar := uint(l.far[axis][redNear%cellSpan]), uint(l.far[axis][blueNear%cellSpan])
			link := head*4 + axis*2
			nearAlive, farAlive := oneIf(blueNear != l.hole), oneIf(blueFar != l.hole)
			if winsNear := oneIf(redNear == l.hole) & nearAlive; winsNear|oneIf(redFar == l.hole)&farAlive != 0 {
				return pathFromLinks(queue, link+1-winsNear, depth)
			}
			// In one lane, the marble that starts behind ends one cell short.
			short := strides[axis] * oneIf(redNear == blueNear)
			blueShort := short * oneIf(from.red < from.blue)
			redShort := short - blueShort
			enqueue(redNear+redShort, blueNear+blueShort, link, nearAlive)
			enqueue(redFar-blueShort, blueFar-redShort, link+1, farAlive)
		}
	}
	return ""
}

func oneIf(condition bool) uint {
	if condition {
		return 1
	}
	return 0
}

// pathFromLinks follows the links back to the start.
func pathFromLinks(queue []pair, link uint, length int) string {
	path := make([]byte, length)
	for i := length - 1; i >= 0; i-- {
		path[i] = tiltLetters[link%4]
		link = uint(queue[link/4].link)
	}
	return string(path)
}
