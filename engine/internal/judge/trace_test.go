package judge

import (
	"fmt"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

type traceTest struct {
	// A slash in lines stands for a line break and the tag.
	lines, message, want, rule, moves string
}

func (test traceTest) check(t *testing.T, id, input string) {
	t.Helper()
	family, _ := lookup(id)
	tag := "\n" + family.TestKit.Trace.Tag + " "
	got, _ := CompareTrace(family, caseOf(id, input), "hello"+tag+strings.ReplaceAll(test.lines, "/", tag))
	_, want, _ := strings.Cut(got.Want, " ")
	moves := strings.Trim(fmt.Sprint(got.Moves), "[]")
	if !strings.Contains(got.Message.EN, test.message) || got.Differs == (test.message == "follows") || strings.Contains(got.Message.KO, "%!") ||
		want != test.want || got.Rule != test.rule || moves != test.moves {
		t.Errorf("%s: got %+v", test.lines, got)
	}
}

func TestMarbleTraces(t *testing.T) {
	for _, test := range []traceTest{
		{lines: "0 1 1 1 1 2 1 3 1 4/1 0 1 3 1 4 2 3 1 4", message: "follows"},
		{lines: "0 1 2 2 2 3 2 4 2 5/1 0 (2, 4) (2, 5) (-1, -1) (2, 5)", message: "follows"},
		{"0 -1 1 1 1 2 1 1 1 2/0 1 1 1 1 2 1 4 1 4", "the program has red (2, 5), blue (2, 5)", "0 1 1 1 1 2 1 3 1 4", "collide", "R"},
		{"0 1 2 2 2 3 2 4 2 5/1 0 2 4 2 5 2 4 2 5", "should give red in the hole", "1 0 2 4 2 5 3 4 2 5", "red-falls", "R D"},
		{"0 1 1 1 1 2 1 4 1 5", "the program has red (2, 5), blue (2, 6)", "0 1 1 1 1 2 1 3 1 4", "collide", "R"},
		{lines: "0 1 1 1 1 2 1 3 1 4/0 1 1 4 1 3 1 4 1 3", message: "can never be in"},
		{lines: "0 1 1 1 1 2 1 3 1 4/0 1 2 3 1 4 2 3 1 4", message: "after a marble has dropped"},
		{lines: "0 1 1 1 2 1 3 1 4 1", message: "the marbles' starting cells"},
		{lines: "2 0 1 1 1 2 1 3 1 4", message: "ten numbers"},
		{lines: "R 1 1 1 2 1 3 1 4", message: "ten numbers"},
		{lines: "0 1 1 1 1 2 99999999999999 -7 1 4", message: "red in the hole", want: "0 1 1 1 1 2 1 3 1 4", rule: "collide", moves: "R"},
	} {
		test.check(t, "13460", "4 6/######/#RB..#/###O##/######")
	}
}

func TestStackTraces(t *testing.T) {
	const (
		game  = "4 4/0 0 1 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 2 1/1 3 1/1 4 4"
		first = "1 1 1 2 2 1 1 1/"
		whole = first + "1 2 1 3 3 1 1 1 2 1/1 3 1 4 4 4 3 1 1 1 2 1"
	)
	for _, test := range []traceTest{
		{lines: whole, message: "follows"},
		{lines: "0 0 0 1 1 0 0 0/0 1 0 2 2 0 0 0 1 0", message: "follows"},
		{lines: "1 0 0 1 1 1 0 1/1 1 0 2 2 1 0 1 1 1", message: "follows"},
		{first + "1 2 1 3 3 1 2 1 1 1", "wrong order", "1 2 1 3 3 1 1 1 2 1", "red", "1 2"},
		{first + "1 2 1 3 3 1 2 1", "wrong pieces", "1 2 1 3 3 1 1 1 2 1", "red", "1 2"},
		{first + "1 2 1 3 3 1 1 2 2 1", "wrong way", "1 2 1 3 3 1 1 1 2 1", "red", "1 2"},
		{"1 1 2 1 1 1/1 2 1 3 3 1 2 1", "wrong cell", "1 1 1 2 2 1 1 1", "white", "1"},
		{first + "1 3 1 4 4 4 3 1", "piece 2 should move next", "1 2 1 3 3 1 1 1 2 1", "red", "1 2"},
		{whole + "/1 4 2 4 4 4", "plays on", "", "white", "1 2 3"},
		{lines: "1 1 1", message: "needs the turn"},
		{lines: first + "1 2 1 5 2 1", message: "Row 1, column 5 is off the board"},
		{lines: first + "1 2 1 3 3 1 7 1", message: "no piece 7"},
		{lines: first + "1 9 1 3 3 1", message: "no piece 9"},
		{lines: first + "1 2 1 3 3 1 1 1 2 8", message: "no direction 8"},
		{lines: first + "1 2 1 3 3 1 2 1 2 1", message: "Piece 2 is on this cell twice"},
	} {
		test.check(t, "17837", game)
	}
	// Piece 1 waits on turn 2, which a program need not print.
	traceTest{lines: "1 1 1 2 2 4 1 1/1 2 2 2 2 4 1 1/1 3 4 2 3 1/1 4 4 3 4 2/2 2 3 2 2 4 1 1", message: "follows"}.
		check(t, "17780", "4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 2 4/4 1 1/4 4 2")
	// No piece ever moves, so any go may be left out.
	traceTest{lines: "1 1 1 1 1 2/900 1 1 1 1 1", message: "follows"}.
		check(t, "17837", "4 4/2 2 2 2/2 2 2 2/2 2 2 2/2 2 2 2/1 1 1/1 2 1/1 3 1/1 4 1")
}

func TestACheckComparesTheTracesThatItSees(t *testing.T) {
	only := Options{Only: []puzzle.Case{caseOf("13460", "4 6/######/#RB..#/###O##/######")}}
	const wrongLine = "@tilt 0 1 1 1 1 2 1 4 1 4"
	for _, test := range []struct {
		result  Result
		verdict Verdict
		differs bool
	}{
		{Result{Stdout: "-1", Stderr: strings.Repeat("noise\n", 1000) + wrongLine + "\n"}, WrongAnswer, true},
		{Result{Stdout: "2", Stderr: wrongLine + "\n"}, Accepted, true},
		{Result{Stdout: wrongLine + "\n2"}, WrongAnswer, true},
		{Result{Stdout: "2", Stderr: "@tilt 0 1 1 1 1 2 1 3 1 4\n@tilt 0 -1 1"}, Accepted, false},
	} {
		test.result.Ending = Exited
		report := judgedWith("13460", only, func(puzzle.Case) Result { return test.result })
		if report.Verdict != test.verdict || report.Trace == nil || report.Trace.Differs != test.differs {
			t.Errorf("%+v: got %+v", test.result, report)
		}
	}
	if report := judgedWith("13460", only, right); report.Trace != nil {
		t.Errorf("got %+v", report.Trace)
	}
}

func TestATraceIsNotCalledRightAfterACrash(t *testing.T) {
	traced, other := caseOf("13460", "4 6/######/#RB..#/###O##/######"), caseOf("13460", "3 5/#####/#ROB#/#####")
	const rightLine = "@tilt 0 1 1 1 1 2 1 3 1 4\n"
	report := judgedWith("13460", Options{Only: []puzzle.Case{traced}}, func(puzzle.Case) Result { return Result{Ending: Crashed, Stderr: rightLine} })
	if report.Trace.Differs || report.Trace.Message != traceCutShort {
		t.Errorf("got %+v", report.Trace)
	}
	// The trace of an input that passes says nothing about the crash on another.
	report = judgedWith("13460", Options{Only: []puzzle.Case{traced, other}}, func(c puzzle.Case) Result {
		if c.String() == other.String() {
			return Result{Ending: Crashed}
		}
		return Result{Ending: Exited, Stdout: c.Answer(), Stderr: rightLine}
	})
	if report.Verdict != RuntimeError || report.Trace != nil {
		t.Errorf("got %+v", report.Trace)
	}
}
