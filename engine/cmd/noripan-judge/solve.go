package main

import "github.com/noripan/noripan/engine/internal/paste"

type solveCommand struct{ input }

func (c solveCommand) Run(t *terminal) error {
	return c.eachCase(t, func(_ paste.Entry, result paste.Result) { t.print(result.Output) })
}
