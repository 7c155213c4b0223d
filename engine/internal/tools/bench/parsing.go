package main

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
)

// timeReading shows that ten times the text takes about ten times as long, whatever is in it.
func timeReading() error {
	large := "12 10\n" + strings.Repeat("0 1 0 0 2 0 0 1 0 0 0 0\n", 12) +
		"1 1 1\n2 2 1\n3 3 1\n4 4 1\n5 5 1\n6 6 1\n7 7 1\n8 8 1\n9 9 1\n10 10 1\n"
	commented := "// " + strings.ReplaceAll(large, "\n", "\n// ") + "\n"
	for _, kind := range []struct{ name, unit string }{
		{"cases among comments and answers", "예제 입력 1 복사\n" + large + "예제 출력 1 복사\n-1\n" + commented + strings.Repeat("이 반례에서 3번 틀렸습니다. ", 10) + "\n"},
		{"cases on one line", strings.ReplaceAll(large, "\n", " ") + "and here comes one more case of the largest size that there is, on the same line, "},
		{"prose full of numbers", "The answer is 4, 답: 5 \"6 7\" (1 2) 13460 "},
		{"lines of `####`, the slowest text known", "####\n"},
	} {
		var times [2]time.Duration
		for i, size := range []int{200_000, 2_000_000} {
			var err error
			if times[i], err = timeRead([]byte(strings.Repeat(kind.unit, size/len(kind.unit)))); err != nil {
				return fmt.Errorf("reading %s: %w", kind.name, err)
			}
		}
		printRow("Reading 2 MB of "+kind.name+", native",
			fmt.Sprintf("%s, %.1f× the time of 200 kB", milliseconds(times[1]), float64(times[1])/float64(times[0])), "")
	}
	return nil
}

func timeRead(text []byte) (time.Duration, error) {
	times := make([]time.Duration, 5)
	for i := range times {
		runtime.GC()
		start := time.Now()
		fault := paste.Read(text, problems.Families, paste.ProblemChoice{})[0].Error
		times[i] = time.Since(start)
		if fault != nil && strings.HasPrefix(fault.Code, "too-many") {
			return 0, fmt.Errorf("refused: %s", fault.Message.EN)
		}
	}
	return median(times), nil
}
