package main

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestEveryFaultApplies(t *testing.T) {
	all, err := corpus()
	if err != nil {
		t.Fatal(err)
	}
	faulty := slices.DeleteFunc(all, func(s specimen) bool { return len(s.lines) == 0 })
	if len(faulty) < 60 {
		t.Errorf("only %d faults", len(faulty))
	}
}

func TestLinesThatHoldAFault(t *testing.T) {
	for entry, want := range map[string][]int{
		"changed\n- b\n+ x":               {2},
		"emptied\n- b\n+":                 {1, 3},
		"removed\n- b\n- c\n+ b":          {2, 3},
		"moved\n- a\n+\n- d\n+ a\n+ d":    {0, 2, 4},
		"context\n- b\n- c\n+ b\n+ wrong": {3},
	} {
		if got, err := (specimen{code: "a\nb\nc\nd\n"}).with(entry); err != nil || !slices.Equal(got.lines, want) {
			t.Errorf("%q: got %v, %v", entry, got.lines, err)
		}
	}
}

func TestScoring(t *testing.T) {
	right := specimen{code: "a\nb\n"}
	faulty := specimen{code: "a\nx\n", fault: "typo", mistakes: []string{"fits"}, lines: []int{2}}
	for _, test := range []struct {
		specimen
		report             string
		explained, isFalse bool
	}{
		{right, `{"verdict": "AC"}`, false, false},
		{right, `{"verdict": "AC", "divergence": {"lines": [1]}}`, false, true},
		{faulty, `{"mistakes": ["fits"]}`, true, false},
		{faulty, `{"mistakes": ["other"]}`, false, true},
		{faulty, `{"fixes": [{"line": 2, "before": "x", "after": "b"}]}`, true, false},
		{faulty, `{"fixes": [{"line": 2, "before": "x", "after": "c"}]}`, false, true},
		{faulty, `{"fixes": [{"line": 1, "before": "x", "after": "b"}]}`, false, true},
		{faulty, `{"divergence": {"lines": [1, 2]}}`, true, false},
		{faulty, `{"divergence": {"lines": [1]}}`, false, false},
	} {
		var found report
		if err := json.Unmarshal([]byte(test.report), &found); err != nil {
			t.Fatal(err)
		}
		o, err := score(test.specimen, found, func(s specimen) (bool, error) { return s.code == right.code, nil })
		if err != nil || o.explained() != test.explained || len(o.falseClaims) > 0 != test.isFalse {
			t.Errorf("%s: got %+v, %v", test.report, o, err)
		}
	}
}
