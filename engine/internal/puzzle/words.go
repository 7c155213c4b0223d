package puzzle

import "math"

// A Word is a run of characters without a space, in a text with its decoration removed. It keeps its
// offset, so that an error can point at it.
type Word struct {
	Text string
	// At is the offset of Text[0]; Text[i] is at At+i.
	At int32
	// StartsLine is set on the first word of a line, and AfterBlank too when an
	// empty line comes before that.
	StartsLine, AfterBlank bool
}

// End is the offset just past the word.
func (w Word) End() int32 { return w.At + Offset(len(w.Text)) }

// Offset converts a length within a text, which the input limit keeps small.
func Offset(n int) int32 { return int32(min(n, math.MaxInt32)) }

// From returns the word without its first n bytes.
func (w Word) From(n int) Word { return Word{Text: w.Text[n:], At: w.At + Offset(n)} }

// To returns the word's first n bytes.
func (w Word) To(n int) Word {
	w.Text = w.Text[:n]
	return w
}

// Digits counts the digits that the word starts with.
func (w Word) Digits() int {
	n := 0
	for n < len(w.Text) && '0' <= w.Text[n] && w.Text[n] <= '9' {
		n++
	}
	return n
}

// Number reads a word of digits with an optional minus sign. A huge number
// comes back as one that is merely past every limit.
func (w Word) Number() (int, bool) {
	sign, n := 1, int64(0)
	if len(w.Text) > 1 && w.Text[0] == '-' {
		sign, w = -1, w.From(1)
	}
	for _, digit := range []byte(w.Text) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = min(n*10+int64(digit-'0'), math.MaxInt32)
	}
	return sign * int(n), w.Text != ""
}

// IsNumber reports whether Number would read the word.
func (w Word) IsNumber() bool {
	_, ok := w.Number()
	return ok
}

// EndsLine reports whether the first n words reach exactly to the end of a line.
func EndsLine(words []Word, n int) bool {
	return n == len(words) || n < len(words) && words[n].StartsLine
}

// Line returns the words up to the next line break, but no more than most, so
// that looking at a line takes bounded time however long it is.
func Line(words []Word, most int) []Word {
	n := min(1, len(words))
	for n < most && !EndsLine(words, n) {
		n++
	}
	return words[:n]
}
