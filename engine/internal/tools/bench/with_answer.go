package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// timeOrders asks the generator for answers evenly over each problem's range, each with another seed.
func timeOrders() error {
	for _, order := range []struct {
		problem      string
		most, stride int
	}{{"15653", 30, 1}, {"17837", 1000, 10}, {"17780", 1000, 10}} {
		family, problem := lookup(order.problem)
		var times []time.Duration
		for answer := order.most; answer > 0; answer -= order.stride {
			start := time.Now()
			if _, fault := judge.Generate(family, problem, uint64(len(times)), strconv.Itoa(answer)); fault != nil {
				return errors.New(fault.Message.EN)
			}
			times = append(times, time.Since(start))
		}
		printRow(fmt.Sprintf("%s: generating to order, answers up to %d, native", order.problem, order.most),
			fmt.Sprintf("%s, at worst %s", milliseconds(median(times)), milliseconds(slices.Max(times))), "")
	}
	return nil
}
