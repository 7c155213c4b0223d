package judge

import (
	"slices"
	"strconv"
	"testing"
	"time"
)

// BenchmarkToOrder asks for answers evenly over each problem's range, each with
// another seed, and reports the median and the slowest.
func BenchmarkToOrder(b *testing.B) {
	for _, test := range []struct {
		id           string
		most, stride int
	}{{"15653", 30, 1}, {"17837", 1000, 10}, {"17780", 1000, 10}} {
		b.Run(test.id, func(b *testing.B) {
			family, problem := lookup(test.id)
			var times []time.Duration
			for b.Loop() {
				for answer := test.most; answer > 0; answer -= test.stride {
					start := time.Now()
					if _, fault := Generate(family, problem, uint64(len(times)), strconv.Itoa(answer)); fault != nil {
						b.Error(fault.Message.EN)
					}
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
		})
	}
}
