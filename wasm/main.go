//go:build js && wasm

// Command wasm is the bridge between JavaScript and the engine. It defines one
// global function, noripanHandle, from a Uint8Array to a Uint8Array.
package main

import (
	"github.com/hack-pad/safejs"

	"github.com/noripan/noripan/engine"
)

func main() {
	if err := export(); err != nil {
		panic(err)
	}
	select {}
}

func export() error {
	handler, err := safejs.FuncOf(handle)
	if err != nil {
		return err
	}
	return safejs.Global().Set("noripanHandle", handler)
}

// handle returns null if the reply cannot be handed over. It must neither panic
// nor return a Go error, as either would end the program.
func handle(_ safejs.Value, args []safejs.Value) any {
	reply, err := toJS(engine.Handle(fromJS(args)))
	if err != nil {
		return nil
	}
	return reply
}

// fromJS reads anything but a Uint8Array as an empty request, which the engine refuses.
func fromJS(args []safejs.Value) []byte {
	if len(args) == 0 {
		return nil
	}
	byteArray, err := safejs.Global().Get("Uint8Array")
	if err != nil {
		return nil
	}
	if isBytes, err := args[0].InstanceOf(byteArray); err != nil || !isBytes {
		return nil
	}
	length, err := args[0].Length()
	if err != nil {
		return nil
	}
	request := make([]byte, length)
	if _, err := safejs.CopyBytesToGo(request, args[0]); err != nil {
		return nil
	}
	return request
}

func toJS(data []byte) (safejs.Value, error) {
	byteArray, err := safejs.Global().Get("Uint8Array")
	if err != nil {
		return safejs.Null(), err
	}
	array, err := byteArray.New(len(data))
	if err != nil {
		return safejs.Null(), err
	}
	_, err = safejs.CopyBytesToJS(array, data)
	return array, err
}
