//go:build !js

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A watching is check --watch under way, with both outputs on one screen.
type watching struct {
	t      *testing.T
	source string
	lines  *bufio.Scanner
}

func startWatching(t *testing.T, command checkCommand, source string) watching {
	reader, writer := io.Pipe()
	screen := screen{columns: widest}
	terminal := &terminal{out: bufio.NewWriter(writer), err: writer, lang: "en", outScreen: screen, errScreen: screen}
	command.Watch, command.TimeLimit, command.Program = true, "60", []string{source}
	j, err := command.job(terminal, nil)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	ended := make(chan error)
	go func() {
		err := j.watch(ctx, terminal)
		_ = writer.Close()
		ended <- err
	}()
	t.Cleanup(func() {
		cancel()
		_ = reader.Close()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return watching{t, source, bufio.NewScanner(reader)}
}

// see reads on until each text has come in turn, and returns the line of the last.
func (w watching) see(texts ...string) string {
	w.t.Helper()
	var seen []string
	for len(texts) > 0 && w.lines.Scan() {
		if seen = append(seen, w.lines.Text()); strings.Contains(w.lines.Text(), texts[0]) {
			texts = texts[1:]
		}
	}
	if len(texts) > 0 {
		w.t.Fatalf("no %q in\n%s", texts[0], strings.Join(seen, "\n"))
	}
	return w.lines.Text()
}

func (w watching) write(name, code string) string {
	path := filepath.Join(filepath.Dir(w.source), name)
	if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
		w.t.Fatal(err)
	}
	return path
}

func (w watching) save(code string) { w.write(filepath.Base(w.source), code) }

func (w watching) saveByRenaming(code string) {
	if err := os.Rename(w.write("draft~", code), w.source); err != nil {
		w.t.Fatal(err)
	}
}

func TestWatchReportsAFaultAndThenItsFix(t *testing.T) {
	t.Parallel()
	source := faulty(t, "17837", "exactly-four")
	wrong := loaded(t, source)
	w := startWatching(t, checkCommand{Problem: "17837"}, source)
	w.see("WA: wrong answer", "(exactly-four)", "Save faulty.c")
	w.saveByRenaming("oops")
	w.see("CE: compile error", "Save faulty.c")
	w.saveByRenaming(fault{}.code(t, "17837"))
	w.see("passes now", "AC: no counterexample", "Fixed: 1 of the 1", " before, 0 now", "Save faulty.c")
	w.save(wrong)
	w.see("WA: wrong answer", "Broken again: 1", "Save faulty.c")
	w.save(wrong + "\n")
	w.see("still fails: expected ")
}

func TestWatchDropsAnOutdatedCheck(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	command := checkCommand{Problem: "13460", JSON: true, Input: saved(t, "1.in", board+bothFall)}
	w := startWatching(t, command, saved(t, "a.py", "import time\ntime.sleep(3600)"))
	w.see("== a.py")
	for _, test := range []struct{ code, first, input, news string }{
		{"print(3)", "this check was stopped", bothFall, "Save a.py"},
		{"print(-1)", "passes now", board, "New: the counterexample"},
	} {
		w.save(test.code)
		var got jsonReport
		if err := json.Unmarshal([]byte(w.see(test.first, `"verdict"`)), &got); err != nil || got.Input != test.input {
			t.Errorf("got %+v, %v", got, err)
		}
		w.see(test.news)
	}
}

func TestWatchNeedsAFile(t *testing.T) {
	for args, want := range map[string]string{"-- ./a.out": "takes a source file", "nowhere.c": "cannot watch nowhere.c"} {
		if got := invoke("C", "", strings.Fields("check --watch -p 13460 "+args)...); got.code != 2 || !strings.Contains(got.err, want) {
			t.Errorf("got %+v", got)
		}
	}
}
