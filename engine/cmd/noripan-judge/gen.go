package main

import (
	"math/rand/v2"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
)

type genCommand struct {
	target
	Seed   *uint64 `placeholder:"N" help:"${seed}"`
	Answer string  `placeholder:"A" help:"${answer}"`
}

func (c genCommand) Run(t *terminal) error {
	family, problem, err := c.lookup(t)
	if err != nil {
		return err
	}
	if c.Seed == nil {
		c.Seed = new(rand.Uint64())
	}
	made, errNote := judge.Generate(family, problem, *c.Seed, c.Answer)
	if errNote != nil {
		return t.fail(errNote.Message)
	}
	t.print(strings.TrimSuffix(made.String(), "\n"))
	return nil
}
