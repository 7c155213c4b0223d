package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// everyRequest returns one well-formed request of each kind that a case's family takes.
// They are in an order in which all succeed.
func everyRequest(id, input, trace string) (requests []string) {
	problem, _ := problems.Lookup(id)
	family := problems.FamilyOf(problem)
	add := func(ops string, fields object, body string) {
		for op := range strings.FieldsSeq(ops) {
			all := object{"op": op, "problem": id, "lang": "ko", "from": 1, "count": 3}
			maps.Copy(all, fields)
			header, _ := json.Marshal(all)
			requests = append(requests, string(header)+"\n"+body)
		}
	}
	replayOf := func(group string) string {
		return fmt.Sprintf("%ssteps %[1]ssentences %[1]sframes %[1]soutline %[1]smatches %[1]sstate ", group)
	}

	add("problems catalog solve read "+replayOf(""), object{"priority": "pinned"}, input)
	add("join", object{"files": []object{{"name": "1.in", "size": len(input)}}}, input)
	add("generate edit.generate edit.kit", object{"seed": 7, "profile": "open"}, "")

	add("edit.describe edit.stroke edit.resize edit.clear edit.answer", object{
		"tool": family.Editor().Tools[0].ID, "cells": []puzzle.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 2}}, "ended": true,
		"extent": family.Editor().Dimensions[0].ID,
	}, input+"답: 9\n")
	if len(family.MoveOptions) > 0 {
		add("play.choices play.read play.standing "+replayOf("play."), object{"moves": "D", "prospects": true}, input)
	}
	for search := range family.Searches {
		fields := object{"search": search, "horizon": 9, "spans": [][3]int{{1, 0, 4}}}
		add("search.list search.progress search.nodes "+replayOf("search."), fields, input)
	}

	results := []object{{"ending": "exited", "sizes": []int{1, len(trace) + 1}}}
	add("check.decode check.limit check.solution check.pack check.start", object{"language": "cpp", "kept": []string{input}}, input)
	add("check.one check.tell check.finish", object{"case": input, "results": results}, "0"+trace+"\n")
	// A counterexample is always within the limits.
	failure := object{"language": "python", "source": "print(0)", "cases": []string{judge.Suite(family, problem)[0].Case.String()}, "results": results}
	add("fix.start fix.tell fix.finish", failure, "print(1 < 2)\n"+trace)
	if follow.Offered(family) {
		add("follow.start follow.tell follow.finish", failure, "0"+trace+"\n")
		add("follow.printed", nil, input+"\x00"+trace)
	}

	add("mistake.format mistake.gallery mistake.narrow", object{"sightings": []object{{"input": input, "got": "77"}}}, "")
	add("mistake.compare "+replayOf("mistake."), object{"side": 1}, input+"\x00"+trace)
	for _, mistake := range family.TestKit.Mistakes {
		add("mistake.compare", object{"variant": mistake.ID, "got": "77"}, input)
	}
	return requests
}

// askEverything makes every request about one case. None may fail.
func askEverything(t *testing.T, problem, input, trace string) {
	var s Server
	for _, request := range everyRequest(problem, input, trace) {
		if failed := ask(t, &s, request).Error; failed != nil {
			t.Errorf("%.150q: %s", request, failed.Message)
		}
	}
}

// The searches on the largest marble board recurse the deepest.
func TestPortableEveryRequestIsAnswered(t *testing.T) {
	const side = puzzle.MaxSide
	wall, inside := strings.Repeat("#", side)+"\n", "#"+strings.Repeat(".", side-2)+"#\n"
	marbles := fmt.Sprintln(side, side) + wall + "#RB" + inside[3:] + strings.Repeat(inside, side-5) +
		"#.#" + inside[3:] + inside[:side-2] + "O#\n" + wall
	askEverything(t, "15653", marbles, "@tilt 0 1 1 1 1 2 1 2 1 3")
	askEverything(t, "17837", "4 4\n"+strings.Repeat("0 1 0 0\n", 4)+"1 1 1\n1 2 1\n1 3 1\n1 4 2\n", "@move 1 1 1 1 1 1")
}

func TestEveryRequestIsAnsweredOnTheLongestGames(t *testing.T) {
	const side = puzzle.MaxSide
	var pieces string
	for i := range side {
		pieces += fmt.Sprintln(i+1, i*7%side+1, i%4+1)
	}
	stacks := func(row string) string {
		return fmt.Sprintln(side, side) + strings.Repeat(strings.Repeat(row, 4)+"\n", side) + pieces
	}
	askEverything(t, "17837", stacks("0 1 0 0 0 "), "@move 1 1 1 1 1 1")
	askEverything(t, "17780", stacks("2 2 2 2 2 "), "@move 99999 1 1 1 1 1")
}

func FuzzHandle(f *testing.F) {
	for request := range malformed {
		f.Add(request)
	}
	for _, test := range [][3]string{{"15644", board, "@tilt 0 1 3 1 2 2 3 5 2 3"}, {"17837", game, "@move 1 1 4 2 2 1 1 1"}} {
		for _, request := range everyRequest(test[0], test[1], test[2]) {
			f.Add(request)
		}
	}
	var s Server
	f.Fuzz(func(t *testing.T, request string) {
		if failed := ask(t, &s, request).Error; failed != nil && (failed.Code == "internal" || failed.Message == "") {
			t.Fatalf("got %+v", failed)
		}
	})
}
