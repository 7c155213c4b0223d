package compact

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// tableMagic starts the runtime's table of functions. Go changes it when the layout changes.
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in the runtime's pcHeader and _func.
const (
	headerFunctionCount = 8
	headerValueTables   = 56
	headerFunctions     = 64

	funcStackTable = 16
	funcFileTable  = 20
	funcLineTable  = 24
	funcOtherCount = 28
	funcOthers     = 44
)

// dropLineNumbers zeroes each function's tables of files and lines, which only stack traces read.
// A trace still names its functions. A table of an unknown layout is left as it is.
func dropLineNumbers(memory []byte) {
	at := bytes.Index(memory, tableMagic)
	if at < 0 {
		return
	}
	header := memory[at:]
	word := func(data []byte, offset int) int { return int(binary.LittleEndian.Uint32(data[offset:])) }
	tables, functions := header[word(header, headerValueTables):word(header, headerFunctions)], header[word(header, headerFunctions):]

	// The linker stores equal tables once, so one of lines may also be one that is needed.
	isNeeded := map[int]bool{len(tables): true}
	for i := range word(header, headerFunctionCount) {
		function := functions[word(functions, 8*i+4):]
		isNeeded[word(function, funcStackTable)] = true
		for other := range word(function, funcOtherCount) {
			isNeeded[word(function, funcOthers+4*other)] = true
		}
		for _, field := range []int{funcFileTable, funcLineTable} {
			if table := word(function, field); !isNeeded[table] {
				isNeeded[table] = false
			}
			clear(function[field : field+4])
		}
	}
	starts := slices.Sorted(maps.Keys(isNeeded))
	for i, start := range starts {
		if !isNeeded[start] {
			clear(tables[start:starts[i+1]])
		}
	}
}
