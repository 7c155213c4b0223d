// Package compact makes a WebAssembly program from Go's linker about a fifth smaller once gzipped.
package compact

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errUnknownLayout = errors.New("the WebAssembly file is not laid out as Go's linker writes it")

// Program joins the data segments and drops what only stack traces read.
func Program(wasm []byte) ([]byte, error) {
	for at := headerSize; at < len(wasm); {
		size, width := binary.Uvarint(wasm[at+1:])
		body := at + 1 + width
		next := body + int(size)
		if width <= 0 || next > len(wasm) {
			break
		}
		if wasm[at] != dataSection {
			at = next
			continue
		}
		memory, start, err := initialMemory(wasm[body:next])
		if err != nil {
			return nil, err
		}
		dropTraces(memory)
		data := oneSegment(memory, start)
		return slices.Concat(wasm[:at+1], binary.AppendUvarint(nil, uint64(len(data))), data, wasm[next:]), nil
	}
	return nil, errUnknownLayout
}

// initialMemory returns what the segments write, and where the first starts. The linker leaves out
// runs of zeros by writing 100,000 segments, whose addresses compress far worse than the zeros would.
func initialMemory(section []byte) (memory []byte, start int, err error) {
	number := func() int {
		value, width := binary.Uvarint(section)
		section = section[max(width, 0):]
		return int(value)
	}
	for i := range number() {
		if number() != 0 || number() != i32Const {
			return nil, 0, errUnknownLayout
		}
		address := number()
		if i == 0 || address < start {
			start = address
		}
		isEnded, size := number() == end, number()
		if !isEnded || size > len(section) {
			return nil, 0, errUnknownLayout
		}
		memory = append(memory, make([]byte, max(0, address+size-len(memory)))...)
		copy(memory[address:], section[:size])
		section = section[size:]
	}
	return memory, start, nil
}

func oneSegment(memory []byte, start int) []byte {
	// The address is a signed number, so its last byte must not look negative.
	address := binary.AppendUvarint(nil, uint64(start))
	address[len(address)-1] |= 0x80
	header := slices.Concat([]byte{1, 0, i32Const}, address, []byte{0, end})
	return append(binary.AppendUvarint(header, uint64(len(memory)-start)), memory[start:]...)
}
