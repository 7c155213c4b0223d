package marble

// This file is the tuned solver. It knows cells only by their index, and a
// property test holds it equal to the searches over the readable rules.

const (
	noLimit = 1 << 30
	// inHole stands for a stop. Cell 0 is a corner, where no marble can be.
	inHole = 0
)

// slides holds where a lone marble on some cell stops, for each tilt.
type slides struct {
	stop  [4]uint16
	known bool
}

// A pair is a queued position, with the way back to the start.
type pair struct {
	red, blue uint16
	// link is the parent's place in the queue, times four, plus the tilt.
	link uint32
}

// fastPath returns the first shortest win of at most limit tilts, or "".
func (b *board) fastPath(limit int) string {
	// Boards within the judge's limits are solved without touching the heap.
	const small = judgeSide * judgeSide
	var (
		smallSlides [small]slides
		smallSeen   [small*small/64 + 1]uint64
		smallQueue  [128]pair
	)
	cells := len(b.ground)
	cache, seen := smallSlides[:], smallSeen[:]
	if cells > small {
		cache, seen = make([]slides, cells), make([]uint64, cells*cells/64+1)
	}
	strides := [4]int{-1, 1, -b.cols, b.cols}

	startRed, startBlue := b.index(b.start[red].cell), b.index(b.start[blue].cell)
	queue := append(smallQueue[:0], pair{red: uint16(startRed), blue: uint16(startBlue)})
	startKey := uint(startRed*cells + startBlue)
	seen[startKey/64] |= 1 << (startKey % 64)

	head := 0
	for depth := 1; depth <= limit && head < len(queue); depth++ {
		for levelEnd := len(queue); head < levelEnd; head++ {
			from := queue[head]
			redSlides, blueSlides := &cache[from.red], &cache[from.blue]
			if !redSlides.known {
				redSlides.fill(b.ground, int(from.red), &strides)
			}
			if !blueSlides.known {
				blueSlides.fill(b.ground, int(from.blue), &strides)
			}
			for tilt := range 4 {
				redStop, blueStop := int(redSlides.stop[tilt]), int(blueSlides.stop[tilt])
				if blueStop == inHole {
					continue
				}
				link := uint32(head*4 + tilt)
				if redStop == inHole {
					return spell(queue, link, depth)
				}
				if redStop == blueStop {
					// The marble that started behind ends one cell short.
					if stride := strides[tilt]; (from.red < from.blue) == (stride > 0) {
						redStop -= stride
					} else {
						blueStop -= stride
					}
				}
				key := uint(redStop*cells + blueStop)
				if bit := uint64(1) << (key % 64); seen[key/64]&bit == 0 {
					seen[key/64] |= bit
					queue = append(queue, pair{uint16(redStop), uint16(blueStop), link})
				}
			}
		}
	}
	return ""
}

func (s *slides) fill(ground []byte, from int, strides *[4]int) {
	s.known = true
	for tilt, stride := range strides {
		next := from + stride
		for ground[next] == floor {
			next += stride
		}
		if ground[next] == wall {
			s.stop[tilt] = uint16(next - stride)
		}
	}
}

// spell follows the links back to the start.
func spell(queue []pair, link uint32, length int) string {
	path := make([]byte, length)
	for i := length - 1; i >= 0; i-- {
		path[i] = tiltLetters[link%4]
		link = queue[link/4].link
	}
	return string(path)
}
