//go:build js && wasm

// Command empty is the least that a safejs program can be. The page's start is timed against it.
package main

import "github.com/hack-pad/safejs"

func main() {
	if safejs.Global().Set("started", true) == nil {
		select {}
	}
}
