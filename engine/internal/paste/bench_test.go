package paste_test

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkRead shows linear growth as equal MB/s, and tenfold B/op, at both sizes.
func BenchmarkRead(b *testing.B) {
	large := "12 10\n" + strings.Repeat("0 1 0 0 2 0 0 1 0 0 0 0\n", 12)
	for piece := 1; piece <= 10; piece++ {
		large += fmt.Sprintf("%d %d 1\n", piece, piece)
	}
	cases := "예제 입력 1 복사\n" + large + "예제 출력 1 복사\n-1\n" + wrap("// ", large, "") + four
	for _, kind := range []struct{ name, unit string }{
		{"cases", cases + strings.Repeat("이 반례에서 3번 틀렸습니다. ", 10) + "\n"},
		{"one-line", join(large, " ") + " and here comes one more case of the largest size that there is, on the same line, "},
		{"prose", "The answer is 4, 답: 5 \"6 7\" (1 2) 13460 "},
		{"digits", "7 "},
		{"colours", "0 "},
		{"walls", "####\n"},
		{"blank", "\n"},
	} {
		for _, size := range []int{200_000, 2_000_000} {
			text := strings.Repeat(kind.unit, size/len(kind.unit))
			b.Run(fmt.Sprintf("%s/%dkB", kind.name, size/1000), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if fault := read(text)[0].Fault; fault != nil && strings.HasPrefix(fault.Code, "too-many") {
						b.Fatal("the text was refused, not read")
					}
				}
			})
		}
	}
}
