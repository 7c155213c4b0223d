//go:build !js

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

// A specimen is a C program for a problem, and what its report must say.
type specimen struct {
	name, problem, code string
	verify              func(t *testing.T, got jsonReport)
}

// judgeAll compiles the programs as one, and gives each a whole check in a single process.
// A compile for each program and a process for each input would cost ten times as much.
func judgeAll(t *testing.T, specimens []specimen) {
	t.Parallel()
	need(t, "g++")
	var header, table strings.Builder
	for i, s := range specimens {
		members := strings.ReplaceAll(s.code, "\nconst ", "\nstatic constexpr ")
		fmt.Fprintf(&header, "struct Program%d {\n%s};\n#undef PROBLEM\n", i, members)
		fmt.Fprintf(&table, "run<Program%d>, ", i)
	}
	dir := filepath.Dir(saved(t, "programs.h", header.String()+"int (*programs[])() = {"+table.String()+"};\n"))
	binary := filepath.Join(dir, "batch.exe")
	compile := exec.Command("g++", "-std=gnu++17", "-w", "-I", dir, "-o", binary, saved(t, "batch.cpp", loaded(t, "testdata/faulty/batch.cpp")))
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for i, s := range specimens {
		t.Run(s.problem+"/"+s.name, func(t *testing.T) {
			t.Parallel()
			s.verify(t, judgeWith(t, s.problem, (&batch{t: t, binary: binary, program: i}).run))
		})
	}
}

// A batch runs one program of the binary on input after input.
type batch struct {
	t        *testing.T
	binary   string
	program  int
	requests io.Writer
	replies  *bufio.Reader
}

func (b *batch) start() {
	process := exec.CommandContext(b.t.Context(), b.binary)
	b.requests, _ = process.StdinPipe()
	stdout, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		b.t.Fatal(err)
	}
	b.t.Cleanup(func() { _ = process.Wait() })
	b.replies = bufio.NewReader(stdout)
}

func (b *batch) run(input string) judge.Result {
	if b.replies == nil {
		b.start()
	}
	_, _ = fmt.Fprintf(b.requests, "%d %d\n%s", b.program, len(input), input)
	output, _ := b.replies.ReadString(0)
	status, err := b.replies.ReadByte()
	if err != nil {
		b.replies = nil // The program took the process down with it.
	}
	result := judge.Result{Ending: judge.Exited, Stdout: strings.TrimSuffix(output, "\x00")}
	if status != '0' {
		result.Ending = judge.Crashed
	}
	return result
}

// judgeWith gives the report of check --json, with a function in place of the runner.
func judgeWith(t *testing.T, id string, run func(input string) judge.Result) (report jsonReport) {
	problem, _ := problems.Lookup(id)
	j := job{family: problems.FamilyOf(problem), problem: problem, site: defaultSite}
	session := judge.New(j.family, j.problem, judge.Options{Batch: 2 * workers, Budget: budget})
	for inputs := session.Next(); inputs != nil; inputs = session.Next() {
		var results []judge.Result
		for _, input := range inputs {
			results = append(results, run(input))
		}
		session.Record(results)
	}
	var printed strings.Builder
	out := bufio.NewWriter(&printed)
	err := findings{job: j, Report: session.Finish()}.writeJSON(&terminal{out: out, err: io.Discard, lang: "en"})
	if err := errors.Join(err, out.Flush(), json.Unmarshal([]byte(printed.String()), &report)); err != nil {
		t.Fatal(err)
	}
	return report
}
