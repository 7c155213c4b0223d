package follow

import "testing"

func TestAVariableIsCalledRightOnlyWhereItWasSeen(t *testing.T) {
	for _, test := range []struct {
		ending          ending
		step, lastRight int
		want            string
	}{
		{wrongValue, 5, 4, "`belt` first goes wrong at step 5."},
		{wrongValue, 5, 2, "`belt` is right at step 2 and wrong at step 5."},
		{wrongValue, 5, 0, "`belt` has gone wrong by step 5."},
		{goesOn, 8, 7, "`belt` is right to the end of the game, but the program goes on to a step 8."},
		{goesOn, 8, 4, "`belt` is right at step 4. The game is over before step 8, but the program goes on."},
		{stopsEarly, 7, 4, "`belt` is right at step 4. The program stops before step 7."},
		{crashes, 1, 0, "`belt` is right until the program crashes, before step 1 is complete."},
		{crashes, 3, 0, "The program crashes before step 3 is complete."},
		{neverEnds, 6, 3, "`belt` is right at step 3. The program runs out of time before step 6 is complete."},
	} {
		d := Difference{Step: test.step, ending: test.ending}
		if got := d.summary("belt", test.lastRight).EN; got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
