package wire

import "encoding/binary"

// packed is a list of whole numbers as varints, which JSON writes in base64. That is many times
// quicker than writing each number.
type packed []byte

func (p *packed) add(numbers ...int) {
	for _, n := range numbers {
		*p = binary.AppendVarint(*p, int64(n))
	}
}

// differences packs each number as its difference from the one before, which mostly takes one byte.
type differences struct {
	packed packed
	last   int
}

func (d *differences) add(n int) {
	d.packed.add(n - d.last)
	d.last = n
}
