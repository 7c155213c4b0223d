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
	headerNames         = 32
	headerUnits         = 40
	headerValueTables   = 56
	headerFunctions     = 64

	funcName       = 4
	funcStackTable = 16
	funcFileTable  = 20
	funcLineTable  = 24
	funcTableCount = 28
	funcUnit       = 32
	funcDataCount  = 43
	funcTables     = 44
)

// Of a function's other tables, the garbage collector reads only this one.
const stackMapTable = 1

// traceData are the places in a function's data of its inlined calls and of how to print its arguments.
var traceData = []int{3, 5, 6}

// anyName has the form of a method's name, which the runtime parses when it is called on nil.
const anyName = "\x00go.(*T).f\x00"

func word(data []byte, offset int) int { return int(binary.LittleEndian.Uint32(data[offset:])) }

// dropTraces zeroes what only stack traces read: files, lines, inlined calls, and the names that the
// runtime does not look for. A panic can be traced natively. A table of an unknown layout is left as it is.
func dropTraces(memory []byte) {
	at := bytes.Index(memory, tableMagic)
	if at < 0 {
		return
	}
	header := memory[at:]
	part := func(from, to int) []byte { return header[word(header, from):word(header, to)] }
	records := header[word(header, headerFunctions):]
	functions := make([][]byte, word(header, headerFunctionCount))
	for i := range functions {
		functions[i] = records[word(records, 8*i+4):]
	}
	clear(part(headerUnits, headerValueTables))
	dropNames(functions, part(headerNames, headerUnits))
	dropTables(functions, part(headerValueTables, headerFunctions))
}

func dropNames(functions [][]byte, names []byte) {
	kept := []byte(anyName)
	for _, function := range functions {
		name, _, _ := bytes.Cut(names[word(function, funcName):], []byte{0})
		offset := 1
		if bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.m")) {
			offset, kept = len(kept), append(append(kept, name...), 0)
		}
		binary.LittleEndian.PutUint32(function[funcName:], uint32(offset))
	}
	clear(names[copy(names, kept):])
}

func dropTables(functions [][]byte, tables []byte) {
	// The linker stores equal tables once, so one of lines may also be one that is needed.
	isNeeded := map[int]bool{len(tables): true}
	for _, function := range functions {
		drop := func(field int) {
			if table := word(function, field); !isNeeded[table] {
				isNeeded[table] = false
			}
			clear(function[field : field+4])
		}
		isNeeded[word(function, funcStackTable)] = true
		drop(funcFileTable)
		drop(funcLineTable)
		clear(function[funcUnit : funcUnit+8])
		count := word(function, funcTableCount)
		for i := range count {
			if i == stackMapTable {
				isNeeded[word(function, funcTables+4*i)] = true
			} else {
				drop(funcTables + 4*i)
			}
		}
		for _, i := range traceData {
			if i < int(function[funcDataCount]) {
				binary.LittleEndian.PutUint32(function[funcTables+4*(count+i):], ^uint32(0))
			}
		}
	}
	starts := slices.Sorted(maps.Keys(isNeeded))
	for i, start := range starts {
		if !isNeeded[start] {
			clear(tables[start:starts[i+1]])
		}
	}
}
